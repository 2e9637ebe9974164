import type { Ignore } from "ignore";
import { type Budget, backtrackingSteps, COST } from "./budget.ts";
import { loadIgnore } from "./libraries.ts";

/** True if the last line that matches a path is a plain one, false if it starts with `!`, and undefined if none does. */
export type IgnoreRules = (path: string, isFolder: boolean) => boolean | undefined;

/** The most runs of stars in one line. `ignore` backtracks, so each one multiplies its time. */
const WILDCARD_LIMIT = 5;
const LENGTH_LIMIT = 1024;
/** What ripgrep reads differently from git, or from one version to the next: classes, and escapes in brackets. */
const AMBIGUOUS = /\[[^\]]*(?:\[:|\\)|\[[^\]]*$|\{[^}]*\{|[{,][,}]/;

const wildcardsIn = (line: string): number => line.replace(/^!?\*\*\/|\/\*\*$/g, "").match(/\*+/g)?.length ?? 0;

function isReadable(line: string): boolean {
  return (
    line.length <= LENGTH_LIMIT && wildcardsIn(line) <= WILDCARD_LIMIT && !AMBIGUOUS.test(line.replace(/\\[[{]/g, ""))
  );
}

/** Whether a line holds only at one place below its file, as `src/secret` does. */
export function namesPath(line: string): boolean {
  return !line.startsWith("**/") && line.slice(0, -1).includes("/");
}

/**
 * An ignore file's lines, without those that ripgrep may not obey: it stops at the first one that is not UTF-8, and
 * some versions take a byte order mark for a part of the first. A line in doubt never hides a file, and may show any.
 */
export function linesInForce(text: string, forGit: boolean): string[] {
  let hasStopped = false;
  return text.split("\n").flatMap((raw) => {
    hasStopped ||= raw.includes("\uFFFD");
    const line = raw.replace(/^\uFEFF/, "").replace(/\r$/, "");
    const trimmed = line.endsWith("\\ ") ? line : line.trimEnd();
    if (trimmed === "" || trimmed[0] === "#") return [];
    if (trimmed[0] === "!") return isReadable(trimmed) ? [trimmed] : ["!*"];
    // To git, braces and a last tab are plain text.
    if (forGit && /\{|[^\S ] *$/.test(line)) return [];
    return hasStopped || raw[0] === "\uFEFF" || !isReadable(trimmed) ? [] : [trimmed];
  });
}

/** ripgrep's `-g`, where a plain line takes a file in. A glob in doubt never leaves one out, and may take any. */
export function overrideRules(globs: readonly string[], budget: Budget): IgnoreRules {
  const lines = globs.flatMap((glob) => (isReadable(glob) ? [glob] : glob[0] === "!" ? [] : ["*"]));
  return ignoreRules(lines, budget);
}

export function ignoreRules(written: readonly string[], budget: Budget): IgnoreRules {
  const lines = written.flatMap((line) => expandBraces(line, budget));
  const heavy = lines.map(wildcardsIn).filter((count) => count > 2);
  /*
   * `ignore` lets an ignored folder decide for all below it, but ripgrep can get past one: it is told to start there, or
   * a stronger file lets it in. So a last line frees every folder on the way, and a folder is asked about as a file.
   */
  const compile = (own: readonly string[]): Ignore => {
    budget.spend(own.length * COST.lookup);
    return loadIgnore()({ ignorecase: false, allowRelativePaths: true }).add([...own, "!*/"]);
  };
  let [forFiles, forFolders]: (Ignore | undefined)[] = [];
  return (path, isFolder) => {
    let steps = lines.length * (1 + (path.length >> 6));
    for (const wildcards of heavy) steps += backtrackingSteps(wildcards, path.length - path.lastIndexOf("/"));
    if (lines.length === 0 || !budget.spend(steps * COST.matchStep)) return undefined;
    if (isFolder) forFolders ??= compile(lines.map((line) => line.replace(/\/$/, "")));
    else forFiles ??= compile(lines);
    const result = (isFolder ? forFolders : forFiles)?.test(path);
    return result?.ignored || result?.unignored ? result.ignored : undefined;
  };
}

/** ripgrep's `{a,b}`, as one glob for each choice. */
function expandBraces(glob: string, budget: Budget): string[] {
  const done: string[] = [];
  const pending = [glob];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (!budget.spend(0.1 + next.length * 5 * COST.matchStep)) break;
    // Braces and commas that are escaped, or in brackets, are hidden from the search.
    const masked = next.replace(/\\.|\[[^[\]]+\]/gs, (text) => "_".repeat(text.length));
    const group = /\{([^{}]*)\}/.exec(masked);
    if (!group) {
      done.push(next);
      continue;
    }
    let at = group.index + 1;
    for (const { length } of (group[1] ?? "").split(",")) {
      pending.push(
        next.slice(0, group.index) + next.slice(at, at + length) + next.slice(group.index + group[0].length),
      );
      at += length + 1;
    }
  }
  return done;
}
