import { realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeWorld } from "./world.ts";

// Pi's own naming, which it does not export.
const pi = realpathSync(join(import.meta.dirname, "../../pi-adapter/node_modules/@earendil-works/pi-coding-agent"));
const { createMcpToolName } = await import(join(pi, "../pi-mcp/dist/naming.js"));

const { judge, policyOf } = makeWorld();
const AZURE = "azure-devops-production";
const LONG = "pipelines.delete_build_definition_by_id";
const NAMES = {
  dotted: createMcpToolName("my-hub", "repos.delete"),
  mixed: createMcpToolName("my-hub", "admin-drop_table"),
  colliding: createMcpToolName("my-hub", "repos.delete", () => true),
  cut: createMcpToolName(AZURE, LONG),
  "cut alike": createMcpToolName(AZURE, "pipelines.delete_build_definition_draft"),
};

test.each([
  ["my-hub:repos.delete", "dotted", "deny"],
  ["my-hub:repos.*", "dotted", "deny"],
  ["*.delete", "dotted", "deny"],
  ["mcp__my-hub__repos.delete", "dotted", "deny"],
  ["my-hub:repos.list", "dotted", "allow"],
  ["my-hub:admin-drop_table", "mixed", "deny"],
  ["my-hub_admin-drop_*", "mixed", "deny"],
  ["my-hub:repos.delete", "colliding", "deny"],
  ["my-hub:repos-delete", "colliding", "allow"],
  ["*.delete", "colliding", "ask"],
  ["*.list", "colliding", "allow"],
  [`${AZURE}:${LONG}`, "cut", "deny"],
  [`${AZURE}_${LONG}`, "cut", "deny"],
  [`mcp__${AZURE}__${LONG}`, "cut", "deny"],
  [LONG, "cut", "deny"],
  [AZURE, "cut", "deny"],
  [`${AZURE}:pipelines.delete*`, "cut", "deny"],
  [`${AZURE}:*_by_id`, "cut", "ask"],
  [`${AZURE}:pipelines.list*`, "cut", "allow"],
  ["other:*", "cut", "allow"],
  [`${AZURE}:${LONG}`, "cut alike", "allow"],
])("with a deny for %s, the %s name is at %s", async (pattern, kind, action) => {
  const config = { permission: { "*": "allow", mcp: { "*": "allow", [pattern]: "deny" } } };
  for (const mcpServers of [[], ["my-hub", AZURE]])
    expect((await judge(config, [NAMES[kind]], { mcpServers })).action).toBe(action);
});

test.each([
  ["my-hub:repos.delete", "dotted", "mixed"],
  [`${AZURE}:${LONG}`, "cut", "cut alike"],
])("an allow for %s lets that tool be seen and called, and no other", async (pattern, kind, other) => {
  const config = { permission: { mcp: { "*": "deny", [pattern]: "allow" } } };
  expect(policyOf(config).deniesTool(NAMES[kind])).toBe(false);
  expect((await judge(config, [NAMES[kind]])).action).toBe("allow");
  expect((await judge(config, [NAMES[other]])).action).toBe("deny");
});
