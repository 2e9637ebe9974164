import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { answers, drivePi, PROJECT_CONFIG, write } from "./drive-pi.ts";
import { ONCE, SESSION, scratch, spawnChild } from "./scratch.ts";

describe("a child process's ask", () => {
  it("reaches the parent's dialog, whose approvals then answer for both", async () => {
    const world = scratch({ "*": "allow", write: "ask" });
    const run = await drivePi(world, {
      steps: [spawnChild(world), write("once"), write("no"), write("src/a"), write("src/b"), () => {}, write("src/c")],
      onDialog: answers(ONCE, /^deny/i, SESSION),
    });
    expect(run.calls.map(({ name }) => name)).toEqual(["bash", "write"]);
    expect(run.dialogs).toHaveLength(3);
    expect(run.dialogs[0]?.title).toMatch(/subagent/i);
    const names = ["once", "no", "src/a", "src/b", "src/c"];
    expect(names.filter((name) => !world.has(`project/${name}`))).toEqual(["no"]);
  });

  it("meets the parent's rules first", async () => {
    const project = { permission: { write: { "trusted/*": "allow" } } };
    const world = scratch({ "*": "allow", write: "ask" }, { [PROJECT_CONFIG]: project });
    world.put("home/.pi/agent/agents/lead.md", "---\npermission:\n  write:\n    'closed/*': deny\n---\n");
    const run = await drivePi(world, {
      args: ["--approve", "--append-system-prompt", '<active_agent name="lead"/>'],
      steps: [spawnChild(world, "--no-approve"), write("trusted/a"), write("closed/b")],
    });
    expect([run.calls.length, run.dialogs]).toEqual([1, []]);
    expect([world.has("project/trusted/a"), world.has("project/closed/b")]).toEqual([true, false]);
    expect(world.read("child.jsonl")).toContain("policy forbids");
    expect(world.read("child.jsonl")).not.toContain("The user denied");
  });

  it("shows the edit, which the parent's Pi does not draw", async () => {
    const world = scratch({ "*": "allow", edit: "ask" }, { "project/a": "old\n" });
    const edit = { name: "edit", input: { path: "a", edits: [{ oldText: "old", newText: "new\nlines" }] } };
    const run = await drivePi(world, { steps: [spawnChild(world), edit], onDialog: answers(ONCE) });
    expect(run.dialogs[0]?.title).toContain("│ - old\n│ + new\n│ + lines");
    expect(world.read("project/a")).toBe("new\nlines\n");
  });

  it.each([
    ["own", 1],
    ["forwarded", 0],
  ])("with auto-approve on for %s asks raises %i dialogs", async (scope, dialogs) => {
    const world = scratch({ "*": "allow", write: "ask" });
    const run = await drivePi(world, {
      steps: [`/permissions auto-approve on ${scope}`, spawnChild(world), write("a")],
    });
    expect([run.dialogs.length, world.has("project/a")]).toEqual([dialogs, dialogs === 0]);
  });

  it("is denied with the cause when the parent is gone", async () => {
    const world = scratch({ write: "ask" });
    const run = await drivePi(world, {
      mode: "json",
      env: { PI_SUBAGENT_PARENT_SESSION: "ended" },
      steps: [write("a")],
    });
    expect(run.calls[0]?.text).toContain("parent session is gone");
    expect(world.has("project/a")).toBe(false);
  });
});

describe("the ask of a subagent in the same process", () => {
  it("reaches the parent's dialog, and gains no trust that the parent lacks", async () => {
    const world = scratch({ "*": "allow", write: "ask" }, { [PROJECT_CONFIG]: { permission: { write: "allow" } } });
    const run = await drivePi(world, {
      args: ["--no-approve", "-e", join(import.meta.dirname, "fixtures/in-process-subagent.ts")],
      steps: [{ name: "delegate", input: {} }, write("once"), write("no")],
      onDialog: answers(ONCE, /^deny/i),
    });
    expect(run.calls.map(({ name }) => name)).toEqual(["delegate"]);
    expect(run.dialogs.map(({ title }) => /subagent/i.test(title))).toEqual([true, true]);
    expect([world.has("project/once"), world.has("project/no")]).toEqual([true, false]);
  });
});
