import type { RunEffect } from "@gatehouse/bash-ast";
import type { Decision, Rule } from "@gatehouse/rule-engine";
import type { Subject } from "@gatehouse/session-store";
import { digestOf, type ShellText } from "../call/shell-text.ts";
import type { GateResult, Rules } from "../ports.ts";
import type { Phrase } from "../types.ts";
import { excerpt, sentenceOf } from "../wording/summary.ts";
import { alteringVariables, commandQuery } from "./command-query.ts";
import { gateResult } from "./result.ts";

const RISKS = {
  destroys: ", which can destroy work",
  publishes: ", which publishes work",
  elevates: " as another user",
};

function subjectOf(run: RunEffect, decision: Decision, shell: ShellText): Subject {
  const firstComputed = run.words.findIndex((word) => word.length > 1);
  const words = (firstComputed < 0 ? run.words : run.words.slice(0, firstComputed)).map((word) => word[0] ?? "");
  const isAltered = alteringVariables(run).length > 0;
  // What such a command does depends on the text around it, so its exact approval covers only that same text.
  const dependsOnRest = firstComputed >= 0 || isAltered || (run.interpreter === true && run.input === undefined);
  const action = isAltered || decision.needsHuman === "might-be-denied" ? undefined : run.action;
  return {
    kind: "command",
    text: run.text,
    digest: digestOf([run.words, run.input, run.cwd, dependsOnRest && shell.digest()]),
    words,
    readOnly: run.readOnly,
    ...(action && { action }),
  };
}

function phraseOf(run: RunEffect, decision: Decision): Phrase {
  const altered = run.alteredBy.length > 0 ? ` with ${run.alteredBy.join(", ")} changed` : "";
  const isUncertain = decision.needsHuman === "might-be-denied";
  const remark = isUncertain ? ", which could turn out to be a denied command" : run.risk && RISKS[run.risk];
  return { verb: "runs", object: excerpt(run.text), remark: altered + (remark ?? "") };
}

function decide(run: RunEffect, spelledOutBy: Rule | undefined, rules: Pick<Rules, "decide">): Decision {
  return rules.decide(Object.assign(commandQuery(run), { spelledOutBy }));
}

/** What else the call shows about one of its commands. */
export interface Surroundings {
  /** The latest wrapper that a rule allowed. */
  wrapper?: { run: RunEffect; rule: Rule } | undefined;
  /** Whether the command removes nothing but what is missing or can be built again. */
  destroysNothing?: () => boolean;
}

/** Whether the wrapper's rule spells out the command that it runs, as `sudo apt *` does and `sudo *` does not. */
function isSpelledOut(run: RunEffect, { run: outer, rule }: NonNullable<Surroundings["wrapper"]>): boolean {
  const start = outer.words.length - run.words.length;
  const isInner = start > 0 && outer.span.start <= run.span.start && run.span.end <= outer.span.end;
  if (!isInner || run.alteredBy.length > 0) return false;
  const literal = rule.pattern.replace(/\S*[*?].*/s, "").split(" ");
  return (
    outer.words.slice(0, start + 1).every((word, index) => word.length === 1 && word[0] === literal[index]) &&
    JSON.stringify(outer.words.slice(start)) === JSON.stringify(run.words)
  );
}

/** The `bash` rules, for one command that will run. */
export function bashGate(
  run: RunEffect,
  shell: ShellText,
  rules: Pick<Rules, "decide">,
  { wrapper, destroysNothing }: Surroundings = {},
): GateResult {
  const spelledOutBy = wrapper && isSpelledOut(run, wrapper) ? wrapper.rule : undefined;
  let decision = decide(run, spelledOutBy, rules);
  if (decision.action !== "allow" && decision.rule.pattern === "<destroys>" && destroysNothing?.())
    decision = decide({ ...run, risk: undefined }, spelledOutBy, rules);
  const phrase = phraseOf(run, decision);
  const result = gateResult(
    decision,
    { gate: "bash", effect: "run", value: run.text, summary: sentenceOf(phrase), phrase, span: run.span },
    () => subjectOf(run, decision, shell),
  );
  if (run.role === "wrapper" || run.interpreter || run.risk) result.finding.hazardous = true;
  return result;
}
