export type { Member } from "./config/members.ts";
export { isOwnConfig } from "./config/notices.ts";
export { parseScope, type ScopeSource } from "./config/parse-scope.ts";
export { closest } from "./config/wording.ts";
export { type LintOptions, lintPolicy } from "./lint/lint-policy.ts";
export { overlaps } from "./lint/overlap.ts";
export { canonicalHost } from "./match/host-pattern.ts";
export { compilePolicy, evaluate } from "./policy.ts";
export { PRESET_NAMES } from "./presets.ts";
export { SURFACES } from "./surfaces.ts";
export type {
  Action,
  CommandMeaning,
  CommandQuery,
  CommandText,
  Decision,
  Example,
  HostQuery,
  NameQuery,
  NameSieve,
  Origin,
  PartialText,
  PathQuery,
  Policy,
  PolicyPaths,
  Position,
  PresetName,
  Problem,
  ProgramDescription,
  Query,
  Rule,
  Scope,
  Settings,
  UnresolvedQuery,
} from "./types.ts";
