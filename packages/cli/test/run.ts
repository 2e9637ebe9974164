import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { makeWorld, type World } from "../../pi-adapter/test/world.ts";

export { GLOBAL_CONFIG, PROJECT_CONFIG, type World } from "../../pi-adapter/test/world.ts";

/** The built command, so build it first. */
export const BIN: string = join(import.meta.dirname, "../dist/bin.js");

export interface Result {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** A scratch home and project that last for one test. */
export function scratch(files: Record<string, unknown> = {}): World {
  const world = makeWorld(files);
  onTestFinished(world.remove);
  return world;
}

export function gatehouse(
  world: World,
  args: readonly string[],
  { input, env }: { input?: string; env?: Record<string, string> } = {},
): Result {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd: world.cwd,
    env: { ...world.env, ...env },
    input,
    encoding: "utf8",
    maxBuffer: 64 * 1024 * 1024,
  });
  return { code: status, stdout, stderr };
}

type Call = string | [tool: string, input: object];

export function callLine(call: Call, extra: object = {}): string {
  const [name, input] = typeof call === "string" ? ["bash", { command: call }] : call;
  const message = { role: "assistant", content: [{ type: "toolCall", id: "c", name, arguments: input }] };
  return JSON.stringify({ type: "message", message, ...extra });
}

/** The text of a session file in which the model made these calls. */
export function session(cwd: string, calls: readonly Call[], header: object = {}): string {
  const lines = [
    JSON.stringify({ type: "session", version: 3, cwd, ...header }),
    ...calls.map((call) => callLine(call)),
  ];
  return `${lines.join("\n")}\n`;
}
