import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { SandboxRuntimeConfig } from "@anthropic-ai/sandbox-runtime";

export interface Request {
  command: string;
  config: Omit<SandboxRuntimeConfig, "network"> & { network: Partial<SandboxRuntimeConfig["network"]> };
}

export type Reply = { wrapped: string } | { error: string };

export interface Keeper {
  /** A process group that has a file of its number here is killed when the session ends. */
  groups: string;
  /** Shell text that runs the command confined. */
  wrap(request: Request): Promise<string>;
  stop(): Promise<void>;
}

/** No confined command can write here. */
export const SYSTEM_PATH = "/usr/bin:/bin:/usr/sbin:/sbin";

export function startKeeper(stateDir: string): Keeper {
  const groups = join(stateDir, "groups");
  mkdirSync(groups);
  const script = fileURLToPath(import.meta.resolve("#seatbelt-keeper"));
  // `BUN_BE_BUN` makes a program that was compiled with Bun run the script.
  const env = { PATH: SYSTEM_PATH, HOME: groups, TMPDIR: stateDir, BUN_BE_BUN: "1" };
  const child = spawn(process.execPath, [script, stateDir, groups], {
    cwd: groups,
    env,
    detached: true,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  const ended = once(child, "exit").then(
    (): Reply => ({ error: "sandbox-runtime has stopped" }),
    (error: Error): Reply => ({ error: error.message }),
  );
  let last: Promise<unknown> = Promise.resolve();

  async function ask(request: Request): Promise<string> {
    child.ref();
    const replied = new Promise<Reply>((done) => child.once("message", done).send(request, () => {}));
    const reply = await Promise.race([replied, ended]);
    child.unref();
    child.channel?.unref();
    if ("error" in reply) throw new Error(reply.error);
    return reply.wrapped;
  }

  return {
    groups,
    wrap(request) {
      const wrapped = last.then(() => ask(request));
      last = wrapped.catch(() => {});
      return wrapped;
    },
    async stop() {
      await last;
      child.ref();
      if (child.connected) child.disconnect();
      await ended;
    },
  };
}
