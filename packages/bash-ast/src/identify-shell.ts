import { spawnSync } from "node:child_process";
import { realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute } from "node:path";
import type { Shell } from "./effects.ts";

const UNKNOWN: Shell = { name: "unknown" };
/** Far above the few milliseconds that bash needs, so that a busy machine gets the same answer. */
const TIMEOUT_MS = 10_000;

/** What each bash has said of itself, under a key that changes with its file. */
export type ShellMemory = { get(key: string): Shell | undefined; set(key: string, shell: Shell): unknown };

const versions: ShellMemory = new Map<string, Shell>();

const programName = (path: string): string =>
  basename(path)
    .toLowerCase()
    .replace(/\.exe$/, "");

/**
 * Tells which shell an absolute path is. It runs nothing but `bash --version`, once for each file and with no
 * environment, and only if `isTrusted` accepts the path and the file that it leads to. All else is `unknown`.
 */
export function identifyShell(
  path: string,
  isTrusted: (path: string) => boolean = () => true,
  memory: ShellMemory = versions,
): Shell {
  const file = isAbsolute(path) ? realPath(path) : undefined;
  if (file === undefined || !isTrusted(path) || !isTrusted(file)) return UNKNOWN;
  const [called, actual] = [programName(path), programName(file)];
  // Bash and zsh keep to POSIX when they are called `sh`.
  if (called === "sh" || /^(?:d?a)?sh$/.test(actual) || (called === "ash" && actual === "busybox"))
    return { name: "sh" };
  if (/^zsh[-\d.]*$/.test(actual)) return called.startsWith("zsh") ? { name: "zsh" } : UNKNOWN;
  if (!/^bash[-\d.]*$/.test(actual)) return UNKNOWN;
  const stats = statSync(file, { throwIfNoEntry: false });
  const key = `${file} ${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
  const known = memory.get(key);
  if (known) return known;
  const shell = askVersion(file);
  memory.set(key, shell);
  return shell;
}

function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

function askVersion(file: string): Shell {
  const { stdout } = spawnSync(file, ["--version"], {
    cwd: dirname(file),
    env: { LC_ALL: "C" },
    stdio: ["ignore", "pipe", "ignore"],
    encoding: "utf8",
    timeout: TIMEOUT_MS,
    killSignal: "SIGKILL",
    windowsHide: true,
  });
  const [, major, minor] = /^GNU bash, version (\d+)\.(\d+)/.exec(stdout ?? "") ?? [];
  return major === undefined ? UNKNOWN : { name: "bash", version: [Number(major), Number(minor)] };
}
