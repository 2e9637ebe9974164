import { commandPatterns, splitVariables, stagesOf, unglue } from "../commands/pattern.ts";
import { rulesFor } from "../judge/table.ts";
import { compileGlob, encode, HOLE, isCatchAll, mayMatch, ONE, STAR, withBareForm } from "../match/glob.ts";
import { namesOfHost, readHostPattern } from "../match/host-pattern.ts";
import { readPathPattern, withOptionalFolders } from "../match/path-pattern.ts";
import { bareSurface, NETWORK, PATH_SURFACES, PSEUDO_PATTERNS } from "../surfaces.ts";
import type { PolicyPaths, Rule } from "../types.ts";

/** Options have many spellings, so of two rules that name some, only the words before them tell them apart. */
const upToOptions = (pattern: string): string => pattern.replace(/ -.*/s, ` ${STAR}`);

function patternsOf(rule: Rule, paths: PolicyPaths, cwd: string | undefined): string[] {
  if (rule.surface === "bash") {
    const pattern = stagesOf(rule.pattern).at(-1) ?? "";
    const commands = commandPatterns({ ...rule, pattern }, paths).map((text) => unglue(splitVariables(text).command));
    return commands.flatMap(withBareForm);
  }
  if (rule.surface === NETWORK) return namesOfHost(readHostPattern(rule.pattern, false).host).map(encode);
  if (!PATH_SURFACES.includes(rule.surface)) return withBareForm(encode(rule.pattern));
  return withOptionalFolders(rule.pattern).map((pattern) => readPathPattern(pattern, paths, rule.root ?? cwd).encoded);
}

/** Whether two rules hold for some one surface. */
function shareSurface(a: Rule, b: Rule): boolean {
  const holdFor = (surface: string): boolean => rulesFor([a, b], surface).length === 2;
  return a.surface === b.surface || [a.surface, b.surface].some(holdFor) || bareSurface(a.surface) === b.surface;
}

/** Whether some value could match both an earlier restriction and a later rule. Relative paths start at `cwd`. */
export function overlaps(restriction: Rule, later: Rule, paths: PolicyPaths, cwd?: string): boolean {
  if (!shareSurface(restriction, later)) return false;
  if (restriction.pattern === later.pattern || isCatchAll(later.pattern) || isCatchAll(restriction.pattern))
    return true;
  if ([restriction, later].some(({ pattern }) => PSEUDO_PATTERNS.includes(pattern))) return false;
  const texts = patternsOf(later, paths, cwd);
  const own = patternsOf(restriction, paths, cwd);
  const hasOptions = restriction.surface === "bash" && later.pattern.includes(" -");
  return (hasOptions ? own.map(upToOptions) : own).some((pattern) =>
    texts.some((text) => mayMatch(compileGlob(pattern), text.replaceAll(STAR, HOLE).replaceAll(ONE, HOLE))),
  );
}
