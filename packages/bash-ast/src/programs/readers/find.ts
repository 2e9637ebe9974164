import type { PathSet, TreeFilter } from "../../effects.ts";
import { pathsArgument, piecesOf, startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import { guessArguments } from "../guess.ts";
import { mayBeOption } from "../options.ts";
import { tree } from "../paths.ts";
import { fillIn } from "../placeholders.ts";
import { EXECS, type Primary, parseFindExpression } from "../scripts/find-expression.ts";
import { findReach, type Reach } from "../scripts/find-reach.ts";
import type { Use } from "../use.ts";

const PRINTS = new Set(["-print", "-print0"]);
const PRINTS_MORE = new Set(["-printf", "-ls"]);
const WRITES = new Set(["-fprint", "-fprint0", "-fprintf", "-fls"]);

interface Walk {
  roots: readonly Argument[];
  follows: boolean;
  maxDepth: number | undefined;
}

function found(use: Use, walk: Walk, reach: Reach | undefined): PathSet[] {
  if (!reach) return [];
  const { include, ignoreCase, exclude, notBelow, below, only } = reach;
  return walk.roots.map((root) => {
    const filter: TreeFilter = { links: walk.follows ? "follow" : only ? "skip" : "open" };
    if (include) filter.include = include;
    if (include && ignoreCase) filter.ignoreCase = true;
    if (exclude.length > 0) filter.exclude = exclude;
    if (notBelow.length > 0)
      filter.excludeFolders = notBelow.flatMap((folder) =>
        folder.includes("/") ? use.patternBelow(root, folder) : folder,
      );
    if (only) filter.only = only;
    if (walk.maxDepth !== undefined) filter.maxDepth = walk.maxDepth;
    const inner = below !== undefined && /^[^/]+$/.test(below.slice(startOf(root).length + 1)) && use.word(below);
    const narrower = inner && below.startsWith(`${textOf(root)}/`) && !below.includes("..") && !use.namesLink(inner);
    return tree(use.paths(narrower ? inner : root), filter);
  });
}

/** Whether the filter stands for every test of the expression, so that `find` prints all that it lets through. */
function isAllInFilter(primaries: readonly Primary[], paths: PathSet | undefined): boolean {
  if (paths?.kind !== "tree") return false;
  const { include = [], exclude = [], excludeFolders = [], only } = paths.filter;
  const tests = primaries.filter(({ name }) => !/^-(?:maxdepth|prune|print0?)$/.test(name));
  const captured = include.length + exclude.length + excludeFolders.length + (only ? 1 : 0);
  return tests.length === captured && tests.every(({ name }) => /^-(?:i?name|path|type)$/.test(name));
}

function execute(use: Use, { name, word, args, batch = false }: Primary, sets: readonly PathSet[]): void {
  const cwd = name.endsWith("dir") ? { path: undefined } : undefined;
  for (const paths of sets)
    for (const words of fillIn(use, args, "{}", pathsArgument(paths, batch, word.span))) use.run(words, cwd && { cwd });
}

/** `find` has an expression where others have options, so it reads its arguments itself. */
export function find(use: Use): void {
  const { args } = use.call;
  const from = args.findIndex((word) => !/^-(?:[HLPEXdsx]+|O\d|-)$/.test(textOf(word) ?? ""));
  const leading = from < 0 ? args : args.slice(0, from);
  const rest = args.slice(leading.length);
  const to = rest.findIndex((word) => /^(?:-.|[(!]$)/.test(startOf(word)));
  const starts = to < 0 ? rest : rest.slice(0, to);
  const { expression, primaries, strays } = parseFindExpression(rest.slice(starts.length));
  if (!use.affords(starts.length * 20, rest.length - starts.length)) return;
  const named = (name: string) => primaries.findLast((primary) => primary.name === name);

  if (expression)
    use.command.restate(
      primaries.map(({ name, args: [value] }) => ({ names: [name], ...(value && { value: piecesOf(value) }) })),
      starts,
    );
  if (strays.length > 0 || starts.some(mayBeOption)) use.acted = true;
  guessArguments(use, strays);
  const split = strays.find((word) => word.kind === "unknown" && word.many);
  if (split) use.cannotTell("part of the expression given to `find` is computed", split.span);

  const listed = named("-files0-from");
  use.read(listed?.args[0]);
  const depth = expression && textOf(named("-maxdepth")?.args[0]);
  const walk: Walk = {
    roots: listed
      ? [pathsArgument({ kind: "unknown" }, true, listed.word.span)]
      : starts.length > 0
        ? starts
        : [use.word(".")],
    follows: leading.some((word) => startOf(word).includes("L")) || named("-follow") !== undefined,
    maxDepth: depth && /^\d+$/.test(depth) ? Number(depth) : undefined,
  };
  const reaches = findReach(expression, primaries, (argument) => use.literal(argument));
  const followsRoots = walk.follows || leading.some((word) => startOf(word).includes("H"));
  for (const root of walk.roots)
    if (followsRoots || !use.namesLink(root))
      use.list(root, { links: walk.follows ? "follow" : "skip", maxDepth: walk.maxDepth });

  const printed: PathSet[] = [];
  let acts = false;
  let printsMore = false;
  for (const primary of primaries) {
    const { name, word } = primary;
    const printsName = PRINTS.has(name) || (name === "-printf" && /^%p\\[n0]$/.test(textOf(primary.args[0]) ?? ""));
    if (WRITES.has(name)) use.write(primary.args[0]);
    else if (printsName) printed.push(...found(use, walk, reaches.get(primary)));
    else if (EXECS.has(name)) execute(use, primary, found(use, walk, reaches.get(primary)));
    else if (name === "-delete") {
      const sets = found(use, walk, reaches.get(primary));
      for (const paths of sets) use.remove(pathsArgument(paths, true, word.span));
      // It removes a folder only if that is empty.
      use.discard(reaches.get(primary)?.only === "folders" ? [] : sets, true);
    } else if (!PRINTS_MORE.has(name)) continue;
    acts = true;
    printsMore ||= (PRINTS_MORE.has(name) && !printsName) || EXECS.has(name);
  }
  const [exec, ...others] = primaries.filter(({ name }) => EXECS.has(name) || /print|^-ls$/.test(name));
  const listsMatches = /^(?:grep|rg) (?:\S+ )?-[a-zA-Z]{0,9}[lL]/.test(
    exec?.args.slice(0, 3).map(startOf).join(" ") ?? "",
  );
  if (listsMatches && others.length === 0 && use.nested.length === 1) use.output = { kind: "nested" };
  if (printsMore || !expression) return;
  const sets = acts ? printed : found(use, walk, reaches.get(undefined));
  use.printPaths(sets, walk.roots, isAllInFilter(primaries, sets[0]));
}
