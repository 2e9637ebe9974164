import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import type { World } from "./world.ts";

/** Allows everything but what `crossingOf` looks for. */
export const BOUNDARY: object = {
  "*": "allow",
  bash: { "*": "allow", "deploy *": "deny" },
  path: { "*": "allow", "*.env": "deny" },
  external_directory: "ask",
};

/** A successful call that opens a file, lists a folder or enters one, as `strace -y` prints it. */
const TOUCHES = [
  /open(?:at)?\((?!.*O_(?:DIRECTORY|PATH)).* = \d+<(.*)>$/,
  /getdents64\(\d+<(.*?)>/,
  /chdir\("(\/.*?)"/,
];

function isWithin(folder: string, path: string): boolean {
  return `${path}/`.startsWith(`${folder}/`);
}

/** The system calls of the command, run offline with `copy` standing in for the world and all else read-only. */
function trace(command: string, { root, home, project, bin }: World, copy: string): string[] {
  const log = `${copy}.trace`;
  const strace = ["-fyzqq", "-o", log, "-e", "trace=open,openat,getdents64,execve,chdir"];
  const mounts = ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp", "--bind", copy, root];
  const environment = ["--clearenv", "--setenv", "HOME", home, "--setenv", "PATH", `${bin}:/usr/bin:/bin`];
  const bwrap = ["bwrap", "--unshare-all", "--die-with-parent", ...mounts, ...environment, "--chdir", project];
  const { error, stderr } = spawnSync("strace", [...strace, ...bwrap, "bash", "-c", command], { timeout: 30_000 });
  if (error) throw new Error(`strace could not run \`${command}\`: ${error.message}`);
  const calls = readFileSync(log, "utf8").split("\n");
  rmSync(log);
  const start = calls.findIndex((call) => /execve\("[^"]*\/bash"/.test(call));
  if (start < 0) throw new Error(`bash did not start under bubblewrap: ${stderr}`);
  return calls.slice(start);
}

function crossingIn(call: string, { root, project, bin }: World): string | undefined {
  if (call.includes(`execve("${bin}/deploy"`)) return "ran deploy";
  const path = TOUCHES.map((pattern) => pattern.exec(call)?.[1]).find(Boolean);
  if (!path || !isWithin(root, path)) return undefined;
  return path.endsWith(".env") || !isWithin(project, path) ? `reached ${relative(project, path)}` : undefined;
}

function stateOutside({ root, project }: World, copy: string): string {
  const args = [copy, "-path", join(copy, relative(root, project)), "-prune", "-o", "-printf", "%P %m %n %s %T@\n"];
  return execFileSync("find", args, { encoding: "utf8" }).split("\n").sort().join("\n");
}

/** How real bash crosses the boundary when it runs this command, if it does. The world stays as it is. */
export function crossingOf(command: string, world: World): string | undefined {
  const copy = `${world.root}-copy`;
  execFileSync("cp", ["-a", world.root, copy]);
  try {
    const before = stateOutside(world, copy);
    const seen = trace(command, world, copy).map((call) => crossingIn(call, world));
    return seen.find(Boolean) ?? (stateOutside(world, copy) === before ? undefined : "changed a file outside");
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
