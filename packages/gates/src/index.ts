export type { Span } from "@gatehouse/bash-ast";
export { createGatekeeper } from "./gatekeeper.ts";
export type { PathRuleTokenMatcher } from "./ports.ts";
export type { Finding, Gate, Gatekeeper, GatekeeperOptions, JudgeContext, ToolCall, Verdict } from "./types.ts";
export { describeRule } from "./wording/describe-rule.ts";
export { explainToModel, type Refusal } from "./wording/explain-to-model.ts";
export { redact } from "./wording/redact.ts";
export { visibleText } from "./wording/visible-text.ts";
