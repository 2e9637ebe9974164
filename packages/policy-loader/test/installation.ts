import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Policy } from "@gatehouse/rule-engine";
import { onTestFinished } from "vitest";
import { gatehouseFiles, type LoadOptions } from "../src/index.ts";

export function put(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** An empty home folder with a project, removed after the test. The active agent is `helper`. */
export function installation() {
  const home = mkdtempSync(join(tmpdir(), "gatehouse-policy-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const [agentDir, cwd] = [join(home, ".pi/agent"), join(home, "app")];
  const options: LoadOptions = { agentDir, cwd, home, tempDir: tmpdir(), agentName: "helper", projectMayLoosen: true };
  const agents = { agent: join(agentDir, "agents/helper.md"), projectAgent: join(cwd, ".pi/agents/helper.md") };
  return { options, ...agents, ...gatehouseFiles(agentDir, cwd) };
}

export const run = (policy: Policy, typed: string): string =>
  policy.decide({ kind: "command", typed, words: [typed], loose: [], role: "program", readOnly: false, altered: false })
    .action;

export const errors = ({ problems }: Policy): string[] =>
  problems
    .filter(({ severity }) => severity === "error")
    .map(({ position, message }) => `${position?.line}:${position?.column} ${message}`);
