import { globSync, mkdirSync, mkdtempSync, realpathSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { afterAll } from "vitest";
import { type Effect, type EffectContext, loadBashParser, type PathSet, type Probe } from "../src/index.ts";

const parser = await loadBashParser();

const home = realpathSync(mkdtempSync(join(tmpdir(), "bash-ast-")));
export const project = join(home, "project");

for (const file of ["f", ".env", "a/f", "a/b/f", "src/main.ts", "src/util.ts", "../other/f"]) {
  mkdirSync(dirname(join(project, file)), { recursive: true });
  writeFileSync(join(project, file), "");
}
symlinkSync("a/b", join(project, "ab"));
afterAll(() => rmSync(home, { recursive: true }));

const probe: Probe = {
  kind(path) {
    try {
      const stats = statSync(path);
      return stats.isDirectory() ? "folder" : stats.isFile() ? "file" : "other";
    } catch {
      return undefined;
    }
  },
  resolve: (path) =>
    probe.kind(path) ? realpathSync.native(path) : join(probe.resolve(dirname(path)), basename(path)),
  glob({ pattern }) {
    const paths = globSync(pattern.replace(/\/$/, "")).sort();
    return pattern.endsWith("/")
      ? paths.filter((path) => probe.kind(path) === "folder").map((path) => `${path}/`)
      : paths;
  },
};

export const environment = { HOME: home, PATH: "/usr/bin:/bin", GREETING: "hello  world" };
const variables = new Map(Object.entries(environment));

export function effectsOf(source: string, context: Partial<EffectContext> = {}): Effect[] {
  return parser.parse(source).effects({ cwd: project, env: (name) => variables.get(name), probe, ...context });
}

function describePaths(paths: PathSet): string {
  if (paths.kind === "unknown") return "?";
  if (paths.kind === "tree") return `tree(${describePaths(paths.root)})`;
  const path = paths.kind === "path" ? paths.path : paths.pattern;
  return path.replace(`${project}/`, "").replace(project, ".").replace(home, "~");
}

/** The files of one kind of effect, relative to the project, sorted and joined by blanks. */
export function files(kind: "read" | "write" | "list", source: string, context?: Partial<EffectContext>): string {
  const found = effectsOf(source, context).flatMap((effect) =>
    effect.kind === kind && !effect.guess ? [describePaths(effect.target)] : [],
  );
  return (
    [...new Set(found)]
      .sort()
      .join(" ")
      .replace(/^\?(?= |$)/, "unknown") || "nothing"
  );
}

/** Whether the text may run `deploy`, or else whether anything in it is unresolved. */
export function deploys(source: string, context?: Partial<EffectContext>): string {
  const effects = effectsOf(source, context);
  if (effects.some((effect) => effect.kind === "run" && effect.words[0]?.join() === "deploy")) return "deploys";
  return effects.some(({ kind }) => kind === "unresolved") ? "unresolved" : "does not deploy";
}
