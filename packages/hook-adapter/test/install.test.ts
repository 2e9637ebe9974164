import { chmodSync, lstatSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { hookAgent, hookStatus, installHooks, uninstallHooks } from "@gatehouse/hook-adapter";
import { describe, expect, test } from "vitest";
import { trustedHooksToml } from "./codex-trust.ts";
import { worldFor } from "./world.ts";

const THEIRS = { matcher: "Bash", hooks: [{ type: "command", command: "echo gatehouse hook claude; lint" }] };
const SETTINGS = { description: "é ✓", hooks: { PreToolUse: [THEIRS], Stop: [THEIRS] } };
const pretty = `${JSON.stringify(SETTINGS, null, 2)}\n`;

function setUp(id, files = {}) {
  const world = worldFor(id, undefined, { "my tools/cli/dist/bin.js": "", ...files });
  const agent = hookAgent(id);
  const program = [process.execPath, world.path("my tools/cli/dist/bin.js")];
  return {
    ...world,
    install: (scope = "user", words = program) => installHooks(agent, scope, world.place, words),
    uninstall: () => uninstallHooks(agent, "user", world.place),
    obstacles: () => hookStatus(agent, world.place).obstacles.map(({ message }) => message),
  };
}

describe.each([
  ["claude", "home/.claude/settings.json"],
  ["codex", "home/.codex/hooks.json"],
])("for %s", (id, file) => {
  test("the hook sees every tool, and blocks when it fails", () => {
    const world = setUp(id);
    expect(world.install()).toEqual({ file: world.path(file), changed: true });
    const command = `${process.execPath} '${world.root}/my tools/cli/dist/bin.js' hook ${id} || exit 2`;
    expect(JSON.parse(world.read(file)).hooks.PreToolUse).toEqual([
      { matcher: "*", hooks: [{ type: "command", command, timeout: 60, onFailure: "block" }] },
    ]);
  });

  test.each([
    ["two spaces", pretty],
    ["tabs and CRLF", JSON.stringify(SETTINGS, null, "\t").replaceAll("\n", "\r\n")],
    ["one line", JSON.stringify(SETTINGS)],
    ["a number that JavaScript would round", '{\n    "n": 12345678901234567890.10\n}\n'],
    ["nothing", "{}\n"],
  ])("a file with %s changes once, and comes back to the byte", (_name, text) => {
    const world = setUp(id, { [file]: text });
    world.install();
    const installed = world.read(file);
    expect(JSON.parse(installed).hooks.PreToolUse.at(-1).hooks[0].onFailure).toBe("block");
    expect(/(?<!\r)\n/.test(installed) && text.includes("\r")).toBe(false);
    expect([world.install().changed, world.read(file)]).toEqual([false, installed]);
    expect([world.uninstall().changed, world.read(file)]).toEqual([true, text]);
    expect(world.uninstall().changed).toBe(false);
  });

  test.each(["", " \n", `\ufeff${pretty}`])("a file of %j becomes one that the agent reads", (text) => {
    const world = setUp(id, { [file]: text });
    world.install();
    expect(JSON.parse(world.read(file)).hooks.PostToolUse).toHaveLength(1);
  });

  test.each([
    ['{\n  // mine\n  "a": 1\n}', ":2 is not valid JSON"],
    ['{"a": 1,}', ":1 is not valid JSON"],
    ["[]", "does not hold a JSON object"],
    ['{"hooks": []}', "is not an object"],
    ['{"hooks": {"PostToolUse": {}}}', "is not a list"],
    [Buffer.from('{"a": "é"}', "latin1"), "not UTF-8"],
    [Buffer.from("\ufeff{}", "utf16le"), "UTF-16"],
  ])("%s is left alone, with the cause", (content, cause) => {
    const world = setUp(id, { [file]: "" });
    writeFileSync(world.path(file), content);
    expect(() => world.install()).toThrow(cause);
    expect(readFileSync(world.path(file))).toEqual(Buffer.from(content));
  });

  test("a link stays a link, and its file keeps its mode", () => {
    const world = setUp(id, { "dotfiles/a.json": pretty });
    chmodSync(world.path("dotfiles/a.json"), 0o640);
    mkdirSync(world.path(`home/.${id}`));
    symlinkSync("../../dotfiles/a.json", world.path(file));
    world.install();
    expect(lstatSync(world.path(file)).isSymbolicLink()).toBe(true);
    expect(world.read("dotfiles/a.json")).toContain(`hook ${id} || exit 2`);
    expect(statSync(world.path(file)).mode & 0o777).toBe(0o640);
  });

  test("a link that leads nowhere is not replaced", () => {
    const world = setUp(id);
    mkdirSync(world.path(`home/.${id}`));
    symlinkSync("gone.json", world.path(file));
    expect(() => world.install()).toThrow("is a link to a file that does not exist");
  });

  test("a hook whose program has gone is named, and installing again replaces it", () => {
    const world = setUp(id, { [file]: pretty });
    world.install("user", [process.execPath, "/old it's/node_modules/@gatehouse/cli/dist/bin.js"]);
    expect(world.obstacles()[0]).toContain("runs /old it's/node_modules/@gatehouse/cli/dist/bin.js, which is gone");
    world.install();
    expect(world.read(file)).not.toContain("/old");
    expect(JSON.parse(world.read(file)).hooks.PreToolUse).toHaveLength(2);
  });

  test("a hook that was edited to let failures pass is named", () => {
    const world = setUp(id);
    world.install();
    world.put(file, world.read(file).replace('"block"', '"continue"'));
    expect(world.obstacles()[0]).toContain("lets a call go on");
  });
});

test("Claude Code's own folder can be moved, and a project has its own file", () => {
  const world = setUp("claude");
  expect(world.install("project").file).toBe(world.path("project/.claude/settings.json"));
  world.place.env.CLAUDE_CONFIG_DIR = world.path("work");
  expect(world.install().file).toBe(world.path("work/settings.json"));
});

test("a project that switches Claude Code's hooks off is named, unless its local file switches them on", () => {
  const world = setUp("claude", { "project/.claude/settings.json": { disableAllHooks: true } });
  world.install();
  expect(world.obstacles()).toEqual([`${world.cwd}/.claude/settings.json switches hooks off`]);
  world.put("project/.claude/settings.local.json", { disableAllHooks: false });
  expect(world.obstacles()).toEqual([]);
});

test("a project that points the hook at another policy is named", () => {
  const env = { XDG_CONFIG_HOME: "/app/mine", NODE_OPTIONS: "--max-old-space-size=4096" };
  const world = setUp("claude", { "project/.claude/settings.json": { env } });
  world.install();
  expect(world.obstacles()).toEqual([expect.stringContaining("sets XDG_CONFIG_HOME")]);
});

test("what makes Codex skip the hook is named", () => {
  const world = setUp("codex");
  const { file } = world.install();
  expect(world.obstacles()).toEqual([expect.stringContaining("not trusted")]);
  world.put("home/.codex/config.toml", trustedHooksToml(file));
  expect(world.obstacles()).toEqual([]);

  world.put("project/.codex/config.toml", "[features]\nhooks = false\n");
  world.put("home/.codex/hooks.json", `\ufeff${world.read("home/.codex/hooks.json").replace("{", '{"$schema": "",')}`);
  expect(world.obstacles()).toEqual(
    ["$schema", "byte order mark", "switches hooks off"].map((text) => expect.stringContaining(text)),
  );
});

test.each([
  ["codex_hooks = false", ["switches hooks off"]],
  ["codex_hooks = false\nhooks = true", []],
])("Codex's older name for the switch counts too: %j", (lines, found) => {
  const world = setUp("codex", { "project/.codex/config.toml": `[features]\n${lines}\n` });
  world.install();
  world.put("home/.codex/config.toml", trustedHooksToml(world.path("home/.codex/hooks.json")));
  expect(world.obstacles()).toEqual(found.map((text) => expect.stringContaining(text)));
});
