import type { TreeFilter } from "../../effects.ts";
import { baseName } from "../../paths.ts";
import { isMany, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import { printCounts } from "../counts.ts";
import type { Table } from "../entry.ts";
import { listedIn } from "../items.ts";
import { mayBeEmpty, namesPlainFiles } from "../name-lists.ts";
import { folderName, isLink, listPaths, pathSet, tree } from "../paths.ts";
import type { Use } from "../use.ts";

const MOST_MATCHES = 200;

/** Lists an entry without following it: of a link, only its own folder is seen. */
function listEntry(use: Use, operand: Argument, evenWithSlash = false): void {
  const paths = use.paths(operand);
  const { probe } = use.context;
  if (paths.kind === "tree" && paths.filter.links === "open") {
    use.touch("list", { ...paths, filter: { ...paths.filter, links: "skip" } }, operand.span);
    return;
  }
  const matches = listPaths(paths, probe) ?? [];
  const namesLink = (path: string) =>
    isLink(evenWithSlash && paths.kind === "glob" ? path.replace(/\/$/, "") : path, probe);
  if (matches.length > MOST_MATCHES || !matches.some(namesLink)) use.list(operand);
  else for (const path of matches) use.touch("list", pathSet(namesLink(path) ? folderName(path) : path), operand.span);
}

const NAMES_ONLY = /^(?:-[1aAdrStUuvXc]|--(?:all|almost-all|directory|reverse|sort))$/;

function ls(use: Use): void {
  const operands = use.operandsOrHere();
  const follows = use.has("-L", "--dereference");
  const itself = use.has("--directory");
  for (const operand of operands) {
    if (use.has("--recursive")) use.list(operand, { links: follows ? "follow" : "skip" });
    else if ((itself || use.has("-l")) && !follows && !use.has("-H")) listEntry(use, operand, itself);
    else use.list(operand);
  }
  if (!use.options.every(({ name }) => NAMES_ONLY.test(name))) return;

  const { probe } = use.context;
  const sets = operands.map((operand) => use.paths(operand));
  const [only] = sets;
  const entries: TreeFilter = { maxDepth: 1, skipHidden: !use.has("--almost-all"), links: "open" };
  if (itself || sets.every((set) => listPaths(set, probe)?.every((path) => probe?.kind(path) === "file")))
    use.printPaths(sets, operands, true);
  else if (use.has("--all")) return;
  else if (sets.length === 1 && only?.kind === "path")
    use.output = { kind: "paths", paths: [tree(only, entries)], relativeTo: only.path, whole: true };
  else if (sets.every((set) => namesPlainFiles(use, set))) {
    // Given an empty list, it lists the working folder.
    const here = operands.every((operand) => mayBeEmpty(use, operand)) ? [tree(pathSet(use.cwd), entries)] : [];
    use.printPaths([...sets, ...here], operands, true);
  }
}

function resolvePaths(use: Use): void {
  const resolves = use.program === "realpath" || use.has("-e", "-m", "--canonicalize");
  // To spell a path out in full shows nothing of what is there.
  if (!resolves || use.has("--canonicalize-existing")) for (const operand of use.operands) listEntry(use, operand);
  if (!resolves || use.options.some(({ name }) => !/^(?:-[femq]|--canonicalize.*)$/.test(name))) return;
  const sets = use.operands.map((operand) => use.paths(operand));
  if (sets.length > 0 && sets.every((set) => namesPlainFiles(use, set))) use.output = { kind: "paths", paths: sets };
  const paths = use.operands.map((operand) => use.path(operand));
  use.printLines(paths.map((path) => (path === undefined ? undefined : use.context.probe?.resolve(path))));
}

function basename(use: Use): void {
  const [path, suffix = use.word("")] = use.operands;
  const [name, ending] = [textOf(path), textOf(suffix)];
  if (use.options.length > 0 || name === undefined || ending === undefined) return;
  const base = baseName(name);
  use.printLines([ending !== "" && base !== ending && base.endsWith(ending) ? base.slice(0, -ending.length) : base]);
}

function dirname(use: Use): void {
  const paths = use.operands.map(textOf);
  if (use.options.length === 0) use.printLines(paths.map((path) => (path === undefined ? path : folderName(path))));
}

function du(use: Use): void {
  use.operands = [...use.operands, ...listedIn(use, use.value("--files0-from"))];
  for (const operand of use.operandsOrHere()) use.list(operand, { links: use.has("-L") ? "follow" : "skip" });
  if (use.has("-s") && use.hasOnly("-b", "-k", "-m", "-s")) printCounts(use, "\t");
}

/** Programs that show names and sizes, or spell paths. */
export const listing: Table = {
  // ls -l src # => lists src; read-only
  "ls dir vdir": {
    bsd: { inOrder: true, flags: "-Iw", values: "-D" },
    readOnly: true,
    flags: `-1@cCDefglmoOpPStTuUvxX -a|--all -A|--almost-all -b|--escape -B|--ignore-backups -d|--directory
      -F|--classify -G|--no-group -h|--human-readable -H|--dereference-command-line -i|--inode -k|--kibibytes
      -L|--dereference -n|--numeric-uid-gid -N|--literal -q|--hide-control-chars -Q|--quote-name -r|--reverse
      -R|--recursive -s|--size -Z|--context --author --color --file-type --full-time --group-directories-first --si
      --zero --hyperlink --show-control-chars`,
    values: `-I|--ignore -w|--width --block-size --format --hide --indicator-style --quoting-style --sort --time
      --time-style`,
    describe: ls,
  },
  // eza src # => lists all of src; read-only
  "eza exa": {
    readOnly: true,
    flags: `-1AdDfFghr -a|--all -l|--long -R|--recurse -T|--tree --git --git-ignore --icons --color
      --group-directories-first`,
    values: "-I|--ignore-glob -L|--level -s|--sort",
    operands: "list",
    walks: true,
    defaultsToHere: true,
  },
  // tree -L 2 src # => lists all of src; read-only
  tree: {
    readOnly: true,
    flags: "-aAcCdDfFghiJlnNpqQrsStuUvxX --dirsfirst --du --gitignore --noreport --prune --matchdirs --ignore-case",
    values: "-ILP --charset --filelimit --sort",
    writes: "-o",
    operands: "list",
    walks: { links: "skip" },
    defaultsToHere: true,
    forms: [{ ifOption: "-l", walks: { links: "follow" } }],
  },
  // du -s src # => lists all of src; read-only
  du: {
    bsd: { inOrder: true },
    readOnly: true,
    flags: `-ADgHkm -0|--null -a|--all -b|--bytes -c|--total -h|--human-readable -l|--count-links -L|--dereference
      -P|--no-dereference -s|--summarize -S|--separate-dirs -x|--one-file-system --apparent-size --inodes --si --time`,
    values: "-I -B|--block-size -d|--max-depth -t|--threshold --exclude",
    reads: "-X|--exclude-from --files0-from",
    describe: du,
  },
  // stat -c %s f # => lists f; read-only
  stat: {
    bsd: { inOrder: true },
    readOnly: true,
    // `-f` takes a format on BSD and nothing on GNU. A format read as a name lies in the working folder.
    flags: "-Flnqrsx -t|--terse -f|--file-system -L|--dereference",
    values: "-c|--format --printf",
    describe(use) {
      for (const operand of use.operands)
        if (use.has("-L", "--dereference")) use.list(operand);
        else listEntry(use, operand);
      const isNumber = /^%[bhisuXYZ]$/.test(textOf(use.value("-c", "--format")) ?? "") && !use.has("--printf");
      if (isNumber && use.operands.length === 1 && !use.operands.some(isMany)) use.output = { kind: "token" };
    },
  },
  // file -b f # => reads f; read-only
  file: {
    readOnly: true,
    flags: `-INsz -b|--brief -h|--no-dereference -i|--mime -k|--keep-going -L|--dereference --mime-type
      --mime-encoding`,
    values: "-e -F|--separator",
    reads: "-m|--magic-file",
    nameLists: "-f|--files-from",
    acts: "-C|--compile",
    describe(use) {
      const follows = use.has("-L", "--dereference") || use.context.env("POSIXLY_CORRECT") !== undefined;
      for (const operand of use.operands)
        if (!follows && use.namesLink(operand)) listEntry(use, operand);
        else use.read(operand);
    },
  },
  // realpath -e f # => lists f; read-only
  "realpath readlink": {
    readOnly: true,
    flags: `-e|--canonicalize-existing -f|--canonicalize -L|--logical -m|--canonicalize-missing -n|--no-newline
      -P|--physical -q|--quiet -s|--strip|--no-symlinks -v|--verbose -z|--zero --silent`,
    values: "--relative-to --relative-base",
    spellsNames: "whole",
    describe: resolvePaths,
  },
  // namei f # => lists f; read-only
  // lsattr -d src # => lists src; read-only
  "namei lsattr": { readOnly: true, flags: "-adlmnovx", operands: "list" },
  // basename src/main.ts # => read-only
  basename: {
    readOnly: true,
    flags: "-a|--multiple -z|--zero",
    values: "-s|--suffix",
    spellsNames: "last",
    describe: basename,
  },
  // dirname src/main.ts # => read-only
  dirname: {
    readOnly: true,
    flags: "-z|--zero",
    spellsNames: "whole",
    handling: { printsOfName: "folder" },
    describe: dirname,
  },
};
