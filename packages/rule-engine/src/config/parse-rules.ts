import { isCatchAll } from "../match/glob.ts";
import { DIRECTIONAL_SURFACES, SURFACES } from "../surfaces.ts";
import type { Origin, Problem, Rule } from "../types.ts";
import { configError } from "./issues.ts";
import { isRecord, type Locate, type Member, membersOf } from "./members.ts";
import { ACTIONS, longFormSchema, MAX_REASON } from "./schema.ts";
import { closest, show, suggest } from "./wording.ts";

interface Reading {
  origin: Origin;
  locate: Locate | undefined;
  problems: Problem[];
}

let longForm: ReturnType<typeof longFormSchema> | undefined;

/** The rules of a `permission` member, in order. What is wrong goes to `reading.problems`. */
export function parseRules(permission: Member, reading: Reading): Rule[] {
  if (!isRecord(permission.value)) {
    const message = `"permission" cannot be ${show(permission.value)}`;
    const fix = 'Use an object of surfaces, such as {"bash": "ask"}';
    reading.problems.push(configError("invalid-value", message, fix, permission.valueAt));
    return [];
  }
  const rules = membersOf(permission.value, reading.locate).flatMap((member) =>
    withMeantSurface(surfaceRules(member, reading), member, reading),
  );
  return withMcpKeys(rules, reading);
}

/** Other agents call their tools `Bash` and `Read`. A tool may have such a name here too, so this is no error. */
function withMeantSurface(rules: Rule[], { key, keyAt }: Member, reading: Reading): Rule[] {
  const surface = key.toLowerCase();
  if (surface === key || !SURFACES.includes(surface) || rules.every(({ action }) => action === "allow")) return rules;
  reading.problems.push({
    severity: "warning",
    code: "misspelt-surface",
    message: `${show(key)} is not a surface, so only its denies hold for ${show(surface)}`,
    fix: `Write ${show(surface)}`,
    ...(keyAt && { position: keyAt }),
  });
  return [...rules, ...rules.filter(({ action }) => action === "deny").map((rule) => ({ ...rule, surface }))];
}

function surfaceRules(member: Member, reading: Reading): Rule[] {
  const surface = checkedSurface(member, reading);
  if (!isRecord(member.value)) return [parseRule(surface, "*", member, reading)];
  const members = membersOf(member.value, reading.locate);
  // `"write": {"action": "deny", "reason": "…"}` would otherwise be two patterns.
  if (isLongForm(member.value)) {
    const fix = `Put it under a pattern: {"*": {"action": ${show(member.value.action)}, …}}`;
    const has = Object.hasOwn(member.value, "reason") ? "a reason" : "a lock";
    reading.problems.push(
      configError("invalid-value", `${show(surface)} has ${has} but no pattern`, fix, member.valueAt),
    );
    return [parseRule(surface, "*", member, reading)];
  }
  if (surface !== "*") return members.flatMap((entry) => entryRules(surface, entry, reading));
  reading.problems.push({
    severity: "warning",
    code: "ignored-rule",
    message: 'The top-level "*" takes one action, so its patterns are ignored',
    fix: 'Move the patterns under a surface, such as "bash" or "path"',
    ...(member.keyAt && { position: member.keyAt }),
  });
  return [];
}

function isLongForm({ action, reason, locked, ...rest }: Record<string, unknown>): boolean {
  return (action === "deny" || action === "ask") && (reason ?? locked) !== undefined && Object.keys(rest).length === 0;
}

function canBeLimited(surface: string, pattern: string): boolean {
  return /^(?:bash|sandbox_network|sandbox_outside)$/.test(surface) && !isCatchAll(pattern) && !pattern.startsWith("<");
}

const LONG_FORM_KEYS = ["action", "reason", "locked", "only"];

function longFormAdvice(value: Record<string, unknown>): string {
  const { action, locked, only } = value;
  const stray = action === undefined ? undefined : Object.keys(value).find((key) => !LONG_FORM_KEYS.includes(key));
  if (stray !== undefined) return `${show(stray)} is no key of a rule. ${suggest(stray, LONG_FORM_KEYS)}`;
  if (only !== undefined) return 'An allow for a command can have "only": "ordinary" or "only": "read-only"';
  if (locked !== undefined && action !== "deny") return 'Only a deny can be locked: remove "locked", or use "deny"';
  if (locked !== undefined && typeof locked !== "boolean") return 'Write "locked": true, without quotes';
  return `Use "allow", "ask", "deny" or {"action": "deny", "reason": "…"}, with a reason of at most ${MAX_REASON} characters`;
}

/** A missing brace leaves the next surface inside this one, where its restrictions can still be read. */
function entryRules(surface: string, entry: Member, reading: Reading): Rule[] {
  const { key, value, keyAt } = entry;
  if (!SURFACES.includes(key) || !isRecord(value) || Object.hasOwn(value, "action"))
    return [parseRule(surface, key, entry, reading)];
  const message = `The surface ${show(key)} is inside ${show(surface)}`;
  reading.problems.push(configError("invalid-action", message, `Move it out, next to ${show(surface)}`, keyAt));
  return surfaceRules(entry, reading).filter(({ action }) => action !== "allow");
}

/** A misspelt direction is an error, and its rules hold for the surface that was meant. */
function checkedSurface({ key, keyAt }: Member, reading: Reading): string {
  if (DIRECTIONAL_SURFACES.includes(key) || /[*?]/.test(key) || !/^(?:path|external_directory)[_-]/.test(key))
    return key;
  const meant = closest(key, DIRECTIONAL_SURFACES);
  if (!meant && key.startsWith("path")) return key;
  const fix = suggest(key, DIRECTIONAL_SURFACES);
  reading.problems.push(configError("unknown-surface", `Unknown surface ${show(key)}`, fix, keyAt));
  return meant ?? key;
}

function parseRule(surface: string, pattern: string, member: Member, reading: Reading): Rule {
  const { value, keyAt, valueAt } = member;
  const place = { origin: reading.origin, ...(keyAt && { position: keyAt }) };
  const action = ACTIONS.find((name) => name === value);
  if (action) return { surface, pattern, action, ...place };
  longForm ??= longFormSchema();
  const { data } = longForm.safeParse(value);
  if (data && (!data.only || canBeLimited(surface, pattern))) return { surface, pattern, ...data, ...place };

  const stated = isRecord(value) ? value.action : value;
  const name = pattern === member.key && pattern !== surface ? `${show(pattern)} in ${show(surface)}` : show(surface);
  const fix = isRecord(value) ? longFormAdvice(value) : suggest(value, ACTIONS);
  reading.problems.push(configError("invalid-action", `The action for ${name} cannot be ${show(value)}`, fix, valueAt));
  const meantDeny = typeof stated === "string" && closest(stated, ACTIONS) === "deny";
  if (!meantDeny) return { surface, pattern, action: "ask", ...place };
  return { surface, pattern, action: "deny", ...(isRecord(value) && !!value.locked && { locked: true }), ...place };
}

/** A top-level `mcp__server__tool` key is an `mcp` rule, placed where the `mcp` catch-all cannot shadow it. */
function withMcpKeys(rules: Rule[], reading: Reading): Rule[] {
  const isMcpKey = ({ surface, pattern }: Rule): boolean => surface.startsWith("mcp__") && isCatchAll(pattern);
  const first = rules.find(isMcpKey);
  if (!first) return rules;
  reading.problems.push({
    severity: "notice",
    code: "mcp-key",
    message: 'Top-level "mcp__…" keys count as patterns of the "mcp" surface',
    fix: `Move ${show(first.surface)} into the "mcp" map`,
    ...(first.position && { position: first.position }),
  });
  const cut = rules.findLastIndex(({ surface, pattern }) => surface === "mcp" && isCatchAll(pattern)) + 1;
  const before = rules.slice(0, cut);
  return [...before.filter((rule) => !isMcpKey(rule)), ...before.filter(isMcpKey), ...rules.slice(cut)].map((rule) =>
    isMcpKey(rule) ? { ...rule, surface: "mcp", pattern: rule.surface } : rule,
  );
}
