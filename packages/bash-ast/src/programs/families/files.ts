import type { TreeFilter } from "../../effects.ts";
import { baseName, joinPath } from "../../paths.ts";
import { isMany, splitAssignment, startOf, textOf } from "../argument.ts";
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

function mkdir(use: Use): void {
  // Any other option may make it fail, or make a folder that cannot be entered.
  const opens = use.values("--mode").every((mode) => /^0?7[0-7]{2}$/.test(textOf(mode) ?? ""));
  const plain = opens && use.unknownOptions === 0 && use.hasOnly("--parents", "--verbose", "--mode");
  use.handling.onlyMakesFolders = true;
  for (const operand of use.operands) {
    const path = use.path(operand);
    if (plain && path !== undefined) use.changes.push({ kind: "folder", path, parents: use.has("--parents") });
  }
}

/** The new file's name is not known, so the template stands for it. */
function mktemp(use: Use): void {
  const [template] = use.operands;
  const given = use.value("-p", "--tmpdir");
  const inTemp = !template || given || use.has("-t", "--tmpdir");
  const folder = given && textOf(given) !== "" ? given : use.word(inTemp ? use.context.env("TMPDIR") || "/tmp" : ".");
  const name = template ? textOf(template) : "tmp.XXXXXXXXXX";
  const suffix = textOf(use.value("--suffix") ?? use.word(""));
  const base = name !== undefined && use.isAbsolute(name) ? "" : use.path(folder);
  const known = base !== undefined && name !== undefined && suffix !== undefined;
  const path = known ? (base === "" ? name : joinPath(base, name)) + suffix : undefined;
  if (!use.has("--dry-run"))
    use.touch("write", pathSet(path), use.call.span, use.has("--directory") ? { folder: true } : undefined);
  if (path === undefined) return;
  if (use.has("--directory")) use.changes.push({ kind: "folder", path, parents: false });
  use.printPaths([pathSet(path)], [base === "" ? use.word(path) : folder]);
}

/** `chmod` and its kin: the first operand is the mode or owner, unless an option gave it. */
function changeAttributes(use: Use): void {
  const modeGiven = use.has("--reference") || use.options.some(({ name }) => /^-[rwxXstugoa]$/.test(name));
  const recursive = use.has("--recursive");
  for (const operand of use.operands.slice(modeGiven ? 0 : 1)) {
    use.write(operand, recursive ? { links: use.has("-L") ? "follow" : "skip" } : undefined);
    // A folder that cannot be entered hides what it holds, as if it were removed.
    if (use.kindOf(operand) === "folder") use.file("write", operand, undefined, { removes: true });
  }
}

function dd(use: Use): void {
  for (const operand of use.operands) {
    const setting = splitAssignment(operand);
    const home = setting && startOf(setting.value).startsWith("~/") && use.context.env("HOME");
    const file = home && setting.value.kind === "text" ? use.word(home + setting.value.text.slice(1)) : setting?.value;
    if (setting?.name === "if") use.read(file);
    else if (setting?.name === "of") use.write(file);
    else if (!setting && operand.kind !== "text") use.write(operand);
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
  use.handling.printsOfName = "folder";
  const paths = use.operands.map(textOf);
  if (use.options.length === 0) use.printLines(paths.map((path) => (path === undefined ? path : folderName(path))));
}

function listTrees(use: Use, follows: boolean): void {
  for (const operand of use.operandsOrHere()) use.list(operand, { links: follows ? "follow" : "skip" });
}

const OWNER_FLAGS = `-HLP -c|--changes -f|--silent|--quiet -h|--no-dereference -v|--verbose -R|--recursive
  --dereference --preserve-root --no-preserve-root`;

/** Programs that list, create, remove or change files without looking inside them. */
export const files: Table = {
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
    describe: (use) => listTrees(use, use.has("-l")),
  },
  // du -s src # => lists all of src; read-only
  du: {
    bsd: { inOrder: true },

    readOnly: true,
    flags: `-ADgHkm -0|--null -a|--all -b|--bytes -c|--total -h|--human-readable -l|--count-links -L|--dereference
      -P|--no-dereference -s|--summarize -S|--separate-dirs -x|--one-file-system --apparent-size --inodes --si --time`,
    values: "-I -B|--block-size -d|--max-depth -t|--threshold --exclude",
    reads: "-X|--exclude-from --files0-from",
    describe(use) {
      use.operands = [...use.operands, ...listedIn(use, use.value("--files0-from"))];
      listTrees(use, use.has("-L", "--dereference"));
      if (use.has("-s") && use.hasOnly("-b", "-k", "-m", "-s")) printCounts(use, "\t");
    },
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
  // hardlink -n src # => reads all of src
  hardlink: {
    flags: "-fopt -c|--content -n|--dry-run -q|--quiet -v|--verbose",
    describe(use) {
      for (const operand of use.operands) use.read(operand, {});
      if (!use.has("--dry-run")) for (const operand of use.operands) use.write(operand, {});
    },
  },
  // basename src/main.ts # => read-only
  basename: {
    readOnly: true,
    flags: "-a|--multiple -z|--zero",
    values: "-s|--suffix",
    spellsNames: "last",
    describe: basename,
  },
  // dirname src/main.ts # => read-only
  dirname: { readOnly: true, flags: "-z|--zero", spellsNames: "whole", describe: dirname },
  // touch -d yesterday f # => writes f
  touch: {
    bsd: { inOrder: true },

    onlyEdits: true,
    flags: "-afm -c|--no-create -h|--no-dereference",
    values: "-At -d|--date -r|--reference --time",
    describe(use) {
      const keepsToLinks = use.has("-h", "--no-dereference");
      for (const operand of use.operands)
        use.file("write", operand, undefined, keepsToLinks && use.namesLink(operand) ? { removes: true } : undefined);
    },
  },
  // mkdir -p new # => writes new
  mkdir: {
    bsd: { inOrder: true },

    onlyEdits: true,
    flags: "-Z -p|--parents -v|--verbose",
    values: "-m|--mode",
    operands: "folder",
    describe: mkdir,
  },
  // mkfifo new # => writes new
  mkfifo: {
    bsd: { inOrder: true },
    values: "-m|--mode",
    operands: "write",
  },
  // mktemp -p src # => writes src/tmp.XXXXXXXXXX
  mktemp: { flags: "-t -d|--directory -q|--quiet -u|--dry-run --tmpdir", values: "-p --suffix", describe: mktemp },
  // rm f # => removes f; approved alone
  "rm unlink trash trash-put": {
    exact: true,
    flags: `-iIPx -r|-R|--recursive -d|--dir -f|--force -v|--verbose --interactive --one-file-system
      --no-preserve-root --preserve-root`,
    operands: "remove",
    walks: "--recursive",
    describe(use) {
      if (use.has("--recursive")) use.destroy();
    },
  },
  // rimraf src # => removes all of src; destroys
  rimraf: {
    risk: "destroys",
    flags: "-g|--glob -v|--verbose",
    operands: "remove",
    walks: true,
  },
  // rmdir new # => removes new
  rmdir: {
    onlyEdits: true,
    flags: "-p|--parents -v|--verbose --ignore-fail-on-non-empty",
    operands: "remove",
  },
  // shred f # => writes f; destroys
  shred: {
    risk: "destroys",
    flags: "-f|--force -u|--remove -v|--verbose -x|--exact -z|--zero",
    values: "-n|--iterations -s|--size",
    reads: "--random-source",
    operands: "write",
  },
  // truncate -s 0 f # => writes f; approved alone
  truncate: {
    bsd: { inOrder: true },

    exact: true,
    flags: "-c|--no-create -o|--io-blocks",
    values: "-r|--reference -s|--size",
    operands: "write",
  },
  // chmod 600 f # => writes f
  chmod: {
    // `chmod -x file` gives the mode as an option.
    flags: `${OWNER_FLAGS} -rwxXstugoa,+=`,
    values: "--reference",
    describe: changeAttributes,
  },
  // chown me f # => writes f
  "chown chgrp": { flags: OWNER_FLAGS, values: "--from --reference", describe: changeAttributes },
  // dd if=f of=new # => reads f; writes new; approved alone
  dd: { exact: true, leavesInput: true, describe: dd },
  // mkfs f # => may read or write f; destroys
  "mkfs wipefs fdisk parted": { risk: "destroys" },
};
