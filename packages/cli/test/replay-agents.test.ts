import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { gatehouse, scratch, session } from "./run.ts";

const CONFIG = {
  "home/.config/gatehouse/config.json": { preset: "standard", permission: { path: { "vault/*": "deny" } } },
};
const lines = (...entries) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join("");
const replay = (world, ...args) => JSON.parse(gatehouse(world, ["replay", "--json", ...args]).stdout);

const claudeUse = (cwd, name, input) => ({
  type: "assistant",
  sessionId: "s",
  cwd,
  message: { content: [{ type: "tool_use", id: "a", name, input }] },
});
const codexStart = (cwd) => ({ type: "session_meta", payload: { cwd } });
const codexDone = (item) => ({ type: "event_msg", payload: { type: "item_completed", item } });
const codexAsks = (call_id, name, input) => ({
  type: "response_item",
  payload: { type: "function_call", call_id, name, arguments: JSON.stringify(input) },
});

test("with no argument, the project's sessions of all three agents count", () => {
  const world = scratch({ ...CONFIG, "project/vault/key": "" });
  const { cwd } = world;
  const claude = `home/.claude/projects/${cwd.replace(/[\W_]/g, "-")}`;
  world.put(`home/.pi/agent/sessions/--${cwd.slice(1).replaceAll("/", "-")}--/a.jsonl`, session(cwd, ["ls"]));
  world.put(
    `${claude}/s.jsonl`,
    lines(
      { type: "summary" },
      claudeUse(cwd, "TodoWrite", {}),
      claudeUse(cwd, "Monitor", { command: "npm test" }),
      claudeUse(cwd, "Read", {}),
    ),
  );
  world.put(`${claude}/s/subagents/a.jsonl`, lines(claudeUse(`${cwd}/vault`, "Bash", { command: "cat key" })));
  world.put(
    "home/.codex/sessions/2026/01/02/rollout-a.jsonl",
    lines(
      codexStart(cwd),
      codexAsks("a", "exec_command", { cmd: "npm test" }),
      codexDone({ type: "CommandExecution", id: "a", command: ["/bin/bash", "-lc", "npm test"], cwd: `file://${cwd}` }),
      codexAsks("b", "shell", { command: ["cat", "key"], workdir: "vault" }),
      codexDone({ type: "FileChange", id: "c", changes: { a: { type: "add" }, "vault/key": { type: "delete" } } }),
    ),
  );
  world.put(
    "home/.codex/sessions/2026/01/02/rollout-b.jsonl",
    lines(codexStart(world.home), codexAsks("a", "shell", { command: ["ls"] })),
  );
  expect(replay(world, "--suggest")).toMatchObject({
    sessions: 4,
    totals: { allow: 1, ask: 2, deny: 3 },
    skipped: { failedCalls: 1, damagedLines: 0 },
    suggestions: { rules: [{ pattern: "npm test *", removes: 2 }] },
  });
});

test("a transcript from elsewhere is judged in --cwd, and `sandboxed` confines none of its commands", () => {
  const world = scratch({ "sandboxed.json": { preset: "sandboxed" }, "project/vault/key": "", ...CONFIG });
  const uses = [
    claudeUse("/gone", "Bash", { command: "npm test" }),
    claudeUse("/gone/vault", "Bash", { command: "cat key" }),
  ];
  world.put("s.jsonl", `\ufeff${lines(...uses).replaceAll("\n", "\r\n")}{"type":"assi`);
  expect(replay(world, "../s.jsonl", "--cwd", ".", "--against", "../sandboxed.json")).toMatchObject({
    totals: { ask: 1, deny: 1 },
    against: { totals: { ask: 1, allow: 1 } },
    skipped: { damagedLines: 1 },
  });
});

test("a call is judged as the original session has it, whatever its fork is named", async () => {
  const world = scratch({ ...CONFIG, "project/vault/key": "" });
  const use = (cwd) => ({ ...claudeUse(cwd, "Bash", { command: "cat key" }), timestamp: "2026-01-02T03:04:05Z" });
  const start = { type: "user", sessionId: "s", cwd: world.cwd };
  world.put("sessions/z.jsonl", lines(start, use(`${world.cwd}/vault`)));
  await setTimeout(50);
  world.put("sessions/a.jsonl", lines(start, use(world.cwd)));
  expect(replay(world, "../sessions").totals).toEqual({ allow: 0, ask: 0, deny: 1 });
});
