import { show } from "../config/wording.ts";
import { isCatchAll, STAR } from "../match/glob.ts";
import { readPathPattern } from "../match/path-pattern.ts";
import type { Policy, Problem, Rule } from "../types.ts";
import { warning } from "./warning.ts";

/** Everyday commands, each with the words that make it destroy work. */
const FORCED: readonly [command: string, words: string, option: readonly string[]][] = [
  ["git push", "--force", ["--force", "-f"]],
  ["git reset", "--hard", ["--hard"]],
  ["git checkout", "--force", ["--force", "-f"]],
  ["git branch", "-D", ["-D", "--force", "-f"]],
];

/** `git push *`, where no later rule holds `--force` back. */
export function allowsForce(rule: Rule, policy: Policy): Problem[] {
  if (rule.surface !== "bash" || rule.action !== "allow" || !/^git [\w ./-]*\*$/.test(rule.pattern)) return [];
  // In `feature/*` the wildcard first has to finish a word.
  const stem = rule.pattern.slice(0, -1).replace(/[/-]$/, "$&x").trim();
  const forced = FORCED.find(([command, option, names]) => {
    if (!`${stem} `.startsWith(`${command} `) && stem !== "git") return false;
    const typed = `${stem === "git" ? command : stem} ${option}`;
    const [subcommand, words] = [command.split(" "), typed.split(" ").slice(2, -1)];
    const [given, operands] = [words.filter((word) => word[0] === "-"), words.filter((word) => word[0] !== "-")];
    // A rule that spells the option out means it.
    if (given.some((word) => names.some((name) => word.startsWith(name)))) return false;
    const meaning = {
      names: subcommand,
      options: [...given.map((name) => ({ names: [name] })), { names }],
      operands: operands.map((text) => ({ text: [text] })),
      uncertain: false,
    };
    const use = { typed, words: [typed], loose: [], meaning, readOnly: false, altered: false };
    const decision = policy.decide({ kind: "command", ...use, role: "program", risk: "destroys" });
    return decision.action === "allow" && decision.rule === rule;
  });
  if (!forced) return [];
  const message = `${show(rule.pattern)} also allows ${show(`${forced[0]} ${forced[1]}`)}, which can destroy work`;
  return [warning(rule, "allows-force", message, 'Add "<destroys>": "ask" after it')];
}

/** A `path` allow does not open the outside: `external_directory` has its say too. */
export function idleOutsideAllow(rule: Rule, policy: Policy, cwd: string | undefined): Problem[] {
  const [, direction] = /^path(_read|_write|)$/.exec(rule.surface) ?? [];
  if (direction === undefined || rule.action !== "allow") return [];
  const { encoded, anchor } = readPathPattern(rule.pattern, policy.paths, rule.root);
  const isNear = (folder: string): boolean =>
    cwd !== undefined && (`${folder}/`.startsWith(`${cwd}/`) || `${cwd}/`.startsWith(`${folder}/`));
  const file = encoded.replaceAll(STAR, "x");
  if (!anchor || isNear(file) || (encoded.includes(STAR) && isNear(anchor.folder))) return [];
  const decide = (surface: string) =>
    policy.decide({ kind: "path", surface, forms: [[file]], resolve: (path) => path });
  const sides = direction ? [direction] : ["_read", "_write"];
  if (sides.some((side) => decide(`external_directory${side}`).action === "allow")) return [];
  // It may be there to take the file out of another `path` rule, so that one question is left of two.
  const others = policy.rules.filter(
    (other) => other !== rule && other.surface.startsWith("path") && other.origin !== "preset",
  );
  if (
    others.some(
      ({ action, pattern }) =>
        action === "deny" &&
        (isCatchAll(pattern) || file.startsWith(readPathPattern(pattern, policy.paths).encoded.split(STAR)[0] || "\0")),
    )
  )
    return [];
  const message = `${show(rule.pattern)} in ${show(rule.surface)} has no effect: it is outside the project, where "external_directory" decides too`;
  return [warning(rule, "idle-allow", message, `Allow it under ${show(`external_directory${direction}`)}`)];
}
