import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { type Answer, createDecider, fileStore, openProject } from "@gatehouse/runtime";
import { expect, test } from "vitest";
import { GLOBAL_CONFIG, gatehouse, scratch, type World } from "./run.ts";

function sessionIn(world: World, id: string, folder = "project") {
  const machine = { home: world.home, agentDir: world.agentDir, tempDir: world.path("tmp") };
  const session = { id, store: fileStore(world.path(id)) };
  const project = openProject({ cwd: world.path(folder), machine, session });
  async function run(command: string, answer: Answer = { kind: "unanswered", cause: "time is up" }) {
    const decider = createDecider(project, { asker: () => ({ who: "user", ask: async () => answer }) });
    await decider.decide({ call: { tool: "bash", input: { command } } });
  }
  return { run, logs: project.logs, file: project.files.reviewLog };
}

const log = (world: World, ...args: string[]) => gatehouse(world, ["log", ...args]);
const idsIn = (world: World, ...args: string[]) =>
  JSON.parse(log(world, "--json", ...args).stdout).sessions.map(({ sessionId }) => sessionId);

test("shows what was asked, denied and changed", async () => {
  const push = { action: "deny", reason: "Mine." };
  const world = scratch({ [GLOBAL_CONFIG]: { preset: "standard", permission: { bash: { "git push *": push } } } });
  const { run, logs } = sessionIn(world, "night");
  for (const command of ["ls", "make", "make", "git push"]) await run(command);
  await run("TOKEN=hunter2 npm test", { kind: "once" });
  await run("cargo '\x1b[2J'", { kind: "deny", reason: "no" });
  for (const change of ["added", "modified"])
    logs.note("review", "files.changed", { changes: [{ path: "a", change }] });

  const { stdout } = log(world);
  expect(stdout.replace(/(\d{4}-\S+ )?\d\d:\d\d( to .*)?/g, "TIME")).toBe(`Session night in ${world.cwd}, TIME
  Asked, and nobody answered: 2 calls
    TIME  bash make  (2 times)
           it may do more than read; time is up
  Denied: 2 calls
    TIME  bash git push
           rule: bash "git push *"; Mine.
    TIME  bash cargo '\\x1b[2J'
           by you; it may do more than read; no
  Asked and approved: 1 call
    TIME  bash TOKEN=[masked] npm test
           by you; it runs npm test (it may do more than read)
  Changed: 1 file
    TIME  added     a
`);
});

test("picks sessions by project, by id and by number, over a rotation and a torn line", async () => {
  const world = scratch({ "project/sub/a": "", "project2/a": "" });
  const first = sessionIn(world, "first");
  await first.run("make");
  renameSync(first.file, `${first.file}.1`);
  appendFileSync(first.file, '{"version":1,"ev');
  await sessionIn(world, "beside", "project2").run("make");
  await sessionIn(world, "below", "project/sub").run("make");
  expect(idsIn(world)).toEqual(["first", "below"]);
  expect(idsIn(world, "--all")).toEqual(["first", "beside", "below"]);
  expect(idsIn(world, "--session", "bes")).toEqual(["beside"]);
  expect(log(world, "--last", "1").stdout).toContain("Not shown: 1 earlier session and 1 other session.");
});

test("reads a line that names no project, and shows it in the user's time", () => {
  const world = scratch();
  const head = { version: 1, timestamp: "2026-03-01T23:30:00.000Z", event: "permission_request.blocked" };
  const line = { ...head, decidedBy: "policy", sessionId: "old", toolName: "read", path: "/x/.env" };
  const { file } = sessionIn(world, "new");
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, `${JSON.stringify(line)}\n${JSON.stringify({ ...line, timestamp: "soon" })}\n`);
  expect(log(world).stdout).toContain("Not shown: 1 other session");
  const { stdout } = gatehouse(world, ["log", "--all"], { env: { TZ: "Asia/Tokyo" } });
  expect(stdout).toContain("Session old, 2026-03-02 08:30\n  Denied: 1 call\n    08:30  read /x/.env");
});

test("opens a log that the first release wrote, and adds to it", async () => {
  const world = scratch();
  const { file, run } = sessionIn(world, "new");
  const stored = readFileSync(new URL("fixtures/review-log-v1.jsonl", import.meta.url), "utf8");
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, stored);
  await run("cargo build");
  expect(readFileSync(file, "utf8").startsWith(stored)).toBe(true);
  const { stdout } = log(world, "--all");
  const shown = [
    "npm test",
    "bash make",
    "git push",
    "Leave pushing to me.",
    "/.env",
    "Use the example.",
    "hub:merge",
    "cargo build",
  ];
  expect(shown.filter((text) => !stdout.includes(text))).toEqual([]);
});

test("says so when there is no log, and refuses a pipe in its place", () => {
  const world = scratch();
  expect(log(world)).toMatchObject({ code: 0, stdout: expect.stringContaining("nothing that was asked") });
  const { file } = sessionIn(world, "any");
  mkdirSync(dirname(file), { recursive: true });
  execFileSync("mkfifo", [file]);
  expect(log(world)).toMatchObject({ code: 1, stdout: expect.stringContaining("is not a regular file") });
  expect(log(world, "--last", "0").stderr).toContain("--last takes a number");
});
