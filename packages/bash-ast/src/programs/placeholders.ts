import type { PathSet } from "../effects.ts";
import { baseName, escapeGlob, joinPath } from "../paths.ts";
import { substitute, textOf } from "./argument.ts";
import type { Argument } from "./call.ts";
import { MOST_ITEMS } from "./items.ts";
import type { Use } from "./use.ts";

type Glob = Extract<PathSet, { kind: "glob" }>;
type Tree = Extract<PathSet, { kind: "tree" }>;

/** Text after a name that keeps it in its folder. */
const PLAIN_SUFFIX = /^(?:\.?[\w~-][\w.~-]*)?$/;

/** A glob for what a walk finds, as if it had started from `folder`. */
function globFrom(folder: string, { filter }: Tree): Glob {
  const { include, ignoreCase, maxDepth, overrides, skipHidden } = filter;
  const name = (include?.length === 1 && !ignoreCase && !overrides && include[0]) || "*";
  const pattern = joinPath(escapeGlob(folder), maxDepth === 1 ? name : `**/${name}`);
  return { kind: "glob", pattern, globstar: maxDepth !== 1, dotglob: !skipHidden || overrides !== undefined };
}

/** A glob that matches at least what a walk finds below a folder. */
export function globBelow(use: Use, paths: PathSet): Glob | undefined {
  if (paths.kind !== "tree" || paths.root.kind !== "path" || paths.filter.links === "follow") return undefined;
  return use.context.probe?.kind(paths.root.path) === "folder" ? globFrom(paths.root.path, paths) : undefined;
}

/** Whether the folder that a walk starts from is surely not among its names, as it is in those of a plain `find`. */
export function omitsRoot(paths: PathSet): boolean {
  if (paths.kind !== "tree" || paths.root.kind !== "path") return false;
  const { only, include, ignoreCase } = paths.filter;
  const root = baseName(paths.root.path);
  const fold = (text: string) => (ignoreCase ? text.toLowerCase() : text);
  const mayMatch = (pattern: string) => fold(root).endsWith(fold(/\.\w+$/.exec(pattern.slice(-50))?.[0] ?? ""));
  return only === "files" || (include !== undefined && !include.some(mayMatch));
}

/** The text on each side of a word's only placeholder. */
function around(word: Argument, placeholder: string): [string, string] | undefined {
  const [prefix = "", suffix, more] = textOf(word)?.split(placeholder, 3) ?? [];
  return suffix !== undefined && more === undefined && PLAIN_SUFFIX.test(suffix) ? [prefix, suffix] : undefined;
}

function globArgument(glob: Glob, [prefix, suffix]: [string, string], { span }: Argument): Argument {
  const paths = { ...glob, pattern: glob.pattern + suffix };
  return { kind: "paths", paths, many: false, shown: [prefix, suffix], span };
}

/**
 * What stands for the names of a walk with a suffix added: the files that have such a name already, such a name that
 * is new, and the walk's own files, beside which the new ones lie.
 */
function suffixed(use: Use, value: Argument, suffix: string): PathSet[] | undefined {
  const paths = value.kind === "paths" ? value.paths : undefined;
  if (paths?.kind !== "tree" || paths.root.kind !== "path" || !omitsRoot(paths) || !globBelow(use, paths))
    return undefined;
  const { include, ignoreCase, maxDepth, overrides } = paths.filter;
  const names = ((!overrides && include) || ["*"]).map((name) => name + suffix);
  const existing: PathSet = { ...paths, filter: { include: names, ignoreCase, maxDepth, links: "open" } };
  const pattern = joinPath(escapeGlob(paths.root.path), (names.length === 1 && names[0]) || `*${suffix}`);
  return [existing, { kind: "glob", pattern }, paths];
}

const SUFFIXED_FORMS = 3;

/** The commands that stand for one with a value in the place of each placeholder, as `find -exec` builds it. */
export function fillIn(use: Use, command: readonly Argument[], placeholder: string, value: Argument): Argument[][] {
  const forms = command.map((word): Argument[] => {
    const [prefix, suffix] = around(word, placeholder) ?? [];
    const sets = prefix === "" && suffix ? suffixed(use, value, suffix) : undefined;
    if (!sets || !suffix) return [substitute(word, placeholder, value)];
    return sets.map((paths) => ({ kind: "paths", paths, many: false, shown: ["", suffix], span: word.span }));
  });
  const length = forms.some((each) => each.length > 1) ? SUFFIXED_FORMS : 1;
  return Array.from({ length }, (_, at) => forms.flatMap((each) => each[at] ?? each));
}

/**
 * The commands that stand for one with `folder/{}` in it, given the relative names in one folder. Undefined for any
 * other. The names may be bare, as `ls a` prints them, or start with their folder, as those of `find a` do.
 */
export function fillInBelow(
  use: Use,
  command: readonly Argument[],
  placeholder: string,
  value: Argument,
): Argument[][] | undefined {
  const names = value.kind === "paths" ? value.paths : undefined;
  if (names?.kind !== "tree" || names.root.kind !== "path" || names.filter.maxDepth !== 1) return undefined;
  const [root, here] = [names.root.path, joinPath(use.cwd ?? "", "")];
  if (use.cwd === undefined || !joinPath(root, "").startsWith(here) || root.includes("..")) return undefined;
  const folders = command.map((word) => {
    const sides = around(word, placeholder);
    // `{}.bak` could be made from the folder's own name, and so lie outside it.
    return sides?.[0].endsWith("/") && (sides[1] === "" || !sides[0].includes("..")) ? sides : undefined;
  });
  if (!folders.some(Boolean) || use.context.probe?.kind(root) !== "folder") return undefined;

  const build = (below: (word: Argument, sides: [string, string], folder: string) => Argument): Argument[] =>
    command.map((word, at) => {
      const sides = folders[at];
      return sides ? below(word, sides, use.absolute(sides[0]) ?? "") : substitute(word, placeholder, value);
    });
  const globbed = [...new Set(["", root.slice(here.length)])].map((start) =>
    build((word, sides, folder) => globArgument(globFrom(joinPath(folder, start), names), sides, word)),
  );
  // A glob cannot name the files that are yet to be made in another folder, so there each name is given too.
  const stays = folders.every((sides) => !sides || use.absolute(sides[0]) === joinPath(root, ""));
  const glob = stays ? undefined : globBelow(use, names);
  const found = glob ? use.context.probe.glob(glob) : [];
  if (!found || found.length > MOST_ITEMS) return undefined;
  const spelled = found.map((path) => build((word) => substitute(word, placeholder, use.word(baseName(path)))));
  return [...globbed, ...spelled];
}
