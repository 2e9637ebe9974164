import { appendFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { createDecider, openProject } from "@gatehouse/runtime";
import { GLOBAL_CONFIG, type World } from "../test/world.ts";
import { quantile } from "./figures.ts";
import { fillProject } from "./projects.ts";

const ROUNDS = 21;

/** What a call costs from its decision to its record, in a git repository with this many files of 1 kB. */
export async function costOfUndo(world: World, files: number): Promise<string> {
  const { cwd, home, agentDir } = world;
  world.put(GLOBAL_CONFIG, { preset: "autonomous" });
  await fillProject(world, files);
  const project = openProject({ cwd, machine: { home, agentDir, tempDir: tmpdir() } });
  const decider = createDecider(project, { asker: () => ({ who: "nobody", cause: "this is a benchmark" }) });

  /** Pi waits for the first part. The rest is done while the model thinks. */
  async function time(tool: string, input: Record<string, unknown>, writes = true): Promise<[number, number]> {
    const start = performance.now();
    const { block } = await decider.decide({ call: { tool, input } });
    const waited = performance.now() - start;
    if (block) throw new Error(block);
    if (writes) appendFileSync(world.path("project/src/0/0/0.ts"), "more\n");
    await project.undo.after();
    return [waited, performance.now() - start];
  }
  async function median(...call: Parameters<typeof time>): Promise<string> {
    const times: [number, number][] = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await time(...call));
    const part = (index: 0 | 1): string =>
      quantile(
        times.map((pair) => pair[index]),
        0.5,
      ).toFixed(1);
    return `${part(1)} ms (${part(0)} before it runs)`;
  }

  const [first] = await time("bash", { command: "make" });
  const script = await median("bash", { command: "make" });
  const edit = await median("write", { path: "src/0/0/0.ts" });
  const read = await median("bash", { command: "cat README.md" }, false);
  if ((await project.undo.steps()).length !== 1 + 2 * ROUNDS) throw new Error("a change was not recorded");
  return `script ${script}, edit ${edit}, read ${read}; the first call ${(first / 1000).toFixed(1)} s`;
}
