import type { RunEffect } from "@gatehouse/bash-ast";
import type { Decision, Rule } from "@gatehouse/rule-engine";
import type { Subject } from "@gatehouse/session-store";
import { digestOf, type ShellText } from "../call/shell-text.ts";
import type { PushTarget } from "../effects/push-target.ts";
import type { CommandContext, GateResult, Paths } from "../ports.ts";
import type { Phrase } from "../types.ts";
import { excerpt, sentenceOf } from "../wording/summary.ts";
import { alteringVariables, commandQuery } from "./command-query.ts";
import { gateResult, STRICTNESS } from "./result.ts";
import { sameActions } from "./same-acts.ts";

const RISKS = {
  destroys: ", which can destroy work",
  publishes: ", which publishes work",
  elevates: " as another user",
};

/** How many words a prefix needs to cover a use that publishes. */
function leastWords({ risk, action }: RunEffect, push: PushTarget | undefined): number | undefined {
  return risk === "publishes" && action ? (push?.leastWords ?? action.length) : undefined;
}

function subjectOf(
  run: RunEffect,
  decision: Decision,
  shell: ShellText,
  push: PushTarget | undefined,
  paths: Paths,
): Subject {
  const firstComputed = run.words.findIndex((word) => word.length > 1);
  const words = (firstComputed < 0 ? run.words : run.words.slice(0, firstComputed)).map((word) => word[0] ?? "");
  const isAltered = alteringVariables(run, paths).length > 0;
  // What such a command does depends on the text around it, so its exact approval covers only that same text.
  const dependsOnRest =
    firstComputed >= 0 ||
    isAltered ||
    push?.implied === "unknown" ||
    (run.interpreter === true && run.input === undefined);
  const action = isAltered || decision.needsHuman === "might-be-denied" ? undefined : run.action;
  const least = leastWords(run, push);
  const others = action ? sameActions(action, run) : [];
  return {
    kind: "command",
    text: run.text,
    digest: digestOf([
      run.words,
      run.input,
      run.cwd,
      dependsOnRest && shell.digest(),
      ...(push?.implied ? [push.implied] : []),
    ]),
    words,
    readOnly: run.readOnly,
    ...(action && { action }),
    ...(least !== undefined && { leastWords: least }),
    ...(push?.isMain && { proposedWords: least }),
    ...(others.length > 0 && { sameActions: others }),
  };
}

function phraseOf(run: RunEffect, decision: Decision, onRisk: string | undefined): Phrase {
  const altered = run.alteredBy.length > 0 ? ` with ${run.alteredBy.join(", ")} changed` : "";
  const isUncertain = decision.needsHuman === "might-be-denied";
  const remark = isUncertain
    ? ", which could turn out to be a denied command"
    : (onRisk ?? (run.risk && RISKS[run.risk]));
  return { verb: "runs", object: excerpt(run.text), remark: altered + (remark ?? "") };
}

interface Judged {
  decision: Decision;
  /** In place of the usual one on its risk. */
  remark?: string;
}

/** What else the call shows about one of its commands. */
export interface Surroundings {
  /** The latest wrapper that a rule allowed. */
  wrapper?: { run: RunEffect; rule: Rule } | undefined;
  /** For a command that removes files: a remark on the work that would be lost, if any would. */
  loss?: () => string | undefined;
  push?: PushTarget | undefined;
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

/** A removal meets `<destroys>` only if work would be lost. The disk is looked at only where that rule objects. */
function weighRemoval(
  run: RunEffect,
  loss: NonNullable<Surroundings["loss"]>,
  judge: (run: RunEffect) => Decision,
): Judged {
  const harmless = { ...run, risk: undefined };
  const [mild, grave] = [judge(harmless), judge({ ...run, risk: "destroys" })];
  if (grave.action === "allow" || grave.rule.pattern !== "<destroys>") return { decision: run.risk ? grave : mild };
  const remark = loss();
  if (remark === undefined) return { decision: mild, remark: "" };
  return { decision: !run.risk && STRICTNESS[mild.action] > STRICTNESS[grave.action] ? mild : grave, remark };
}

/** The `bash` rules, for one command that will run. */
export function bashGate(
  given: RunEffect,
  shell: ShellText,
  { rules, paths }: CommandContext,
  { wrapper, loss, push }: Surroundings = {},
): GateResult {
  const run = push ? { ...given, action: push.action } : given;
  const spelledOutBy = wrapper && isSpelledOut(run, wrapper) ? wrapper.rule : undefined;
  const judge = (each: RunEffect): Decision =>
    rules.decide(Object.assign(commandQuery(each, paths), { spelledOutBy, leastWords: leastWords(run, push) }));
  const { decision, remark } = loss ? weighRemoval(run, loss, judge) : { decision: judge(run), remark: undefined };
  const phrase = phraseOf(run, decision, remark);
  const result = gateResult(
    decision,
    { gate: "bash", effect: "run", value: run.text, summary: sentenceOf(phrase), phrase, span: run.span },
    () => subjectOf(run, decision, shell, push, paths),
  );
  if (run.role === "wrapper" || run.interpreter || run.risk || remark) result.finding.hazardous = true;
  return result;
}
