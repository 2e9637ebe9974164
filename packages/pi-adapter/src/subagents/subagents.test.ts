import { type ChildProcess, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { connect, createServer } from "node:net";
import { basename, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import type { Answer } from "@gatehouse/runtime";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { promptFor } from "../../test/prompts.ts";
import { ownAddress, prepareAddress } from "./address.ts";
import { askParent, findParent, serveChildren, trackInProcessChildren } from "./index.ts";
import { MAX_MESSAGE_BYTES } from "./messages.ts";
import type { ServeOptions } from "./serve-children.ts";

const SCRIPT = join(import.meta.dirname, "../../test/subagent-process.ts");
const request = { call: { tool: "bash", input: { command: "make" } }, cwd: "/", prompt: promptFor("make") };
const patience = { timeout: 60_000 };
let agentDir: string;

beforeEach(() => {
  agentDir = mkdtempSync("/tmp/sub-");
  vi.stubEnv("TMPDIR", agentDir);
  for (const name of ["GATEHOUSE_PARENTS", "PI_SUBAGENT_PARENT_SESSION", "PI_AGENT_ROUTER_PARENT_SESSION_ID"]) {
    vi.stubEnv(name, undefined);
  }
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(agentDir, { recursive: true });
});

function serve(onAsk: ServeOptions["onAsk"] = async () => ({ kind: "once" }), sessionId = "root") {
  const mock = vi.fn(onAsk);
  const { close } = serveChildren({ agentDir, sessionId, onAsk: mock });
  onTestFinished(close);
  return { close, onAsk: mock, asked: () => vi.waitFor(() => expect(mock).toHaveBeenCalled(), patience) };
}

function start(role: string, sessionId = "child", env = process.env) {
  const child = spawn(process.execPath, [SCRIPT, role, agentDir, sessionId], { env });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

const answerOf = async ({ stdout }: ChildProcess) => JSON.parse(stdout ? await text(stdout) : "");
const never = () => new Promise<Answer>(() => {});
const root = () => ({ sessionId: "root", agentDir });
const unanswered = (cause: string) => ({ kind: "unanswered", cause: expect.stringContaining(cause) });

test.each(["ask", "spawn"])("a child and a grandchild reach the parent: %s", async (role) => {
  const { onAsk } = serve(async () => ({ kind: "deny", reason: "no\nway" }));
  expect(await answerOf(start(role))).toEqual({ kind: "deny", reason: "no\nway" });
  expect(onAsk.mock.calls[0]?.[0]).toEqual(request);
});

test.each(["PI_SUBAGENT_PARENT_SESSION", "PI_AGENT_ROUTER_PARENT_SESSION_ID"])("%s is enough", async (name) => {
  serve();
  expect(await answerOf(start("ask", "child", { TMPDIR: agentDir, [name]: "root" }))).toEqual({ kind: "once" });
});

test("a session is not its own parent, nor that of a stranger in its process", () => {
  serve();
  const env = { ...process.env, PI_SUBAGENT_PARENT_SESSION: "root" };
  expect(findParent({ env, sessionId: "root", agentDir })).toBeUndefined();
  expect(findParent({ env: process.env, sessionId: "other", agentDir })).toBeUndefined();
  expect(findParent({ env: { GATEHOUSE_PARENTS: "{" }, sessionId: "other", agentDir })).toBeUndefined();
});

test("a grandchild in the same process reaches the root, until it is disposed", async () => {
  serve();
  const bus = new EventEmitter();
  trackInProcessChildren({
    on(name, handler) {
      bus.on(name, handler);
      return () => void bus.off(name, handler);
    },
  });
  bus.emit("subagents:child:session-created", null);
  bus.emit("subagents:child:session-created", { sessionId: "a", parentSessionId: "root" });
  bus.emit("subagents:child:session-created", { sessionId: "b", parentSessionId: "a" });
  const parent = findParent({ env: process.env, sessionId: "b", agentDir });
  expect(parent && (await askParent(parent, request, {}))).toEqual({ kind: "once" });
  for (const sessionId of ["a", "b"]) bus.emit("subagents:child:disposed", { sessionId });
  expect(findParent({ env: process.env, sessionId: "b", agentDir })).toBeUndefined();
});

test("an ask outlives the parent's reload", async () => {
  const before = serve(never);
  const answer = answerOf(start("ask"));
  await before.asked();
  before.close();
  serve();
  before.close();
  expect(await answer).toEqual({ kind: "once" });
  expect(before.onAsk.mock.calls[0]?.[1].aborted).toBe(true);
});

test("a child that is killed closes the parent's dialog", async () => {
  const { onAsk, asked } = serve(never);
  const child = start("ask");
  await asked();
  child.kill("SIGKILL");
  await vi.waitFor(() => expect(onAsk.mock.calls[0]?.[1].aborted).toBe(true), patience);
});

test("a parent that is killed in mid-dialog leaves the child with the cause", async () => {
  const parent = start("hang", "root");
  await once(parent.stdout, "data");
  const answer = askParent(root(), request, {});
  await once(parent.stdout, "data");
  parent.kill("SIGKILL");
  expect(await answer).toEqual(unanswered("the parent session is gone"));
});

test("the socket of a killed parent is removed by the next, and a live one's is not", async () => {
  const [killed, live] = [start("hang", "killed"), start("hang", "live")];
  await Promise.all([once(killed.stdout, "data"), once(live.stdout, "data")]);
  killed.kill("SIGKILL");
  await once(killed, "exit");
  serve();
  const address = ownAddress(agentDir, "root");
  const others = () => readdirSync(dirname(address)).filter((name) => name !== basename(address));
  await vi.waitFor(() => expect(others()).toEqual([expect.stringMatching(`-${live.pid}$`)]), patience);
});

test("serving does not keep a process alive, and closing removes the marker", async () => {
  expect(await once(start("serve"), "exit")).toEqual([0, null]);
  serve().close();
  expect(process.env.GATEHOUSE_PARENTS).toBeUndefined();
});

test("a timeout, an abort, a parent's error and a huge call are all unanswered", async () => {
  serve(never);
  expect(await askParent(root(), request, { timeoutMs: 20 })).toMatchObject(unanswered("did not answer within 0.02 s"));
  expect(await askParent(root(), request, { signal: AbortSignal.timeout(20) })).toEqual(unanswered("aborted"));
  serve(() => Promise.reject(new Error("broken")));
  expect(await askParent(root(), request, {})).toEqual(unanswered("broken"));
  const huge = { ...request, cwd: "x".repeat(MAX_MESSAGE_BYTES) };
  expect(await askParent(root(), huge, {})).toEqual(unanswered("too large"));
});

test.each([
  ["is not JSON", () => "hello\n"],
  ["another version", () => `${JSON.stringify({ version: 2, body: request })}\n`],
  ["is malformed", () => `${JSON.stringify({ version: 1, body: { ...request, prompt: promptFor("x", []) } })}\n`],
  ["is too large", () => "x".repeat(MAX_MESSAGE_BYTES + 1)],
])("the parent refuses a request: %s", async (cause, message) => {
  const { onAsk } = serve();
  const socket = connect(ownAddress(agentDir, "root"));
  socket.write(message());
  expect(JSON.parse(await text(socket)).body).toEqual(unanswered(cause));
  expect(onAsk).not.toHaveBeenCalled();
});

test("the child refuses a malformed answer", async () => {
  const address = ownAddress(agentDir, "root");
  prepareAddress(address);
  const body = { kind: "approve", lifetime: "session", approvals: [{}] };
  const server = createServer((socket) => socket.resume().end(`${JSON.stringify({ version: 1, body })}\n`));
  onTestFinished(() => void server.close());
  server.listen(address);
  expect(await askParent(root(), request, {})).toEqual(unanswered("is malformed"));
});

test.each(["open to others", "a link"])("neither end uses a folder that is %s", async (fault) => {
  const address = ownAddress(agentDir, "root");
  if (fault === "a link") {
    symlinkSync(agentDir, dirname(address));
  } else {
    mkdirSync(dirname(address));
    chmodSync(dirname(address), 0o755);
  }
  const { onAsk } = serve();
  expect(await answerOf(start("ask"))).toEqual(unanswered("is not private"));
  expect(onAsk).not.toHaveBeenCalled();
});

test("a temp folder that is too deep for a socket is passed over", async () => {
  vi.stubEnv("TMPDIR", join(agentDir, "x".repeat(100)));
  serve();
  expect(await answerOf(start("ask"))).toEqual({ kind: "once" });
});
