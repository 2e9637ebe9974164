import { readFileSync } from "node:fs";
import { installCommand } from "@gatehouse/sandbox";
import { expect, test } from "vitest";
import { createDecider } from "../src/index.ts";
import { SANDBOX_CHOICE } from "../src/project/sandbox-choice.ts";
import { bash, put, scratchProject } from "./world.ts";

async function offered(project, path = "src/a.ts", more = {}) {
  let found = "no dialog";
  const ask = async (_request, _verdict, shortcut) => {
    found = shortcut;
    return { kind: "deny" };
  };
  const decider = createDecider(project, { offersShortcuts: true, asker: () => ({ who: "user", ask }) });
  await decider.decide({ call: { tool: "write", input: { path, content: "" } }, ...more });
  return found;
}

test("a shortcut is offered only to a user who has chosen nothing, for a call of their own session", async () => {
  expect(await offered(scratchProject())).toBe("edits");
  expect(await offered(scratchProject({ preset: "standard" }))).toBeUndefined();
  expect(await offered(scratchProject(undefined, { mode: () => "standard" }))).toBeUndefined();
  expect(await offered(scratchProject(), "a.ts", { requester: { sessionId: "child" } })).toBeUndefined();
});

test("edits are not accepted for the whole home folder", async () => {
  const { home, agentDir, tempDir } = scratchProject();
  expect(await offered(scratchProject(undefined, { cwd: home, machine: { home, agentDir, tempDir } }))).toBeUndefined();
});

test.each([
  [undefined, "sandboxed", true],
  [{ preset: "standard", permission: { path: { "*.env": "deny" } } }, "sandboxed", true],
  [{ preset: "standard", sandbox: false }, "standard", false],
  [{ preset: "standard", permission: { "*": "deny" } }, "standard", true],
  [{ preset: "standard", permission: { bash: "alow" } }, "standard", true],
  [{ preset: "read-only" }, "read-only", true],
  [{ preset: "autonomous" }, "autonomous", true],
  [{ preset: "autonomous", sandbox: false }, "autonomous", false],
  [{ permission: { read: "allow" } }, undefined, true],
])("with a sandbox chosen and the config %j, the preset is %s and walls are %s", async (config, ...expected) => {
  const project = scratchProject(config);
  await project.approvals.grant([SANDBOX_CHOICE], "project");
  const { preset, settings } = project.policy();
  expect([preset, settings.sandbox]).toEqual(expected);
});

test("the choice yields to a mode, holds in no other project, and keeps the file at version 1", async () => {
  const project = scratchProject();
  const { home, agentDir, tempDir, cwd, files } = project;
  const older = {
    rule: { surface: "bash", pattern: "*" },
    grant: { kind: "prefix", words: ["make"], readOnly: false },
  };
  put(files.approvals, { version: 1, everywhere: [older], projects: { [cwd]: [older] } });
  await project.approvals.grant([SANDBOX_CHOICE], "project");
  expect(JSON.parse(readFileSync(files.approvals, "utf8"))).toEqual({
    version: 1,
    everywhere: [older],
    projects: { [cwd]: [older, SANDBOX_CHOICE] },
  });
  const machine = { home, agentDir, tempDir };
  const presetWith = (options) => scratchProject(undefined, { machine, ...options }).policy().preset;
  expect([{ cwd }, { cwd, mode: () => "standard" }, {}].map(presetWith)).toEqual(["sandboxed", "standard", "standard"]);
});

test.runIf(process.platform === "linux" && installCommand("bubblewrap"))(
  "a missing bubblewrap is mentioned at a command's dialog",
  async () => {
    const told = [];
    const notices = { say() {}, problems() {}, once: (text) => told.push(text) };
    const project = scratchProject(undefined, { notices, confines: () => true, gates: { env: { PATH: "/missing" } } });
    expect([await offered(project), told]).toEqual(["edits", []]);
    expect(await offered(project, "", bash("make"))).toBeUndefined();
    expect(told).toEqual([
      expect.stringMatching(/bubblewrap is not installed.\nTo get one, run this and restart: sudo /),
    ]);
  },
);
