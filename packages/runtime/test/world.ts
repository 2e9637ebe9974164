import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { openProject, type Project, type ProjectOptions } from "../src/index.ts";

export function put(file: string, body: unknown): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof body === "string" ? body : JSON.stringify(body, null, 2));
}

/** An empty project in a scratch home folder with this global config, removed when the test ends. */
export function scratchProject(config?: object, options: Partial<ProjectOptions> = {}): Project {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "gatehouse-")));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const cwd = join(home, "app");
  mkdirSync(cwd);
  const machine = { home, agentDir: join(home, ".pi", "agent"), tempDir: join(home, "tmp") };
  const project = openProject({ cwd, machine, ...options });
  if (config) put(project.files.globalConfig, config);
  return project;
}

export const bash = (command: string) => ({ call: { tool: "bash", input: { command } } });
