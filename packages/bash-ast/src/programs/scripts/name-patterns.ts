import type { PathSet } from "../../effects.ts";

const LONGEST_PATTERN = 500;
const MOST_EXCLUDES = 50;

/** Globs for the names whose path ends as a regular expression such as `\.(ts|md)` says, if it is that plain. */
export function endingGlobs(pattern: string, extended: boolean): string[] | undefined {
  if (pattern.length > LONGEST_PATTERN || (!extended && /(?<!\\)[(|)]/.test(pattern))) return undefined;
  const plain = extended ? pattern : pattern.replace(/\\([(|)])/g, "$1");
  const parts = /^(?:\.\*?)?((?:[\w-]|\\\.)*)(?:\(([\w|]+)\))?$/.exec(plain);
  if (!parts) return undefined;
  const stem = parts[1]?.replaceAll("\\", "") ?? "";
  return (parts[2]?.split("|") ?? [""]).map((ending) => `*${stem}${ending}`);
}

/** The names of a walk that are left by `grep PATTERN` or, if `inverted`, by `grep -v PATTERN`. */
export function narrowNames(paths: PathSet, pattern: string, extended: boolean, inverted: boolean): PathSet {
  if (paths.kind !== "tree" || pattern.length > LONGEST_PATTERN) return paths;
  const { filter } = paths;
  if (!inverted) {
    const include = pattern.endsWith("$") ? endingGlobs(pattern.slice(0, -1), extended) : undefined;
    // The folder that a walk starts from may be printed as `.`, which is not its name.
    return include?.every((glob) => /\w$/.test(glob)) && !filter.include
      ? { ...paths, filter: { ...filter, include } }
      : paths;
  }
  if ((filter.exclude?.length ?? 0) > MOST_EXCLUDES) return paths;
  const words = pattern.split(extended ? "|" : "\\|");
  if (!words.every((word) => /^(?:[\w.-]|\\\.)+\$?$/.test(word))) return paths;
  const globs = words.map((word) => `*${word.replaceAll("\\", "")}*`.replace("$*", ""));
  const exclude = [...(filter.exclude ?? []), ...globs];
  const excludeFolders = [...(filter.excludeFolders ?? []), ...globs.filter((glob) => glob.endsWith("*"))];
  return { ...paths, filter: { ...filter, exclude, excludeFolders } };
}
