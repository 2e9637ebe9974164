import { expect, test } from "vitest";
import { drivePi } from "../../pi-adapter/test/drive-pi.ts";
import { callLine, GLOBAL_CONFIG, gatehouse, scratch, session, type World } from "./run.ts";

const POLICY = { preset: "standard", permission: { bash: { "git push *": "deny" } } };

function replay(world: World, ...args: string[]) {
  const { code, stdout, stderr } = gatehouse(world, ["replay", "--json", ...args]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout);
}

test("finds a session that the real Pi wrote, and agrees with the extension on each call", async () => {
  const world = scratch({ [GLOBAL_CONFIG]: POLICY, "project/a.txt": "a" });
  const code = 'await tools.read({ path: "a.txt" }); await tools.bash({ command: "git push origin" })';
  const { calls } = await drivePi(world, {
    args: ["--tools", "read,bash,write,codemode"],
    steps: [
      { name: "bash", input: { command: "cat a.txt" } },
      { name: "write", input: { path: "b.txt", content: "b" } },
      { name: "bash", input: { command: "git push" } },
      { name: "codemode", input: { code } },
    ],
  });
  const live = { allow: 0, ask: 0, deny: 0 };
  for (const { dialogs, blocked } of calls) live[dialogs.length > 0 ? "ask" : blocked ? "deny" : "allow"]++;
  expect(live).toEqual({ allow: 3, ask: 1, deny: 2 });
  expect(replay(world)).toMatchObject({
    sessions: 1,
    totals: live,
    skipped: { damagedLines: 0, unrecordedCalls: 0 },
    denied: [{ text: "git push" }, { text: "git push origin" }],
  });
});

test("reports totals, denials and causes, and runs nothing", () => {
  const world = scratch({ [GLOBAL_CONFIG]: POLICY });
  world.put("s.jsonl", session(world.cwd, ["ls", "git push", "npm test", "npm test -- a; npm test -- b", "touch x"]));
  const { stdout } = gatehouse(world, ["replay", "../s.jsonl"]);
  expect(stdout).toContain("5 calls in 1 session\n  1 allowed  20.0%\n  3 asked    60.0%\n  1 denied   20.0%\n");
  expect(stdout).toMatch(/Denied\n {2}1 {2}git push\n +bash "git push \*" in /);
  expect(stdout).toContain("Top causes of prompts\n  2  runs npm test\n");
  expect(world.has("project/x")).toBe(false);
});

test("judges each session in its own folder, unless --cwd is given", () => {
  const world = scratch({ "other/a.txt": "" });
  world.put("all/deep/s.jsonl", session(world.path("other"), [["read", { path: world.path("other/a.txt") }]]));
  expect(replay(world, "../all").totals).toEqual({ allow: 1, ask: 0, deny: 0 });
  expect(replay(world, "../all", "--cwd", ".").totals).toEqual({ allow: 0, ask: 1, deny: 0 });
});

test("takes only this project's sessions from a shared sessionDir", () => {
  const world = scratch({ "home/.pi/agent/settings.json": { sessionDir: "~/all" } });
  expect(gatehouse(world, ["replay"]).stdout).toBe(
    "This project has no sessions in ~/all, and none of Claude Code or Codex.\n",
  );
  world.put("home/all/a.jsonl", session(world.cwd, ["ls"]));
  world.put("home/all/b.jsonl", session(world.home, ["ls", "ls"]));
  expect(replay(world)).toMatchObject({ sessions: 1, calls: 1 });
});

test("counts what a fork copied once, and a file that is named twice once", () => {
  const world = scratch();
  const copied = callLine("ls", { timestamp: "2026-01-01T00:00:00.000Z" });
  const own = callLine("pwd", { timestamp: "2026-01-03T00:00:00.000Z" });
  const header = { timestamp: "2026-01-02T00:00:00.000Z", parentSession: world.path("all/parent.jsonl") };
  world.put("all/parent.jsonl", session(world.cwd, []) + copied);
  world.put("all/fork.jsonl", `${session(world.cwd, [], header)}${copied}\n${own}`);
  expect(replay(world, "../all", "../all/parent.jsonl").calls).toBe(2);
  expect(replay(world, "../all/fork.jsonl").calls).toBe(2);
});

test("follows the session's active agent", () => {
  const world = scratch({ "home/.pi/agent/agents/careful.md": "---\npermission:\n  bash: deny\n---\n" });
  const switched = JSON.stringify({ type: "custom", customType: "active_agent", data: { name: "careful" } });
  world.put("s.jsonl", `${session(world.cwd, ["ls"])}${switched}\n${callLine("ls")}`);
  expect(replay(world, "../s.jsonl").totals).toEqual({ allow: 1, ask: 0, deny: 1 });
});

test("counts and skips what it cannot judge", () => {
  const world = scratch({ "all/other.jsonl": '{"level":"info"}\n' });
  const nested = { role: "toolResult", nestedCalls: { calls: [{ name: "write", argumentsBytes: 9000 }] } };
  const lines = [
    `\ufeff${session(world.cwd, ["echo '\u2028'", ["bash", { command: 5 }]])}`,
    "\0\0\0",
    "null",
    `{"type":"message","text":"${"x".repeat(33 * 1024 * 1024)}"}`,
    JSON.stringify({ type: "message", message: nested }),
    callLine(["write", { path: "big", content: "x".repeat(5_000_000) }]),
    callLine("ls").slice(0, 40),
  ];
  world.put("all/s.jsonl", lines.join("\n").replaceAll("\n", "\r\n"));
  expect(replay(world, "../all")).toMatchObject({
    totals: { allow: 1, ask: 1, deny: 0 },
    skipped: { damagedLines: 4, unrecordedCalls: 1, failedCalls: 1, otherFiles: 1 },
  });
  expect(gatehouse(world, ["replay", "../all"]).stdout).toMatch(/Skipped 4 damaged lines \(first at .*s\.jsonl:5: /);
});

test("--against lists what an edit changes", () => {
  const edited = { preset: "standard", permission: { bash: { "make *": "allow", "git log *": "deny" } } };
  const world = scratch({ [GLOBAL_CONFIG]: POLICY, "edited.json": edited });
  world.put("s.jsonl", session(world.cwd, ["ls", "ls; make", "ls; make", "git log", "git push"]));
  expect(replay(world, "../s.jsonl", "--against", "../edited.json").against).toMatchObject({
    totals: { allow: 3, ask: 1, deny: 1 },
    newlyAllowed: [{ text: "ls; make", count: 2, before: "ask", after: "allow", line: 3, rule: { pattern: "make *" } }],
    newlyStopped: [{ text: "git log", count: 1, before: "allow", after: "deny" }],
    noLongerDenied: [{ text: "git push", before: "deny", after: "ask" }],
  });
  const { stdout } = gatehouse(world, ["replay", "../s.jsonl", "--against", "../edited.json"]);
  expect(stdout).toContain("Newly allowed: 2 calls\n  2  ask -> allow  ls; make\n");
});

test("100,000 different calls replay in a small heap, with progress", { timeout: 600_000 }, () => {
  const world = scratch({ [GLOBAL_CONFIG]: POLICY });
  const kinds = ["git push origin b", "tool", "echo ", "cat /opt/x"];
  const padding = ` # ${"x".repeat(400)}`;
  const calls = Array.from({ length: 100_000 }, (_, n) => (n % 100 === 1 ? "make" : `${kinds[n % 4]}${n}${padding}`));
  world.put("s.jsonl", session(world.cwd, calls));
  const { stdout, stderr } = gatehouse(world, ["replay", "--json", "../s.jsonl"], {
    env: { NODE_OPTIONS: "--max-old-space-size=40" },
  });
  expect(stderr).toContain("Replaying: 50,000 calls");
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ totals: { allow: 25_000, ask: 50_000, deny: 25_000 }, complete: false });
  expect(report.causes).toContainEqual(expect.objectContaining({ cause: "runs make", count: 1000 }));
});
