import * as z from "zod/mini";
import { PRESET_NAMES } from "../presets.ts";
import type { Action, Example, PresetName, ProgramDescription, Rule, ScopeSettings, Settings } from "../types.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";

export const ACTIONS: readonly Action[] = ["allow", "ask", "deny"];
export const MAX_REASON = 500;
const MAX_LIST = 1000;

/** Keys of pi-permission-system that are accepted and do nothing, each with what to use instead. */
export const IGNORED_KEYS: ReadonlyMap<string, string> = new Map([
  ["yoloMode", "Start Pi with --auto-approve, or use /permissions auto-approve on"],
  ["doublePressToConfirm", "Remove it: the dialog takes one key for each answer"],
  ["toolInputPreviewMaxLength", "Remove it: the dialog scrolls, and promptMaxRows sets its height"],
  ["toolTextSummaryMaxLength", "Remove it: the dialog scrolls, and promptMaxRows sets its height"],
  ["promptFieldMaxWidth", "Remove it: the dialog wraps long text, and promptMaxRows sets its height"],
]);

/** A config without its rules, which are read entry by entry to keep their order. */
export interface Options extends ScopeSettings {
  preset?: PresetName;
  $schema?: string;
  yoloMode?: boolean;
  doublePressToConfirm?: boolean;
  toolInputPreviewMaxLength?: number;
  toolTextSummaryMaxLength?: number;
  promptFieldMaxWidth?: number;
}

function described<T extends z.ZodMiniType>(schema: T, description: string, fallback?: unknown): z.ZodMiniOptional<T> {
  const optional = z.optional(schema);
  z.globalRegistry.add(optional, { description, ...(fallback !== undefined && { default: fallback }) });
  return optional;
}

// Building every schema would take a fifth of Gatehouse's start, so each is built when a config uses it.
const list = <T extends z.ZodMiniType>(item: T): z.ZodMiniArray<T> => z.array(item).check(z.maxLength(MAX_LIST));
const text = (): z.ZodMiniString => z.string().check(z.minLength(1));
const positive = (): z.ZodMiniType<number> => z.int().check(z.gte(1));
const action = (): z.ZodMiniType<Action> => z.enum(ACTIONS);

function programs(): z.ZodMiniType<Record<string, ProgramDescription>> {
  const access = z.enum(["read", "write"]);
  const wrapper = z.strictObject({
    valueOptions: described(list(text()), "Its options that take a value."),
    operands: described(z.int().check(z.gte(0)), "How many operands of its own come before the command."),
  });
  const program: z.ZodMiniType<ProgramDescription> = z.strictObject({
    effects: described(
      z.union([access, list(access)]),
      "What it does to its operands; [] says that they are not files.",
    ),
    unlessOption: described(list(text()), "With one of these options the description does not hold."),
    subcommands: described(
      z.lazy(() => z.record(z.string(), z.union([access, list(access), program]))),
      "Descriptions by subcommand, or only their effects.",
    ),
    wrapper: described(z.union([z.boolean(), wrapper]), "It runs the command that follows its options."),
  });
  return z.record(z.string(), program);
}

function shellTools(): z.ZodMiniType<Settings["shellTools"]> {
  return z.record(z.string(), z.strictObject({ commandArgument: text(), workdirArgument: z.optional(text()) }));
}

function examples(): z.ZodMiniType<Example[]> {
  const files = described(list(text()), "Files that are taken to exist. One that ends in a slash is a folder.");
  const command = z.strictObject({ command: z.string(), expect: action(), files });
  const call = z.strictObject({ tool: text(), input: z.record(z.string(), z.unknown()), expect: action(), files });
  return list(z.union([command, call]));
}

function dialogKeys(): z.ZodMiniType<Options["permissionDialogKeys"]> {
  const key = z.optional(text());
  return z.strictObject({ approve: key, approveSession: key, approveSessionBoth: key, deny: key, denyWithReason: key });
}

const NO_EFFECT = "Accepted, and has no effect.";

const OPTIONS: { [Key in keyof Options]-?: [schema: () => z.ZodMiniType<Options[Key]>, description: string] } = {
  $schema: [z.string, "The address of this schema, for editors."],
  preset: [() => z.enum(PRESET_NAMES), "Built-in rules that lie under your own."],
  sandbox: [z.boolean, "Have the OS hold commands to the policy. The preset `sandboxed` turns it on."],
  shellTools: [shellTools, "Other tools that run shell commands, with the arguments for the command and its folder."],
  commandEffects: [programs, "Programs that Gatehouse does not know, by base name."],
  piInfrastructureReadPaths: [() => list(text()), "Outside folders or patterns that read tools may see unasked."],
  examples: [examples, "Calls with their expected verdicts, checked by `gatehouse lint`."],
  permissionReviewLog: [z.boolean, "Log asked and denied calls."],
  undo: [z.boolean, "Keep what a call is about to change, so that it can be undone. On under a preset."],
  debugLog: [z.boolean, "Write a debug log."],
  reviewLogFieldMaxWidth: [positive, "Characters kept of each log field."],
  forwardingTimeoutMs: [positive, "How long a subagent waits for an answer."],
  promptTimeoutMs: [positive, "An unanswered dialog denies after this long."],
  promptMaxRows: [positive, "The dialog's greatest height."],
  promptNotifications: [() => list(z.enum(["bell", "osc9", "osc777"])), "How the terminal signals a dialog."],
  permissionDialogKeys: [dialogKeys, "The dialog's keys."],
  authorizerChain: [() => list(text()), "Registered authorizers that may answer an ask before you, in order."],
  yoloMode: [z.boolean, `${NO_EFFECT} Use --auto-approve.`],
  doublePressToConfirm: [z.boolean, NO_EFFECT],
  toolInputPreviewMaxLength: [z.int, NO_EFFECT],
  toolTextSummaryMaxLength: [z.int, NO_EFFECT],
  promptFieldMaxWidth: [z.int, NO_EFFECT],
};

export const OPTION_KEYS: readonly string[] = Object.keys(OPTIONS);

export function isOptionKey(key: string): key is keyof Options {
  return Object.hasOwn(OPTIONS, key);
}

/** Checks one top-level entry. The issues' paths start below its key. */
export function checkOption(key: keyof Options, value: unknown): { options: Options; issues: z.core.$ZodIssue[] } {
  const [schema] = OPTIONS[key];
  const { data, error } = z.safeParse<z.ZodMiniType>(schema(), value);
  return error ? { options: {}, issues: error.issues } : { options: { [key]: data }, issues: [] };
}

/** A rule that says more than its action. */
export function longFormSchema(): z.ZodMiniType<Pick<Rule, "action" | "reason" | "locked" | "only">> {
  const reason = described(z.string().check(z.maxLength(MAX_REASON)), "Shown when the rule asks or denies.");
  const locked = described(z.boolean(), "No later scope, such as a project's config, can lift this deny.");
  return z.union([
    z.strictObject({ action: z.enum(["deny"]), reason, locked }),
    z.strictObject({ action: z.enum(["ask"]), reason }),
    z.strictObject({ action: z.enum(["allow"]), only: z.enum(["ordinary", "read-only"]) }),
  ]);
}

/** The whole file, for the JSON Schema. */
export function configSchema(): z.ZodMiniType {
  const surface = z.union([action(), z.record(z.string(), z.union([action(), longFormSchema()]))]);
  const named = (description: string): z.ZodMiniType => described(surface, description);
  const permission = z.catchall(
    z.object({
      "*": described(action(), "For whatever has no rule.", "ask"),
      bash: named("Commands. Also takes <read-only>, <edits>, <unresolved>, <destroys>, <publishes> and <secrets>."),
      path: named("Files, for every tool and command."),
      path_read: named("Files that are read."),
      path_write: named("Files that are written."),
      external_directory: named("Files outside the project."),
      external_directory_read: named("Files outside the project that are read."),
      external_directory_write: named("Files outside the project that are written."),
      mcp: named("MCP servers and tools."),
      network: named("Hosts that a command or a tool's URL names, such as *.example.com or localhost:3000."),
      sandbox_network: named("Confined commands that get the network."),
      sandbox_outside: named("Commands that run outside the sandbox, for the user's credentials or a daemon."),
      sandbox_env: named("Secret variables that confined commands get, by name."),
      skill: named("Skills, by name."),
    }),
    surface,
  );
  const rules = described(permission, "Rules by surface or tool name. The last matching pattern wins.");
  const defaults = new Map(Object.entries(DEFAULT_SETTINGS));
  const options = Object.entries(OPTIONS).map(([key, [schema, description]]) => [
    key,
    described<z.ZodMiniType>(schema(), description, defaults.get(key)),
  ]);
  return z.strictObject({ ...Object.fromEntries(options), permission: rules });
}
