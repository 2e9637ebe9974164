import { spawn } from "node:child_process";
import { type ModelRequest, type ScriptedCall, startModel } from "./scripted-model.ts";
import { PI_CLI, setUpPi, type World } from "./world.ts";

export { ADAPTER, GLOBAL_CONFIG, makeWorld, PROJECT_CONFIG, type World } from "./world.ts";

interface Dialog {
  method: string;
  title: string;
  options: string[];
}

export interface Call extends ScriptedCall {
  id: string;
  /** Set on a call that a codemode script made. */
  parentId?: string;
  /** Pi ended the call without running it. */
  blocked?: boolean;
  /** What the model is told. */
  text?: string;
  details?: unknown;
  /** While calls overlap, a dialog counts for the newest unfinished one. */
  dialogs: Dialog[];
}

export interface Run {
  calls: Call[];
  dialogs: Dialog[];
  /** Notifications shown to the user. */
  notices: string[];
  /** Each text that the status line was given; a cleared one is empty. */
  statuses: string[];
  /** Errors that Pi caught in an extension. */
  errors: string[];
  requests: ModelRequest[];
  sessionFile?: string;
  stderr: string;
}

/** Sends an RPC command, and resolves with its response. */
type Send = (command: { type: string } & Record<string, unknown>) => Promise<PiEvent>;

/** One call, the sibling calls of one message, a prompt or `/command`, or code to run while Pi is idle. */
type Step = ScriptedCall | ScriptedCall[] | string | ((send: Send) => unknown);

/** Returns the text to answer with, or nothing to dismiss the dialog. */
export type OnDialog = (dialog: Dialog, send: Send) => string | undefined | Promise<string | undefined>;

export interface DriveOptions {
  steps: Step[];
  onDialog?: OnDialog;
  args?: string[];
  /** Pi's settings. `packages` defaults to this package. */
  settings?: Record<string, unknown>;
  env?: Record<string, string>;
  /** The script of another release of Pi. */
  cli?: string;
  /** `json` has no UI; it takes only calls as steps. */
  mode?: "rpc" | "json";
  /** The script of another Pi than the one that Gatehouse is developed against. */
  cli?: string;
}

/** The fields of Pi's events that matter here. */
interface PiEvent extends Partial<Dialog> {
  type: string;
  id?: string;
  success?: boolean;
  error?: string;
  data?: { disposition?: string; sessionFile?: string };
  message?: string;
  statusText?: string;
  toolCallId?: string;
  parentToolCallId?: string;
  toolName?: string;
  args?: Record<string, unknown>;
  isError?: boolean;
  durationMs?: number;
  result?: { content?: { text?: string }[]; details?: unknown };
}

/** Only Pi's terminal has `/reload`, so the other modes get it from this extension. */
const RELOAD_COMMAND = `export default (pi) => pi.registerCommand("reload", { handler: (_, ctx) => ctx.reload() });`;
const TIMEOUT_MS = 90_000;
const DIALOG_METHODS = ["select", "confirm", "input", "editor"];

export const bash = (command: string): ScriptedCall => ({ name: "bash", input: { command } });
export const read = (path: string): ScriptedCall => ({ name: "read", input: { path } });
export const write = (path: string): ScriptedCall => ({ name: "write", input: { path, content: "written\n" } });

/** Answers dialogs in turn: a pattern picks the first option that it matches, and a string is sent as it is. */
export function answers(...replies: (RegExp | string | undefined)[]): OnDialog {
  return ({ options }) => {
    const reply = replies.shift();
    return reply instanceof RegExp ? options.find((option) => reply.test(option)) : reply;
  };
}

function record(run: Run, event: PiEvent): void {
  const { type, method, toolCallId: id = "", result } = event;
  if (type === "extension_error") run.errors.push(event.error ?? "");
  if (method === "notify") run.notices.push(event.message ?? "");
  if (method === "setStatus") run.statuses.push(event.statusText ?? "");
  if (type === "tool_execution_start") {
    const { parentToolCallId: parentId, toolName: name = "", args: input = {} } = event;
    run.calls.push({ id, parentId, name, input, dialogs: [] });
  }
  if (type === "tool_execution_end") {
    Object.assign(run.calls.findLast((call) => call.id === id) ?? {}, {
      blocked: event.isError === true && event.durationMs === undefined,
      text: (result?.content ?? []).map((part) => part.text ?? "").join("\n"),
      details: result?.details,
    });
  }
}

/** Runs the real `pi` command in a world, against a model that makes the calls in `steps`. */
export async function drivePi(world: World, options: DriveOptions): Promise<Run> {
  const { steps, onDialog, args = [], mode = "rpc", cli = PI_CLI } = options;
  const queue: ScriptedCall[][] = [];
  const model = await startModel(() => queue.shift() ?? "done");
  setUpPi(world, model.port, options.settings);
  if (steps.includes("/reload")) world.put("home/.pi/agent/extensions/reload.js", RELOAD_COMMAND);

  const { requests } = model;
  const run: Run = { calls: [], dialogs: [], notices: [], statuses: [], errors: [], requests, stderr: "" };
  const child = spawn(process.execPath, [cli, "--mode", mode, ...args, ...(mode === "json" ? ["-p", "go"] : [])], {
    cwd: world.cwd,
    env: { ...world.env, ...options.env },
    timeout: TIMEOUT_MS,
    killSignal: "SIGKILL",
  });
  const exited = new Promise<number | null>((resolve) => child.on("close", resolve));
  const failure = Promise.withResolvers<never>();
  const responses = new Map<string | undefined, (event: PiEvent) => void>();
  let settled = Promise.withResolvers<void>();

  const post = (message: object) => child.stdin.write(`${JSON.stringify(message)}\n`);
  const send: Send = (command) =>
    new Promise((resolve) => {
      const id = `request${responses.size}`;
      responses.set(id, resolve);
      post({ ...command, id });
    });

  async function handle(line: string): Promise<void> {
    const event: PiEvent = JSON.parse(line);
    const { id, method = "", title = "", options = [] } = event;
    record(run, event);
    if (event.type === "response") responses.get(id)?.(event);
    if (event.type === "agent_settled") settled.resolve();
    if (!DIALOG_METHODS.includes(method)) return;

    const dialog = { method, title, options };
    run.dialogs.push(dialog);
    run.calls.findLast((call) => call.text === undefined)?.dialogs.push(dialog);
    const value = await onDialog?.(dialog, send);
    post({ type: "extension_ui_response", id, ...(value === undefined ? { cancelled: true } : { value }) });
  }

  async function prompt(message: string): Promise<void> {
    settled = Promise.withResolvers();
    const response = await send({ type: "prompt", message });
    if (!response.success) throw new Error(response.error);
    if (response.data?.disposition !== "handled") await settled.promise;
  }

  async function play(): Promise<void> {
    for (const step of steps) {
      if (typeof step === "object") {
        queue.push([step].flat());
        continue;
      }
      while (queue.length > 0) await prompt("go");
      await (typeof step === "string" ? prompt(step) : step(send));
    }
    if (mode === "json") return;
    while (queue.length > 0) await prompt("go");
    run.sessionFile = (await send({ type: "get_state" })).data?.sessionFile;
  }

  // Not readline: it would also split at U+2028.
  let partial = "";
  child.stdout.setEncoding("utf8").on("data", (data: string) => {
    const lines = (partial + data).split("\n");
    partial = lines.pop() ?? "";
    for (const line of lines) if (line) handle(line).catch(failure.reject);
  });
  child.stderr.on("data", (data) => {
    run.stderr += data;
  });
  child.stdin.on("error", () => {});
  exited.then((code) => failure.reject(new Error(`pi exited with ${code}: ${run.stderr}`)));

  try {
    await Promise.race([play(), failure.promise]);
  } finally {
    child.stdin.end();
    await exited;
    model.close();
  }
  if (child.exitCode !== 0) throw new Error(`pi exited with ${child.exitCode}: ${run.stderr}`);
  return run;
}
