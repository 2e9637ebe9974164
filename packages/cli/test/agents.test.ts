import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { BIN, gatehouse, scratch } from "./run.ts";
import { approveAt, askIdIn, HAS_TERMINAL, openTerminal } from "./terminal.ts";

const eventOf = ({ cwd }, command) =>
  JSON.stringify({
    hook_event_name: "PreToolUse",
    session_id: "one",
    tool_use_id: crypto.randomUUID(),
    cwd,
    tool_name: "Bash",
    tool_input: { command },
  });
const hook = (world, command) => gatehouse(world, ["hook", "codex"], { input: eventOf(world, command) }).stdout;

test("the command that `install` registers judges a call, with nothing on the PATH", () => {
  const world = scratch();
  expect(gatehouse(world, ["install", "claude"]).stdout).toBe(
    "Registered Gatehouse's hook in ~/.claude/settings.json.\nClaude Code is guarded from its next start.\n",
  );
  const [{ command }] = JSON.parse(world.read("home/.claude/settings.json")).hooks.PreToolUse[0].hooks;
  const env = { ...world.env, PATH: "" };
  const { stdout } = spawnSync("/bin/sh", ["-c", command], { cwd: world.cwd, env, input: eventOf(world, "npm test") });
  expect(JSON.parse(stdout).hookSpecificOutput.permissionDecision).toBe("ask");
});

test("`install` names what is left to do, and `uninstall` what is left in place", () => {
  const world = scratch();
  expect(gatehouse(world, ["install", "codex", "--project"]).stdout).toMatch(/trust the folder.*Hooks need review/s);
  expect(gatehouse(world, ["uninstall", "codex"]).stdout).toContain("`gatehouse uninstall codex --project`");
  gatehouse(world, ["uninstall", "codex", "--project"]);
  expect(world.read("project/.codex/hooks.json")).toBe("{}\n");
  expect(gatehouse(world, ["install", "cursor"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("claude or codex"),
  });
});

test.each([[["hook"]], [["hook", "cursor"]], [["hook", "codex", "--json"]], [["hook", "codex"]]])(
  "%j with unreadable input exits with the code that blocks",
  (args) => {
    expect(gatehouse(scratch(), args, { input: "{" })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("blocked"),
    });
  },
);

test("`approve` lists what waits, and takes no answer from a pipe", () => {
  const world = scratch();
  const id = askIdIn(hook(world, "npm test \u001b[2J"));
  expect(gatehouse(world, ["approve"]).stdout).toMatch(new RegExp(`^${id}  codex in .*: npm test \\\\`));
  expect(gatehouse(world, ["approve", id], { input: "1\n" })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("terminal"),
  });
  expect(gatehouse(world, ["approve", "../x"]).stderr).toContain("no ask with the id");
  expect(askIdIn(hook(world, "npm test \u001b[2J"))).toBe(id);
});

describe.runIf(HAS_TERMINAL)("`approve` at a terminal", () => {
  test("shows the whole call and the dialog's choices", async () => {
    const world = scratch();
    const command = `npm test\n${Array.from({ length: 30 }, (_, line) => `echo ${line}`).join("\n")}`;
    const text = await approveAt(world, askIdIn(hook(world, command)), "Allow once");
    for (const part of ["│ echo 15", "Allow for this session", "Always allow in this project", "Deny with a reason"])
      expect(text).toContain(part);
    expect(hook(world, command)).toBe("");
    expect(hook(world, command)).toContain("gatehouse approve");
  });

  test("takes a changed pattern, and a reason", async () => {
    const world = scratch();
    await approveAt(world, askIdIn(hook(world, "npm run build")), "Change the pattern", "npm run *");
    expect(hook(world, "npm run lint")).toBe("");
    await approveAt(world, askIdIn(hook(world, "make")), "Deny with a reason", "use npm");
    expect(hook(world, "make")).toContain("Reason: use npm");
  });

  test.each(["\u0003", "\u0004"])("leaves the ask waiting after Enter and %j", async (key) => {
    const world = scratch();
    const id = askIdIn(hook(world, "npm test"));
    const terminal = openTerminal(world, [process.execPath, BIN, "approve", id]);
    for (const keys of ["\r", key]) {
      await terminal.sees(/Choose 1 to/);
      terminal.type(keys);
    }
    expect(await terminal.ended).toBe(1);
    expect(terminal.text()).toContain("still waits");
    expect(askIdIn(hook(world, "npm test"))).toBe(id);
  });
});
