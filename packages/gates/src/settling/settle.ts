import type { Policy } from "@gatehouse/rule-engine";
import { type Approval, type ApprovalPaths, covers, proposeGrant, type Subject } from "@gatehouse/session-store";
import { digestOf } from "../call/shell-text.ts";
import { STRICTNESS } from "../gates/result.ts";
import type { GateResult, Paths } from "../ports.ts";
import type { Finding } from "../types.ts";
import { sentenceOf } from "../wording/summary.ts";

export interface Approvals {
  granted: readonly Approval[];
  paths: ApprovalPaths;
  breakage: string | undefined;
}

/** Stands for the way in which a policy is broken. */
export function breakageOf({ broken, scopes }: Policy): string | undefined {
  return broken ? digestOf(scopes.map(({ problems, rules }) => [problems, rules.length])).slice(0, 8) : undefined;
}

/** What cannot be read of a broken config may deny the call, so only an answer given under that same fault counts. */
function askingRule({ rule: { surface, pattern } }: Finding, { breakage }: Approvals): Approval["rule"] {
  return { surface, pattern: breakage === undefined ? pattern : `${pattern} <broken config ${breakage}>` };
}

export function approvalFor(finding: Finding, subject: Subject, approvals: Approvals): Approval | undefined {
  const rule = askingRule(finding, approvals);
  return approvals.granted.find((approval) => covers(approval, rule, subject, approvals.paths));
}

function answer(result: GateResult, approvals: Approvals, paths: Paths): Finding {
  const { finding } = result;
  if (finding.action !== "ask" || result.eachTime) return finding;
  const subject = result.subject();
  const approvedBy = approvalFor(finding, subject, approvals);
  if (approvedBy) {
    const { needsHuman: _, ...answered } = finding;
    return { ...answered, action: "allow", approvedBy };
  }
  const proposal = { rule: askingRule(finding, approvals), grant: proposeGrant(subject, approvals.paths) };
  const everywhere = subject.kind !== "path" || !paths.contains(paths.cwd.resolved, subject.path);
  return { ...finding, ask: { subject, proposal, everywhere } };
}

/**
 * What could be anything might match any of the specific rules, so to name one would mislead.
 * Its approval is still for that rule, and so lapses when the rules come to guard against something new.
 */
function withoutChanceRule(finding: Finding): Finding {
  const { action, approvedBy, rule } = finding;
  if ((action !== "ask" && !approvedBy) || rule.pattern === "*" || rule.pattern === "<unresolved>") return finding;
  return { ...finding, rule: { surface: rule.surface, pattern: "<unresolved>", action: "ask", origin: "builtin" } };
}

function withMore(finding: Finding, more: number): Finding {
  if (!finding.phrase) return { ...finding, summary: `${finding.summary} (and ${more} more)` };
  const phrase = { ...finding.phrase, more };
  return { ...finding, summary: sentenceOf(phrase), phrase };
}

/** Past this many findings, those that differ only in their place in the command are folded too. */
const MAX_PLACES = 200;

function grantKey({ rule, grant }: Approval): string {
  return JSON.stringify([rule, grant.kind === "exact" ? grant.digest : grant]);
}

/** Findings with the same key say the same thing to the user. */
function sameness(
  { action, gate, effect, span, value, ask, approvedBy, needsHuman }: Finding,
  byPlace: boolean,
): string {
  const where = byPlace ? `${action} ${effect} ${span?.start} ${span?.end}` : `${action} ${effect}`;
  if (ask) return `${where} ${gate} ${needsHuman} ${grantKey(ask.proposal)}`;
  if (action === "deny") return byPlace ? `${where} ${value}` : where;
  // The files of one glob are one allowed finding; the commands of one loop are told apart by their text.
  return `${where} ${gate} ${approvedBy !== undefined} ${byPlace && effect === "run" ? value : ""}`;
}

/** Applies approvals, folds findings that say the same, and puts the strictest first. */
export function settle(results: Iterable<GateResult>, approvals: Approvals, paths: Paths): Finding[] {
  const groups = new Map<string, { first: Finding; values: Set<string> | undefined }>();
  const counts = { allow: 0, ask: 0, deny: 0 };
  for (const result of results) {
    const finding = result.couldBeAny
      ? withoutChanceRule(answer(result, approvals, paths))
      : answer(result, approvals, paths);
    const key = sameness(finding, counts[finding.action] < MAX_PLACES);
    const group = groups.get(key);
    if (!group) {
      groups.set(key, { first: finding, values: undefined });
      counts[finding.action]++;
    } else if (finding.value !== group.first.value)
      group.values = (group.values ?? new Set<string>()).add(finding.value);
  }
  const findings: Finding[] = [];
  for (const { first, values } of groups.values()) findings.push(values ? withMore(first, values.size) : first);
  return findings.sort(
    (a, b) => STRICTNESS[b.action] - STRICTNESS[a.action] || (a.span?.start ?? 0) - (b.span?.start ?? 0),
  );
}
