import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, shellWord } from "../paths.ts";
import type { Backend, Command, Enclosure, Plan, Problem, Site } from "../types.ts";
import { layOutBase } from "./caches.ts";
import { diagnose, notInstalled } from "./diagnose.ts";
import { createGitEasing } from "./git-easing.ts";
import { newMountPoints, publishHolder, removeMountPoint } from "./host-temp.ts";
import { type Keeper, startKeeper } from "./keeper.ts";
import { type Grounds, type Layout, layOut } from "./layout.ts";
import { withMasks } from "./masks.ts";
import { mountArguments } from "./mounts.ts";
import { createPlaceholders } from "./placeholders.ts";

const NO_OVERLAYS =
  "Tool caches start empty or are read-only, because overlays need bubblewrap 0.11 and Linux 5.11 or later.";

interface Programs {
  bwrap: string;
  nsenter: string;
  bash: string;
}

interface Session extends Grounds {
  keeper: Keeper;
  limits: string[];
}

async function startSession(site: Site, { bwrap, bash }: Programs): Promise<Session | Problem> {
  let stderr = "";
  for (const canOverlay of [true, false]) {
    const base = layOutBase(site, canOverlay);
    const keeper = await startKeeper({ bwrap, bash, stateDir: site.stateDir, mounts: base.overlays });
    if ("pid" in keeper) {
      const placeholders = createPlaceholders(site.stateDir, keeper.pid);
      return { site, base, keeper, placeholders, limits: canOverlay ? [] : [NO_OVERLAYS] };
    }
    stderr = keeper.stderr;
  }
  return diagnose(bwrap, stderr);
}

/**
 * Each command joins the keeper's namespaces, so it can reach and signal an earlier command's server. Its own user
 * namespace keeps it from looking through /proc at that command's files and variables.
 */
function writeLauncher(
  folder: string,
  programs: Programs,
  pid: number,
  plan: Plan,
  layout: Layout,
  command: Command,
): string {
  const options = [
    ...["--unshare-user", "--cap-drop", "ALL", ...(command.terminal ? ["--new-session", "--die-with-parent"] : [])],
    ...mountArguments(layout.mounts, layout.links),
    ...["--chdir", command.cwd],
  ];
  const namespaces = ["--user", "--mount", "--pid", "--ipc", ...(plan.network ? [] : ["--net"])];
  const enter = [programs.nsenter, "--target", `${pid}`, "--preserve-credentials", ...namespaces, "--"];
  const words = [...enter, programs.bwrap, "--args", "9", "--", ...command.argv].map(shellWord);
  const [optionsFile, launcher] = [join(folder, "options"), join(folder, "launch")];
  writeFileSync(optionsFile, options.map((option) => `${option}\0`).join(""));
  writeFileSync(launcher, `exec ${words.join(" ")} 9<${shellWord(optionsFile)}\n`);
  return launcher;
}

function enclose(first: Session, programs: Programs): Enclosure {
  const { site } = first;
  let current = Promise.resolve(first);
  const easeGit = createGitEasing(site);
  const mountPoints = new Set<string>();
  let running = 0;

  function tidyWhileIdle({ placeholders }: Session): void {
    placeholders.releaseAll();
    for (const point of mountPoints) removeMountPoint(point);
    mountPoints.clear();
  }

  /** Someone may have killed the keeper, and the session's files went with it. */
  async function revived(session: Session): Promise<Session> {
    if (session.keeper.isAlive()) return session;
    rmSync(site.stateDir, { recursive: true, force: true });
    for (const folder of [site.stateDir, site.tempDir]) mkdirSync(folder, { mode: 0o700 });
    const next = await startSession(site, programs);
    return "code" in next ? session : next;
  }

  return {
    limits: first.limits,
    async confine(plan, command) {
      current = current.then(revived);
      const session = await current;
      if (!session.keeper.isAlive()) throw new Error("the sandbox has stopped, and did not start again");
      const folder = mkdtempSync(join(site.stateDir, "command-"));
      let layout: Layout | undefined;
      let isFinished = false;
      const finish = (): string[] => {
        if (isFinished) return [];
        isFinished = true;
        rmSync(folder, { recursive: true, force: true });
        if (--running === 0 && !session.keeper.isBusy()) tidyWhileIdle(session);
        return (layout?.aftercare ?? []).flatMap((step) => step() ?? []);
      };
      running++;
      try {
        layout = layOut({ ...plan, links: [command.cwd, site.home, ...(plan.links ?? [])] }, session);
        const git = await easeGit(layout.mounts, folder, command.env);
        layout.mounts = withMasks(git.mounts, site, command);
        for (const point of newMountPoints(layout.mounts, site)) mountPoints.add(point);
        const launcher = writeLauncher(folder, programs, session.keeper.pid, plan, layout, command);
        return { file: "/bin/sh", args: [launcher], env: git.env, finish };
      } catch (error) {
        finish();
        throw error;
      }
    },
    shareTemp: (path) => publishHolder(path, site),
    stop: async () => (await current).keeper.stop(),
  };
}

export const bubblewrap: Backend = {
  name: "bubblewrap",
  async start(site) {
    const [bwrap, nsenter, bash] = ["bwrap", "nsenter", "bash"].map((name) =>
      findProgram(name, site.env, site.project),
    );
    if (!bwrap) return notInstalled("bubblewrap");
    if (!nsenter) return notInstalled("util-linux");
    if (!bash) return notInstalled("bash");
    const programs = { bwrap, nsenter, bash };
    const session = await startSession(site, programs);
    return "code" in session ? session : enclose(session, programs);
  },
};
