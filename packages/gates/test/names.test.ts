import { join } from "node:path";
import { expect, test } from "vitest";
import { callOf, makeWorld } from "./world.ts";

const { judge, gatekeeper, policyOf, cwd } = makeWorld();
const skills = [{ name: "review", file: join(cwd, "skills/review/SKILL.md") }];

test.each([
  ["my-hub:get-issue", ["mcp__my_hub__get_issue"], true],
  ["my_hub_*", ["mcp__my_hub__get_issue"], true],
  ["my-hub", ["mcp__my_hub__get_issue"], true],
  ["get_issue", ["mcp__my_hub__get_issue"], true],
  ["mcp_call", ["mcp__my_hub__get_issue"], true],
  ["my", ["mcp__my_hub__get_issue"], false],
  ["my-hub:*", ["mcp", { tool: "my-hub_search" }], true],
  ["my-hub_search", ["mcp", { tool: "search", server: "my-hub" }], true],
  ["my-hub", ["mcp", { tool: "my-hub:search" }], true],
  ["my-hub", ["mcp", { tool: "search_my-hub" }], true],
  ["my-hub", ["mcp", { tool: "other_search" }], false],
  ["mcp_connect_*", ["mcp", { connect: "my-hub" }], true],
  ["mcp_call", ["mcp", { describe: "my-hub_search" }], false],
  ["mcp_server_my-hub", ["mcp", { server: "my-hub" }], true],
  ["mcp_status", ["mcp", {}], true],
  ["my-hub", ["read_mcp_resource", { server: "my-hub", uri: "x" }], true],
])("the mcp rule %s meets %j: %s", async (pattern, call, meets) => {
  const config = { permission: { "*": "allow", mcp: { "*": "allow", [pattern]: "deny" } } };
  expect((await judge(config, call, { mcpServers: ["my", "my-hub"] })).action).toBe(meets ? "deny" : "allow");
});

test.each([
  [["read", "skills/review/SKILL.md"], "deny"],
  ["cat skills/review/steps.md", "deny"],
  ["grep -r hello skills", "deny"],
  ["ls skills/review", "allow"],
  [["read", "README.md"], "allow"],
])("with a denied skill, %j is at %s", async (call, action) => {
  const config = { permission: { "*": "allow", skill: { review: "deny" } } };
  expect((await judge(config, call, { skills })).action).toBe(action);
});

test.each([
  ["bash", "ls && rm x", "deny"],
  ["path", ".env", "deny"],
  ["external_directory", "/etc/hosts", "ask"],
  ["external_directory_read", "README.md", "allow"],
  ["external_directory", undefined, "ask"],
  ["path", undefined, "allow"],
  ["bash", undefined, "allow"],
  ["skill", "review", "ask"],
  ["mcp", "hub:search", "deny"],
  ["web_fetch", undefined, "deny"],
])("check(%s, %s) is %s", async (surface, value, action) => {
  const rules = { bash: { "rm *": "deny" }, path: { "*.env": "deny" }, skill: "ask", mcp: { hub: "deny" } };
  const policy = policyOf({ permission: { "*": "allow", ...rules, external_directory: "ask", "web_*": "deny" } });
  await gatekeeper.prepare();
  expect(gatekeeper.check(surface, value, { policy }).action).toBe(action);
});

test.each([
  [{ path: { "*.env": "deny" } }, ".", "conf/app.env", true],
  [{ path: { "*.env": "deny" } }, ".", "settings", true],
  [{ path: { "*.env": "deny" } }, ".", "README.md", false],
  [{ path: { "*.env": "ask" } }, ".", ".env", true],
  [{ path: { "*.env": "ask" } }, ".env", ".env", false],
  [{ path: "ask" }, "src", "src/main.ts", false],
  [{ read: { "*.env": "deny" } }, ".", ".env", true],
  [{ read: "ask" }, ".", "README.md", false],
  [{ external_directory: { "*": "ask", "*/keys/*": "deny" } }, "../other", "../other/keys/id", true],
  [{ external_directory: { "*": "ask", "*/keys/*": "deny" } }, "../other", "../other/f.txt", false],
  [{ skill: "deny" }, ".", "skills/review/steps.md", true],
])("under %j, grep in %s withholds %s: %s", (permission, path, file, isWithheld) => {
  const context = { policy: policyOf({ permission: { "*": "allow", ...permission } }), skills };
  expect(gatekeeper.withholder(callOf(["grep", path]), context)(join(cwd, file))).toBe(isWithheld);
});
