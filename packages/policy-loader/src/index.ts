export { createPolicyCache } from "./cache.ts";
export { configHome, type LoadOptions, sharedConfigs } from "./files.ts";
export { loadPolicy } from "./load-policy.ts";
export { loadMcpServerNames } from "./mcp-servers.ts";
export { type GatehouseFiles, gatehouseFiles, piAgentDir } from "./pi-files.ts";
export { type FileText, readText } from "./read-text.ts";
export { distrustConfig, type ProjectConfig, projectConfigs, type Trust, trustConfig } from "./trust.ts";
