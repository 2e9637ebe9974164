import { hookAgent, openAsk, type Place, runHook, waitingAsks } from "@gatehouse/hook-adapter";
import type { Machine } from "@gatehouse/runtime";
import { onTestFinished } from "vitest";
import { makeWorld, type World } from "../../pi-adapter/test/world.ts";

export const CONFIG = "home/.config/gatehouse/config.json";

export interface Heard {
  /** `none` leaves the call to the agent's own rules. */
  action: "allow" | "ask" | "deny" | "none" | "blocked";
  reason: string;
  output: Record<string, unknown>;
}

export interface HookWorld extends World {
  machine: Machine;
  place: Place;
  /** Sends one event. */
  send(fields: object, env?: object): Promise<Heard>;
  use(tool: string, input: object, fields?: object): Promise<Heard>;
  shell(command: string, fields?: object): Promise<Heard>;
  /** The ask that came last. */
  lastAsk(env?: Record<string, string>): ReturnType<typeof openAsk>;
}

export function worldFor(id: string, config?: object, files: Record<string, unknown> = {}): HookWorld {
  const world = makeWorld({ ...files, ...(config && { [CONFIG]: config }) });
  onTestFinished(world.remove);
  const { home, agentDir, cwd } = world;
  const machine = { home, agentDir, tempDir: world.path("temp") };
  const ownEnv = { ...world.env, ...(hookAgent(id).prompts && { CLAUDE_PROJECT_DIR: cwd }) };
  let serial = 0;

  async function send(fields: object, env = {}): Promise<Heard> {
    const event = { session_id: "one", hook_event_name: "PreToolUse", cwd, tool_use_id: `use-${++serial}`, ...fields };
    const { stdout, stderr, exitCode } = await runHook(id, JSON.stringify(event), {
      env: { ...ownEnv, ...env },
      cwd,
      machine,
    });
    if (exitCode === 2) return { action: "blocked", reason: stderr, output: {} };
    if (exitCode !== 0) throw new Error(stderr);
    const output = JSON.parse(stdout || "{}");
    const { permissionDecision = "none", permissionDecisionReason = "" } = output.hookSpecificOutput ?? {};
    return { action: permissionDecision, reason: permissionDecisionReason, output };
  }
  const use: HookWorld["use"] = (tool, input, fields) => send({ tool_name: tool, tool_input: input, ...fields });

  return {
    ...world,
    machine,
    place: { home, cwd, env: {} },
    send,
    use,
    shell: (command, fields) => use("Bash", { command }, fields),
    lastAsk(env = {}) {
      const ask = waitingAsks(machine).at(-1);
      if (!ask) throw new Error("no ask is waiting");
      return openAsk(ask, { ...world.env, ...env }, machine);
    },
  };
}

export const patch = (...lines: string[]): string => ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");
