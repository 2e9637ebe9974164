import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { errors, installation, put, run } from "../test/installation.ts";
import { loadMcpServerNames, loadPolicy, piAgentDir } from "./index.ts";

const CONFIG = '{\n  "permission": {\n    "bash": { "*": "allow", "rm *": "deny" }\n  }\n}\n';
const AGENT = "---\ndescription: Helps: a lot\npermission:\n  bash:\n    *: allow\n    rm *: deny\n---\nText\n";
const bash = (rules: object) => JSON.stringify({ permission: { bash: rules } });

function load(where: "globalConfig" | "agent", content: string | Uint8Array) {
  const files = installation();
  put(files[where], content);
  return loadPolicy(files.options);
}

test.each<["globalConfig" | "agent", string]>([
  ["globalConfig", CONFIG],
  ["globalConfig", `\uFEFF// mine\r\n${CONFIG.replace('"deny"', '"deny", /* ! */').replaceAll("\n", "\r\n")}`],
  ["globalConfig", '{"permission": {"bash": {"rm *": "allow", "*": "allow", "rm *": "deny"}}}'],
  ["globalConfig", '{"permission": {"bash": {"*": "allow", "rm *": "deny"}, "bash": {"__proto__": "ask"}}}'],
  ["agent", AGENT],
  ["agent", `\uFEFF\n${AGENT.replaceAll("\n", " \r\n")}`],
  ["agent", AGENT.replaceAll("  ", "\t")],
  ["agent", AGENT.replace("*: deny", "*: { action: deny, locked: true }")],
  ["agent", AGENT.replace("*: allow", "*:allow\n# note\n").replace("rm *: deny", "'rm *': \"deny\" # why: because")],
  ["agent", AGENT.replace("*: allow", '"*": allow # all: yes')],
  ["agent", AGENT.replace("*: deny", "*:\n      action: deny\n      reason: |\n        Note: no")],
  ["agent", '---\npermission: { bash: { "*": allow, "rm *": deny } }\nmodel: x\n---'],
  ["agent", '---\npermission: {\n  bash: { "*": allow,\n    "rm *": deny }\n}\n---'],
])("%s as people save it: %j", (where, text) => {
  const policy = load(where, text);
  expect([errors(policy), run(policy, "make"), run(policy, "rm a")]).toEqual([[], "allow", "deny"]);
});

test.each<["globalConfig" | "agent", string | Uint8Array, string, string]>([
  ["globalConfig", "", "1:1 The file is empty", "ask"],
  ["globalConfig", Buffer.from(`\uFEFF${CONFIG}`, "utf16le"), "1:1 The file is not UTF-8", "ask"],
  ["globalConfig", CONFIG.slice(0, -8), "3:44 A closing brace is missing", "deny"],
  ["globalConfig", CONFIG.replace(",", ""), "3:28 A comma is missing", "deny"],
  ["globalConfig", CONFIG.replace("allow", "alow"), '3:20 The action for "*" in "bash"', "deny"],
  [
    "globalConfig",
    CONFIG.replace("{", '{ "shellTools": {"a": {"x": 1, "commandArgument": "c"}},'),
    "1:24 Unknown key",
    "deny",
  ],
  ["globalConfig", CONFIG.replace('"bash"', '"read": { "*": "allow", "bash"'), "6:1 A closing brace", "deny"],
  ["globalConfig", `${CONFIG}{}`, "6:1 There is text after", "deny"],
  ["globalConfig", "[".repeat(100_000), "1:64 Values are nested", "ask"],
  ["agent", "", "1:1 The file is empty", "ask"],
  ["agent", AGENT.replace("allow", "alow"), '5:8 The action for "*" in "bash"', "deny"],
  ["agent", AGENT.replace("---\nText", ""), "1:1 The frontmatter is not closed", "deny"],
  ["agent", AGENT.replace("permission", "permissions"), '3:1 Unknown key "permissions"', "deny"],
  ["agent", AGENT.replace("permission", "Permission"), '3:1 Unknown key "Permission"', "deny"],
  ["agent", AGENT.replace("permission", "permision"), '3:1 Unknown key "permision"', "deny"],
  ["agent", AGENT.replace("permission:", "permission："), "The frontmatter is not valid YAML", "ask"],
  ["agent", "---\npermission.bash: deny\n---\n", '2:1 Unknown key "permission.bash"', "ask"],
  ["agent", AGENT.replace("rm *", "“rm *”"), "6:5 This key is in curly quotes", "deny"],
  ["agent", AGENT.replace("permission:", "permission"), "The frontmatter is not valid YAML", "ask"],
  ["agent", `# Helper\n\n${AGENT}`, "5:1 These rules are not in frontmatter", "deny"],
  ["agent", `\`\`\`md\n${AGENT}\`\`\``, "4:1 These rules are not in frontmatter", "deny"],
  ["agent", AGENT.replace("---", "----"), "3:1 These rules are not in frontmatter", "deny"],
  ["agent", `---\n${AGENT}`, "4:1 The frontmatter opens with --- twice", "deny"],
  ["agent", `---\nname: x\n${AGENT}`, "5:1 These rules come after the end", "deny"],
  ["agent", AGENT.replace("permission", " permission"), '3:1 "permission" is indented', "deny"],
  ["agent", AGENT.replace("deny", "deny\n   x: ask"), "7:1 The frontmatter is not valid YAML", "deny"],
  ["agent", AGENT.replace("    rm", "rm"), '6:1 Unknown key "rm *"', "ask"],
  ["agent", `---\npermission: ${"[".repeat(20_000)}\n---`, "The frontmatter is not valid YAML", "ask"],
])("a broken %s, case %#", (where, content, error, removal) => {
  const policy = load(where, content);
  expect([errors(policy), run(policy, "make"), run(policy, "rm a")]).toEqual([
    [expect.stringContaining(error)],
    "ask",
    removal,
  ]);
});

test("a folder, a dangling link and a missing --config file are broken", () => {
  const { options, globalConfig, projectConfig } = installation();
  mkdirSync(globalConfig, { recursive: true });
  mkdirSync(dirname(projectConfig), { recursive: true });
  symlinkSync("gone", projectConfig);
  expect(errors(loadPolicy(options))).toEqual([
    "1:1 The file is a folder, not a file",
    "1:1 The file is a link to a file that does not exist",
  ]);
  expect(errors(loadPolicy({ ...options, configFile: join(options.cwd, "x") }))).toEqual([
    "1:1 The file does not exist",
  ]);
});

test("rules and examples keep their order and places", () => {
  const { rules, settings } = load(
    "globalConfig",
    '{"permission": {"skill": {"*": "ask",\n "7": "deny"}},\n"examples": [{"command": "ls", "expect": "ask"}]}',
  );
  expect(rules).toMatchObject([{ pattern: "*" }, { pattern: "7", position: { line: 2, column: 2 } }]);
  expect(settings.examples).toMatchObject([{ command: "ls", position: { line: 3, column: 14 } }]);
});

test("the later scope wins, and an untrusted project only tightens", () => {
  const { options, globalConfig, projectConfig, agent, projectAgent } = installation();
  put(globalConfig, bash({ a: "deny", b: "deny", c: "deny", d: "allow" }));
  put(projectConfig, bash({ a: "allow", b: "allow" }));
  put(agent, "---\npermission:\n  bash:\n    b: ask\n    c: ask\n---");
  put(projectAgent, "---\npermission:\n  bash:\n    c: allow\n    d: deny\n---");
  const actions = (projectMayLoosen: boolean) =>
    [..."abcd"].map((name) => run(loadPolicy({ ...options, projectMayLoosen }), name));
  expect(actions(true)).toEqual(["allow", "ask", "allow", "deny"]);
  expect(actions(false)).toEqual(["deny", "ask", "ask", "deny"]);
});

test("an agent's name does not lead out of the agents folder", () => {
  const { options } = installation();
  put(join(options.agentDir, "x.md"), AGENT);
  for (const agentName of ["../x", "a/../../x", join(options.agentDir, "x"), "a\0b", "x".repeat(5000)])
    expect(loadPolicy({ ...options, agentName }).scopes).toEqual([]);
});

test("an agent without rules adds no scope", () => {
  const texts = [
    "Text",
    "---\nname: [odd\n---\npermission: x",
    "---\npermissionMode: plan\n---\nPermissions: ask\n",
    `Write rules so:\n\`\`\`\n${AGENT}\`\`\``,
  ];
  for (const text of texts) expect(load("agent", text).scopes).toEqual([]);
});

test("a legacy file gives settings only", () => {
  const { options } = installation();
  put(
    join(options.agentDir, "pi-permissions.jsonc"),
    '{"debugLog": true, "tools": {}, "permission": {"bash": "allow"}}',
  );
  const policy = loadPolicy(options);
  expect([policy.settings.debugLog, policy.preset, policy.broken, run(policy, "make")]).toEqual([
    true,
    "standard",
    false,
    "ask",
  ]);
});

test("MCP servers come from the user's file and a trusted project's", () => {
  const { options } = installation();
  put(join(options.agentDir, "mcp.json"), '{"mcpServers": {"my-hub": {}}}');
  put(join(options.cwd, ".pi/mcp.json"), '{"mcp-servers": {"db": {},}}');
  expect([true, false].map((projectTrusted) => loadMcpServerNames({ ...options, projectTrusted }))).toEqual([
    ["my-hub", "db"],
    ["my-hub"],
  ]);
});

test("the agent folder follows Pi's variable", () => {
  expect([{}, { PI_CODING_AGENT_DIR: "~/x" }].map((env) => piAgentDir(env, "/h"))).toEqual(["/h/.pi/agent", "/h/x"]);
});

test("no half-written config allows anything", () => {
  const { options, globalConfig } = installation();
  for (let length = 0; length < CONFIG.trimEnd().length; length++) {
    put(globalConfig, CONFIG.slice(0, length));
    expect(run(loadPolicy(options), "rm a")).not.toBe("allow");
  }
});

const RICH = `{"preset": "standard", "examples": [{"tool": "a", "input": {}, "expect": "ask"}],
"commandEffects": {"a": {"subcommands": {"b": {"wrapper": {"operands": 1}}}}}, ${CONFIG.slice(1)}`;
const INSERTS = [...'{}[]":,\\*?&!|>-#\n\t \0é', "", "//", "/*", "null", "1e999", "__proto__", "---", "\ud800", "<<: "];

test.each([
  ["globalConfig", RICH],
  ["agent", AGENT],
] as const)("a mutated %s never throws, and allows nothing while broken", async (where, sample) => {
  const files = installation();
  const edit = fc.tuple(fc.nat(sample.length), fc.nat(4), fc.constantFrom(...INSERTS));
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
    put(
      files[where],
      edits.reduce((text, [at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut), sample),
    );
    const policy = loadPolicy(files.options);
    expect(policy.broken ? ["ask", "deny"] : ["allow", "ask", "deny"]).toContain(run(policy, "make"));
    for (const { position, fix } of policy.problems)
      expect([position?.line, position?.column, fix].every(Boolean)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});
