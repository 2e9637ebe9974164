import { isCatchAll, wildcardMatches } from "../match/glob.ts";
import { bareSurface, SANDBOX_SURFACES, UNRESOLVED } from "../surfaces.ts";
import type { Rule, Scope } from "../types.ts";
import { builtin, STRICTNESS } from "./decision.ts";

/** The rules of one surface that can still decide: the last catch-all, and the specific rules after it. */
export interface Table {
  base: Rule;
  specific: readonly Rule[];
}

/** A file that no `path` rule matches. */
export const NO_PATH_RULE: Rule = builtin("path", "*", "allow");
const DEFAULT = builtin("*", "*", "ask");
const MCP_DISCOVERY = ["status", "list", "search", "describe", "connect"].map((verb) =>
  builtin("mcp", `mcp_${verb}`, "allow"),
);

/** Whether a rule is written for this surface, by name or by wildcard. */
export function isStatedFor(rule: Rule, surface: string): boolean {
  if (rule.surface === surface) return true;
  if (rule.surface === "*" || !wildcardMatches(rule.surface, surface)) return false;
  if (SANDBOX_SURFACES.includes(surface)) return rule.action !== "allow" || rule.surface.startsWith("sandbox_");
  // `"*_read": "allow"` is about tools, and must not open the outside.
  const guardsFiles = /^(?:path|external_directory)(?:_read|_write)?$/.test(surface);
  return !guardsFiles || rule.action !== "allow" || /^(?:path|external)/.test(rule.surface);
}

/** One scope's rules for a surface, in the order in which they apply: a bare key's come before a direction's. */
export function rulesFor(rules: readonly Rule[], surface: string): Rule[] {
  const bare = bareSurface(surface);
  const shared = bare ? rules.filter((rule) => isStatedFor(rule, bare) && !isStatedFor(rule, surface)) : [];
  return [...shared, ...rules.filter((rule) => isStatedFor(rule, surface))];
}

/** The top-level `"*"`. */
export function fallbackRule(scopes: readonly Scope[]): Rule | undefined {
  return scopes.flatMap(({ rules }) => rules).findLast((rule) => rule.surface === "*");
}

export function buildTable(surface: string, scopes: readonly Scope[], preset: readonly Rule[]): Table {
  const own = scopes.flatMap(({ rules }) => rulesFor(rules, surface));
  const stated = surface === "bash" ? own.filter(({ pattern }) => pattern !== UNRESOLVED) : own;
  const presetRules = rulesFor(preset, surface);
  const presetSpecific = presetRules.filter(({ pattern }) => !isCatchAll(pattern));

  const cut = stated.findLastIndex(({ pattern }) => isCatchAll(pattern));
  const catchAll = stated[cut];
  if (catchAll) {
    const guards = catchAll.action === "deny" ? [] : presetSpecific.filter(({ action }) => action !== "allow");
    return { base: catchAll, specific: [...guards, ...stated.slice(cut + 1)] };
  }
  if (bareSurface(surface) === "path") return { base: NO_PATH_RULE, specific: [...presetSpecific, ...stated] };

  const fallback = fallbackRule(scopes);
  // A fallback that allows says nothing about opening the walls.
  if (SANDBOX_SURFACES.includes(surface))
    return { base: fallback?.action === "deny" ? fallback : builtin(surface, "*", "ask"), specific: stated };
  // What a preset allows by name is a rule like any other. Its own fallbacks and asks yield to a stricter one.
  const holds = (rule: Rule): boolean =>
    !fallback ||
    STRICTNESS[rule.action] >= STRICTNESS[fallback.action] ||
    (rule.action === "allow" && !(rule.surface === "bash" && isCatchAll(rule.pattern)));
  const base =
    presetRules.findLast((rule) => isCatchAll(rule.pattern) && holds(rule)) ??
    fallback ??
    preset.find((rule) => rule.surface === "*") ??
    DEFAULT;
  const discovery = surface === "mcp" && stated.some(({ action }) => action === "allow") ? MCP_DISCOVERY : [];
  return { base, specific: [...presetSpecific.filter(holds), ...discovery, ...stated] };
}

/** The `<unresolved>` rule. Its place in a file does not matter, but a later scope's stricter catch-all ends it. */
export function unresolvedRule(scopes: readonly Scope[]): Rule | undefined {
  let found: Rule | undefined;
  for (const scope of scopes) {
    const rules = rulesFor(scope.rules, "bash");
    const catchAll = rules.findLast(({ pattern }) => isCatchAll(pattern));
    if (found && catchAll && STRICTNESS[catchAll.action] > STRICTNESS[found.action]) found = undefined;
    found = rules.findLast(({ pattern }) => pattern === UNRESOLVED) ?? found;
  }
  return found;
}

export function deniesAll({ base, specific }: Table): boolean {
  return base.action === "deny" && specific.every(({ action }) => action === "deny");
}
