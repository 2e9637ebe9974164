import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { openProject } from "@gatehouse/runtime";
import { GLOBAL_CONFIG, type World } from "../test/world.ts";
import { median } from "./figures.ts";
import { fillProject } from "./projects.ts";

const ROUNDS = 21;
/** This is judged, and a command that takes no time is run in its walls. */
const COMMAND = "npm test";

/** What judging and confining add to a command, in a git repository with this many files and a secret. */
export async function costOfSandbox(world: World, files: number): Promise<string> {
  const { cwd, home, agentDir, env } = world;
  world.put(GLOBAL_CONFIG, { preset: "sandboxed", undo: false });
  world.put("project/.env", "KEY=1\n");
  await fillProject(world, files);
  const machine = { home, agentDir, tempDir: tmpdir() };
  const project = openProject({ cwd, machine, gates: { env }, confines: () => true });
  const argv = ["bash", "-c", ":"];

  async function confined(): Promise<void> {
    const { confinement } = await project.judge({ tool: "bash", input: { command: COMMAND } });
    if (confinement?.where !== "inside") throw new Error("the command would not be confined");
    const command = await project.confine(confinement, { argv, cwd, terminal: true });
    execFileSync(command.file, command.args, { env: command.env });
    command.finish();
  }

  try {
    const start = performance.now();
    const { problem } = await project.sandbox.open();
    if (problem) return `no sandbox here: ${problem.message}`;
    await confined();
    const first = performance.now() - start;
    const bare = await median(ROUNDS, () => execFileSync("bash", argv.slice(1), { cwd, env }));
    const added = (await median(ROUNDS, confined)) - bare;
    return `${added.toFixed(0)} ms; the first, with the trial, ${first.toFixed(0)} ms`;
  } finally {
    await project.sandbox.close();
  }
}
