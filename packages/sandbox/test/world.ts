import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { openSandbox } from "../src/index.ts";

export const canConfine =
  process.platform === "linux" &&
  (() => {
    try {
      execFileSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"], { stdio: "ignore" });
      return true;
    } catch {
      return false;
    }
  })();

/** A scratch home with a project in it. The keys of `files` are relative to the home folder. */
export function makeHome(files = {}, more = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "sandbox-test-")));
  const home = join(root, "home");
  const project = join(home, "project");
  mkdirSync(project, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  onTestFinished(() => {
    execFileSync("chmod", ["-R", "u+rwX", root]);
    rmSync(root, { recursive: true, force: true });
  });
  const env = { PATH: process.env.PATH, HOME: home, ...more };
  const outside = (script) =>
    execFileSync("bash", ["-ec", script], { cwd: project, env, encoding: "utf8", stdio: "pipe" });
  return { root, home, project, env, outside };
}

/** Opens a sandbox in a home. `run` takes plan paths relative to the project, which is writable. */
export async function openIn(world) {
  const { sandbox, problem } = await openSandbox(world);
  if (problem) throw new Error(problem.message);
  onTestFinished(() => sandbox.close());
  async function start(script, { paths = [], ...plan } = {}) {
    const placed = paths.map((entry) => ({
      ...entry,
      path: entry.path.startsWith("/") ? entry.path : join(world.project, entry.path),
    }));
    const command = await sandbox.confine(
      { ...plan, paths: [{ path: world.project, access: "write" }, ...placed] },
      { argv: ["bash", "-c", script], cwd: world.project },
    );
    const child = spawn(command.file, command.args, {
      env: command.env,
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
    });
    const output = { out: "", err: "" };
    child.stdout.on("data", (data) => {
      output.out += data;
    });
    child.stderr.on("data", (data) => {
      output.err += data;
    });
    const ended = once(child, "close").then(([code]) => ({ ...output, code, setAside: command.finish() }));
    return { child, ended };
  }
  return { ...world, sandbox, start, run: async (script, plan) => (await start(script, plan)).ended };
}

export const openWorld = (files, env) => openIn(makeHome(files, env));
export const hidden = (path, more) => ({ path, access: "hidden", ...more });
export const read = (path, more) => ({ path, access: "read", ...more });
export const write = (path, more) => ({ path, access: "write", ...more });
