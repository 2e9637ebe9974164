export { createPolicyCache } from "./cache.ts";
export { type GatehouseFiles, gatehouseFiles, type LoadOptions, piAgentDir } from "./files.ts";
export { loadPolicy } from "./load-policy.ts";
export { loadMcpServerNames } from "./mcp-servers.ts";
export { type FileText, readText } from "./read-text.ts";
