import { readdirSync, readFileSync, symlinkSync, unlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { waitingAsks } from "@gatehouse/hook-adapter";
import { approve, choicesOf, offersOf, openProject, readHistory } from "@gatehouse/runtime";
import { expect, test } from "vitest";
import { CONFIG, patch, worldFor } from "./world.ts";

const STANDARD = { preset: "standard" };
const actions = async (world, ...commands) => {
  const all = [];
  for (const command of commands) all.push((await world.shell(command)).action);
  return all;
};
const logOf = ({ cwd, machine }) =>
  readHistory(openProject({ cwd, machine }).files.reviewLog, {}).sessions.flatMap(({ events }) => events);

test("`once` lets that very call through one time, in a later session too", async () => {
  const world = worldFor("codex", STANDARD);
  await world.shell("npm test");
  await (await world.lastAsk()).answer({ kind: "once" });
  expect(waitingAsks(world.machine)).toEqual([]);
  expect((await world.shell("npm test -- x")).action).toBe("deny");
  expect((await world.shell("npm test", { session_id: "two" })).action).toBe("none");
  expect((await world.shell("npm test", { session_id: "two" })).action).toBe("deny");
});

test("of calls that race for one answer, one gets it", async () => {
  const world = worldFor("codex", STANDARD);
  await world.shell("npm test");
  await (await world.lastAsk()).answer({ kind: "once" });
  const all = await Promise.all([1, 2, 3].map(() => world.shell("npm test")));
  expect(all.map(({ action }) => action).sort()).toEqual(["deny", "deny", "none"]);
});

test("`once` does not cover other content, a link that now leads elsewhere, or a new deny", async () => {
  const world = worldFor("codex", { preset: "autonomous" }, { "home/a": "", "home/b": "" });
  const write = (line) => world.use("apply_patch", { command: patch("*** Add File: .codex/hooks.json", line) });
  await write("+{}");
  await (await world.lastAsk()).answer({ kind: "once" });
  expect((await write("+[]")).action).toBe("deny");

  symlinkSync(world.path("home/a"), world.path("project/link"));
  await world.shell("cat link");
  const ask = waitingAsks(world.machine).find(({ prompt }) => prompt.verdict.command === "cat link");
  expect(ask).toBeDefined();
  await (await world.lastAsk()).answer({ kind: "once" });
  unlinkSync(world.path("project/link"));
  symlinkSync(world.path("home/b"), world.path("project/link"));
  expect((await world.shell("cat link")).action).toBe("deny");

  world.put(CONFIG, { preset: "autonomous", permission: { path: { ".codex/*": "deny" } } });
  expect((await write("+{}")).reason).toContain("forbids");
});

test("an unused `once` lapses", async () => {
  const world = worldFor("codex", STANDARD);
  await world.shell("npm test");
  await (await world.lastAsk()).answer({ kind: "once" });
  const folder = join(world.agentDir, "gatehouse-hooks/answers");
  for (const name of readdirSync(folder)) utimesSync(join(folder, name), 0, Date.now() / 1000 - 3700);
  expect((await world.shell("npm test")).action).toBe("deny");
});

test.each([
  ["session", "deny"],
  ["project", "none"],
])("an approval for the %s holds in this session, and the next is at %s", async (lifetime, next) => {
  const world = worldFor("codex", STANDARD);
  await world.shell("npm test");
  const { prompt, answer } = await world.lastAsk();
  await answer(approve(lifetime, offersOf(prompt)));
  expect(await actions(world, "npm test", "npm test -- x", "npm publish")).toEqual(["none", "none", "deny"]);
  expect((await world.shell("npm test", { session_id: "two" })).action).toBe(next);
});

test("a denial's reason reaches the model", async () => {
  const world = worldFor("codex", STANDARD);
  await world.shell("npm test");
  await (await world.lastAsk()).answer({ kind: "deny", reason: "use pnpm" });
  expect((await world.shell("npm test")).reason).toContain("Reason: use pnpm");
});

test("the session's own commands cannot answer", async () => {
  const world = worldFor("codex", STANDARD);
  await world.shell("npm test");
  await expect(world.lastAsk({ CODEX_THREAD_ID: "one" })).rejects.toThrow("cannot approve its own call");
});

test("a variable's value is not stored with an ask, yet the ask can be remembered where the value is the same", async () => {
  const world = worldFor("codex", STANDARD);
  await world.send({ tool_name: "Bash", tool_input: { command: "npm test -- $HIDDEN" } }, { HIDDEN: "s3cret" });
  const folder = join(world.agentDir, "gatehouse-hooks/asks");
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8").includes("s3cret"))).toEqual([
    false,
  ]);
  expect(choicesOf((await world.lastAsk({ HIDDEN: "s3cret" })).prompt)).toContain("session");
  expect(choicesOf((await world.lastAsk({ HIDDEN: "other" })).prompt)).toEqual(["once", "deny", "reason"]);
});

test("an ask that Claude Code prompts for is logged as handed on, and as approved once the call has run", async () => {
  const world = worldFor("claude", STANDARD);
  await world.shell("npm test", { tool_use_id: "yes" });
  await world.shell("npm publish", { tool_use_id: "no" });
  await world.shell("npm test", { tool_use_id: "yes", hook_event_name: "PostToolUseFailure" });
  expect(logOf(world).map(({ kind, subject }) => [kind, subject])).toEqual([
    ["handed", "npm publish"],
    ["approved", "npm test"],
  ]);
  expect(waitingAsks(world.machine).map(({ prompt }) => prompt.verdict.command)).toEqual(["npm publish"]);
});

test.each(["sudo ls", "npm test"])(
  "the fifth refusal of %s stops Claude Code, until the user speaks",
  async (command) => {
    const world = worldFor("claude", { ...STANDARD, permission: { bash: { "sudo *": "deny" } } });
    const stops = [];
    for (let count = 0; count < 5; count++) stops.push((await world.shell(command)).output.continue === false);
    expect(stops).toEqual([false, false, false, false, true]);
    expect((await world.shell(command, { session_id: "two" })).output.continue).toBeUndefined();
    await world.send({ hook_event_name: "UserPromptSubmit" });
    expect((await world.shell(command)).output.continue).toBeUndefined();
  },
);

test("an ask that the user keeps allowing is no repeated refusal", async () => {
  const world = worldFor("claude", STANDARD);
  for (const id of "abcdef") {
    expect((await world.shell("npm test", { tool_use_id: id })).action).toBe("ask");
    await world.shell("npm test", { tool_use_id: id, hook_event_name: "PostToolUse" });
  }
});

test.each(["claude", "codex"])("under %s a call's change can be undone, and the model hears of that", async (id) => {
  const world = worldFor(id, { preset: "autonomous" }, { "project/a.txt": "old" });
  await world.shell("node change.js", { tool_use_id: "u" });
  world.put("project/a.txt", "newer");
  await world.shell("node change.js", { tool_use_id: "u", hook_event_name: "PostToolUse" });
  expect(logOf(world)).toMatchObject([{ kind: "changed", changes: [{ path: "a.txt", change: "modified" }] }]);

  const { undo } = openProject({ cwd: world.cwd, machine: world.machine });
  const [step] = await undo.steps();
  await undo.undo(await undo.plan(step), false);
  expect(world.read("project/a.txt")).toBe("old");
  const { output } = await world.send({ hook_event_name: "UserPromptSubmit" });
  expect(output.hookSpecificOutput.additionalContext).toContain("a.txt");
});

const WRITE_A = ["Write", { file_path: "a.txt", content: "newer" }];
test.each([
  ["an edit", WRITE_A, ["one", "two"]],
  ["an edit that ends last", WRITE_A, ["two", "one"]],
  ["a script", ["Bash", { command: "node change.js" }], ["two", "one"]],
])("%s can be undone when another call began beside it", async (_, [tool, input], ends) => {
  const world = worldFor("claude", { preset: "autonomous" }, { "project/a.txt": "old", "project/b.txt": "old" });
  await world.use(tool, input, { tool_use_id: "one" });
  await world.use("Write", { file_path: "b.txt", content: "newer" }, { tool_use_id: "two" });
  for (const id of ends) {
    world.put(id === "one" ? "project/a.txt" : "project/b.txt", "newer");
    await world.send({ hook_event_name: "PostToolUse", tool_use_id: id });
  }
  const { undo } = openProject({ cwd: world.cwd, machine: world.machine });
  const [step] = await undo.steps();
  expect(step.calls).toHaveLength(2);
  await undo.undo(await undo.plan(step), false);
  expect([world.read("project/a.txt"), world.read("project/b.txt")]).toEqual(["old", "old"]);
});

test("a call that never ran is not blamed for what the user does after the next one", async () => {
  const world = worldFor("claude", { preset: "autonomous" }, { "project/a.txt": "old", "project/b.txt": "old" });
  await world.use(...WRITE_A);
  await world.use("Write", { file_path: "b.txt", content: "newer" }, { tool_use_id: "two" });
  world.put("project/b.txt", "newer");
  await world.send({ hook_event_name: "PostToolUse", tool_use_id: "two" });
  world.put("project/a.txt", "the user's");
  const steps = await openProject({ cwd: world.cwd, machine: world.machine }).undo.steps();
  expect(steps).toMatchObject([{ calls: ["write b.txt"], changes: [{ name: "b.txt" }] }]);
});
