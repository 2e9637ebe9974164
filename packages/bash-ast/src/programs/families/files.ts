import type { TreeFilter } from "../../effects.ts";
import { isMany, splitAssignment, startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import { printCounts } from "../counts.ts";
import type { Table } from "../entry.ts";
import { listedIn } from "../items.ts";
import { mayBeEmpty, namesPlainFiles } from "../name-lists.ts";
import { baseName, folderName, isLink, joinPath, listPaths, pathSet, tree } from "../paths.ts";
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
  const itself = use.has("-d", "--directory");
  for (const operand of operands) {
    if (use.has("-R", "--recursive")) use.list(operand, { links: follows ? "follow" : "skip" });
    else if ((itself || use.has("-l")) && !follows && !use.has("-H")) listEntry(use, operand, itself);
    else use.list(operand);
  }
  if (!use.options.every(({ name }) => NAMES_ONLY.test(name))) return;

  const { probe } = use.context;
  const sets = operands.map((operand) => use.paths(operand));
  const [only] = sets;
  const entries: TreeFilter = { maxDepth: 1, skipHidden: !use.has("-A", "--almost-all"), links: "open" };
  if (itself || sets.every((set) => listPaths(set, probe)?.every((path) => probe?.kind(path) === "file")))
    use.printPaths(sets, operands, true);
  else if (use.has("-a", "--all")) return;
  else if (sets.length === 1 && only?.kind === "path")
    use.output = { kind: "paths", paths: [tree(only, entries)], relativeTo: only.path, whole: true };
  else if (sets.every((set) => namesPlainFiles(use, set))) {
    // Given an empty list, it lists the working folder.
    const here = operands.every((operand) => mayBeEmpty(use, operand)) ? [tree(pathSet(use.cwd), entries)] : [];
    use.printPaths([...sets, ...here], operands, true);
  }
}

function rm(use: Use): void {
  const recursive = use.has("-r", "-R", "--recursive");
  for (const operand of use.operands) use.remove(operand, recursive ? {} : undefined);
  if (recursive) use.destroy();
}

function mkdir(use: Use): void {
  for (const operand of use.operands) {
    const path = use.path(operand);
    if (path !== undefined) use.changes.push({ kind: "folder", path, parents: use.has("-p", "--parents") });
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
  if (!use.has("-u", "--dry-run")) use.touch("write", pathSet(path), use.call.span);
  if (path === undefined) return;
  if (use.has("-d", "--directory")) use.changes.push({ kind: "folder", path, parents: false });
  use.printPaths([pathSet(path)], [base === "" ? use.word(path) : folder]);
}

/** `chmod` and its kin: the first operand is the mode or owner, unless an option gave it. */
function changeAttributes(use: Use): void {
  const modeGiven = use.has("--reference") || use.options.some(({ name }) => /^-[rwxXstugoa]$/.test(name));
  const recursive = use.has("-R", "--recursive");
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
  const resolves = use.program === "realpath" || use.has("-f", "-e", "-m", "--canonicalize");
  // To spell a path out in full shows nothing of what is there.
  if (!resolves || use.has("-e", "--canonicalize-existing"))
    for (const operand of use.operands) listEntry(use, operand);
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

function listTrees(use: Use, follows: boolean): void {
  for (const operand of use.operandsOrHere()) use.list(operand, { links: follows ? "follow" : "skip" });
}

const OWNER_FLAGS = `-cfhvRHLP --changes --silent --quiet --verbose --dereference --no-dereference --recursive
  --preserve-root --no-preserve-root`;

/** Programs that list, create, remove or change files without looking inside them. */
export const files: Table = {
  "ls dir vdir": {
    readOnly: true,
    flags: `-1@aAbBcCdDeFfgGhHiklLmnNoOpPqQrRsStTuUvxXZ --all --almost-all --author --escape --ignore-backups --color
      --directory --classify --file-type --full-time --group-directories-first --no-group --human-readable --si --inode
      --dereference --dereference-command-line --numeric-uid-gid --literal --quote-name --reverse --recursive --size
      --context --zero --hyperlink --kibibytes --hide-control-chars --show-control-chars`,
    values:
      "-Iw --block-size --format --hide --ignore --indicator-style --quoting-style --sort --time --time-style --width",
    describe: ls,
  },
  "eza exa": {
    readOnly: true,
    flags: "-1aAdDfFghlrRT --all --long --tree --recurse --git --git-ignore --icons --color --group-directories-first",
    values: "-ILs --level --ignore-glob --sort",
    describe: (use) => listTrees(use, false),
  },
  tree: {
    readOnly: true,
    flags: "-aAcCdDfFghiJlnNpqQrsStuUvxX --dirsfirst --du --gitignore --noreport --prune --matchdirs --ignore-case",
    values: "-ILP --charset --filelimit --sort",
    writes: "-o",
    describe: (use) => listTrees(use, use.has("-l")),
  },
  du: {
    readOnly: true,
    flags: `-0aAbcDghHklLmPsSx --all --apparent-size --bytes --total --human-readable --inodes --dereference --si
      --summarize --separate-dirs --one-file-system --time --null --count-links --no-dereference`,
    values: "-BdIt --block-size --max-depth --threshold --exclude",
    reads: "-X --exclude-from --files0-from",
    describe(use) {
      use.operands = [...use.operands, ...listedIn(use, use.value("--files0-from"))];
      listTrees(use, use.has("-L", "--dereference"));
      if (use.has("-s") && use.options.every(({ name }) => /^-[bkms]$/.test(name))) printCounts(use, "\t");
    },
  },
  stat: {
    readOnly: true,
    // `-f` takes a format on BSD and nothing on GNU. A format read as a name lies in the working folder.
    flags: "-fFlLnqrstx --dereference --file-system --terse",
    values: "-c --format --printf",
    describe(use) {
      for (const operand of use.operands)
        if (use.has("-L", "--dereference")) use.list(operand);
        else listEntry(use, operand);
      const isNumber = /^%[bhisuXYZ]$/.test(textOf(use.value("-c", "--format")) ?? "") && !use.has("--printf");
      if (isNumber && use.operands.length === 1 && !use.operands.some(isMany)) use.output = { kind: "token" };
    },
  },
  file: {
    readOnly: true,
    flags: "-bhiIkLNsz --brief --mime --mime-type --mime-encoding --dereference --no-dereference --keep-going",
    values: "-eF --separator",
    reads: "-fm --files-from --magic-file",
    acts: "-C --compile",
    describe(use) {
      const follows = use.has("-L", "--dereference") || use.context.env("POSIXLY_CORRECT") !== undefined;
      for (const operand of use.operands)
        if (!follows && use.namesLink(operand)) listEntry(use, operand);
        else use.read(operand);
      for (const list of use.values("-f", "--files-from")) for (const file of listedIn(use, list)) use.read(file);
    },
  },
  "realpath readlink": {
    readOnly: true,
    flags: `-efLmnPqsvz --canonicalize --canonicalize-existing --canonicalize-missing --logical --physical --quiet
      --strip --no-symlinks --no-newline --zero --silent --verbose`,
    values: "--relative-to --relative-base",
    describe: resolvePaths,
  },
  "namei lsattr": { readOnly: true, flags: "-adlmnovx", operands: "list" },
  hardlink: {
    flags: "-cfnopqtv --dry-run --content --quiet --verbose",
    describe(use) {
      for (const operand of use.operands) use.read(operand, {});
      if (!use.has("-n", "--dry-run")) for (const operand of use.operands) use.write(operand, {});
    },
  },
  basename: { readOnly: true, flags: "-az --multiple --zero", values: "-s --suffix", describe: basename },
  dirname: { readOnly: true, flags: "-z --zero", describe: dirname },
  touch: {
    flags: "-acfhm --no-create --no-dereference",
    values: "-Adrt --date --reference --time",
    describe(use) {
      const keepsToLinks = use.has("-h", "--no-dereference");
      for (const operand of use.operands)
        use.file("write", operand, undefined, keepsToLinks && use.namesLink(operand) ? { removes: true } : undefined);
    },
  },
  mkdir: { flags: "-pvZ --parents --verbose", values: "-m --mode", operands: "write", describe: mkdir },
  mkfifo: { values: "-m --mode", operands: "write" },
  mktemp: { flags: "-dqtu --directory --dry-run --quiet --tmpdir", values: "-p --suffix", describe: mktemp },
  "rm unlink trash trash-put": {
    exact: true,
    flags: `-dfiIPrRvx --force --interactive --one-file-system --no-preserve-root --preserve-root --recursive --dir
      --verbose`,
    describe: rm,
  },
  rimraf: {
    risk: "destroys",
    flags: "-gv --glob --verbose",
    describe(use) {
      for (const operand of use.operands) use.remove(operand, {});
    },
  },
  rmdir: {
    flags: "-pv --parents --verbose --ignore-fail-on-non-empty",
    describe(use) {
      for (const operand of use.operands) use.remove(operand);
    },
  },
  shred: {
    risk: "destroys",
    flags: "-fuvxz --force --remove --verbose --exact --zero",
    values: "-ns --iterations --size",
    reads: "--random-source",
    operands: "write",
  },
  truncate: { exact: true, flags: "-co --no-create --io-blocks", values: "-rs --reference --size", operands: "write" },
  chmod: {
    // `chmod -x file` gives the mode as an option.
    flags: `${OWNER_FLAGS} -rwxXstugoa,+=`,
    values: "--reference",
    describe: changeAttributes,
  },
  "chown chgrp": { flags: OWNER_FLAGS, values: "--from --reference", describe: changeAttributes },
  dd: { exact: true, describe: dd },
  "mkfs wipefs fdisk parted": { risk: "destroys" },
};
