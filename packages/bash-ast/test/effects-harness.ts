import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { diskProbe, type Effect, type EffectContext, loadBashParser, type PathSet } from "../src/index.ts";

const parser = await loadBashParser();

const home = realpathSync(mkdtempSync(join(tmpdir(), "bash-ast-")));
export const project = join(home, "project");

for (const file of ["f", ".env", "a/f", "a/b/f", "src/main.ts", "src/util.ts", "../other/f"]) {
  mkdirSync(dirname(join(project, file)), { recursive: true });
  writeFileSync(join(project, file), "");
}
symlinkSync("a/b", join(project, "ab"));
afterAll(() => rmSync(home, { recursive: true }));

/** Makes a folder of files beside the project, for a test that needs its own. */
export function folderWith(contents: Record<string, string>): string {
  const folder = mkdtempSync(join(home, "files-"));
  for (const [file, text] of Object.entries(contents)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

export const environment = { HOME: home, PATH: "/usr/bin:/bin", GREETING: "hello  world" };
const variables = new Map(Object.entries(environment));

export function effectsOf(source: string, context: Partial<EffectContext> = {}): Effect[] {
  return parser
    .parse(source)
    .effects({ cwd: project, env: (name) => variables.get(name), probe: diskProbe, ...context });
}

function describePaths(paths: PathSet, cwd: string): string {
  if (paths.kind === "unknown") return "unknown";
  if (paths.kind === "tree") return `tree(${describePaths(paths.root, cwd)})`;
  const path = paths.kind === "path" ? paths.path : paths.pattern;
  return path.replace(`${cwd}/`, "").replace(cwd, ".").replace(home, "~");
}

/** The files of one kind of effect, relative to the project, sorted and joined by blanks. */
export function files(kind: "read" | "write" | "list", source: string, context?: Partial<EffectContext>): string {
  const found = effectsOf(source, context).flatMap((effect) =>
    effect.kind === kind && !effect.guess ? [describePaths(effect.target, context?.cwd ?? project)] : [],
  );
  return [...new Set(found)].sort().join(" ") || "nothing";
}

/** Whether the text may run `deploy`, or else whether anything in it is unresolved. */
export function deploys(source: string, context?: Partial<EffectContext>): string {
  const effects = effectsOf(source, context);
  if (effects.some((effect) => effect.kind === "run" && effect.words[0]?.join() === "deploy")) return "deploys";
  return effects.some(({ kind }) => kind === "unresolved") ? "unresolved" : "does not deploy";
}
