export const READ_ONLY = "<read-only>";
export const EDITS = "<edits>";
export const UNRESOLVED = "<unresolved>";
export const DESTROYS = "<destroys>";
export const PUBLISHES = "<publishes>";
export const SECRETS = "<secrets>";
export const PSEUDO_PATTERNS: readonly string[] = [READ_ONLY, EDITS, UNRESOLVED, DESTROYS, PUBLISHES, SECRETS];

export const FILE_TOOLS: readonly string[] = ["read", "write", "edit", "grep", "find", "ls"];
export const DIRECTIONAL_SURFACES: readonly string[] = [
  "path_read",
  "path_write",
  "external_directory_read",
  "external_directory_write",
];
export const PATH_SURFACES: readonly string[] = ["path", "external_directory", ...DIRECTIONAL_SURFACES, ...FILE_TOOLS];

/** What widens a confined command: the network and running outside, by command, and secret variables, by name. */
export const SANDBOX_SURFACES: readonly string[] = ["sandbox_network", "sandbox_outside", "sandbox_env"];

export const NETWORK = "network";

export const SURFACES: readonly string[] = ["bash", "mcp", "skill", NETWORK, ...PATH_SURFACES, ...SANDBOX_SURFACES];

/** `path` for `path_read`; undefined for a surface that has no direction. */
export function bareSurface(surface: string): string | undefined {
  return DIRECTIONAL_SURFACES.includes(surface) ? surface.slice(0, surface.lastIndexOf("_")) : undefined;
}
