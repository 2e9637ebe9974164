import { type Finding, redact, type Verdict } from "@gatehouse/gates";
import type { Action, Rule } from "@gatehouse/rule-engine";
import { shorten } from "@gatehouse/runtime";
import { grantPattern } from "@gatehouse/session-store";
import { EFFECT_VERBS, shownValue } from "../check/render.ts";
import type { Project } from "../project.ts";
import type { RecordedCall } from "./session-reader.ts";
import { Tally } from "./tally.ts";

const MAX_TEXT = 300;

export type Totals = Record<Action, number>;

/** A call as it is listed, with the place where it was first seen. */
export interface ListedCall {
  tool: string;
  text: string;
  summary: string;
  rule: Rule;
  session: string;
  line: number;
}

export interface ChangedCall extends ListedCall {
  before: Action;
  after: Action;
}

export interface Cause {
  cause: string;
  rule: Rule;
}

export interface Summary {
  totals: Totals;
  denied: Tally<ListedCall>;
  causes: Tally<Cause>;
}

export interface Comparison {
  config: string;
  totals: Totals;
  newlyAllowed: Tally<ChangedCall>;
  /** Allowed before and not now, or asked before and denied now. */
  newlyStopped: Tally<ChangedCall>;
  /** Denied before, and asked now. */
  noLongerDenied: Tally<ChangedCall>;
}

const noTotals = (): Totals => ({ allow: 0, ask: 0, deny: 0 });
const ruleKey = ({ surface, pattern, position }: Rule): string => `${surface}\0${pattern}\0${position?.file}`;

export function emptySummary(): Summary {
  return { totals: noTotals(), denied: new Tally(), causes: new Tally() };
}

export function emptyComparison(config: string): Comparison {
  const [newlyAllowed, newlyStopped, noLongerDenied] = [changes(), changes(), changes()];
  return { config, totals: noTotals(), newlyAllowed, newlyStopped, noLongerDenied };
}

function changes(): Tally<ChangedCall> {
  return new Tally();
}

export function addToSummary(summary: Summary, recorded: RecordedCall, verdict: Verdict, project: Project): void {
  summary.totals[verdict.action]++;
  if (verdict.action === "allow") return;
  const { findings } = redact(verdict);
  if (verdict.action === "deny") {
    const listed = findings[0] && listCall(recorded, verdict, findings[0], project);
    if (listed) summary.denied.add(`${listed.tool}\0${listed.text}\0${ruleKey(listed.rule)}`, listed);
    return;
  }
  // A call counts once for each cause, however often it has it.
  const causes = new Map<string, Cause>();
  for (const [index, finding] of findings.entries()) {
    if (finding.action !== "ask") continue;
    const cause = causeOf(finding, typedAction(verdict.findings[index]), project);
    causes.set(`${cause}\0${ruleKey(finding.rule)}`, { cause, rule: finding.rule });
  }
  for (const [key, cause] of causes) summary.causes.add(key, cause);
}

export function addToComparison(
  comparison: Comparison,
  recorded: RecordedCall,
  { before, after }: { before: Verdict; after: Verdict },
  project: Project,
): void {
  comparison.totals[after.action]++;
  if (before.action === after.action) return;
  const [first] = redact(after.action === "allow" ? before : after).findings;
  if (!first) return;
  // For a call that is now allowed: what stopped it before, with the rule that now lets that through.
  const isSame = ({ gate, effect, span }: Finding): boolean =>
    gate === first.gate && effect === first.effect && span?.start === first.span?.start;
  const rule = after.action === "allow" ? (after.findings.find(isSame) ?? after.findings[0] ?? first).rule : first.rule;
  const listed = { ...listCall(recorded, after, first, project), rule, before: before.action, after: after.action };
  const stopped = before.action === "deny" ? comparison.noLongerDenied : comparison.newlyStopped;
  const tally = after.action === "allow" ? comparison.newlyAllowed : stopped;
  tally.add(`${listed.tool}\0${listed.text}\0${before.action}\0${after.action}`, listed);
}

function listCall({ file, line }: RecordedCall, verdict: Verdict, finding: Finding, project: Project): ListedCall {
  const target = finding.effect === "call" ? "" : ` ${shownValue(finding, project)}`;
  return {
    tool: shorten(verdict.tool, MAX_TEXT),
    text: shorten(verdict.command ?? `${verdict.tool}${target}`, MAX_TEXT),
    summary: shorten(finding.summary, MAX_TEXT),
    rule: finding.rule,
    session: file,
    line,
  };
}

/** The words that name a command's action, if they were typed and so hold no variable's value. */
function typedAction(finding: Finding | undefined): string | undefined {
  const subject = finding?.ask?.subject;
  if (subject?.kind !== "command") return undefined;
  const words = subject.action ?? subject.words.slice(0, subject.words[0] === "git" ? 2 : 1);
  return words.length > 0 && words.every((word) => subject.text.includes(word)) ? words.join(" ") : undefined;
}

/** Like findings get the same words: commands by their action, files by their folder. */
function causeOf(finding: Finding, action: string | undefined, project: Project): string {
  const { effect, ask, rule, summary } = finding;
  if (effect === "unresolved" || effect === "call") return shorten(summary, MAX_TEXT);
  const grant = ask?.proposal.grant;
  const folder = grant?.kind === "folder" && rule.pattern === "*" ? grantPattern(grant, project.paths) : undefined;
  return shorten(`${EFFECT_VERBS[effect]} ${action ?? folder ?? shownValue(finding, project)}`, MAX_TEXT);
}
