export type { Span } from "@gatehouse/bash-ast";
export { diskWith } from "@gatehouse/path-normalizer";
export { createGatekeeper } from "./gatekeeper.ts";
export { agentCredentials } from "./hosts/agents.ts";
export { CLAUDE_CODE_MANAGED, claudeCodeProfile } from "./hosts/claude-code.ts";
export { codexProfile } from "./hosts/codex.ts";
export { piProfile } from "./hosts/pi.ts";
export type { HostMachine, HostProfile } from "./hosts/profile.ts";
export type { PathRuleTokenMatcher } from "./ports.ts";
export type {
  ControlPath,
  Finding,
  Gate,
  Gatekeeper,
  GatekeeperOptions,
  JudgeContext,
  ToolCall,
  UndoKeeper,
  Verdict,
} from "./types.ts";
export type { Confinement, Inside, Opening, SandboxFacts } from "./walls/types.ts";
export { describeRule } from "./wording/describe-rule.ts";
export { explainToModel, type Refusal } from "./wording/explain-to-model.ts";
export { redact } from "./wording/redact.ts";
export { groundsOf, isUsersRule, type Statement, statementsOf } from "./wording/statements.ts";
export { visibleText } from "./wording/visible-text.ts";
