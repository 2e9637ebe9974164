export type { Span } from "@gatehouse/bash-ast";
export { createGatekeeper } from "./gatekeeper.ts";
export type { PathRuleTokenMatcher } from "./ports.ts";
export { describeRule } from "./render/describe-rule.ts";
export { explainToModel, type Refusal } from "./render/explain-to-model.ts";
export { redact } from "./render/redact.ts";
export { visibleText } from "./render/visible-text.ts";
export type { Finding, Gate, Gatekeeper, GatekeeperOptions, JudgeContext, ToolCall, Verdict } from "./types.ts";
