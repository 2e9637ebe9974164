import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { AutocompleteItem } from "@earendil-works/pi-tui";
import { visibleText } from "@gatehouse/gates";
import {
  approvalsReport,
  decisionReport,
  filesReport,
  type Granted,
  listGranted,
  messageOf,
  rulesReport,
} from "@gatehouse/runtime";
import { AUTO_APPROVE_USAGE, describeAutoApprove, switchAutoApprove } from "./auto-approve.ts";
import { LOG_OPERANDS, log } from "./log.ts";
import { MODE_OPERANDS, mode } from "./mode.ts";
import { undo } from "./undo.ts";
import type { PermissionsView } from "./view.ts";

/** Returns what to tell the user, and throws what went wrong. */
type Run = (view: PermissionsView, words: readonly string[], ctx: ExtensionContext) => string | Promise<string>;

interface Verb {
  description: string;
  /** Completions of what follows the verb. Without a list, nothing may follow. */
  operands?: readonly string[];
  run: Run;
}

const AUTO_APPROVE_OPERANDS = ["on", "off", "status"].concat(
  ["on", "off"].flatMap((position) => ["own", "forwarded", "agent "].map((scope) => `${position} ${scope}`)),
);

const VERBS: ReadonlyMap<string, Verb> = new Map<string, Verb>([
  ["show", { description: "The rules, the approvals and auto-approve", run: show }],
  ["rules", { description: "Every rule, the preset's too, with its source", run: rules }],
  ["approvals", { description: "What you have approved", run: approvals }],
  [
    "revoke",
    {
      description: "Take back an approval: pick one, or give its number, its pattern or all",
      operands: [],
      run: revoke,
    },
  ],
  ["why", { description: "Explain the last decision", run: why }],
  [
    "log",
    {
      description: "What was asked, denied and changed: in this project, this session or all",
      operands: LOG_OPERANDS,
      run: log,
    },
  ],
  ["undo", { description: "Put back what the last call changed; or list, or a number", operands: ["list"], run: undo }],
  ["mode", { description: "Show the preset, or pick one for this session", operands: MODE_OPERANDS, run: mode }],
  ["auto-approve", { description: AUTO_APPROVE_USAGE, operands: AUTO_APPROVE_OPERANDS, run: autoApprove }],
  ["path", { description: "Where the configs, the approvals and the log are", run: path }],
  ["reset", { description: "Drop this session's approvals and switch auto-approve off", run: reset }],
  ["help", { description: "This list", run: help }],
]);

/** Registers `/permissions`, and the two names that pi-permission-system's users know. */
export function registerPermissionsCommands(
  pi: Pick<ExtensionAPI, "registerCommand">,
  viewOf: (ctx: ExtensionContext) => PermissionsView,
): void {
  const register = (name: string, description: string, run: Run, completions: AutocompleteItem[]): void =>
    pi.registerCommand(name, {
      description,
      getArgumentCompletions: (typed) => complete(completions, typed),
      handler: async (text, ctx) => {
        // Standard output may be a stream of JSON.
        const tell = (message: string, level: "info" | "error") =>
          ctx.hasUI ? ctx.ui.notify(message, level) : console.error(message);
        try {
          const view = viewOf(ctx);
          tell(await run(view, text.split(/\s+/).filter(Boolean), ctx), "info");
          await view.showStatus();
        } catch (error) {
          tell(visibleText(messageOf(error)), "error");
        }
      },
    });
  const item = (value: string): AutocompleteItem => ({ value, label: value });
  const verbs = [...VERBS].flatMap(([name, { description, operands = [] }]) => [
    { ...item(name), description },
    ...operands.map((operand) => item(`${name} ${operand}`)),
  ]);
  register("permissions", "Show rules and approvals, revoke one, or explain the last decision", dispatch, verbs);
  register("permission-system", "The same as /permissions", dispatch, verbs);
  register("permission-system:auto-approve", AUTO_APPROVE_USAGE, autoApprove, AUTO_APPROVE_OPERANDS.map(item));
}

/** Completes the word that is being typed. A finished word gets no list, which would swallow Enter. */
function complete(items: readonly AutocompleteItem[], typed: string): AutocompleteItem[] | null {
  const start = typed.trimStart();
  const matches = items.filter(
    ({ value }) => value !== start && value.startsWith(start) && !value.slice(start.length).trimEnd().includes(" "),
  );
  return matches.length > 0 ? matches : null;
}

function dispatch(view: PermissionsView, words: readonly string[], ctx: ExtensionContext): ReturnType<Run> {
  const [name = "show", ...rest] = words;
  const verb = VERBS.get(name);
  if (!verb) throw new Error(`/permissions has no "${name}". Use one of: ${[...VERBS.keys()].join(", ")}.`);
  if (!verb.operands && rest.length > 0) throw new Error(`/permissions ${name} takes no argument.`);
  return verb.run(view, rest, ctx);
}

function show(view: PermissionsView): string {
  const status = `${describeAutoApprove(view.autoApprove())} /permissions help lists the other commands.`;
  return [rulesReport(view.project.policy(), view.project.home, true), approvals(view), status].join("\n\n");
}

function rules(view: PermissionsView): string {
  return rulesReport(view.project.policy(), view.project.home);
}

function approvals(view: PermissionsView): string {
  return approvalsReport(view.project.approvals.list(), view.project.paths);
}

function why(view: PermissionsView): string {
  return decisionReport(view.lastDecision(), view.project.paths);
}

function path(view: PermissionsView): string {
  return filesReport(view.project.files, view.project.home);
}

function help(): string {
  return [...VERBS].map(([name, { description }]) => `/permissions ${name.padEnd(13)} ${description}`).join("\n");
}

async function revoke(view: PermissionsView, words: readonly string[], ctx: ExtensionContext): Promise<string> {
  const granted = listGranted(view.project.approvals.list(), view.project.paths);
  if (granted.length === 0) return "No approvals.";
  let chosen: Granted[];
  if (words.length === 0) {
    const labels = granted.map(({ label }) => label);
    const picked = await ctx.ui.select("Revoke which approval?", labels);
    chosen = granted.filter(({ label }) => label === picked);
  } else {
    const typed = words.join(" ");
    chosen = granted.filter(
      ({ pattern, text }) => typed === "all" || ([pattern, text].includes(typed) && !/^\d+$/.test(typed)),
    );
    if (chosen.length === 0) chosen = [...new Set(words.map((word) => numbered(granted, word)))];
  }
  for (const each of chosen.flatMap(({ held }) => held)) await view.project.approvals.revoke(each);
  return chosen.map(({ label }) => `Revoked ${label}`).join("\n") || "Nothing was revoked.";
}

function numbered(granted: readonly Granted[], word: string): Granted {
  const found = /^\d+$/.test(word) ? granted[Number(word) - 1] : undefined;
  if (!found)
    throw new Error(`There is no approval "${word}". Give a number from 1 to ${granted.length}, a pattern, or all.`);
  return found;
}

function autoApprove(view: PermissionsView, words: readonly string[]): string {
  if (words.length > 0 && words.join(" ") !== "status") {
    const next = switchAutoApprove(view.autoApprove(), words);
    if (!next) throw new Error(`auto-approve takes ${AUTO_APPROVE_USAGE}.`);
    view.setAutoApprove(next);
  }
  return describeAutoApprove(view.autoApprove());
}

async function reset(view: PermissionsView): Promise<string> {
  view.setAutoApprove({ own: false, forwarded: false, agents: new Map() });
  for (const held of view.project.approvals.list().filter(({ lifetime }) => lifetime === "session"))
    await view.project.approvals.revoke(held);
  return "This session's approvals are dropped and auto-approve is off. Configs and lasting approvals are unchanged.";
}
