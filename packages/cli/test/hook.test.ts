// The hook as it is built: one script, with compiled code that is kept between calls.
import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { BIN, gatehouse, scratch } from "./run.ts";

const CONFIG = { "home/.config/gatehouse/config.json": { preset: "autonomous" } };

function judge(world, tool_name, tool_input) {
  const event = { hook_event_name: "PreToolUse", session_id: "s", cwd: world.cwd, tool_name, tool_input };
  const { stdout, stderr } = gatehouse(world, ["hook", "claude"], { input: JSON.stringify(event) });
  expect(stderr).toBe("");
  return JSON.parse(stdout).hookSpecificOutput;
}
const actionOf = (world, command) => judge(world, "Bash", { command }).permissionDecision;

test.each([
  ["if true; then ls; fi", "allow"],
  ["for f in .e*; do cat $f; done", "ask"],
  ["sh -c 'while true; do cat .env; done'", "ask"],
  ["rg KEY .", "allow"],
  [`echo > ${BIN}`, "ask"],
  ["gatehouse approve 0a", "ask"],
  ["npx -y @gatehouse/cli trust --yes", "ask"],
  [`node ${BIN} uninstall claude`, "ask"],
  ["pnpm exec gatehouse install codex", "ask"],
  ["script -qc 'gatehouse approve 0a' /dev/null", "ask"],
  ["env -u CLAUDE_CODE_SESSION_ID unbuffer gatehouse approve 0a", "ask"],
  ["tmux new -d 'gatehouse approve 0a'", "ask"],
  ["expect -c 'spawn gatehouse approve 0a'", "ask"],
  ["socat - EXEC:'gatehouse approve 0a',pty", "ask"],
  [`python3 -c 'import pty; pty.spawn(["gatehouse", "approve", "0a"])'`, "ask"],
  ["gatehouse log", "allow"],
])("%s is at %s", (command, action) => {
  const world = scratch({ "project/.env": "KEY=1", "project/.ignore": "*.log" });
  world.put("home/.config/gatehouse/config.json", { permission: { "*": "allow", path: { "*.env": "ask" } } });
  expect(actionOf(world, command)).toBe(action);
});

test("the script is ASCII, as it is read, and its texts are whole", () => {
  expect(readFileSync(join(dirname(BIN), "hook.cjs")).findIndex((byte) => byte > 127)).toBe(-1);
  expect(judge(scratch(CONFIG), "Read", { file_path: "é.env" }).permissionDecisionReason).toMatch(/• .*é\.env/);
});

test("compiled code is kept where no call may write, and is made anew if it is damaged", () => {
  const world = scratch(CONFIG);
  const folder = join(world.agentDir, "gatehouse-hooks/code");
  actionOf(world, "ls");
  const file = join(folder, readdirSync(folder)[0]);
  const { ino, size } = statSync(file);
  actionOf(world, "ls");
  expect(statSync(file).ino).toBe(ino);
  for (const damage of [() => truncateSync(file, size >> 1), () => writeFileSync(file, "")]) {
    damage();
    expect(actionOf(world, "ls")).toBe("allow");
    expect(statSync(file).size).toBeGreaterThan(size >> 1);
  }
  expect(actionOf(world, `echo > ${file}`)).toBe("ask");
});

test("a release of any package in the script is a release of the command", () => {
  const others = readdirSync(join(import.meta.dirname, "../..")).filter(
    (name) => !["cli", "pi-adapter"].includes(name),
  );
  expect(manifest.dependencies).toMatchObject(
    Object.fromEntries(others.map((name) => [`@gatehouse/${name}`, "workspace:*"])),
  );
});
