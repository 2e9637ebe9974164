import { chmodSync, existsSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { worldFor } from "./world.ts";

const RULES = {
  preset: "autonomous",
  permission: { bash: { "touch no": "deny" }, path: { "vault/*": "deny" }, mcp: { mcp__db__drop: "deny" } },
};
const FILES = { "project/vault/key": "k", "project/src/a.ts": "", "project/app/.env": "A=1" };

test.each([
  ["Bash", { command: "ls" }, "allow"],
  ["Bash", { command: "ls && touch no" }, "deny"],
  ["Bash", { command: "cat app/.env" }, "ask"],
  ["Bash", { command: "ls", dangerouslyDisableSandbox: true }, "none"],
  ["Bash", { command: "cat $CLAUDE_PROJECT_DIR/etc/hostname" }, "ask"],
  ["Monitor", { command: "tail -f vault/key" }, "deny"],
  ["Monitor", { command: "tail -f src/a.ts" }, "allow"],
  ["Read", { file_path: "src/a.ts" }, "allow"],
  ["Read", { file_path: "vault/key" }, "deny"],
  ["Read", { file_path: "app/.env " }, "ask"],
  ["Read", { file_path: "~/.claude/.credentials.json" }, "ask"],
  ["Read", { file_path: "~/.codex/auth.json" }, "ask"],
  ["Write", { file_path: "src/b.ts", content: "" }, "allow"],
  ["Write", { file_path: "vault/new", content: "" }, "deny"],
  ["Write", { file_path: ".claude/settings.json", content: "{}" }, "ask"],
  ["Write", { file_path: "~/.pi/agent/gatehouse-hooks/answers/a.json", content: "{}" }, "ask"],
  ["Edit", { file_path: ".codex/config.toml", old_string: "a", new_string: "b" }, "ask"],
  ["MultiEdit", { file_path: "vault/key", edits: [] }, "deny"],
  ["NotebookEdit", { notebook_path: "vault/a.ipynb", new_source: "" }, "deny"],
  ["Grep", { pattern: "A", path: "src" }, "allow"],
  ["Grep", { pattern: "A", path: "app" }, "ask"],
  ["Grep", { pattern: "A", path: "app", glob: "*.ts,*.{js,md}" }, "allow"],
  ["Grep", { pattern: "A", path: "app", glob: "*.ts,.env" }, "ask"],
  ["Grep", { pattern: "A", path: "app", glob: "*.ts .env" }, "ask"],
  ["LSP", { operation: "hover", filePath: "vault/key" }, "deny"],
  ["Glob", { pattern: "src/**/*.ts" }, "allow"],
  ["Glob", { pattern: "../home/**/*.ts" }, "ask"],
  ["Workflow", { scriptPath: "vault/key" }, "deny"],
  ["mcp__db__drop", {}, "deny"],
  ["mcp__db__query", {}, "allow"],
  ["mcp__files__read", { path: "vault/key" }, "deny"],
  ["Agent", { prompt: "look" }, "none"],
  ["ToolOfTomorrow", {}, "none"],
  ["ToolOfTomorrow", { file_path: "vault/key" }, "deny"],
])("%s %j is at %s", async (tool, input, action) => {
  expect((await worldFor("claude", RULES, FILES).use(tool, input)).action).toBe(action);
});

test.each([
  ["WebFetch", { url: "https://example.com/a", prompt: "read" }, "ask"],
  ["WebSearch", { query: "a" }, "ask"],
  ["Monitor", { ws: { url: "wss://example.com" } }, "ask"],
  ["ToolOfTomorrow", {}, "ask"],
  ["LSP", { operation: "hover", filePath: "a.ts" }, "allow"],
  ["LS", { path: "." }, "allow"],
  ["Read", { file_path: "~/.claude/rules/style.md" }, "allow"],
  ["TodoWrite", { todos: [] }, "none"],
  ["Write", { file_path: "~/.claude/plans/plan.md", content: "" }, "allow"],
  ["Write", { file_path: "~/.claude/plans/../settings.json", content: "" }, "ask"],
])("under standard, %s %j is at %s", async (tool, input, action) => {
  expect((await worldFor("claude", { preset: "standard" }).use(tool, input)).action).toBe(action);
});

test("a rule that names a steering tool or a skill holds", async () => {
  const world = worldFor("claude", { preset: "standard", permission: { Agent: "deny", skill: { deploy: "deny" } } });
  expect((await world.use("Agent", { prompt: "look" })).action).toBe("deny");
  expect((await world.use("Skill", { skill: "/deploy" })).action).toBe("deny");
  expect((await world.use("Skill", { skill: "review" })).action).toBe("none");
});

test("a fetch meets the rules for hosts", async () => {
  const world = worldFor("claude", { preset: "autonomous", permission: { network: { "*.corp.example": "deny" } } });
  expect((await world.use("WebFetch", { url: "https://example.com" })).action).toBe("allow");
  expect((await world.use("WebFetch", { url: "https://wiki.corp.example" })).action).toBe("deny");
  expect((await world.use("Monitor", { ws: { url: "wss://wiki.corp.example" } })).action).toBe("deny");
});

test.runIf(existsSync("/bin/zsh")).each([
  [{ SHELL: "/bin/bash" }, "allow"],
  [{ SHELL: "/bin/dash" }, "allow"],
  [{ SHELL: "/bin/zsh" }, "deny"],
  [{ SHELL: "/bin/bash", CLAUDE_CODE_SHELL: "/bin/zsh" }, "deny"],
])("with %j, a `cd` that ends a pipeline is at %s", async (env, action) => {
  const event = { tool_name: "Bash", tool_input: { command: "true | cd vault; cat key" } };
  expect((await worldFor("claude", RULES, FILES).send(event, env)).action).toBe(action);
});

test("paths start from the working folder, and rules from the project's root", async () => {
  const world = worldFor("claude", RULES, { ...FILES, "home/notes/a": "" });
  const from = async (folder, command) => (await world.shell(command, { cwd: world.path(folder) })).action;
  expect(await from("project/vault", "cat key")).toBe("deny");
  expect(await from("project/src", "cat ../vault/key")).toBe("deny");
  expect(await from("project/src", "touch ../b")).toBe("allow");
  expect(await from("home/notes", "cat a")).toBe("ask");
});

test("an allow does not lift plan mode", async () => {
  expect((await worldFor("claude", RULES).shell("touch a", { permission_mode: "plan" })).action).toBe("none");
});

test("`sandboxed` is judged as where there is no sandbox, and the user is told once", async () => {
  const world = worldFor("claude", { preset: "sandboxed" });
  const [first, second] = [await world.shell("npm test"), await world.shell("npm test")];
  expect([first.action, second.action]).toEqual(["ask", "ask"]);
  expect(first.output.systemMessage).toContain("`sandboxed` acts as `standard`");
  expect(second.output.systemMessage).toBeUndefined();
});

test("an ask is in Gatehouse's words, and holds no variable's value", async () => {
  const world = worldFor("claude", RULES);
  const event = { tool_name: "Bash", tool_input: { command: "cat ~/$HIDDEN" } };
  const { action, reason } = await world.send(event, { HIDDEN: "s3cret" });
  expect(action).toBe("ask");
  expect(reason).toMatch(/^Gatehouse asks.*outside the project.*gatehouse approve \w{8}$/s);
  expect(reason).not.toContain("s3cret");
});

test("a folder for notes opens nothing that a link in it, or in its place, leads to", async () => {
  const world = worldFor("claude", { preset: "standard" }, { "home/other/a": "", "home/.claude/plans/a.md": "" });
  const write = async (name) => (await world.use("Write", { file_path: world.path(name), content: "" })).action;
  symlinkSync(world.path("home/other"), world.path("home/.claude/plans/link"));
  expect(await write("home/.claude/plans/link/b")).toBe("ask");
  rmSync(world.path("home/.claude/plans"), { recursive: true });
  symlinkSync(world.path("home/other"), world.path("home/.claude/plans"));
  expect([await write("home/.claude/plans/b"), await write("home/other/b")]).toEqual(["ask", "ask"]);
});

test("bash is asked for its version once, and again when its file changes", async () => {
  const world = worldFor("claude", RULES);
  const [shell, asked] = [world.path("home/bin/bash"), world.path("home/asked")];
  const event = { tool_name: "Bash", tool_input: { command: 'name=A; cat "${name,,}"' } };
  const actionUnder = async (version) => {
    if (version) world.put("home/bin/bash", `#!/bin/sh\necho x >> '${asked}'; echo 'GNU bash, version ${version}'\n`);
    if (version) chmodSync(shell, 0o755);
    return (await world.send(event, { SHELL: shell })).action;
  };
  expect([await actionUnder("5.2"), await actionUnder(), await actionUnder("3.2.57")]).toEqual([
    "allow",
    "allow",
    "ask",
  ]);
  expect(world.read("home/asked")).toBe("x\nx\n");
});

const TREE = ".claude/worktrees/fix";
test.each([
  ["Read", { file_path: "vault/key" }, TREE, "deny"],
  ["Read", { file_path: `${TREE}/vault/key` }, ".", "deny"],
  ["Write", { file_path: "db/1.sql", content: "" }, TREE, "ask"],
  ["Bash", { command: "cat ../vault/key" }, `${TREE}/src`, "deny"],
  ["Bash", { command: `cd ${TREE} && cat vault/key` }, ".", "deny"],
  ["Write", { file_path: "src/a.ts", content: "" }, TREE, "allow"],
  ["Bash", { command: "npm test && cat ../../../src/a.ts" }, TREE, "allow"],
])("with a worktree, %s %j in %s is at %s", async (tool, input, folder, action) => {
  const config = { ...RULES, permission: { ...RULES.permission, write: { "db/*": "ask" } } };
  const world = worldFor("claude", config, {
    ...FILES,
    [`project/${TREE}/vault/key`]: "k",
    [`project/${TREE}/src/a.ts`]: "",
  });
  expect((await world.use(tool, input, { cwd: world.path(`project/${folder}`) })).action).toBe(action);
});

test("an edit that makes its file meets the rules for `write`", async () => {
  const world = worldFor("claude", { preset: "autonomous", permission: { write: { "src/*": "deny" } } }, FILES);
  const edit = (file_path, old_string) => world.use("Edit", { file_path, old_string, new_string: "b" });
  expect([(await edit("src/a.ts", "a")).action, (await edit("src/b.ts", "")).action]).toEqual(["allow", "deny"]);
});
