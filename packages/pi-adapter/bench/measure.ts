// One measurement in a process of its own, so that its time and memory owe nothing to the others.
import { symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { createGatekeeper } from "@gatehouse/gates";
import { compilePolicy, parseScope } from "@gatehouse/rule-engine";
import { HARD_INPUTS } from "../../gates/test/hard-inputs.ts";
import { makeWorld } from "../test/world.ts";
import { commandsOf } from "./commands.ts";
import { megabytes, quantile } from "./figures.ts";
import { costOfSandbox } from "./sandbox.ts";
import { costOfUndo } from "./undo.ts";

const [kind = "", argument = "", file] = process.argv.slice(2);
const world = makeWorld({ "project/README.md": "", "project/src/main.ts": "", [`project/${"a".repeat(200)}`]: "" });
const { cwd, home, agentDir, env } = world;
const gatekeeper = createGatekeeper({ cwd, home, agentDir, env, tempDir: tmpdir() });
await gatekeeper.prepare();

/** A function that judges a command under a policy with this many rules, and gives the milliseconds that it took. */
function timer(ruleCount: number): (command: string) => Promise<number> {
  const rules = Array.from({ length: ruleCount }, (_, index) => [`tool${index} run *`, "deny"]);
  const bash = { "deploy *": "deny", ...Object.fromEntries(rules) };
  const permission = { "*": "allow", bash, path: { "*.env": "deny" }, external_directory: "ask" };
  const scopes = [parseScope({ permission }, { origin: "global" })];
  const policy = compilePolicy(scopes, { home, tempDir: tmpdir(), flavor: "posix" });
  return async (command) => {
    const start = performance.now();
    await gatekeeper.judge({ tool: "bash", input: { command } }, { policy });
    return performance.now() - start;
  };
}

async function repeat(
  count: number,
  time: (command: string) => Promise<number>,
  commands: string[],
): Promise<number[]> {
  const times: number[] = [];
  for (let call = 0; call < count; call++) times.push(await time(commands[call % commands.length] ?? ""));
  return times;
}

const MEASUREMENTS: Record<string, () => Promise<string>> = {
  async decisions() {
    const commands = commandsOf(file);
    const times = await repeat(Math.max(commands.length, 5000), timer(Number(argument)), commands);
    return `median ${quantile(times, 0.5).toFixed(3)} ms, p99 ${quantile(times, 0.99).toFixed(2)} ms`;
  },
  async memory() {
    const [time, commands] = [timer(20), commandsOf(file)];
    const readings: string[] = [];
    for (const calls of [10_000, 40_000, 50_000]) {
      await repeat(calls, time, commands);
      globalThis.gc?.();
      const { heapUsed, rss } = process.memoryUsage();
      readings.push(`${megabytes(heapUsed)} (${megabytes(rss)} resident)`);
    }
    return readings.join(", ");
  },
  sandbox: () => costOfSandbox(world, Number(argument)),
  undo: () => costOfUndo(world, Number(argument)),
  async hard() {
    symlinkSync("loop", world.path("project/loop"));
    for (const folder of ["a", "b", "c"]) world.put(`project/${folder}/file`, "");
    const ms = await timer(20)(HARD_INPUTS[argument]?.() ?? "");
    return `${ms.toFixed(0)} ms, peak ${megabytes(process.resourceUsage().maxRSS * 1024)}`;
  },
  async growth() {
    const time = timer(20);
    const script = (lines: number): string =>
      Array.from({ length: lines }, (_, index) => `x${index}=f${index}; cat "src/$x${index}" | wc -l`).join("\n");
    const medians: string[] = [];
    for (const lines of [2000, 20, 200, 2000])
      medians.push(`${quantile(await repeat(7, time, [script(lines)]), 0.5).toFixed(1)} ms`);
    return medians.slice(1).join(", ");
  },
};

try {
  console.log(await MEASUREMENTS[kind]?.());
} finally {
  world.remove();
}
