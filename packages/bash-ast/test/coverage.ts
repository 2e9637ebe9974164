import { globSync, statSync } from "node:fs";
import type { Effect, PartialText, PathSet, Probe } from "../src/index.ts";
import { type Reached, resolve } from "./scratch.ts";

const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const unescapeGlob = (pattern: string): string => pattern.replace(/\\(.)/gs, "$1");

export const probe: Probe = {
  kind(path) {
    const resolved = resolve(path);
    try {
      return statSync(resolved).isDirectory() ? "folder" : "file";
    } catch {
      return undefined;
    }
  },
  resolve,
  // The generator puts wildcards only in the last component.
  glob({ pattern }) {
    const slash = pattern.lastIndexOf("/");
    const folder = unescapeGlob(pattern.slice(0, slash));
    const names = globSync(unescapeGlob(pattern.slice(slash + 1)), { cwd: resolve(folder || "/") });
    return names.sort().map((name) => `${folder}/${name}`);
  },
};

/** Whether the effects name everything, so that nothing is covered merely by being unknown. */
export function isExact(effects: readonly Effect[]): boolean {
  return effects.every(
    (effect) => effect.kind === "run" || (effect.kind !== "unresolved" && effect.target.kind !== "unknown"),
  );
}

/** What bash reached that no effect accounts for. */
export function misses(reached: Reached, effects: readonly Effect[]): string[] {
  if (effects.some((effect) => effect.kind === "unresolved")) return [];
  const runs = reached.runs.filter(({ words, cwd }) => !effects.some((effect) => coversRun(effect, words, cwd)));
  const files = (kind: "read" | "write", paths: string[]) =>
    paths
      .filter((path) => !effects.some((effect) => effect.kind === kind && coversPath(effect.target, path)))
      .map((path) => `${kind} ${path}`);
  return [
    ...runs.map(({ words, cwd }) => `run ${JSON.stringify(words)} in ${cwd}`),
    ...files("read", reached.reads),
    ...files("write", reached.writes),
  ];
}

function coversRun(effect: Effect, words: string[], cwd: string): boolean {
  if (effect.kind !== "run" || (effect.cwd !== undefined && resolve(effect.cwd) !== cwd)) return false;
  return new RegExp(`^${effect.words.map(wordPattern).join("")}$`, "s").test(words.map((word) => `${word}\0`).join(""));
}

/** Unknown text and a glob's star may stand for several words, and a wholly unknown word for none. */
function wordPattern(word: PartialText): string {
  if (word.length > 1 && word.every((piece) => piece === "")) return ".*";
  return `${word.map(escapeRegExp).join(".*").replaceAll("\\*", ".*")}\0`;
}

function coversPath(set: PathSet, path: string): boolean {
  if (set.kind === "unknown") return true;
  return roots(set).some((root) => root === path || (set.kind === "tree" && path.startsWith(`${root}/`)));
}

function roots(set: PathSet): string[] {
  if (set.kind === "unknown") return [""];
  if (set.kind === "tree") return roots(set.root);
  if (set.kind === "path") return [resolve(set.path)];
  return [unescapeGlob(set.pattern), ...(probe.glob(set) ?? [])].map(resolve);
}
