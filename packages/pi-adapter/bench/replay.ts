import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ADAPTER, makeWorld } from "../test/world.ts";

const CALLS = 100_000;

/** How long `replay --suggest` takes over one session that goes through the commands again and again. */
export function costOfSuggesting(commands: readonly string[]): string {
  const world = makeWorld();
  const calls = Array.from({ length: CALLS }, (_, n) => {
    const call = { type: "toolCall", id: `${n}`, name: "bash", arguments: { command: commands[n % commands.length] } };
    return { type: "message", id: `${n}`, message: { role: "assistant", content: [call] } };
  });
  const lines = [{ type: "session", version: 3, cwd: world.cwd }, ...calls].map((line) => JSON.stringify(line));
  try {
    world.put("session.jsonl", `${lines.join("\n")}\n`);
    const args = [join(ADAPTER, "../cli/dist/bin.js"), "replay", "--suggest", world.path("session.jsonl")];
    const start = performance.now();
    execFileSync(process.execPath, args, { cwd: world.cwd, env: world.env, stdio: "pipe" });
    return `${((performance.now() - start) / 1000).toFixed(0)} s`;
  } finally {
    world.remove();
  }
}
