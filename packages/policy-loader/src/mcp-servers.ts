import { join } from "node:path";
import { readJsonc } from "./jsonc.ts";
import { piProjectDir } from "./pi-files.ts";
import { readText } from "./read-text.ts";

function serverNames(file: string): string[] {
  const text = readText(file);
  if (typeof text !== "string") return [];
  const { value, locate } = readJsonc(text, file);
  const members = (container: unknown): ReturnType<typeof locate> =>
    typeof container === "object" && container !== null && !Array.isArray(container) ? locate(container) : undefined;
  const lists = members(value)?.filter(({ key }) => key === "mcpServers" || key === "mcp-servers") ?? [];
  return lists.flatMap((list) => members(list.value)?.map(({ key }) => key) ?? []);
}

/** The names of the MCP servers that the user and a trusted project configure. Faults are Pi's to report. */
export function loadMcpServerNames(options: { agentDir: string; cwd: string; projectTrusted: boolean }): string[] {
  const folders = options.projectTrusted ? [options.agentDir, piProjectDir(options.cwd)] : [options.agentDir];
  return [...new Set(folders.flatMap((folder) => serverNames(join(folder, "mcp.json"))))];
}
