import type { Finding, Verdict } from "@gatehouse/gates";
import type { Problem, Rule } from "@gatehouse/rule-engine";

// These shapes are API (docs/cli.md). Each field is named here, so that no internal one gets out by accident.

export function ruleJson({ surface, pattern, action, reason, origin, position }: Rule): object {
  return { surface, pattern, action, reason, origin, ...position };
}

export function problemJson({ severity, code, message, fix, position }: Problem): object {
  return { severity, code, message, fix, ...position };
}

export function verdictJson({ action, tool, command, findings, confinement }: Verdict): object {
  const inside = confinement?.where === "inside" ? confinement : undefined;
  const confined = command === undefined ? undefined : inside !== undefined;
  return { action, tool, command, confined, network: inside?.network, findings: findings.map(findingJson) };
}

function findingJson({ action, gate, effect, value, summary, span, rule, advice, ...rest }: Finding): object {
  return {
    action,
    gate,
    effect,
    value,
    summary,
    span: span && { start: span.start, end: span.end },
    rule: ruleJson(rule),
    advice,
    approved: rest.approvedBy && true,
    needsHuman: rest.needsHuman,
  };
}
