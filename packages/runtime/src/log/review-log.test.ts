import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Finding, Verdict } from "@gatehouse/gates";
import { afterEach, beforeEach, expect, test } from "vitest";
import { ROTATE_AT_BYTES } from "./append-line.ts";
import { openReviewLog, type ReviewEntry } from "./review-log.ts";

const settings = { permissionReviewLog: true, reviewLogFieldMaxWidth: 1000 };
const owner = { project: "/home/me/app", sessionId: "s1" };
let folder: string;
let file: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "review-log-"));
  file = join(folder, "review.jsonl");
});
afterEach(() => rmSync(folder, { recursive: true }));

const position = { file: "/home/me/config.json", line: 4, column: 3 };
const rule = { surface: "bash", pattern: "*", action: "ask", origin: "global", position } as const;

function running(value: string): Finding {
  return { action: "ask", gate: "bash", effect: "run", value, summary: "runs it", rule };
}

function writing(value: string): Finding {
  return { ...running(value), gate: "path", effect: "write" };
}

function verdictOn(command: string, findings = [running(command)]): Verdict {
  return { action: "ask", tool: "bash", command, findings, usesEnvironment: false };
}

function entry(verdict = verdictOn("make all")): ReviewEntry {
  return { verdict, resolution: "user_denied", decidedBy: "user", requestId: "r1", reason: "not now" };
}
const text = () => readFileSync(file, "utf8");
const last = () => JSON.parse(text().trimEnd().split("\n").at(-1) ?? "");

test("records the decision, its rule and who decided, for the owner alone", () => {
  file = join(folder, "new", "review.jsonl");
  openReviewLog(file, owner).record(entry(), settings);
  expect(last()).toMatchObject({
    version: 1,
    event: "permission_request.denied",
    resolution: "user_denied",
    decidedBy: "user",
    command: "make all",
    executedUnit: "make all",
    surface: "bash",
    matchedPattern: "*",
    ruleFile: "/home/me/config.json",
    ruleLine: 4,
    denialReason: "not now",
  });
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("keeps secrets and the environment's values out", () => {
  const expanded = { ...writing("value-from-env"), span: { start: 0, end: 8 } };
  const log = openReviewLog(file, owner);
  log.record(entry({ ...verdictOn("touch $X", [expanded]), usesEnvironment: true }), settings);
  log.record({ ...entry(verdictOn("login --password hunter2")), reason: "use TOKEN=hunter2" }, settings);
  log.note("example", { nested: [{ apiKey: "hunter2" }] });
  expect(text().trimEnd().split("\n")).toHaveLength(3);
  expect(text()).not.toMatch(/hunter2|value-from-env/);
});

test("bounds a line, and keeps it inert in a terminal", () => {
  const command = `\x1b\u009b\u202e\u2028${"x".repeat(5000)}`;
  const findings = Array.from({ length: 25 }, () => running(command));
  openReviewLog(file, owner).record(entry(verdictOn(command, findings)), { ...settings, reviewLogFieldMaxWidth: 8 });
  expect(text()).toMatch(/^[ -~…]+\n$/);
  expect(last()).toMatchObject({ command: `${command.slice(0, 8)}…`, findingsOmitted: 5, resolution: "user_denied" });
});

test("tightens an open file, and starts a new line after a torn one", () => {
  writeFileSync(file, '{"torn', { mode: 0o644 });
  openReviewLog(file, owner).note("example", { version: 9 });
  expect(last()).toMatchObject({ event: "example", version: 1 });
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("rotates a full file", () => {
  writeFileSync(file, "\n".repeat(ROTATE_AT_BYTES));
  openReviewLog(file, owner).record(entry(), settings);
  expect(statSync(`${file}.1`).size).toBe(ROTATE_AT_BYTES);
  expect(JSON.parse(text()).requestId).toBe("r1");
});

test("writes nothing when it is switched off", () => {
  openReviewLog(file, owner).record(entry(), { ...settings, permissionReviewLog: false });
  expect(existsSync(file)).toBe(false);
});

test("survives a folder in its place and details that are not JSON, then recovers", () => {
  const log = openReviewLog(file, owner);
  mkdirSync(file);
  log.record(entry(), settings);
  rmSync(file, { recursive: true });
  log.note("example", { count: 1n });
  log.record(entry(), settings);
  expect(JSON.parse(text()).requestId).toBe("r1");
});

test.runIf(existsSync("/dev/full"))("survives a full disk", () => {
  expect(() => openReviewLog("/dev/full", owner).record(entry(), settings)).not.toThrow();
});
