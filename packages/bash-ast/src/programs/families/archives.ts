import type { TreeFilter } from "../../effects.ts";
import { startOf, textArgument, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Entry, Table } from "../entry.ts";
import type { Option } from "../options.ts";
import { isPlainGlob, pathSet, UNKNOWN_PATHS } from "../paths.ts";
import type { Use } from "../use.ts";

const TAR_VALUE_LETTERS = "bCfFgHIKLNTVX";

/** Turns `tar czf a.tgz …` into `tar -c -z -f a.tgz …`. */
function addDashes(args: readonly Argument[]): readonly Argument[] {
  const [first, ...rest] = args;
  if (first?.kind !== "text" || !/^[a-zA-Z]{1,52}$/.test(first.text)) return args;
  const options = [...first.text].flatMap((letter) => [
    textArgument(`-${letter}`, first.span),
    ...(TAR_VALUE_LETTERS.includes(letter) ? rest.splice(0, 1) : []),
  ]);
  return [...options, ...rest];
}

/** Calls `visit` for each operand, in the folder that the `-C` options before it lead to. */
function eachMember(use: Use, visit: (member: Argument, before: readonly Option[]) => void): void {
  const pending = use.options.filter(({ name }) => ["-C", "--directory", "--exclude"].includes(name));
  const before: Option[] = [];
  for (let position = 0; position <= use.operands.length; position++) {
    for (let option = pending[before.length]; option?.position === position; option = pending[before.length]) {
      before.push(option);
      if (option.name !== "--exclude" && option.value) use.enter(option.value);
    }
    const member = use.operands[position];
    if (member) visit(member, before);
  }
}

function pack(use: Use): void {
  const links = use.has("-h", "--dereference") ? "follow" : "skip";
  eachMember(use, (member, before) => {
    // GNU tar applies an `--exclude` only to the names after it.
    const patterns = (use.has("--no-wildcards") ? [] : before).flatMap(
      ({ name, value }) => (name === "--exclude" && use.literal(value)) || [],
    );
    const exclude = patterns.flatMap((pattern) => (isPlainGlob(pattern) ? pattern : use.patternBelow(member, pattern)));
    const excludeFolders = use.has("--exclude-vcs") ? [...exclude, ".git"] : exclude;
    if (links === "follow" || !use.namesLink(member)) use.read(member, { links, exclude, excludeFolders });
    if (use.has("--remove-files")) use.remove(member, {});
  });
  if (use.has("-T", "--files-from")) use.readUnknown();
}

function tar(use: Use): void {
  const archive = use.value("-f", "--file");
  const packs = use.has("-c", "-r", "-u", "--create", "--append", "--update");
  use.file(packs || use.has("-A", "--concatenate", "--delete") ? "write" : "read", archive);
  // `host:file` is fetched over the network.
  if (archive && /^[^/]+:/.test(startOf(archive))) use.acted = true;
  const action = use.value("--checkpoint-action");
  if (action && !/^(?:dot|\.|echo|bell|totals)/.test(startOf(action)))
    use.cannotTell("`tar` runs a command at checkpoints", action.span);

  if (packs || use.has("-d", "-A", "--diff", "--compare", "--concatenate")) pack(use);
  else if (use.has("-x", "--extract", "--get") && !use.has("-O", "--to-stdout")) {
    eachMember(use, (member) => use.write(member));
    const anywhere = use.has("-P", "--absolute-names");
    use.touch("write", anywhere ? UNKNOWN_PATHS : pathSet(use.cwd), (use.value("-C", "--directory") ?? use.call).span);
  }
}

function zip(use: Use): void {
  const listStart = use.options.find(({ name }) => ["-x", "-i", "--exclude", "--include"].includes(name));
  const [archive, ...members] = use.operands.slice(0, listStart?.position);
  // `*` also matches slashes here, so `*.env` leaves out such files in every folder.
  const onlyExcludes = listStart && /^-x|^--exclude/.test(listStart.name) && use.options.at(-1) === listStart;
  const patterns = onlyExcludes
    ? use.operands.slice(listStart.position).flatMap((word) => use.literal(word) ?? [])
    : [];
  const filter: TreeFilter = {
    links: use.has("-y", "--symlinks") ? "skip" : "follow",
    exclude: patterns.filter((pattern) => pattern.startsWith("*") && isPlainGlob(pattern)),
  };
  use.write(archive);
  const recursive = use.has("-r", "-R", "--recurse-paths");
  const unsure = listStart && !onlyExcludes ? use.operands.slice(Math.max(1, listStart.position)) : [];
  for (const member of use.has("-R") ? [use.word(".")] : [...members, ...unsure]) {
    use.read(member, recursive ? filter : undefined);
    if (use.has("-m", "--move")) use.remove(member, recursive ? {} : undefined);
  }
  if (use.has("-@")) use.readUnknown();
}

function unzip(use: Use): void {
  use.read(use.operands[0]);
  if (use.has("-:")) use.touch("write", UNKNOWN_PATHS, use.call.span);
  if (!use.has("-c", "-l", "-p", "-t", "-v", "-z", "-Z")) use.write(use.value("-d") ?? use.word("."));
}

function compressor(extension: string, extra?: Entry): Entry {
  function describe(use: Use): void {
    const inPlace =
      !use.program.endsWith("cat") && !use.has("-c", "-l", "-t", "--stdout", "--to-stdout", "--list", "--test");
    const expands = use.program.includes("un") || use.has("-d", "--decompress", "--uncompress");
    const filter = use.has("-r", "--recursive") ? {} : undefined;
    for (const operand of use.operands) {
      use.read(operand, filter);
      if (!inPlace || textOf(operand) === "-") continue;
      if (!use.has("-k", "--keep")) use.remove(operand, filter);
      const path = filter ? undefined : use.path(operand);
      if (path === undefined) use.write(operand, filter);
      else use.touch("write", pathSet(expands ? path.replace(/\.\w+$/, "") : path + extension), operand.span);
    }
  }
  return {
    readOnly: true,
    flags: `-0123456789 -cdefklnNqrtvz --stdout --to-stdout --decompress --uncompress --compress --force --keep --list
      --no-name --name --quiet --recursive --test --verbose --fast --best --extreme --rm`,
    values: "-ST --suffix --threads",
    describe,
    ...extra,
  };
}

/** Programs that pack, unpack and compress. */
export const archives: Table = {
  "tar gtar bsdtar": {
    readOnly: true,
    flags: `-aBdhijJklmoOpPsStUvwWzZ --diff --compare --list --gzip --gunzip --bzip2 --xz --zstd --lzma --auto-compress
      --verbose --dereference --keep-old-files --skip-old-files --overwrite --to-stdout --preserve-permissions --touch
      --same-owner --no-same-owner --no-same-permissions --numeric-owner --absolute-names --wildcards --no-wildcards
      --exclude-vcs --exclude-vcs-ignores --null --no-recursion --one-file-system --totals --checkpoint --no-xattrs
      --xattrs --ignore-failed-read --sparse`,
    values: `-bCfHKLNV --file --directory --exclude --strip-components --transform --owner --group --mode --mtime --sort
      --format --newer --warning --checkpoint-action`,
    reads: "-TX --files-from --exclude-from --add-file",
    writes: "-g --listed-incremental --index-file",
    runs: "-FI --use-compress-program --to-command --info-script --new-volume-script --rsh-command",
    acts: "-Acrux --create --append --update --extract --get --concatenate --delete",
    destroys: "--remove-files --recursive-unlink",
    prepare: addDashes,
    describe: tar,
  },
  zip: {
    flags:
      "-0123456789 -@dDefFgijlmoqrRuvxXy --recurse-paths --symlinks --move --quiet --junk-paths --exclude --include",
    values: "-nPtZ",
    writes: "-bO --out",
    describe: zip,
  },
  unzip: { readOnly: true, flags: "-1:acCfjlLnopqtuvzZx", values: "-dP", describe: unzip },
  zipinfo: { readOnly: true, flags: "-12hlmstTvz", operands: ["read", "text"] },
  "gzip gunzip zcat gzcat pigz": compressor(".gz"),
  "bzip2 bunzip2 bzcat": compressor(".bz2"),
  "xz unxz xzcat": compressor(".xz"),
  "zstd unzstd zstdcat": compressor(".zst", { writes: "-o" }),
};
