export { basePaths } from "./base.ts";
export { installCommand } from "./bubblewrap/diagnose.ts";
export { gitLogins } from "./git.ts";
export { shellWord } from "./paths.ts";
export { openSandbox } from "./sandbox.ts";
export type {
  Backend,
  BasePath,
  Command,
  ConfinedCommand,
  Enclosure,
  Environment,
  Launch,
  Opened,
  Plan,
  PlanPath,
  Problem,
  Sandbox,
  SandboxOptions,
  Site,
} from "./types.ts";
export { isSecretVariable, secretVariables } from "./variables.ts";
