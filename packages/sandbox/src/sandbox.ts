import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import { basePaths } from "./base.ts";
import { bubblewrap } from "./bubblewrap/backend.ts";
import { follow, isWithin, look, STATE_PREFIX } from "./paths.ts";
import { seatbelt } from "./seatbelt/backend.ts";
import { prepareNpm } from "./settings.ts";
import { trial } from "./trial.ts";
import type { Backend, Command, Enclosure, Opened, Plan, Problem, Sandbox, SandboxOptions, Site } from "./types.ts";
import { withoutSecrets } from "./variables.ts";

const BACKENDS: Partial<Record<NodeJS.Platform, Backend>> = { linux: bubblewrap, darwin: seatbelt };

function unsupported(): Problem {
  const advice = process.platform === "win32" ? "; it works in WSL 2" : "";
  return { code: "unsupported", message: `there is no sandbox for ${process.platform}${advice}` };
}

function checkRequest(plan: Plan, { argv, cwd }: Command): void {
  const paths = [cwd, ...plan.paths.map(({ path }) => path), ...(plan.links ?? [])];
  const relative = paths.find((path) => !isAbsolute(path));
  if (relative !== undefined) throw new Error(`\`${relative}\` is not an absolute path`);
  if (argv.length === 0) throw new Error("there is no program to run");
  if ([...paths, ...argv].some((text) => text.includes("\0"))) throw new Error("a path or argument holds a NUL byte");
}

/** It outlasts a rename. The time tells the file from a later one that is given its number. */
function identityOf(path: string): string | undefined {
  const stats = look(path);
  return stats && `${stats.dev} ${stats.ino} ${stats.birthtimeMs}`;
}

function sandboxOf(backend: Backend, enclosure: Enclosure, site: Site): Sandbox {
  const npmVariables = prepareNpm(site);
  const hidden = new Set<string | undefined>();
  let closing: Promise<void> | undefined;
  return {
    backend: backend.name,
    tempDir: site.tempDir,
    base: site.base,
    limits: enclosure.limits,
    async confine(plan, command) {
      if (closing) throw new Error("the sandbox is closed");
      checkRequest(plan, command);
      const env = { ...withoutSecrets(command.env ?? site.env, plan.variables), TMPDIR: site.tempDir };
      Object.assign(env, npmVariables(plan, env));
      for (const { path, access } of plan.paths) if (access === "hidden") hidden.add(identityOf(path));
      return enclosure.confine(plan, { ...command, env });
    },
    hasHidden: (file) => look(file) !== undefined && hidden.has(identityOf(file)),
    shareTemp: (path) => enclosure.shareTemp?.(path),
    close() {
      closing ??= enclosure.stop();
      return closing;
    },
  };
}

async function prepareSite(project: string, home: string, env: Site["env"]): Promise<Site> {
  const base = await basePaths({ project, home, env });
  const stateDir = realpathSync(mkdtempSync(join(tmpdir(), STATE_PREFIX)));
  const tempDir = join(stateDir, "tmp");
  mkdirSync(tempDir);
  return { project, home, env, base, stateDir, tempDir };
}

/** Starts a session's sandbox and proves that it holds, or says why there is none. It never rejects. */
export async function openSandbox(options: SandboxOptions): Promise<Opened> {
  const { env = process.env, home = homedir(), backend = BACKENDS[process.platform] } = options;
  if (!backend) return { problem: unsupported() };
  let site: Site | undefined;
  let enclosure: Enclosure | undefined;
  let problem: Problem | undefined;
  try {
    const project = realpathSync(options.project);
    if (isWithin(follow(home).real, project))
      return { problem: { code: "project", message: "the project holds the whole home folder; start in a subfolder" } };
    site = await prepareSite(project, home, env);
    const started = await backend.start(site);
    if ("code" in started) problem = started;
    else {
      enclosure = started;
      problem = await trial(enclosure, site);
      if (!problem) return { sandbox: sandboxOf(backend, enclosure, site) };
    }
  } catch (error) {
    problem = { code: "failed", message: error instanceof Error ? error.message : String(error) };
  }
  await enclosure?.stop();
  if (site) rmSync(site.stateDir, { recursive: true, force: true });
  return { problem };
}
