import type { CommandQuery, Decision } from "@gatehouse/rule-engine";
import type { FileAccess, GateContext, GateResult, Rules } from "../ports.ts";
import { phrased } from "../wording/summary.ts";
import { fileResult } from "./file-result.ts";

const PATTERNS = { destroys: "<destroys>", reveals: "<secrets>" };
const NO_COMMAND: CommandQuery = {
  kind: "command",
  typed: "",
  words: [""],
  loose: [],
  role: "program",
  readOnly: false,
  altered: false,
};
/** What says where a repository's history is, and the history itself. */
const HISTORY = /[\\/]\.git[\\/](?:(?:HEAD|index|packed-refs)$|(?:refs|objects|logs)(?:$|[\\/]))/;

/** What the rule for a kind of hazard says, if there is one and it objects. */
export function decideHazard(risk: keyof typeof PATTERNS, rules: Rules): Decision | undefined {
  const pattern = PATTERNS[risk];
  const decision = rules.decide({ ...NO_COMMAND, risk });
  if (decision.rule.pattern === pattern) return decision.action === "allow" ? undefined : decision;
  // A catch-all deny replaces the rule, but an allow for some command is still no leave for the hazard.
  const isReplaced = decision.action === "deny" && rules.patterns("bash").includes(pattern);
  return isReplaced
    ? { action: "ask", rule: { surface: "bash", pattern, action: "ask", origin: "preset" } }
    : undefined;
}

/** To write git's own records by hand can lose every commit, and undo does not keep them. */
export function historyGate(file: FileAccess, { rules, paths }: GateContext): GateResult | undefined {
  const { resolved } = file.path;
  if (file.access !== "write" || file.guess || !HISTORY.test(resolved) || resolved.endsWith(".lock")) return undefined;
  const decision = paths.kind(resolved) === undefined ? undefined : decideHazard("destroys", rules);
  if (!decision) return undefined;
  const result = fileResult("path", decision, file, paths);
  Object.assign(
    result.finding,
    phrased("writes", paths.display(resolved), ", which can destroy the repository's history"),
  );
  return result;
}
