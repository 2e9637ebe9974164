import { posix } from "node:path";
import { expect, test } from "vitest";
import type { Effect, EffectContext, PathSet, Probe, RunEffect } from "../src/effects.ts";
import { loadBashParser } from "../src/index.ts";

const PROJECT = "/home/me/project";
const FILES = ["f", "g", ".env", "a.ts", "src/main.ts", "src/util.ts", ".git/config", "../notes"].map((name) =>
  posix.join(PROJECT, name),
);
const LINKS = new Map([[`${PROJECT}/link`, "/home/me/notes"]]);
const ENVIRONMENT = new Map([
  ["HOME", "/home/me"],
  ["PATH", "/opt/tools:/usr/bin"],
]);

const resolve = (path: string): string => LINKS.get(posix.resolve(path)) ?? posix.resolve(path);

const probe: Probe = {
  resolve,
  kind(path) {
    const resolved = resolve(path);
    if (FILES.includes(resolved)) return "file";
    return FILES.some((file) => file.startsWith(posix.join(resolved, "/"))) ? "folder" : undefined;
  },
  glob: ({ pattern }) => FILES.filter((file) => posix.matchesGlob(file, pattern)),
};

const parser = await loadBashParser();

/** The effects of a command in a small project that exists only in memory. `$X` is not known. */
export function effectsOf(command: string, context?: Partial<EffectContext>): Effect[] {
  const source = command.includes("$X") ? `X=$(</dev/urandom); ${command}` : command;
  return parser.parse(source).effects({ cwd: PROJECT, env: (name) => ENVIRONMENT.get(name), probe, ...context });
}

function showPaths(paths: PathSet): string {
  if (paths.kind === "unknown") return "?";
  if (paths.kind !== "tree") return posix.relative(PROJECT, paths.kind === "path" ? paths.path : paths.pattern) || ".";
  const { include, exclude, excludeFolders, overrides, skipHidden, ignoreFiles, trackedOnly, links } = paths.filter;
  const notes = [
    ...(include ?? []),
    ...(exclude ?? []).map((name) => `-${name.replace(PROJECT, "")}`),
    ...(excludeFolders ?? []).map((name) => `-${name.replace(PROJECT, "")}/`),
    ...(overrides?.globs ?? []).map((glob) => `g:${glob}`),
    skipHidden && "visible",
    ignoreFiles?.length && "unignored",
    trackedOnly && "tracked",
    links !== "skip" && links,
    paths.filter.only,
    paths.filter.maxDepth,
  ];
  return `${showPaths(paths.root)}{${notes.filter(Boolean).join(" ")}}`;
}

function runsOf(effects: readonly Effect[]): RunEffect[] {
  return effects.filter((effect) => effect.kind === "run").filter(({ role }) => role !== "plumbing");
}

const wordsOf = ({ words }: RunEffect): string => words.map((word) => word.join("…")).join(" ");

/**
 * What a command does to files, in one line: `r`ead, `w`rite, `l`ist or `x` for remove, with `~` for a guess,
 * `{…}` for a tree and its filter, and `?` for what is not known.
 */
export function files(command: string, context?: Partial<EffectContext>): string {
  const shown = effectsOf(command, context).flatMap((effect) => {
    if (effect.kind === "run") return [];
    if (effect.kind === "unresolved") return ["unresolved"];
    // The shell's own listing for a glob is not the program's doing.
    if (effect.program === undefined) return [];
    return [`${effect.removes ? "x" : effect.kind[0]}${effect.guess ? "~" : ":"}${showPaths(effect.target)}`];
  });
  return [...new Set(shown)].join(" ");
}

/** The last command that runs, or `unresolved`. */
export function innermost(command: string): string {
  const effects = effectsOf(command);
  const last = runsOf(effects).at(-1);
  return effects.some(({ kind }) => kind === "unresolved") || !last ? "unresolved" : wordsOf(last);
}

export function isReadOnly(command: string, context?: Partial<EffectContext>): boolean {
  const effects = effectsOf(command, context);
  return effects.every(({ kind }) => kind !== "unresolved") && runsOf(effects).every(({ readOnly }) => readOnly);
}

/** What an approval of the first command would cover, and its risk. */
export function approval(command: string): string {
  const [run] = runsOf(effectsOf(command));
  return [run?.action?.join(" ") ?? "exact", run?.risk && `(${run.risk})`].filter(Boolean).join(" ");
}

export function spellings(command: string): string[] {
  return runsOf(effectsOf(command))[0]?.spellings.map((pieces) => pieces.join("…")) ?? [];
}

function lines(text: string): string[] {
  return text.split("\n").flatMap((line) => line.trim().replaceAll("⏎", "\n") || []);
}

/** One test for each `command → expected` line. */
export function table(view: (command: string) => string, text: string): void {
  for (const line of lines(text)) {
    const [command = "", expected = ""] = line.split("→").map((part) => part.trim());
    test(command, () => expect(view(command)).toBe(expected));
  }
}

/** One test for each line: those of `free` only read, and those of `asked` may do more. */
export function readOnlyTable(free: string, asked: string): void {
  for (const command of lines(free)) test(`read-only: ${command}`, () => expect(isReadOnly(command)).toBe(true));
  for (const command of lines(asked)) test(`not read-only: ${command}`, () => expect(isReadOnly(command)).toBe(false));
}
