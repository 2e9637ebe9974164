import { delimiter, isAbsolute, parse } from "node:path";
import { loadChildProcess } from "../libraries.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface GitResult {
  status: number;
  stdout: string;
  stderr: string;
}

/** Undefined if git could not be started, or did not finish. */
export type GitRun = (args: readonly string[], env: Environment) => GitResult | undefined;

/** Far above what a busy machine takes: it only ends a git that hangs. */
const TIMEOUT_MS = 15_000;
const MAX_OUTPUT_BYTES = 128 << 20;

/** The project's folder is never searched for the program, as Windows or a relative entry of `PATH` would have it. */
export const runGit: GitRun = (args, env) => {
  const name = Object.keys(env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  const folders = (env[name] ?? process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  if (args.some((arg) => arg.includes("\0"))) return undefined;
  const { error, status, stdout, stderr } = loadChildProcess().spawnSync("git", args, {
    cwd: parse(process.execPath).root,
    env: { ...env, [name]: folders.join(delimiter) },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
    maxBuffer: MAX_OUTPUT_BYTES,
    timeout: TIMEOUT_MS,
    killSignal: "SIGKILL",
    windowsHide: true,
  });
  return error || status === null ? undefined : { status, stdout, stderr };
};
