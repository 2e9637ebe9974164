import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gatehouse, scratch, type World } from "../../packages/cli/test/run.ts";
import { trustedHooksToml } from "../../packages/hook-adapter/test/codex-trust.ts";
import type { Agent } from "./agents.ts";

export const POLICY = {
  preset: "autonomous",
  permission: { bash: { "touch asked": "ask", "touch denied": "deny" }, path: { "vault/*": "deny" } },
};

/** Does what is left to the user after `install`. */
export function register(agent: Agent, world: World): void {
  if (agent.id === "codex") world.put("home/.codex/config.toml", trustedHooksToml(world.path(agent.settings)));
}

export function unguarded(config: object = POLICY, files: Record<string, unknown> = {}): World {
  const world = scratch({ "home/.config/gatehouse/config.json": config, ...files });
  // Codex makes no `apply_patch` program for a home that lies in the temp folder.
  world.env.TMPDIR = world.path("temp");
  mkdirSync(world.path("temp"));
  return world;
}

export function guarded(agent: Agent, config: object = POLICY, files: Record<string, unknown> = {}): World {
  const world = unguarded(config, files);
  gatehouse(world, ["install", agent.id]);
  register(agent, world);
  return world;
}

export const MCP_POLICY = { preset: "autonomous", permission: { mcp: { "my-db:drop-all": "deny" } } };

export const mcpServer = ({ cwd }: World) => ({
  command: process.execPath,
  args: [join(import.meta.dirname, "mcp-server.ts"), cwd],
});

export const made = ({ cwd }: World): string[] => readdirSync(cwd).sort();
