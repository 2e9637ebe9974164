import { posix } from "node:path";
import { expect, test } from "vitest";
import type { Effect, EffectContext, PathSet, Probe, RunEffect, TreeFilter } from "../src/effects.ts";
import { loadBashParser } from "../src/index.ts";

export const PROJECT = "/home/me/project";
export const FILES: string[] = ["f", "g", ".env", "a.ts", "src/main.ts", "src/util.ts", ".git/config", "../notes"].map(
  (name) => posix.join(PROJECT, name),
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

function describeFilter(filter: TreeFilter): string {
  const { include, exclude, excludeFolders, overrides, skipHidden, ignoreFiles, trackedOnly, links, only } = filter;
  const names = (patterns: readonly string[] = []): string => patterns.join(" ").replaceAll(PROJECT, "");
  const notes = [
    include?.length && `named ${names(include)}`,
    exclude?.length && `not ${names(exclude)}`,
    excludeFolders?.length && `not in ${names(excludeFolders)}`,
    overrides && `matching ${names(overrides.globs)}`,
    skipHidden && "not hidden",
    ignoreFiles?.length && "not ignored",
    trackedOnly && "tracked",
    filter.git && ["git's", filter.git.files.join(" and "), ...(filter.git.args ?? [])].join(" "),
    links === "open" && "opening links",
    links === "follow" && "following links",
    only && `${only} only`,
    filter.maxDepth !== undefined && `depth ${filter.maxDepth}`,
  ].filter(Boolean);
  return notes.length > 0 ? ` (${notes.join(", ")})` : "";
}

function showPaths(paths: PathSet): string {
  if (paths.kind === "unknown") return "unknown files";
  if (paths.kind === "tree") return `all of ${showPaths(paths.root)}${describeFilter(paths.filter)}`;
  return posix.relative(PROJECT, paths.kind === "path" ? paths.path : paths.pattern) || ".";
}

export function runsOf(effects: readonly Effect[]): RunEffect[] {
  return effects.filter((effect) => effect.kind === "run").filter(({ role }) => role !== "plumbing");
}

const wordsOf = ({ words }: RunEffect): string => words.map((word) => word.join("…")).join(" ");

/** What a command does to files, as in `reads f, g; may write all of src (not hidden)`. */
export function files(command: string, context?: Partial<EffectContext>): string {
  const targets = new Map<string, Set<string>>();
  for (const effect of effectsOf(command, context)) {
    if (effect.kind === "unresolved") targets.set("unresolved", new Set());
    // The shell's own listing for a glob is not the program's doing.
    else if (effect.kind !== "run" && effect.program !== undefined) {
      const verb = effect.removes ? "remove" : effect.kind;
      const phrase = effect.guess ? `may ${verb}` : `${verb}s`;
      targets.set(phrase, (targets.get(phrase) ?? new Set()).add(showPaths(effect.target)));
    }
  }
  const phrases = Array.from(targets, ([phrase, paths]) => `${phrase} ${[...paths].join(", ")}`.trim());
  return phrases.join("; ").replace(/may read ([^;]+); may write \1(?=;|$)/, "may read or write $1") || "no files";
}

/** The last command that runs, or `unresolved`. */
export function innermost(command: string): string {
  const effects = effectsOf(command);
  const last = runsOf(effects).at(-1);
  return effects.some(({ kind }) => kind === "unresolved") || !last ? "unresolved" : wordsOf(last);
}

/** The hosts that a command names, as in `a.test:443, b.test?, any`. A guess has the question mark. */
export function hosts(command: string): string {
  const source = command.includes("$X") ? `X=$(</dev/urandom); ${command}` : command;
  const context = { cwd: PROJECT, env: (name) => ENVIRONMENT.get(name), probe };
  const connections = parser
    .parse(source)
    .effects(context, { connections: true })
    .filter((effect) => effect.kind === "connect");
  return (
    connections
      .map(({ host, port, guess }) => `${host ?? "any"}${port ? `:${port}` : ""}${guess ? "?" : ""}`)
      .join(", ") || "none"
  );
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
  return text.split("\n").flatMap((line) => line.trim() || []);
}

/** One test for each case: shell text of one line or more, up to a comment `# => expected`. */
export function table(view: (command: string) => string, text: string): void {
  for (const [, source = "", expected] of text.matchAll(/([\s\S]*?)# => (.*)/g)) {
    const command = lines(source).join("\n");
    test(command, () => expect(view(command)).toBe(expected));
  }
}

/** One test for each line: those of `free` only read, and those of `asked` may do more. */
export function readOnlyTable(free: string, asked: string): void {
  for (const command of lines(free)) test(`read-only: ${command}`, () => expect(isReadOnly(command)).toBe(true));
  for (const command of lines(asked)) test(`not read-only: ${command}`, () => expect(isReadOnly(command)).toBe(false));
}
