import * as z from "zod/mini";
import type { Action, PresetName, ProgramDescription, ScopeSettings } from "../types.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";

export const ACTIONS: readonly Action[] = ["allow", "ask", "deny"];
export const MAX_REASON = 500;
const MAX_LIST = 1000;

/** Keys of pi-permission-system that are accepted and do nothing, each with what to use instead. */
export const IGNORED_KEYS: ReadonlyMap<string, string> = new Map([
  ["yoloMode", "Start Pi with --auto-approve, or use /permissions auto-approve"],
  ["doublePressToConfirm", "Remove it: the dialog takes one key for each answer"],
  ["toolInputPreviewMaxLength", "Remove it: the dialog scrolls, and promptMaxRows sets its height"],
  ["toolTextSummaryMaxLength", "Remove it: the dialog scrolls, and promptMaxRows sets its height"],
  ["promptFieldMaxWidth", "Remove it: the dialog wraps long text, and promptMaxRows sets its height"],
]);

/** A config without its rules, which are read entry by entry to keep their order. */
export interface Options extends ScopeSettings {
  preset?: PresetName;
}

function described<T extends z.ZodMiniType>(schema: T, description: string, fallback?: unknown): z.ZodMiniOptional<T> {
  const optional = z.optional(schema);
  z.globalRegistry.add(optional, { description, ...(fallback !== undefined && { default: fallback }) });
  return optional;
}

const list = <T extends z.ZodMiniType>(item: T): z.ZodMiniArray<T> => z.array(item).check(z.maxLength(MAX_LIST));
const text = z.string().check(z.minLength(1));
const positive = z.int().check(z.gte(1));
const action = z.enum(ACTIONS);
const access = z.enum(["read", "write"]);

const program: z.ZodMiniType<ProgramDescription> = z.strictObject({
  effects: described(z.union([access, list(access)]), "What it does to its operands; [] says that they are not files."),
  unlessOption: described(list(text), "With one of these options the description does not hold."),
  subcommands: described(
    z.record(
      z.string(),
      z.lazy(() => program),
    ),
    "Descriptions by subcommand.",
  ),
  wrapper: described(
    z.union([
      z.boolean(),
      z.strictObject({
        valueOptions: described(list(text), "Its options that take a value."),
        operands: described(z.int().check(z.gte(0)), "How many operands of its own come before the command."),
      }),
    ]),
    "It runs the command that follows its options.",
  ),
});

const example = z.union([
  z.strictObject({ command: z.string(), expect: action }),
  z.strictObject({ tool: text, input: z.record(z.string(), z.unknown()), expect: action }),
]);
const dialogKey = z.optional(text);
const defaults = DEFAULT_SETTINGS;
const noEffect = "Accepted, and has no effect.";

const optionShape = {
  $schema: described(z.string(), "The address of this schema, for editors."),
  preset: described(z.enum(["standard", "read-only", "autonomous"]), "Built-in rules that lie under your own."),
  shellTools: described(
    z.record(z.string(), z.strictObject({ commandArgument: text, workdirArgument: z.optional(text) })),
    "Other tools that run shell commands, with the arguments that hold the command and its folder.",
  ),
  commandEffects: described(z.record(z.string(), program), "Programs that Gatehouse does not know, by base name."),
  piInfrastructureReadPaths: described(list(text), "Outside folders or patterns that read tools may see unasked."),
  examples: described(list(example), "Calls with their expected verdicts, checked by `gatehouse lint`."),
  permissionReviewLog: described(z.boolean(), "Log asked and denied calls.", defaults.permissionReviewLog),
  debugLog: described(z.boolean(), "Write a debug log.", defaults.debugLog),
  reviewLogFieldMaxWidth: described(positive, "Characters kept of each log field.", defaults.reviewLogFieldMaxWidth),
  forwardingTimeoutMs: described(positive, "How long a subagent waits for an answer.", defaults.forwardingTimeoutMs),
  promptTimeoutMs: described(positive, "An unanswered dialog denies after this long."),
  promptMaxRows: described(positive, "The dialog's greatest height.", defaults.promptMaxRows),
  promptNotifications: described(list(z.enum(["bell", "osc9", "osc777"])), "How the terminal signals a dialog."),
  permissionDialogKeys: described(
    z.strictObject({
      approve: dialogKey,
      approveSession: dialogKey,
      approveSessionBoth: dialogKey,
      deny: dialogKey,
      denyWithReason: dialogKey,
    }),
    "The dialog's keys.",
    defaults.permissionDialogKeys,
  ),
  authorizerChain: described(list(text), "Registered authorizers that may answer an ask before you, in order."),
  yoloMode: described(z.boolean(), `${noEffect} Use --auto-approve.`),
  doublePressToConfirm: described(z.boolean(), noEffect),
  toolInputPreviewMaxLength: described(z.int(), noEffect),
  toolTextSummaryMaxLength: described(z.int(), noEffect),
  promptFieldMaxWidth: described(z.int(), noEffect),
};

export const OPTION_KEYS: readonly string[] = Object.keys(optionShape);
export const optionsSchema: z.ZodMiniType<Options> = z.object(optionShape);

export const ruleValueSchema: z.ZodMiniType<Action | { action: "deny"; reason?: string }> = z.union([
  action,
  z.strictObject({
    action: z.enum(["deny"]),
    reason: described(z.string().check(z.maxLength(MAX_REASON)), "Told to the model when the rule denies."),
  }),
]);

/** The whole file, for the JSON Schema. */
export function configSchema(): z.ZodMiniType {
  const surface = z.union([action, z.record(z.string(), ruleValueSchema)]);
  const named = (description: string): z.ZodMiniType => described(surface, description);
  const permission = z.catchall(
    z.object({
      "*": described(action, "For whatever has no rule.", "ask"),
      bash: named("Commands. Also takes <read-only>, <unresolved>, <destroys> and <publishes>."),
      path: named("Files, for every tool and command."),
      path_read: named("Files that are read."),
      path_write: named("Files that are written."),
      external_directory: named("Files outside the project."),
      external_directory_read: named("Files outside the project that are read."),
      external_directory_write: named("Files outside the project that are written."),
      mcp: named("MCP servers and tools."),
      skill: named("Skills, by name."),
    }),
    surface,
  );
  const rules = described(permission, "Rules by surface or tool name. The last matching pattern wins.");
  return z.strictObject({ ...optionShape, permission: rules });
}
