import { show } from "../config/wording.ts";
import { STRICTNESS } from "../judge/decision.ts";
import { rulesFor } from "../judge/table.ts";
import { compileGlob, encode, HOLE, isCatchAll, ONE, STAR, withBareForm } from "../match/glob.ts";
import { GlobIndex } from "../match/glob-index.ts";
import { readPathPattern } from "../match/path-pattern.ts";
import { bareSurface, PATH_SURFACES, PSEUDO_PATTERNS, UNRESOLVED } from "../surfaces.ts";
import type { PolicyPaths, Problem, Rule, Scope } from "../types.ts";
import { warning } from "./warning.ts";

interface Entry {
  order: number;
  rule: Rule;
  inProject: boolean;
}

/** For each rule of one surface, the later rule that matches all that it does. */
function shadows(rules: readonly Rule[], surface: string, paths: PolicyPaths): Map<Rule, Rule> {
  const found = new Map<Rule, Rule>();
  const later = new GlobIndex<Entry>();
  for (const [order, rule] of [...rules.entries()].reverse()) {
    const path = PATH_SURFACES.includes(surface) ? readPathPattern(rule.pattern, paths) : undefined;
    const patterns = path ? [path.encoded] : withBareForm(encode(rule.pattern));
    const inProject = path?.inProject ?? false;
    const pseudo = PSEUDO_PATTERNS.includes(rule.pattern);
    const covers = (other: Entry): boolean => {
      if (other.rule.pattern === rule.pattern) return true;
      if (pseudo) return rule.pattern !== UNRESOLVED && isCatchAll(other.rule.pattern);
      return inProject || !other.inProject;
    };
    // Read as text, with holes for its wildcards, a pattern is surely matched only by one that covers it.
    const hits = patterns.map((text) =>
      later.last(text.replaceAll(STAR, HOLE).replaceAll(ONE, HOLE), undefined, covers),
    );
    const repeated = patterns[0]?.includes(ONE) ? rules.findLast(({ pattern }) => pattern === rule.pattern) : undefined;
    const shadow = hits.every(Boolean) ? hits[0]?.rule : repeated;
    if (shadow && shadow !== rule) found.set(rule, shadow);
    if (rule.only) continue;
    for (const pattern of patterns) later.add(compileGlob(pattern), { order, rule, inProject });
  }
  return found;
}

/** A direction's catch-all comes after the bare key's rules, wherever the file has it. */
function losesGuard(rule: Rule, shadow: Rule): boolean {
  const guards = !isCatchAll(rule.pattern) && STRICTNESS[rule.action] > STRICTNESS[shadow.action];
  return guards && rule.surface === bareSurface(shadow.surface) && isCatchAll(shadow.pattern);
}

/** Rules that a later one in the same file overturns. A later scope that does so is doing its job. */
export function shadowedRules({ rules }: Scope, paths: PolicyPaths): Problem[] {
  return [...new Set(rules.map(({ surface }) => surface))].flatMap((surface) => {
    const applying = surface === "*" ? rules.filter((rule) => rule.surface === "*") : rulesFor(rules, surface);
    return [...shadows(applying, surface, paths)]
      .filter(
        ([rule, shadow]) => rule.action !== shadow.action && (rule.surface === surface || losesGuard(rule, shadow)),
      )
      .map(([rule, shadow]) => {
        const name = shadow.surface === surface ? show(shadow.pattern) : show(shadow.surface);
        const line = shadow.position ? ` on line ${shadow.position.line}` : "";
        const where = rule.surface === surface ? "" : ` for ${show(surface)}`;
        const message = `${show(rule.pattern)} in ${show(rule.surface)} never decides${where}: the later ${name}${line} matches all that it does`;
        const repeated = shadow.surface === surface && shadow.pattern === rule.pattern;
        const reorder = repeated ? "Remove one of the two" : `Put ${name} first: the last matching rule wins`;
        return warning(rule, "shadowed-rule", message, where ? `Repeat it at the end of ${show(surface)}` : reorder);
      });
  });
}
