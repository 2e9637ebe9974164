import { type Budget, COST } from "./budget.ts";
import { type NameMatcher, nameMatcher } from "./match.ts";
import { parsePattern } from "./pattern.ts";

/** One line in gitignore syntax. */
export interface IgnoreRule {
  negated: boolean;
  foldersOnly: boolean;
  /** The last name. */
  name: NameMatcher;
  /** The folders that lead to it from the rule's base. Absent when the rule holds at any depth. */
  folders: readonly (NameMatcher | "**")[] | undefined;
}

/** The last rule that matches an entry. `folders` leads to it from the rules' base. */
export type RuleFinder = (folders: readonly string[], name: string, isFolder: boolean) => IgnoreRule | undefined;

export function parseIgnoreRules(lines: readonly string[], budget: Budget): IgnoreRule[] {
  const rules: IgnoreRule[] = [];
  for (const line of lines) {
    if (!budget.spend(COST.lookup + line.length * 10 * COST.matchStep)) break;
    const text = line.endsWith("\\ ") ? line : line.trimEnd();
    if (text === "" || text[0] === "#") continue;
    const negated = text[0] === "!";
    const foldersOnly = text.endsWith("/");
    const segments = text.slice(negated ? 1 : 0, foldersOnly ? -1 : undefined).split("/");
    const anyDepth = segments.length === 1 || (segments.length === 2 && segments[0] === "**");
    if (segments[0] === "") segments.shift();
    if (segments.at(-1) === "**") segments.push("*");
    const matcher = (segment = ""): NameMatcher => nameMatcher(parsePattern(segment, {}), {}, budget);
    const name = matcher(segments.pop());
    const folders = anyDepth ? undefined : segments.map((segment) => (segment === "**" ? segment : matcher(segment)));
    rules.push({ negated, foldersOnly, name, folders });
  }
  return rules;
}

export function ruleFinder(rules: readonly IgnoreRule[], budget: Budget): RuleFinder {
  const lastFirst = rules.toReversed();
  let current: readonly string[] | undefined;
  let candidates: readonly IgnoreRule[] | undefined;
  return (folders, name, isFolder) => {
    // A folder's entries come one after another, so its own part of each rule is matched once.
    if (!candidates || folders !== current) {
      budget.spend(rules.length * COST.matchStep);
      current = folders;
      candidates = lastFirst.filter((rule) => !rule.folders || leadsTo(rule.folders, folders, budget));
    }
    budget.spend(candidates.length * COST.matchStep);
    return candidates.find((rule) => (isFolder || !rule.foldersOnly) && rule.name(name));
  };
}

/** Only the latest `**` is ever widened, which is enough and keeps this quadratic at worst. */
function leadsTo(pattern: readonly (NameMatcher | "**")[], folders: readonly string[], budget: Budget): boolean {
  let step = 0;
  let retry: { step: number; at: number } | undefined;
  for (let at = 0; at < folders.length && budget.spend(COST.matchStep); ) {
    const matcher = pattern[step];
    if (matcher === "**") retry = { step: ++step, at };
    else if (matcher?.(folders[at] ?? "")) {
      step++;
      at++;
    } else if (retry) {
      step = retry.step;
      at = ++retry.at;
    } else return false;
  }
  while (pattern[step] === "**") step++;
  return step === pattern.length;
}

/** ripgrep's `{a,b}`, as one glob for each choice. */
export function expandBraces(glob: string, budget: Budget): string[] {
  const done: string[] = [];
  const pending = [glob];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (!budget.spend(1 + next.length * COST.matchStep)) break;
    // Braces and commas that are escaped, or in brackets, are hidden from the search.
    const masked = next.replace(/\\.|\[[^[\]]+\]/gs, (text) => "_".repeat(text.length));
    const group = /\{([^{}]*)\}/.exec(masked);
    if (!group) {
      done.push(next);
      continue;
    }
    let at = group.index + 1;
    for (const { length } of (group[1] ?? "").split(",")) {
      pending.push(
        next.slice(0, group.index) + next.slice(at, at + length) + next.slice(group.index + group[0].length),
      );
      at += length + 1;
    }
  }
  return done;
}
