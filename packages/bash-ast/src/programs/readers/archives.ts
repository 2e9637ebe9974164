import type { TreeFilter } from "../../effects.ts";
import { UNKNOWN_PATHS } from "../../paths.ts";
import { dropStart, startOf, textArgument, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import { listedIn, MOST_ITEMS } from "../items.ts";
import type { Option } from "../options.ts";
import { isLink, isPlainGlob, listPaths, pathSet } from "../paths.ts";
import type { Use } from "../use.ts";

/** Turns `tar czf a.tgz …` into `tar -c -z -f a.tgz …`. */
export function addDashes(args: readonly Argument[], valueLetters: string): readonly Argument[] {
  const [first, ...rest] = args;
  if (first?.kind !== "text" || !/^[a-zA-Z]{1,52}$/.test(first.text)) return args;
  const options = [...first.text].flatMap((letter) => [
    textArgument(`-${letter}`, first.span),
    ...(valueLetters.includes(letter) ? rest.splice(0, 1) : []),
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

/** An exclude matches from any folder of a name on, so `a/b` is also `./a/b`. */
function tarExcludes(use: Use, member: Argument, before: readonly Option[]): string[] {
  if (use.has("--no-wildcards", "--anchored")) return [];
  // GNU tar applies an `--exclude` only to the names after it.
  const patterns = before.flatMap(({ name, value }) => (name === "--exclude" && use.literal(value)) || []);
  return patterns.flatMap((pattern) =>
    isPlainGlob(pattern)
      ? pattern
      : [...new Set([pattern, pattern.replace(/^(?!\.\/)/, "./")])].flatMap((each) => use.patternBelow(member, each)),
  );
}

/** The matches of a glob one by one, if some are links, which are not followed, or are dropped by an exclude. */
function unexcluded(use: Use, member: Argument, excludes: readonly string[]): Argument[] {
  const plain = excludes.filter((pattern) => /^\*?[\w.-]+$/.test(pattern));
  const isExcluded = (path: string) =>
    plain.some((pattern) => (pattern.startsWith("*") ? path.endsWith(pattern.slice(1)) : path.endsWith(`/${pattern}`)));
  const named = member.kind === "paths" && member.paths.kind === "glob";
  const matches = (named && listPaths(use.paths(member), use.context.probe)) || [];
  if (matches.length > MOST_ITEMS || !matches.some((path) => isExcluded(path) || isLink(path, use.context.probe)))
    return [member];
  return matches.flatMap((path) => (isExcluded(path) ? [] : textArgument(path, member.span)));
}

function pack(use: Use): void {
  const links = use.has("--dereference") ? "follow" : "skip";
  const flat = use.last("--no-recursion")?.position === 0 && !use.has("--recursion");
  function add(member: Argument, before: readonly Option[]): void {
    const exclude = tarExcludes(use, member, before);
    const excludeFolders = use.has("--exclude-vcs") ? [...exclude, ".git"] : exclude;
    if (flat && member.kind === "text" && use.kindOf(member) === "folder") use.list(member);
    else if (links === "follow" || !use.namesLink(member)) use.read(member, { links, exclude, excludeFolders });
    // BSD tar adds the members of `@archive`.
    if (startOf(member).startsWith("@")) use.read(dropStart(member, 1));
    if (use.has("--remove-files")) use.remove(member, {});
  }
  if (!use.affords(use.options.length * 10, use.operands.length)) return;
  eachMember(use, (member, before) => {
    for (const each of unexcluded(use, member, tarExcludes(use, member, before))) add(each, before);
  });
  for (const list of use.values("--files-from"))
    if (use.has("--directory")) use.readUnknown();
    else for (const member of listedIn(use, list)) add(member, []);
}

export function tar(use: Use): void {
  const archive = use.value("-f", "--file");
  const packs = use.has("--create", "--append", "--update");
  use.file(packs || use.has("--concatenate", "--delete") ? "write" : "read", archive);
  // `host:file` is fetched over the network.
  if (archive && /^[^/]+:/.test(startOf(archive))) use.acted = true;
  if (use.context.env("TAR_OPTIONS")) use.cannotTell("`tar` takes further options from `TAR_OPTIONS`");
  const action = use.value("--checkpoint-action");
  if (action && !/^(?:dot|\.|echo|bell|totals)/.test(startOf(action)))
    use.cannotTell("`tar` runs a command at checkpoints", action.span);

  if (packs || use.has("--diff", "--concatenate")) pack(use);
  else if (use.has("--extract") && !use.has("--to-stdout")) {
    eachMember(use, (member) => use.write(member));
    const anywhere = use.has("--absolute-names");
    use.unpackInto(anywhere ? UNKNOWN_PATHS : pathSet(use.cwd), (use.value("--directory") ?? use.call).span);
  }
}

export function zip(use: Use): void {
  const listStart = use.options.find(({ name }) => ["-x", "-i", "--exclude", "--include"].includes(name));
  const [archive, ...members] = use.operands.slice(0, listStart?.position);
  // `*` also matches slashes here, so `*.env` leaves out such files in every folder.
  const later = listStart ? use.options.slice(use.options.indexOf(listStart)) : [];
  const onlyExcludes = listStart && later.every(({ name }) => name === "-x" || name === "--exclude");
  const patterns = onlyExcludes
    ? use.operands.slice(listStart.position).flatMap((word) => use.literal(word) ?? [])
    : [];
  const filter: TreeFilter = {
    links: use.has("--symlinks") ? "skip" : "follow",
    exclude: patterns.filter((pattern) => pattern.startsWith("*") && isPlainGlob(pattern)),
  };
  const onlyIncludes = listStart && later.length === 1 && !onlyExcludes;
  const include = onlyIncludes ? use.operands.slice(listStart.position).map((word) => use.literal(word) ?? "") : [];
  if (include.length > 0 && include.every((pattern) => /^\*[\w.-]+$/.test(pattern))) filter.include = include;
  use.write(archive);
  if (!use.affords(patterns.length, members.length * 20)) return;
  const recursive = use.has("-R", "--recurse-paths");
  const unsure =
    listStart && !onlyExcludes && !filter.include ? use.operands.slice(Math.max(1, listStart.position)) : [];
  const listed = use.has("-@") ? listedIn(use, use.word("-")) : [];
  for (const member of use.has("-R") ? [use.word(".")] : [...members, ...unsure, ...listed]) {
    // Any other pattern is matched against the whole name, which has no leading `./`.
    const below = patterns.flatMap((pattern) =>
      use.patternBelow(member, textOf(member) === "." && !pattern.startsWith("./") ? `./${pattern}` : pattern),
    );
    const excludeFolders = below.flatMap((pattern) => (pattern.endsWith("/*") ? pattern : []));
    use.read(
      member,
      recursive ? { ...filter, exclude: [...(filter.exclude ?? []), ...below], excludeFolders } : undefined,
    );
    if (use.has("--move")) use.remove(member, recursive ? {} : undefined);
  }
}

export function unzip(use: Use): void {
  use.read(use.operands[0]);
  if (use.has("-:")) use.touch("write", UNKNOWN_PATHS, use.call.span);
  const folder = use.value("-d") ?? use.word(".");
  // After the archive such a word names a member, and an unknown option such as `--l` may switch the mode off.
  const looks = use.options.some(({ name, position }) => position === 0 && /^-[clptvzZ]$/.test(name));
  if (!looks || use.unknownOptions > 0) use.unpackInto(use.paths(folder), folder.span);
}

/** `gzip` and its kin, whose output is named after the input. */
export function compress(use: Use, extension: string): void {
  // The last mode wins.
  const mode = use.last("--list", "--test", "--decompress", "--compress")?.names ?? [];
  const looks = mode.includes("--list") || mode.includes("--test");
  const inPlace = !use.program.endsWith("cat") && !use.has("--stdout") && !looks;
  const expands = mode.length > 0 ? mode.includes("--decompress") : use.program.includes("un");
  const filter = use.has("--recursive") ? {} : undefined;
  for (const operand of use.operands) {
    use.read(operand, filter);
    if (!inPlace || textOf(operand) === "-") continue;
    if (!use.has("--keep")) use.remove(operand, filter);
    const path = filter ? undefined : use.path(operand);
    const suffix = textOf(use.value("--suffix") ?? use.word(extension));
    if (suffix !== extension && (suffix === undefined || path === undefined))
      use.touch("write", UNKNOWN_PATHS, operand.span);
    else if (path === undefined) use.write(operand, filter);
    else use.touch("write", pathSet(expands ? path.replace(/\.\w+$/, "") : path + suffix), operand.span);
  }
}

/** Archivers whose every operand may be a folder to pack. */
export function packsOperands(use: Use): void {
  for (const folder of use.values("-C")) use.read(folder, { links: "follow" });
  for (const operand of use.operands)
    if (use.kindOf(operand) === "folder" && !(use.has("-C") && textOf(operand) === "."))
      use.read(operand, { links: "follow" });
    else if (operand.kind !== "text") use.read(operand, { links: "follow" });
}

export function packTrees(use: Use): void {
  for (const file of [...listedIn(use, use.word("-")), ...use.operands]) use.read(file, {});
}
