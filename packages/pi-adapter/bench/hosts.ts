import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ADAPTER, bash, drivePi, makeWorld } from "../test/drive-pi.ts";
import { megabytes, quantile } from "./figures.ts";

const ROUNDS = 15;

/** An extension that reports Pi's age when the session starts, and its peak memory when a run has ended. */
const GAUGE = `export default (pi) => {
  pi.on("session_start", (_, ctx) => ctx.ui.notify("start " + performance.now()));
  pi.on("agent_end", (_, ctx) => ctx.ui.notify("memory " + process.resourceUsage().maxRSS * 1024));
};`;

interface Reading {
  start: number;
  memory: number;
}

async function gaugePi(packages: readonly string[]): Promise<Reading> {
  const world = makeWorld({ "gauge.mjs": GAUGE });
  const steps = Array.from({ length: 20 }, () => bash("for i in 1 2; do ls | wc -l; done"));
  const { notices } = await drivePi(world, { steps, settings: { packages: [...packages, world.path("gauge.mjs")] } });
  world.remove();
  const reading = (name: string): number => Number(notices.findLast((text) => text.startsWith(name))?.split(" ")[1]);
  return { start: reading("start"), memory: reading("memory") };
}

/** What Gatehouse adds to the real Pi, from runs with and without it, taken in turn. */
export async function costInPi(): Promise<string> {
  const [bare, guarded]: [Reading[], Reading[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    bare.push(await gaugePi([]));
    guarded.push(await gaugePi([ADAPTER]));
  }
  const added = (key: keyof Reading, share: number): number =>
    quantile(
      guarded.map((run) => run[key]),
      share,
    ) -
    quantile(
      bare.map((run) => run[key]),
      share,
    );
  // Pi's start varies by more than Gatehouse adds, and only ever upwards, so the fastest runs are compared.
  return `${added("start", 0).toFixed(0)} ms to its start, ${megabytes(added("memory", 0.5))} to its peak memory`;
}

export function costOfCheck(): string {
  const world = makeWorld();
  const time = (...args: string[]): number => {
    const start = performance.now();
    execFileSync(process.execPath, args, { cwd: world.cwd, env: world.env });
    return performance.now() - start;
  };
  const bin = join(ADAPTER, "../cli/dist/bin.js");
  const rounds = Array.from({ length: 2 * ROUNDS }, () => ({
    bare: time("-e", "0"),
    check: time(bin, "check", "git status"),
  }));
  world.remove();
  const median = (key: "bare" | "check"): number =>
    quantile(
      rounds.map((round) => round[key]),
      0.5,
    );
  return `${median("check").toFixed(0)} ms, ${(median("check") / median("bare")).toFixed(1)}x a bare node`;
}
