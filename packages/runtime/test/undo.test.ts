import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { createDecider, describePlan } from "../src/index.ts";
import { bash, put, scratchProject } from "./world.ts";

function session(config: object = { preset: "autonomous" }) {
  const said: string[] = [];
  const progress = vi.fn();
  const notices = { say: () => {}, once: (text: string) => void said.push(text), problems: () => {}, progress };
  const project = scratchProject(config, { notices });
  const decider = createDecider(project, { asker: () => ({ who: "nobody", cause: "nobody is here" }) });
  const sh = (script: string) =>
    execFileSync("bash", ["-ec", script], { cwd: project.cwd, env: { PATH: process.env.PATH, HOME: project.home } });
  return {
    project,
    said,
    progress,
    sh,
    store: join(project.agentDir, "gatehouse-undo"),
    writes: async (command: string) => (await project.judge(bash(command).call)).writes,
    /** Runs a command unless it is blocked, and returns the gates that stopped it. */
    async run(command: string) {
      const { block, verdict } = await decider.decide(bash(command));
      if (block === undefined) sh(command);
      await project.undo.after();
      return verdict.findings.filter(({ action }) => action !== "allow").map(({ gate }) => gate);
    },
  };
}

describe("the setting", () => {
  it.each([
    [{ preset: "autonomous" }, undefined, true],
    [{ preset: "standard" }, undefined, true],
    [{ preset: "autonomous", undo: false }, undefined, false],
    [{ permission: { "*": "allow" } }, undefined, false],
    [{ permission: { "*": "allow" }, undo: true }, undefined, true],
    [{ preset: "autonomous" }, { undo: false }, true],
  ])("%j with the untrusted %j", async (config, untrusted, isOn) => {
    const { project, writes } = session(config);
    if (untrusted) put(project.files.projectConfig, untrusted);
    expect((await writes("make")) !== undefined).toBe(isOn);
  });
});

it.each([
  ["cat a | wc -l; git status", undefined],
  ["echo x > /dev/null", undefined],
  ["echo x > a", { paths: ["a"], elsewhere: false }],
  ["rm *.db", { paths: ["x.db"], elsewhere: true }],
  ["make", { paths: [], elsewhere: true }],
  ['echo x > "$(cat a)"', { paths: [], elsewhere: true }],
  ['eval "$(cat a)"', { paths: [], elsewhere: true }],
])("knows what %s writes", async (command, expected) => {
  const { writes, sh, project } = session();
  sh("touch x.db");
  expect(await writes(command)).toEqual(
    expected && { ...expected, paths: expected.paths.map((name) => join(project.cwd, name)) },
  );
});

it("makes no store for a read", async () => {
  const { run, store } = session();
  await run("ls");
  expect(existsSync(store)).toBe(false);
});

it("copies no guarded file, stores no secret of a command, and logs the change", async () => {
  const { run, sh, store, project } = session();
  sh("echo SECRET > .env; echo plain > a; echo 'echo b > a' > x.sh");
  await run("API_TOKEN=SECRET sh x.sh");
  const stored = sh(`cd ${store}/*/; cat steps/*; git --git-dir git cat-file --batch-all-objects --batch`).toString();
  expect([stored.includes("plain"), stored.includes("SECRET")]).toEqual([true, false]);
  expect(JSON.parse(readFileSync(project.files.reviewLog, "utf8"))).toMatchObject({
    event: "files.changed",
    changes: [{ path: "a", change: "modified" }],
  });
});

it("asks before overwriting a file that is too large to keep, unless a rule names it", async () => {
  const { run, sh, project } = session({ preset: "autonomous", permission: { path_write: { "*.iso": "allow" } } });
  sh("echo 1 | tee small big > a.iso");
  for (const name of ["big", "a.iso"]) truncateSync(join(project.cwd, name), 40e6);
  expect(await run("echo x >> big; echo x > big")).toEqual(["undo"]);
  expect(await run("echo x > small; echo x > a.iso; echo x >> big; wc -c big")).toEqual([]);
});

it("says once that no state can be kept, and asks about unsaved work until it can", async () => {
  const { run, sh, store, said } = session();
  sh("echo 1 | tee saved > edited; git init -q; git add -A; echo 2 | tee -a edited > notes");
  put(store, "a file is in the way");
  expect(await run("echo x > notes")).toEqual(["undo"]);
  expect(await run("echo x > edited")).toEqual(["undo"]);
  expect(await run("echo x > saved; echo x > new")).toEqual([]);
  expect(said).toEqual([expect.stringContaining("Undo cannot keep")]);
  rmSync(store);
  expect(await run("echo x > notes")).toEqual([]);
});

it("says why a call waits while another process holds the store", async () => {
  const { run, sh, store, progress } = session();
  await run("touch a");
  sh(`cd ${store}/*/; mkdir lock`);
  progress.mockClear().mockImplementation(() => sh(`rmdir ${store}/*/lock`));
  await run("touch b");
  expect(progress.mock.calls).toEqual([[expect.stringContaining("for undo")]]);
});

it("names a folder whose mode was changed beside its files", async () => {
  const { run, sh, project } = session();
  sh("mkdir d; echo 1 > d/f");
  await run("chmod 700 d d/f");
  const plans = await Promise.all((await project.undo.steps()).map(project.undo.plan));
  expect(plans.flatMap((plan) => describePlan(plan, 9).lines.slice(1))).toEqual(["  put back  d/", "  put back  d/f"]);
});

it("tells the gates what the session made", async () => {
  const { run, sh, project } = session();
  sh("echo 1 > mine");
  await run("echo 3 > made; echo 2 > mine");
  const { madeBySession } = project.undo.keeper;
  expect(["made", "mine"].filter((name) => madeBySession(join(project.cwd, name)))).toEqual(["made"]);
});

it.each([
  ["gatehouse undo --yes", "ask"],
  ["npx -y @gatehouse/cli@latest undo 3", "ask"],
  ["bash -c './node_modules/.bin/gatehouse undo --cwd list --yes'", "ask"],
  ['gatehouse "$(echo undo; date)"', "ask"],
  ["echo x > ~/.pi/agent/gatehouse-undo/x", "ask"],
  ["node ~/gatehouse/packages/cli/dist/bin.js undo --yes", "ask"],
  ["gatehouse undo --help", "allow"],
  ["gatehouse undo list", "allow"],
  ["gatehouse check undo", "allow"],
  ["echo gatehouse undo", "allow"],
])("the agent's %s: %s", async (command, action) => {
  const { project } = session({ permission: { "*": "allow", external_directory: "allow" } });
  expect((await project.judge(bash(command).call)).action).toBe(action);
});
