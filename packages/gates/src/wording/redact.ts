import type { Finding, Verdict } from "../types.ts";
import { sentenceOf, typedPhrase } from "./summary.ts";

function asTyped(finding: Finding, command: string): Finding {
  const { ask: _ask, approvedBy: _approvedBy, advice: _advice, ...rest } = finding;
  const { effect, span } = finding;
  // These hold only typed text and the names of skills and variables.
  if (!span || effect === "unresolved" || effect === "call" || effect === "variable") return finding;
  const value = command.slice(span.start, span.end);
  const phrase = typedPhrase(finding, value);
  const isTypedHost = effect === "connect" && value.includes(finding.value);
  if (isTypedHost && finding.phrase) phrase.remark = finding.phrase.remark;
  return { ...rest, value: isTypedHost ? finding.value : value, summary: sentenceOf(phrase), phrase };
}

/** The verdict with typed text in place of anything that may have come from an environment variable. */
export function redact(verdict: Verdict): Verdict {
  const { command, findings, usesEnvironment } = verdict;
  if (!usesEnvironment || command === undefined) return verdict;
  const { writes: _writes, ...rest } = verdict;
  if (rest.confinement?.where === "inside") rest.confinement = { ...rest.confinement, opened: [] };
  return { ...rest, findings: findings.map((finding) => asTyped(finding, command)), usesEnvironment: false };
}
