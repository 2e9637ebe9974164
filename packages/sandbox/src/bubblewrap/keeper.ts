// The keeper is an idle process that owns the session's namespaces: its loopback, its process table and its caches.
// It waits on a pipe from this process. However this process ends, the pipe closes, the kernel kills all that runs in
// the keeper's process table, and the shell around the keeper tidies up.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { Socket } from "node:net";

export interface Keeper {
  /** As the host counts it. */
  pid: number;
  isAlive(): boolean;
  /** Whether any confined process is running. */
  isBusy(): boolean;
  stop(): Promise<void>;
}

/** In the state folder: links to the marks in placeholders, and links to what was published in the host's /tmp. */
export const HELD = "held";
export const PUBLISHED = "published";

export const SYSTEM_PATH = "/usr/bin:/bin:/run/current-system/sw/bin";

// A keeper that failed to start leaves the state folder for the next attempt.
const AROUND = `
state=$1; shift
"$@"
[ -e "$state/started" ] || exit
PATH=${SYSTEM_PATH}
for link in "$state"/${HELD}/*; do
  mark=$(readlink "$link") && rmdir "$mark" && rmdir "\${mark%/*}"
done
for link in "$state"/${PUBLISHED}/* "$state"/${PUBLISHED}/.[!.]*; do
  name=\${link##*/}
  [ -L "$link" ] && [ "$(readlink "/tmp/$name")" = "$state/tmp/$name" ] && rm "/tmp/$name" && mv -T "$state/tmp/$name" "/tmp/$name"
done
find "$state" -type d ! -perm -700 -exec chmod u+rwx {} ';'
rm -rf "$state"`;

// As process 1 it gets no signal from inside that it has no handler for, and bash reaps the orphans that it inherits.
const IDLE = `trap '' HUP INT QUIT TERM USR1 USR2 ALRM PIPE; : > "$1/started"; echo ready; while read -r _; do :; done`;

const NAMESPACES = ["--unshare-user", "--unshare-net", "--unshare-pid", "--unshare-ipc", "--as-pid-1"];

export interface KeeperOptions {
  bwrap: string;
  bash: string;
  stateDir: string;
  /** More arguments for bubblewrap. */
  mounts: readonly string[];
}

/** Resolves with what bubblewrap printed if it does not start. */
export function startKeeper({ bwrap, bash, stateDir, mounts }: KeeperOptions): Promise<Keeper | { stderr: string }> {
  const view = ["--dev-bind", "/", "/", "--proc", "/proc", ...mounts];
  const idle = [bash, "--norc", "-c", IDLE, "gatehouse-keeper", stateDir];
  const argv = [bwrap, ...NAMESPACES, "--cap-drop", "ALL", ...view, "--info-fd", "3", "--", ...idle];
  const child = spawn("/bin/sh", ["-c", `exec 3>&1${AROUND}`, "gatehouse-sandbox", stateDir, ...argv], {
    cwd: "/",
    env: {},
    detached: true,
  });
  const isAlive = (): boolean => child.exitCode === null && child.signalCode === null;
  const keeperAt = (pid: number): Keeper => ({
    pid,
    isAlive,
    isBusy: () => isAlive() && hasCompany(pid),
    async stop() {
      if (!isAlive()) return;
      child.ref();
      child.stdin.end();
      await once(child, "exit");
    },
  });
  return new Promise((done) => {
    let stdout = "";
    let stderr = "";
    child.stdin.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      stderr += text;
    });
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      stdout += text;
      const pid = /"child-pid": (\d+)\D/.exec(stdout)?.[1];
      if (!pid || !stdout.includes("ready\n")) return;
      child.unref();
      for (const pipe of child.stdio) if (pipe instanceof Socket) pipe.unref();
      done(keeperAt(Number(pid)));
    });
    child.on("error", (error) => done({ stderr: error.message }));
    child.on("close", () => done({ stderr }));
  });
}

function hasCompany(pid: number): boolean {
  try {
    return readdirSync(`/proc/${pid}/root/proc`).some((name) => Number(name) > 1);
  } catch {
    return true;
  }
}
