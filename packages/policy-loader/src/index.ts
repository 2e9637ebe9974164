export { createPolicyCache } from "./cache.ts";
export {
  configHome,
  type GatehouseFiles,
  gatehouseFiles,
  type LoadOptions,
  piAgentDir,
  sharedConfigs,
} from "./files.ts";
export { loadPolicy } from "./load-policy.ts";
export { loadMcpServerNames } from "./mcp-servers.ts";
export { type FileText, readText } from "./read-text.ts";
export { distrustConfig, type ProjectConfig, projectConfigs, type Trust, trustConfig } from "./trust.ts";
