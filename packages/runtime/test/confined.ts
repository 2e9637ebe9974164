import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { openProject } from "../src/index.ts";

export const has = (...argv) => spawnSync(argv[0], argv.slice(1)).status === 0;
export const canConfine =
  process.platform === "linux" && has("bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true");

/**
 * A project at `~/app` under the `sandboxed` preset, in a scratch home. The keys of `files` are relative to the project.
 * `bin` is a folder in the home folder that, with the system's, makes up `PATH`.
 * `run` judges a command, says yes once to whatever is asked, and runs it in its walls.
 */
export function confinedProject(files = {}, { permission, config, setup, folder = ".", env: more, bin } = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "confined-")));
  const home = join(root, "home");
  const app = join(home, "app");
  const cwd = join(app, folder);
  const all = {
    "../.gitconfig": "[user]\nname = t\nemail = t@example.com\n[init]\ndefaultBranch = main",
    "../.config/gatehouse/config.json": JSON.stringify({ preset: "sandboxed", undo: false, permission, ...config }),
    "README.md": "hello\n",
    ...files,
  };
  for (const [name, text] of Object.entries(all)) {
    mkdirSync(dirname(join(app, name)), { recursive: true });
    writeFileSync(join(app, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  const PATH = bin ? `${join(home, bin)}:/usr/bin:/bin` : process.env.PATH;
  const env = { PATH, HOME: home, GIT_CONFIG_NOSYSTEM: "1", ...more };
  const outside = (script, at = cwd) =>
    execFileSync("bash", ["-ec", script], { cwd: at, env, encoding: "utf8", stdio: "pipe" });
  if (setup) outside(setup, app);
  const machine = { home, agentDir: join(home, ".pi/agent"), tempDir: tmpdir(), configHome: join(home, ".config") };
  const project = openProject({ cwd, machine, gates: { env }, confines: () => true });
  onTestFinished(async () => {
    await project.sandbox.close();
    execFileSync("chmod", ["-R", "u+rwX", root]);
    rmSync(root, { recursive: true, force: true });
  });

  async function run(command, request) {
    const { action, confinement, findings } = await project.judge({
      tool: "bash",
      input: { command, sandbox: request },
    });
    if (action === "deny" || confinement?.where !== "inside")
      throw new Error(`${command}: ${action}, ${confinement?.where}`);
    const { file, args, env, finish } = await project.confine(confinement, {
      argv: ["bash", "-c", command],
      cwd,
      terminal: true,
    });
    const { stdout: out, stderr: err, status: code } = spawnSync(file, args, { env, encoding: "utf8" });
    finish();
    const remember = () =>
      project.approvals.grant(
        findings.flatMap(({ ask }) => ask?.proposal ?? []),
        "session",
      );
    return { action, out, err, code, remember };
  }

  /** Runs text from a script on the disk, where no gate sees it. */
  function script(text, request) {
    writeFileSync(join(cwd, "task.sh"), text);
    return run("./runner task.sh", request);
  }
  writeFileSync(join(cwd, "runner"), '#!/usr/bin/env -S bash --norc\nbash "$1"\n', { mode: 0o755 });
  return { root, home, cwd, env, project, run, script, outside };
}
