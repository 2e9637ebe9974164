import { spawn, spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { delimiter, isAbsolute } from "node:path";
import { pipeline } from "node:stream/promises";
import { isWithin, realPath } from "./names.ts";

export interface GitRun {
  input?: Iterable<Buffer | string> | AsyncIterable<Buffer | string>;
  env?: Readonly<Record<string, string>>;
}

export type Git = (args: readonly string[], run?: GitRun) => Promise<Buffer>;

const TIMEOUT_MS = 120_000;

export type GitEnv = Readonly<Record<string, string | undefined>>;

/** Has none of the user's settings or variables, and never finds a `git` that lies in the project. */
export function gitEnv(project: string, searchPath: string): GitEnv {
  const folders = searchPath.split(delimiter).filter((one) => isAbsolute(one) && !isWithin(project, realPath(one)));
  return {
    // An empty PATH would mean the system's default.
    PATH: folders.join(delimiter) || "/dev/null",
    SystemRoot: process.env.SystemRoot,
    LC_ALL: "C",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_ATTR_NOSYSTEM: "1",
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_OPTIONAL_LOCKS: "0",
    GIT_ALLOW_PROTOCOL: "none",
  };
}

/** The output, or nothing if git fails. It starts outside the project, where Windows would look for `git` first. */
export function gitNow(args: readonly string[], env: GitEnv): string {
  return (
    spawnSync("git", args, { cwd: tmpdir(), env, encoding: "utf8", timeout: 5000, windowsHide: true }).stdout ?? ""
  );
}

export function createGit(cwd: string, fixed: GitEnv): Git {
  return (args, { input, env } = {}) =>
    new Promise((resolve, reject) => {
      const child = spawn("git", args, { cwd, env: { ...fixed, ...env }, windowsHide: true });
      const timer = setTimeout(() => child.kill(), TIMEOUT_MS);
      const output: Buffer[] = [];
      let complaint = "";
      let failure: unknown;
      child.on("error", (cause: NodeJS.ErrnoException) => {
        clearTimeout(timer);
        reject(cause.code === "ENOENT" ? new Error("git was not found on the PATH", { cause }) : cause);
      });
      child.stdout.on("data", (chunk: Buffer) => output.push(chunk));
      child.stderr.on("data", (chunk: Buffer) => {
        complaint += chunk;
      });
      child.on("close", (code, signal) => {
        clearTimeout(timer);
        if (code === 0) return failure ? reject(failure) : resolve(Buffer.concat(output));
        if (/Out of diskspace|No space left on device/.test(complaint))
          return reject(new Error("no space left on device", { cause: complaint }));
        const reason = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1] ?? `it ended with ${signal ?? code}`;
        reject(new Error(`git failed: ${reason}`, { cause: failure }));
      });
      if (!input) child.stdin.destroy();
      else
        pipeline(input, child.stdin).catch((error: unknown) => {
          failure = error;
        });
    });
}

/** The names in the output of a command that was given `-z`. */
export function namesIn(output: Buffer): string[] {
  return output.toString("latin1").split("\0").slice(0, -1);
}
