import type { EffectContext, PathSet } from "./effects.ts";

export type Glob = Extract<PathSet, { kind: "glob" }>;

export const UNKNOWN_PATHS: PathSet = { kind: "unknown" };

export function isAbsolute(path: string, flavor: EffectContext["flavor"]): boolean {
  return path.startsWith("/") || (flavor === "win32" && /^[A-Za-z]:[/\\]/.test(path));
}

export function joinPath(folder: string, name: string): string {
  if (name === ".") return folder;
  return folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

/** Not normalized, so that `link/..` keeps its meaning. Undefined for a relative path in an unknown folder. */
export function absolute(path: string, cwd: string | undefined, flavor: EffectContext["flavor"]): string | undefined {
  const spelled = flavor === "win32" ? path.replaceAll("\\", "/") : path;
  if (isAbsolute(spelled, flavor)) return spelled;
  return cwd === undefined ? undefined : joinPath(cwd, spelled);
}

/** Removes `.`, `..` and doubled slashes from an absolute path without looking at the disk. */
export function normalize(path: string): string {
  if (!/\/(?:\.{1,2}(?:\/|$)|\/|$)/.test(path)) return path;
  const [root = "", ...names] = path.split("/");
  const kept: string[] = [];
  for (const name of names) {
    if (name === "..") kept.pop();
    else if (name !== "" && name !== ".") kept.push(name);
  }
  return `${root}/${kept.join("/")}`;
}

export function contains(folder: string, path: string): boolean {
  return path === folder || path.startsWith(joinPath(folder, ""));
}

export function trimSlashes(path: string): string {
  let end = path.length;
  while (end > 1 && path[end - 1] === "/") end--;
  return path.slice(0, end);
}

export function baseName(path: string): string {
  const trimmed = trimSlashes(path);
  return trimmed === "/" ? "/" : trimmed.slice(trimmed.lastIndexOf("/") + 1);
}

export function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/")) || "/";
}

export function escapeGlob(text: string): string {
  return text.replace(/[\\*?[\]{}()!+@|]/g, "\\$&");
}

export function unescapeGlob(pattern: string): string {
  return pattern.replace(/\\(.)/gs, "$1");
}

/** Where the first wildcard of a pattern is, or -1. */
export function wildcardIndex(pattern: string): number {
  let bracket = -1;
  for (let index = 0; index < pattern.length; index++) {
    const char = pattern[index];
    if (char === "\\") index++;
    else if (char === "*" || char === "?" || (pattern[index + 1] === "(" && /[+@!]/.test(char ?? "")))
      return bracket < 0 ? index : bracket;
    else if (char === "[" && bracket < 0) bracket = index;
    else if (char === "]" && bracket >= 0 && index > bracket + 1) return bracket;
    else if (char === "/") bracket = -1;
  }
  return -1;
}

/** The deepest path that is spelled out and holds all of the set. */
export function fixedRoot(paths: PathSet): string | undefined {
  if (paths.kind === "unknown") return undefined;
  if (paths.kind === "tree") return fixedRoot(paths.root);
  if (paths.kind === "path") return paths.path;
  const index = wildcardIndex(paths.pattern);
  return unescapeGlob(index < 0 ? paths.pattern : parentOf(paths.pattern.slice(0, index)));
}

/** A glob that matches at least the members of the set, but for a tree's root. */
export function asGlob(paths: PathSet): Glob | undefined {
  if (paths.kind === "unknown") return undefined;
  if (paths.kind === "glob") return paths;
  if (paths.kind === "path") return { kind: "glob", pattern: escapeGlob(paths.path) };
  const root = asGlob(paths.root);
  if (!root || (paths.filter.links === "follow" && paths.filter.maxDepth !== 1)) return undefined;
  const { include = [], ignoreCase, maxDepth } = paths.filter;
  const name = include.length === 1 && !ignoreCase ? include[0] : "*";
  if (maxDepth === 1) return { ...root, pattern: joinPath(root.pattern, `${name}`), dotglob: true };
  return { ...root, pattern: joinPath(root.pattern, `**/${name}`), globstar: true, dotglob: true };
}

export function globOrPath(glob: Glob): PathSet {
  return wildcardIndex(glob.pattern) < 0 ? { kind: "path", path: unescapeGlob(glob.pattern) } : glob;
}

/** The same names, as they would be taken in `to` rather than in `from`. */
export function rebase(paths: PathSet, from: string, to: string | undefined): PathSet {
  if (paths.kind === "unknown" || to === undefined) return UNKNOWN_PATHS;
  if (paths.kind === "tree") {
    const { include, ignoreCase, maxDepth, skipHidden, overrides } = paths.filter;
    return {
      kind: "tree",
      root: rebase(paths.root, from, to),
      filter: {
        include,
        ignoreCase,
        maxDepth,
        skipHidden: skipHidden && !overrides,
        links: "follow",
      },
    };
  }
  const move = (path: string, old: string, next: string): string =>
    contains(old, path) ? joinPath(next, path.slice(joinPath(old, "").length)) : path;
  return paths.kind === "path"
    ? { kind: "path", path: move(paths.path, from, to) }
    : { ...paths, pattern: move(paths.pattern, escapeGlob(from), escapeGlob(to)) };
}
