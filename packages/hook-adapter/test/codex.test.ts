import { expect, test } from "vitest";
import { patch, worldFor } from "./world.ts";

const RULES = { preset: "autonomous", permission: { path: { "vault/*": "deny" }, mcp: { mcp__db__drop: "deny" } } };
const FILES = { "project/vault/key": "k", "project/src/a.ts": "a\n", "project/.env": "A=1" };
const heredoc = (text, start = "apply_patch") => `${start} <<'END'\n${text}\nEND`;

/** Codex hears of an ask as a block that says how to approve it. */
const kindOf = ({ action, reason }) => (action === "deny" && /gatehouse approve \w+/.test(reason) ? "ask" : action);

test.each([
  [["*** Add File: src/b.ts", "+b", "*** Update File: src/a.ts", "@@", "-a", "+b"], "none"],
  [["*** Add File: src/b.ts", "+b", "*** Add File: vault/new", "+b"], "deny"],
  [["*** Update File: src/a.ts", "@@", "+b", "*** Update File: vault/key", "@@", "+b"], "deny"],
  [["*** Update File: src/a.ts", "*** Move to: vault/a.ts", "@@", "+b"], "deny"],
  [["*** Delete File: vault/key"], "deny"],
  [["*** Add File: a", "+b", "  *** Add File: vault/new  \r", "+b"], "deny"],
  [["*** Add File: src/../.codex/hooks.json", "+{}"], "ask"],
  [["*** Add File: ../home/a", "+b"], "ask"],
  [["*** Add File: notes.md", "+*** Add File: vault/new"], "none"],
  [["*** Update File: src/a.ts", "@@", " *** Add File: vault/new", "+b"], "none"],
  [["nothing"], "blocked"],
])("the patch %j is at %s", async (lines, kind) => {
  expect(kindOf(await worldFor("codex", RULES, FILES).use("apply_patch", { command: patch(...lines) }))).toBe(kind);
});

test.each([
  ["ls", "none"],
  ["cat vault/key", "deny"],
  ["cat .env", "ask"],
  [heredoc(patch("*** Add File: new", "+b"), "cd vault && apply_patch"), "deny"],
  [heredoc(patch("*** Add File: new", "+b"), "cd src && apply_patch"), "none"],
  [`${heredoc(patch("*** Add File: vault/new", "+b"), "ls; apply_patch")}\nls`, "deny"],
  [`${heredoc(patch("*** Add File: new", "+b"))}\ncat vault/key\nEND`, "deny"],
  [heredoc(patch("*** Add File: vault/new", "+b"), "cat > example.txt"), "none"],
  [heredoc(patch("*** Add File: new", "+b"), "cd vault; apply_patch"), "deny"],
  [heredoc(patch("*** Add File: hooks.json", "+b"), "mkdir -p .codex && cd .codex && apply_patch"), "ask"],
  [heredoc(patch("*** Delete File: vault/key"), "ls; applypatch"), "deny"],
  ["printf '%s\\n' '*** Begin Patch' '*** Add File: vault/new' '+b' '*** End Patch' | apply_patch", "deny"],
  ["apply_patch $'*** Begin Patch\\n*** Delete File: vault/key\\n*** End Patch'", "deny"],
  [`bash -c "${heredoc(patch("*** Add File: vault/new", "+b"))}"`, "deny"],
  [`F=vault/new; apply_patch <<END\n${patch("*** Add File: $F", "+b")}\nEND`, "deny"],
  ["make-patch | apply_patch", "ask"],
  ["cat ~/.agents/skills/a/SKILL.md ~/.codex/plugins/cache/a/SKILL.md ~/.codex/memories/MEMORY.md", "none"],
  ["touch ~/.agents/skills/a/SKILL.md", "ask"],
  // What is typed into these later never reaches the hook.
  ["bash", "ask"],
  ["exec zsh -l", "ask"],
  ["git diff | less", "ask"],
  ["less src/a.ts | head", "none"],
  ["cat", "none"],
  ["echo ls | bash", "none"],
])("the command %j is at %s", async (command, kind) => {
  expect(kindOf(await worldFor("codex", RULES, FILES).shell(command))).toBe(kind);
});

test.each([
  ["view_image", { path: "vault/key" }, "deny"],
  ["mcp__db__drop", {}, "deny"],
  ["mcp__db__query", {}, "none"],
])("%s %j is at %s", async (tool, input, kind) => {
  expect(kindOf(await worldFor("codex", RULES, FILES).use(tool, input))).toBe(kind);
});

test("a `workdir` moves the working folder, and never the project", async () => {
  const world = worldFor("codex", RULES, { ...FILES, "home/other/a": "" });
  expect(kindOf(await world.shell("cat key", { cwd: world.path("project/vault") }))).toBe("deny");
  expect(kindOf(await world.shell("touch b", { cwd: world.path("home/other") }))).toBe("ask");
});

test("the root is not taken from a Claude Code that started Codex", async () => {
  const world = worldFor("codex", RULES, { "home/other/a": "" });
  const event = { tool_name: "Bash", tool_input: { command: "touch ~/other/b" } };
  expect(kindOf(await world.send(event, { CLAUDE_PROJECT_DIR: world.path("home/other") }))).toBe("ask");
});

test("under standard, steering is left alone and an unknown tool asks", async () => {
  const world = worldFor("codex", { preset: "standard" });
  expect(kindOf(await world.use("update_plan", {}))).toBe("none");
  expect(kindOf(await world.use("tool_of_tomorrow", {}))).toBe("ask");
});
