import { SURFACES } from "../surfaces.ts";
import type { Origin, Position, Problem, Rule, Scope } from "../types.ts";
import { configError, explainIssue } from "./issues.ts";
import { isRecord, type Locate, type Member, membersOf } from "./members.ts";
import { parseRules } from "./parse-rules.ts";
import { checkOption, IGNORED_KEYS, isOptionKey, OPTION_KEYS, type Options } from "./schema.ts";
import { closest, show } from "./wording.ts";

/** Where a config's value comes from. */
export interface ScopeSource {
  origin: Origin;
  file?: string;
  /** The folder that its relative paths start from, if that is not the working folder. */
  root?: string;
  /** Gives positions, and the true order of keys, which a plain object loses if they are repeated or numbers. */
  locate?: Locate;
}

const MAX_ISSUES = 20;

/** Checks a config's value. It never throws: what is wrong is in `problems`, and the rest is kept. */
export function parseScope(value: unknown, { origin, file, root, locate }: ScopeSource): Scope {
  const problems: Problem[] = [];
  const reading = { origin, locate, problems };
  let rules: Rule[] = [];
  let options: Options = {};
  if (!isRecord(value)) {
    const start = file === undefined ? undefined : { file, line: 1, column: 1 };
    const fix = 'Use an object, such as {"preset": "standard"}';
    problems.push(configError("invalid-value", `A config cannot be ${show(value)}`, fix, start));
  }
  for (const member of isRecord(value) ? membersOf(value, locate) : []) {
    if (member.key === "permission") rules = rules.concat(parseRules(member, reading));
    else if (isOptionKey(member.key)) options = { ...options, ...parseOption(member.key, member, locate, problems) };
    else {
      const meant = closest(member.key, ["permission", ...OPTION_KEYS]);
      const isSurface = member.key === "*" || SURFACES.includes(member.key);
      const guess = meant ? `Did you mean ${show(meant)}?` : "Remove it";
      const fix = isSurface ? 'Move it inside "permission"' : guess;
      problems.push(configError("unknown-key", `Unknown key ${show(member.key)}`, fix, member.keyAt));
      // Rules that are only misplaced, as a stray brace leaves them, are still readable.
      const misplaced =
        meant === "permission" ? member : isSurface && { ...member, value: { [member.key]: member.value } };
      if (misplaced) rules = rules.concat(parseRules(misplaced, { ...reading, problems: [] }).filter(isRestriction));
    }
  }
  const { preset, ...settings } = options;
  const scope = { origin, ...(file !== undefined && { file }), ...(preset && { preset }), rules, settings, problems };
  return root === undefined ? scope : { ...scope, root, rules: rules.map((rule) => ({ ...rule, root })) };
}

function isRestriction({ action }: Rule): boolean {
  return action !== "allow";
}

function ignoredKey(key: string, fix: string, position: Position | undefined): Problem {
  const message = `${show(key)} has no effect in Gatehouse`;
  return { severity: "notice", code: "ignored-key", message, fix, ...(position && { position }) };
}

function parseOption(key: keyof Options, member: Member, locate: Locate | undefined, problems: Problem[]): Options {
  const { value, keyAt } = member;
  if (value === undefined) return {};
  const { options: data, issues } = checkOption(key, value);
  if (issues.length) {
    problems.push(...issues.slice(0, MAX_ISSUES).map((issue) => explainIssue(issue, member, locate)));
    return {};
  }
  const fix = IGNORED_KEYS.get(key);
  if (fix) problems.push(ignoredKey(key, fix, keyAt));
  if (data.permissionDialogKeys?.approveSessionBoth !== undefined)
    problems.push(ignoredKey(`${key}.approveSessionBoth`, "Remove it: an approval has one direction", keyAt));
  if (fix || key === "$schema") return {};
  if (!data.examples) return data;
  const places = membersOf(value, locate);
  return {
    examples: data.examples.map((example, i) => {
      const position = places[i]?.valueAt;
      return position ? { ...example, position } : example;
    }),
  };
}
