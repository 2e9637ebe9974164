import { startOf, textOf } from "../../argument.ts";
import { connectToRemote } from "../../connections.ts";
import type { Entry, Table } from "../../entry.ts";
import { patchedFiles } from "../../scripts/patch-text.ts";
import type { Use } from "../../use.ts";
import { HISTORY } from "./inspect.ts";
import { about, printDiff, printHistory, printPatches } from "./printing.ts";
import { ANY_FILE, orHere, touchAnswer } from "./question.ts";
import { SEQUENCER } from "./shared.ts";

function bundle(use: Use): void {
  const [file, ...revisions] = use.operands;
  use.write(file);
  use.operands = revisions;
  printHistory(use);
}

function apply(use: Use): void {
  const { stdin } = use.call;
  const strip = Number(textOf(use.value("-p")) ?? 1);
  const folder = use.value("--directory");
  for (const name of stdin.kind === "text" ? patchedFiles(stdin.text, strip) : []) {
    const file = folder?.kind === "unknown" ? folder : use.word(folder ? `${startOf(folder)}/${name}` : name);
    use.read(file);
    if (!use.readOnly) use.write(file);
  }
}

const TOOL: Entry = { exact: true, flags: "-d -y|--no-prompt", values: "-t|--tool", runs: "-x|--extcmd" };

/** The git commands that carry changes in and out as patches or archives, or hand them to a tool. */
export const patches: Table = {
  // git apply --check f # => reads f; read-only
  "apply am": {
    flags: `${SEQUENCER} -3|--3way -R|--reverse -s|--signoff -v|--verbose --cached --check --index --stat --numstat`,
    values: "-p --directory --whitespace",
    acts: "--apply",
    operands: "read",
    forms: [{ ifOption: "--check --stat --numstat", unlessOption: "--apply", readOnly: true }],
    describe: apply,
  },
  // git archive -o out HEAD src # => writes out; reads all of src (git's tree HEAD)
  archive: {
    flags: "-v",
    values: "--format --prefix --remote",
    reads: "--add-file",
    writes: "-o|--output",
    runs: "--exec",
    describe(use) {
      const [revision, ...specs] = use.operands;
      for (const remote of use.values("--remote")) connectToRemote(use, remote);
      if (revision && !use.has("--remote"))
        touchAnswer(use, "read", about(use, ["tree"], [textOf(revision)]), orHere(use, specs));
    },
  },
  bundle: { subcommands: { create: { ...HISTORY, readOnly: false, describe: bundle } } },
  "fast-export merge-tree request-pull": {
    operands: "guess",
    describe: (use) => touchAnswer(use, "read", ANY_FILE, []),
  },
  // git format-patch -o new HEAD # => writes new; reads all of . (git's log HEAD..HEAD)
  "format-patch": {
    ...HISTORY,
    readOnly: false,
    writes: "-o|--output-directory --output",
    acts: "--stdout",
    describe: printPatches,
  },
  // git difftool -x diff # => reads all of . (git's diff); runs diff; approved alone
  difftool: {
    ...TOOL,
    flags: `${TOOL.flags} --cached|--staged`,
    operands: "guess",
    describe: (use) => printDiff(use, true),
  },
  mergetool: TOOL,
};
