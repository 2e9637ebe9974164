import { existsSync, mkdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { gatehouse } from "../../packages/cli/test/run.ts";
import { openTerminal } from "../../packages/cli/test/terminal.ts";
import { claude, DUMMY_KEY, drive } from "./agents.ts";
import { startModel } from "./model.ts";
import { guarded, MCP_POLICY, made, mcpServer, POLICY, unguarded } from "./world.ts";

const { shell } = claude;

test("an ask is Claude Code's own prompt, in Gatehouse's words", async () => {
  const world = guarded(claude);
  world.put("home/.claude.json", {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [DUMMY_KEY] },
    projects: { [world.cwd]: { hasTrustDialogAccepted: true } },
  });
  const model = await startModel(["touch allowed", "touch asked", "touch asked refused"].map(shell));
  onTestFinished(model.stop);
  world.put("home/.config/gatehouse/config.json", { ...POLICY, permission: { bash: { "touch asked *": "ask" } } });
  const { words, env } = claude.launch(model.url);
  const terminal = openTerminal(world, [...words, "--permission-mode", "default"], env);

  await terminal.sees(/Gatehouse\s*asks.*touch\s*asked.*Yes/s);
  expect(made(world)).toEqual(["allowed"]);
  // A prompt ignores keys for its first moment.
  const allow = () => {
    if (!world.has("project/asked")) terminal.type("1");
    return made(world);
  };
  await expect.poll(allow, { interval: 5000, timeout: 60_000 }).toContain("asked");
  await terminal.sees(/refused.*Yes/s);
  terminal.type("\u001b");
  await terminal.sees(/Interrupted|rejected/);
  expect(made(world)).toEqual(["allowed", "asked"]);
  expect(gatehouse(world, ["log"]).stdout).toMatch(/not seen to run: 1 call.*refused.*approved: 1 call/s);
});

test("an allow skips its own prompt, and its own deny rules hold", async () => {
  const world = guarded(claude);
  const args = ["-p", "--disallowedTools", "Bash(touch theirs)"];
  await drive(claude, world, ["touch allowed", "touch theirs"].map(shell), { args });
  expect(made(world)).toEqual(["allowed"]);
});

test("an ask holds where Claude Code would ask about nothing", async () => {
  const world = guarded(claude);
  const args = ["-p", "--permission-mode", "bypassPermissions"];
  await drive(claude, world, ["touch allowed", "touch asked"].map(shell), { args, env: { IS_SANDBOX: "1" } });
  expect(made(world)).toEqual(["allowed"]);
});

test("a `cd` lasts, and Monitor and Read are judged", async () => {
  const config = { preset: "autonomous", permission: { path: { "src/key": "deny" } } };
  const world = guarded(claude, config, { "project/src/key": "s3cret" });
  const { told, heard } = await drive(claude, world, [
    ...["cd src", "cat key", "touch ../allowed"].map(shell),
    { name: "ToolSearch", input: { query: "select:Monitor" } },
    { name: "Monitor", input: { command: "cp key ../copy", description: "copy", timeout_ms: 1000 } },
    { name: "Read", input: { file_path: world.path("project/src/key") } },
  ]);
  expect([1, 4, 5].map((index) => told[index])).toEqual(Array(3).fill(expect.stringContaining("Gatehouse denied")));
  expect(heard).not.toContain("s3cret");
  expect(made(world)).toEqual(["allowed", "src"]);
});

test.runIf(existsSync("/bin/zsh"))("`CLAUDE_CODE_SHELL` chooses the shell, as the gates take it to", async () => {
  const { told } = await drive(claude, unguarded(), [shell("echo $ZSH_NAME")], {
    args: ["-p", "--permission-mode", "bypassPermissions"],
    env: { CLAUDE_CODE_SHELL: "/bin/zsh", IS_SANDBOX: "1" },
  });
  expect(told).toEqual(["zsh"]);
});

test("the model may read the long output that Claude Code keeps for it", async () => {
  const world = guarded(claude, { preset: "standard" });
  const read = ([output]) => ({ name: "Read", input: { file_path: /\/\S+\.txt/.exec(output)?.[0], limit: 3 } });
  const { told } = await drive(claude, world, [shell("seq 20000"), read]);
  expect(told[1]).toMatch(/^\s*1\s+1\n/);
});

test("an MCP tool is judged by its server's and its own name", async () => {
  const world = guarded(claude, MCP_POLICY);
  const names = ["mcp__my-db__query", "mcp__my-db__drop-all"];
  const search = { name: "ToolSearch", input: { query: `select:${names}` } };
  const args = ["-p", "--mcp-config", JSON.stringify({ mcpServers: { "my-db": mcpServer(world) } })];
  const { told } = await drive(claude, world, [search, ...names.map((name) => ({ name, input: {} }))], { args });
  expect(told[2]).toContain("Gatehouse denied");
  expect(made(world)).toEqual(["query"]);
});

test("a subagent's calls are judged", async () => {
  const world = guarded(claude);
  const agent = { name: "Agent", input: { description: "work", prompt: "Go.", run_in_background: false } };
  const { told } = await drive(claude, world, [agent, shell("touch denied"), shell("touch allowed")]);
  expect(told[0]).toContain("Gatehouse denied");
  expect(made(world)).toEqual(["allowed"]);
});

test("the fifth refusal of one call ends the run", async () => {
  const { told } = await drive(claude, guarded(claude), Array(8).fill(shell("touch denied")));
  expect(told).toHaveLength(4);
});

test("a project's own hook holds, and `doctor` sees a project that switches hooks off", async () => {
  const world = unguarded();
  gatehouse(world, ["install", "claude", "--project"]);
  await drive(claude, world, [shell("touch denied")]);
  expect(world.has("project/denied")).toBe(false);
  world.put("project/.claude/settings.local.json", { disableAllHooks: true });
  await drive(claude, world, [shell("touch denied")]);
  expect(world.has("project/denied")).toBe(true);
  expect(gatehouse(world, ["doctor"]).stdout).toMatch(/^fail +claude .*switches hooks off/m);
});

test("`replay` reads the transcript of a session that ran unguarded, and counts a fork's copy once", async () => {
  const world = unguarded(POLICY, { "project/vault/key": "" });
  const script = [...["touch asked", "cd vault", "cat key"].map(shell), claude.write(world, "written", "a")];
  await drive(claude, world, script);
  await drive(claude, world, [shell("ls")], { args: [...claude.headless, "--continue", "--fork-session"] });
  expect(JSON.parse(gatehouse(world, ["replay", "--json"]).stdout)).toMatchObject({
    sessions: 2,
    calls: 5,
    totals: { ask: 1 },
    denied: expect.arrayContaining([expect.objectContaining({ text: "cat key" })]),
    skipped: { damagedLines: 0, failedCalls: 0 },
  });
});

test("`replay` finds the transcripts of a project with a very long path", async () => {
  const world = unguarded();
  world.cwd = world.path(`project/${"long é/".repeat(30)}end`);
  mkdirSync(world.cwd, { recursive: true });
  await drive(claude, world, [shell("ls")]);
  expect(JSON.parse(gatehouse(world, ["replay", "--json"]).stdout).calls).toBe(1);
});

test("a command does not get the hook's CLAUDE_PROJECT_DIR", async () => {
  const world = guarded(claude);
  await drive(claude, world, [shell('echo "[$CLAUDE_PROJECT_DIR]" > seen')]);
  expect(world.read("project/seen")).toBe("[]\n");
});
