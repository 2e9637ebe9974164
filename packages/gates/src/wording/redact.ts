import type { Finding, Verdict } from "../types.ts";
import { excerpt, summarize } from "./summary.ts";

function asTyped(finding: Finding, command: string): Finding {
  const { ask: _ask, approvedBy: _approvedBy, advice: _advice, ...rest } = finding;
  const { gate, effect, span } = finding;
  // These hold only typed text and the names of skills.
  if (!span || effect === "unresolved" || effect === "call") return finding;
  const value = command.slice(span.start, span.end);
  return { ...rest, value, summary: summarize(gate, effect, excerpt(value)) };
}

/** The verdict with typed text in place of anything that may have come from an environment variable. */
export function redact(verdict: Verdict): Verdict {
  const { command, findings, usesEnvironment } = verdict;
  if (!usesEnvironment || command === undefined) return verdict;
  const { writes: _writes, ...rest } = verdict;
  if (rest.confinement?.where === "inside") rest.confinement = { ...rest.confinement, opened: [] };
  return { ...rest, findings: findings.map((finding) => asTyped(finding, command)), usesEnvironment: false };
}
