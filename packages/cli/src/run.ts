import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { resolve } from "node:path";
import { Writable } from "node:stream";
import type { Project } from "@gatehouse/runtime";
import type { Launch } from "@gatehouse/sandbox";
import { messageOf } from "./errors.ts";
import { projectFolder } from "./machine.ts";
import type { RunOptions } from "./options.ts";
import { openAsPi, projectOptions } from "./project.ts";
import { printError } from "./terminal/output.ts";
import { changesVerdicts, warnOf } from "./terminal/problems.ts";

/** As with `env` and `timeout`, this code is the wrapper's own failure. */
const NOT_RUN = 125;
const FORWARDED: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGWINCH"];

// A signal sent from outside would end the programs that hold the walls up before the command could handle it. So
// its name goes in through descriptor 3, and a process inside sends it.
const RELAY = `
( (trap '' INT TERM HUP QUIT; while read -r name; do kill -s "$name" -- "-$$" || kill -s "$name" "$$"; done) <&3 >/dev/null 2>&1 & )
exec "$@" 3<&-`;

/** One word with a space in it is shell text, as it is for `check`, unless it names a program. */
function argvOf(words: readonly string[], cwd: string): readonly string[] {
  const [first = ""] = words;
  return words.length === 1 && /\s/.test(first) && !existsSync(resolve(cwd, first)) ? ["bash", "-c", first] : words;
}

/** Resolves with the exit code, and with the signal if one that was forwarded ended the command. */
async function attend({ file, args, env }: Launch, cwd: string): Promise<{ code: number; signal?: NodeJS.Signals }> {
  const child = spawn(file, args, { cwd, env, detached: true, stdio: ["inherit", "inherit", "inherit", "pipe"] });
  const relay = child.stdio[3];
  if (!(relay instanceof Writable)) throw new Error("it did not start");
  relay.on("error", () => {});
  const received = new Set<NodeJS.Signals>();
  const forward = (signal: NodeJS.Signals): void => {
    received.add(signal);
    relay.write(`${signal.slice("SIG".length)}\n`);
  };
  for (const signal of FORWARDED) process.on(signal, forward);
  // The command would go on reading the terminal while the shell did too.
  process.on("SIGTSTP", () => {});
  await once(child, "exit");
  relay.destroy();
  const codeOf = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];
  const code = child.signalCode ? codeOf(child.signalCode) : (child.exitCode ?? NOT_RUN);
  return { code, signal: [...received].find((signal) => codeOf(signal) === code) };
}

async function runConfined(project: Project, words: readonly string[], network: boolean): ReturnType<typeof attend> {
  const { cwd } = project;
  const { problems, broken } = project.policy();
  warnOf(problems.filter(changesVerdicts));
  if (broken) throw new Error("a config has an error, so it is not known where the walls stand");
  const { problem } = await project.sandbox.open();
  if (problem) throw new Error(`${problem.message}${problem.mend ? `. To mend it, run: ${problem.mend}` : ""}`);
  const argv = ["/bin/sh", "-c", RELAY, "gatehouse", ...argvOf(words, cwd)];
  const inside = { where: "inside", network, variables: [], opened: [], links: [], seen: "some" } as const;
  const confined = await project.confine(inside, { argv, cwd, terminal: true });
  try {
    return await attend(confined, cwd);
  } finally {
    for (const path of confined.finish())
      printError(`${path} was renamed with the ending .blocked, because it would control an agent or git`);
  }
}

/** Runs a command in the walls that the agent's scripts get. The user has typed it, so the gate is not asked. */
export async function run(words: readonly string[], options: RunOptions): Promise<number> {
  let project: Project | undefined;
  let ended: Awaited<ReturnType<typeof attend>> = { code: NOT_RUN };
  try {
    project = openAsPi(projectFolder(options.cwd), projectOptions(options)).project;
    ended = await runConfined(project, words, options.network ?? false);
  } catch (error) {
    printError(`the command was not run: ${messageOf(error)}`);
  }
  await project?.sandbox.close();
  // A shell leaves a loop only if its child has died of the signal.
  if (ended.signal) process.removeAllListeners(ended.signal).kill(process.pid, ended.signal);
  return ended.code;
}
