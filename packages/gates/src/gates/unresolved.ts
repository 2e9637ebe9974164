import type { Access, Span, UnresolvedEffect } from "@gatehouse/bash-ast";
import type { Decision } from "@gatehouse/rule-engine";
import type { ShellText } from "../call/shell-text.ts";
import type { GateResult, Rules } from "../ports.ts";
import type { Gate } from "../types.ts";
import { excerpt } from "../wording/summary.ts";
import { externalSurface } from "./external-directory.ts";
import { pathSurface } from "./path.ts";
import { gateResult, STRICTNESS } from "./result.ts";
import { controlsAgentRule } from "./self-protection.ts";

type Judge = Pick<Rules, "decide" | "decidePath">;

interface Candidate {
  gate: Gate;
  decision: Decision;
}

interface Unresolved {
  summary: string;
  advice: string;
  span: Span;
}

const OVERRIDE = "<unresolved>";

function anyFile(access: Access, rules: Judge): Candidate[] {
  const editor = access === "write" ? { editor: "write" } : {};
  return [
    { gate: "external-directory", decision: rules.decidePath({ surface: externalSurface(access), fromBash: true }) },
    { gate: "path", decision: rules.decidePath({ surface: pathSurface(access), fromBash: true, ...editor }) },
  ];
}

function strictestResult(
  candidates: readonly Candidate[],
  { summary, advice, span }: Unresolved,
  shell: ShellText,
): GateResult {
  const rank = ({ decision }: Candidate): number => 2 * STRICTNESS[decision.action] + (decision.needsHuman ? 1 : 0);
  const { gate, decision } = candidates.reduce((strictest, next) => (rank(next) > rank(strictest) ? next : strictest));
  const value = shell.text.slice(span.start, span.end);
  const result = gateResult(
    decision,
    { gate, effect: "unresolved", value, summary, advice, span, hazardous: true },
    () => ({
      kind: "command",
      text: shell.text,
      digest: shell.digest(),
      words: [],
      readOnly: false,
    }),
  );
  if (decision.action === "ask" && candidates.some((candidate) => candidate.gate === "self-protection"))
    result.finding.needsHuman ??= "controls-agent";
  result.couldBeAny = true;
  return result;
}

/** A command need not reach a file at all, so a denial of every file leaves it in doubt and does not deny it. */
function inDoubt({ gate, decision }: Candidate): Candidate {
  const { action, rule } = decision;
  return { gate, decision: action === "deny" ? { action: "ask", rule, needsHuman: "might-be-denied" } : decision };
}

function plainReason(reason: string, cause: UnresolvedEffect["cause"]): string {
  return cause === "syntax"
    ? `it cannot be read as bash (${reason})`
    : reason.replace(" is computed", " is only known when it runs");
}

/** A command that could be any command, and so could reach any file. */
export function unresolvedCommandGate(
  { reason, span, cause }: Pick<UnresolvedEffect, "reason" | "span" | "cause">,
  shell: ShellText,
  rules: Judge,
): GateResult {
  const decision = rules.decide({ kind: "unresolved", unparsed: cause !== "command" });
  const isWaived = decision.action === "allow" && decision.rule.pattern === OVERRIDE;
  const files = isWaived ? [] : [...anyFile("read", rules), ...anyFile("write", rules)].map(inDoubt);
  const unresolved = {
    summary: `may do anything: ${plainReason(reason, cause)}`,
    advice: "Write it as plain, smaller commands whose names and arguments are spelled out.",
    span,
  };
  return strictestResult([{ gate: "bash", decision }, ...files], unresolved, shell);
}

/** A file that could be any file. */
export function unknownFileGate(access: Access, span: Span, shell: ShellText, rules: Judge): GateResult {
  // Listing an unknown name shows no contents, so only the rules for the outside bear on it.
  const candidates = anyFile(access, rules).filter(
    ({ gate, decision }) => access !== "list" || gate !== "path" || decision.rule.pattern === "*",
  );
  const isWaived = candidates.some(({ decision }) => decision.action === "allow" && decision.rule.pattern === OVERRIDE);
  if (access === "write" && !isWaived)
    candidates.push({ gate: "self-protection", decision: { action: "ask", rule: controlsAgentRule(OVERRIDE) } });
  const typed = excerpt(shell.text.slice(span.start, span.end));
  const summary = `${access}s a path that is only known when it runs: ${typed}`;
  return strictestResult(candidates, { summary, advice: "Find the path first, then spell it out.", span }, shell);
}

/** A glob or walk that passed its limit. Only the gates that wanted to see the files have a say. */
export function tooManyFilesGate(
  { access, span, limit, gates }: { access: Access; span: Span; limit: string; gates: readonly Gate[] },
  shell: ShellText,
  rules: Judge,
): GateResult {
  const summary = `${access}s more files than can be checked (the limit is ${limit})`;
  const advice = "Name a narrower folder or a simpler pattern, or split the command into smaller ones.";
  return strictestResult(candidatesOf(gates, access, rules), { summary, advice, span }, shell);
}

/** Files that only git can name, when it does not answer. */
export function silentGitGate(
  { access, span, gates }: { access: Access; span: Span; gates: readonly Gate[] },
  shell: ShellText,
  rules: Judge,
): GateResult {
  const summary = `${access}s files that git did not list when it was asked`;
  const advice = "Name the files, or check that `git status` works there.";
  return strictestResult(candidatesOf(gates, access, rules).map(inDoubt), { summary, advice, span }, shell);
}

function candidatesOf(gates: readonly Gate[], access: Access, rules: Judge): Candidate[] {
  const candidates = anyFile(access, rules).filter(({ gate }) => gates.includes(gate));
  if (gates.includes("self-protection"))
    candidates.push({ gate: "self-protection", decision: { action: "ask", rule: controlsAgentRule(OVERRIDE) } });
  if (gates.includes("skill")) {
    const { rule } = rules.decide({ kind: "name", surface: "skill", values: ["*"] });
    candidates.push({ gate: "skill", decision: { action: "ask", rule, needsHuman: "might-be-denied" } });
  }
  return candidates;
}
