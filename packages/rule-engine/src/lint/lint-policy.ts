import { closest, show } from "../config/wording.ts";
import { SURFACES } from "../surfaces.ts";
import type { Policy, Problem, Rule } from "../types.ts";
import { wideHostAllow } from "./hosts.ts";
import { liftedDenies } from "./lifted.ts";
import { allowsForce, idleOutsideAllow } from "./misleading-allows.ts";
import { neverMatches } from "./never-matches.ts";
import { shadowedRules } from "./shadowed.ts";
import { warning } from "./warning.ts";
import { widerThanItLooks } from "./wide-allows.ts";

/** What lint may ask of the machine. */
export interface LintOptions {
  /** Whether a path is a folder. It is absolute, or relative to the project. */
  isFolder?: (path: string) => boolean;
  /** The project's folder. Without it, every absolute path counts as outside. */
  cwd?: string;
}

const KNOWN = [...SURFACES, "powershell", "codemode", "tool_search"];
const OTHER_NAMES = new Map([
  ["net", "network"],
  ["hosts", "network"],
  ["domains", "network"],
  ["external", "external_directory"],
  ["external_dir", "external_directory"],
  ["external_directories", "external_directory"],
]);
/** Tools whose names are one letter from a surface's. */
const REAL_TOOLS = ["patch", "batch", "exit", "math", "hash", "head"];

function misspeltSurfaces(rules: readonly Rule[], tools: readonly string[]): Problem[] {
  const firsts = new Map(rules.toReversed().map((rule) => [rule.surface, rule]));
  return [...firsts].flatMap(([surface, rule]) => {
    if (/[*?]/.test(surface) || [KNOWN, REAL_TOOLS, tools].some((names) => names.includes(surface))) return [];
    // Loading has reported these.
    const restricts = (each: Rule): boolean => each.surface === surface && each.action !== "allow";
    if (SURFACES.includes(surface.toLowerCase()) && rules.some(restricts)) return [];
    const meant = OTHER_NAMES.get(surface) ?? closest(surface, KNOWN);
    const message = `${show(surface)} is not a surface, so its rules apply only to a tool of that name`;
    return meant ? [warning(rule, "misspelt-surface", message, `Did you mean ${show(meant)}?`)] : [];
  });
}

/** The policy's own problems, then warnings about rules that do not do what they seem to, file by file. */
export function lintPolicy(policy: Policy, { isFolder, cwd }: LintOptions = {}): Problem[] {
  const warnings = policy.scopes.flatMap((scope) =>
    [
      ...misspeltSurfaces(scope.rules, Object.keys(policy.settings.shellTools)),
      ...shadowedRules(scope, policy.paths),
      ...liftedDenies(scope, policy, cwd),
      ...scope.rules.flatMap((rule) => {
        const dead = neverMatches(rule, scope.rules, policy.paths, isFolder);
        return dead.length
          ? dead
          : [
              ...widerThanItLooks(rule),
              ...wideHostAllow(rule),
              ...allowsForce(rule, policy),
              ...idleOutsideAllow(rule, policy, cwd),
            ];
      }),
    ].sort(({ position: a }, { position: b }) => (a && b ? a.line - b.line || a.column - b.column : 0)),
  );
  return [...policy.problems, ...warnings];
}
