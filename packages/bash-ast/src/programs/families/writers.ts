import { UNKNOWN_PATHS } from "../../paths.ts";
import { textOf } from "../argument.ts";
import type { Table } from "../entry.ts";
import { contentsOf } from "../items.ts";
import { pathSet } from "../paths.ts";
import { envelopeFiles, patchedFiles } from "../scripts/patch-text.ts";
import type { Use } from "../use.ts";

function patch(use: Use): void {
  const [original, patchFile] = use.operands;
  use.read(patchFile);
  if (original) use.read(original);
  // The patch names its own files, but `patch` refuses those outside the working folder.
  const contents = contentsOf(use, patchFile ?? use.value("-i", "--input") ?? use.word("-"));
  const strip = Number(textOf(use.value("--strip")) ?? Number.POSITIVE_INFINITY);
  const files =
    contents.kind === "text" && !original ? patchedFiles(contents.text, strip).map((name) => use.word(name)) : [];
  for (const file of files) use.read(file);
  if (use.has("--dry-run")) return;
  for (const file of files.length > 0 ? files : [original ?? use.word(".")]) use.write(file);
}

/** Codex puts this program on its commands' `PATH`. Unlike `patch`, it writes wherever the text says. */
function applyPatch(use: Use): void {
  const given = use.operands[0] ?? use.call.stdin;
  if (given.kind === "none") return;
  if (given.kind !== "text") {
    use.touch("write", UNKNOWN_PATHS, use.call.span);
    return;
  }
  for (const { verb, name } of envelopeFiles(given.text)) {
    const file = use.word(name === "-" ? "./-" : name);
    if (verb === "Update") use.read(file);
    if (verb === "Delete") {
      use.remove(file);
      use.discard([use.paths(file)], false);
    } else use.write(file);
  }
}

function split(use: Use): void {
  const [input, prefix = use.word("x")] = use.operands;
  use.read(input);
  const start = use.program === "csplit" ? (use.value("--prefix") ?? use.word("xx")) : prefix;
  use.write(start);
  const ending =
    use.value("--additional-suffix") ?? (use.program === "csplit" ? use.value("--suffix-format") : undefined);
  if (!ending) return;
  const path = use.path(start);
  use.touch("write", pathSet(path && ending.kind === "text" ? `${path}aa${ending.text}` : undefined), ending.span);
}

/** Programs that put text into files. */
export const writers: Table = {
  // tee -a out # => writes out
  tee: {
    onlyEdits: true,
    readOnly: true,
    flags: "-p -a|--append -i|--ignore-interrupts --output-error",
    operands: "write",
    prints: "input",
    describe(use) {
      if (use.hasOnly("--append") && use.unknownOptions === 0)
        use.handling.savesInput = use.has("--append") ? "append" : "replace";
    },
  },
  // sponge out # => writes out
  sponge: { flags: "-a", operands: "write" },
  // dos2unix f # => reads f; writes f
  "dos2unix unix2dos": { flags: "-fkq", operands: "edit" },
  // split -l 1 f part # => reads f; writes part
  split: {
    bsd: { inOrder: true },
    flags: `-0123456789 -u -d|--numeric-suffixes -e|--elide-empty-files -x|--hex-suffixes --verbose`,
    values: "-a|--suffix-length -b|--bytes -C|--line-bytes -l|--lines -n|--number -t|--separator --additional-suffix",
    runs: "--filter",
    describe: split,
  },
  // csplit -f part f 1 # => reads f; writes part
  csplit: {
    bsd: { inOrder: true },
    flags: "-z -k|--keep-files -s|--quiet",
    values: "-b|--suffix-format -f|--prefix -n|--digits",
    describe: split,
  },
  // patch --dry-run -i g f # => reads g, f
  patch: {
    flags: `-cEflnuv -b|--backup -N|--forward -R|--reverse -s|--quiet|--silent -t|--batch --binary --dry-run --merge
      --verbose`,
    values: "-BDVY -F|--fuzz -p|--strip -z|--suffix",
    reads: "-i|--input",
    writes: "-o|--output -r|--reject-file",
    chdir: "-d|--directory",
    describe: patch,
  },
  // apply_patch '*** Add File: out' # => writes out
  "apply_patch|applypatch": { onlyEdits: true, describe: applyPatch },
};
