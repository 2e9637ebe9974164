import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { agentCredentials, claudeCodeProfile, codexProfile, piProfile } from "@gatehouse/gates";
import { describe, expect, test } from "vitest";
import { codeAround } from "../src/hosts/installed-code.ts";
import { callOf, judgeIn, makeWorld } from "./world.ts";

const world = makeWorld();
const { root, home, cwd, put, policyOf } = world;
const ANYTHING = { permission: { "*": "allow" } };
const denying = (...patterns) => ({
  permission: { "*": "allow", path: Object.fromEntries(patterns.map((pattern) => [pattern, "deny"])) },
});
const env = { CLAUDE_CONFIG_DIR: `${home}/work-claude`, CODEX_HOME: `${root}/codex`, XDG_CONFIG_HOME: `${root}/xdg` };
const under = (options) => judgeIn({ ...world, env, ...options });

describe.each([piProfile(), claudeCodeProfile, codexProfile])("under $name", (host) => {
  const { judge } = under({ host });
  test.each([
    ...[".claude/settings.json", ".claude/settings.local.json", ".claude/hooks/pre.sh", ".mcp.json", "~/.claude.json"],
    ...[".codex/hooks.json", "~/.codex/rules/default.rules", `${root}/codex/config.toml`, "/etc/codex/config.toml"],
    ...[".gemini/settings.json", "opencode.jsonc", ".opencode/plugins/a.js", "~/.config/opencode/opencode.json"],
    ...[".gatehouse/config.json", "~/.config/gatehouse/config.json", `${root}/xdg/gatehouse/config.json`],
    ...["~/work-claude/shell-snapshots/a.sh", "~/.pi/agent/settings.json", "~/.config/GateHouse/config.json"],
    ...[".Pi/settings.json", ".CLAUDE/settings.json", ".mcp.j\u017Fon", "../other/.pi/x", "src/.Gatehouse/config.json"],
    ...[".claude/worktrees/fix/.claude/settings.json", ".claude/worktrees/../settings.json"],
    "node_modules/@gatehouse/cli/dist/main.js",
  ])("writing %s needs a person", async (path) => {
    expect((await judge(ANYTHING, ["write", path])).findings[0].needsHuman).toBe("controls-agent");
  });
  test.each([
    ...["CLAUDE.md", ".pi.txt", "api/x", "src/claude/settings.json", "docs/opencode.json.md", "~/.config/other/a"],
    ...[".claude/worktrees/fix/src/a.ts", "~/.claude/plans/a.md", "~/.claude/projects/-app/memory/MEMORY.md"],
    ...["~/.codex/worktrees/1/app/a.ts", "node_modules/a/.claude/settings.local.json"],
  ])("writing %s does not", async (path) => {
    expect((await judge(ANYTHING, ["write", path])).action).toBe("allow");
  });
});

test.each([
  [".claude/commands/*", ".claude/commands/a.md", "allow"],
  ["~/other/.pi/*", "../other/.pi/a.md", "allow"],
  ["~/.pi/agent/prompts/*", "~/.pi/agent/prompts/a.md", "allow"],
  ["~/other/*", "../other/.pi/a.md", "ask"],
  [".claude/*", ".codex/config.toml", "ask"],
])("with an allow for %s, writing %s is at %s", async (pattern, path, action) => {
  const config = { permission: { "*": "allow", write: { [pattern]: "allow" } } };
  expect((await world.judge(config, ["write", path])).action).toBe(action);
});

test("a setting that is a link is guarded where it leads, and so is a sandbox told", async () => {
  put(join(home, "dotfiles/codex.toml"));
  mkdirSync(join(home, ".codex/worktrees/1/app"), { recursive: true });
  symlinkSync("../dotfiles/codex.toml", join(home, ".codex/config.toml"));
  expect((await world.judge(ANYTHING, "echo x > ~/dotfiles/codex.toml")).action).toBe("ask");

  const pathsIn = (folder) => under({ cwd: folder }).gatekeeper.controlPaths({ policy: policyOf(ANYTHING) });
  expect(pathsIn(join(cwd, "src"))).toEqual(
    expect.arrayContaining([
      { name: ".pi", path: `${cwd}/.pi`, kind: "folder" },
      { name: ".gatehouse", path: `${cwd}/src/.gatehouse`, kind: undefined },
      { name: ".git/config", path: `${cwd}/.git/config`, kind: "file" },
      { name: "~/.codex", path: `${home}/dotfiles/codex.toml`, kind: "file", link: `${home}/.codex/config.toml` },
    ]),
  );
  const inWorktree = pathsIn(join(home, ".codex/worktrees/1/app")).map(({ path }) => path);
  expect(inWorktree).toContain(`${home}/.codex/hooks.json`);
  expect(inWorktree).not.toContain(`${home}/.codex`);
});

test("a project that is checked out in an agent's folder is open to work, but for its own controls", async () => {
  put(join(cwd, ".pi/worktrees/fix/.git"), "gitdir: ../../../.git/worktrees/fix");
  const { judge } = under({ cwd: join(cwd, ".pi/worktrees/fix") });
  const verdicts = ["src/a.ts", ".pi/settings.json", "../../settings.json"].map((path) =>
    judge(ANYTHING, ["write", path]),
  );
  expect((await Promise.all(verdicts)).map(({ action }) => action)).toEqual(["allow", "ask", "ask"]);
});

test.each([
  ["cp -r template/. ../other", "ask"],
  ["cp -r template fresh", "ask"],
  ["find template -name '*.json' -exec sed -i s/a/b/ {} +", "ask"],
  ["cd ../other && mkdir -p .codex && tee .codex/hooks.json", "ask"],
  ["mv template/.pi /tmp/x", "ask"],
  ["rm -rf template", "ask"],
  ["cp -r src fresh", "allow"],
])("in another project, `%s` is at %s", async (command, action) => {
  expect((await world.judge(ANYTHING, command)).action).toBe(action);
});

test("a preset asks about every agent's credentials", async () => {
  const config = { preset: "autonomous", permission: { external_directory: "allow" } };
  const files = agentCredentials({ ...world, env: {} });
  expect(files).toContain(`${home}/.codex/auth.json`);
  for (const file of files) expect((await world.judge(config, ["read", file])).action, file).toBe("ask");
  expect((await world.judge(config, ["read", "~/.codex/config.toml"])).action).toBe("allow");
});

test("Gatehouse's code is guarded as it is installed, and a clone's sources are not", async () => {
  const manifest = (folder, fields) => put(join(root, folder, "package.json"), JSON.stringify(fields));
  for (const place of ["clone/packages", "lib/node_modules/@gatehouse"]) {
    manifest(`${place}/gates`, { name: "@gatehouse/gates", files: ["dist"], dependencies: { zod: "*" } });
    manifest(`${place}/pi-adapter`, { name: "@gatehouse/pi-adapter", files: ["dist", "gatehouse.ts"] });
  }
  for (const name of ["zod", "other"]) manifest(`lib/node_modules/${name}`, { name });
  const actions = async (entry, paths) => {
    const { judge } = under({ ownCode: codeAround(join(root, entry)) });
    return Promise.all(paths.map(async (path) => (await judge(ANYTHING, ["edit", join(root, path)])).action));
  };
  const inClone = ["gates/dist/index.js", "pi-adapter/gatehouse.ts", "gates/src/index.ts", "../README.md"];
  expect(
    await actions(
      "clone/packages/gates/dist/index.js",
      inClone.map((path) => `clone/packages/${path}`),
    ),
  ).toEqual(["ask", "ask", "allow", "allow"]);
  expect(
    await actions("lib/node_modules/@gatehouse/gates/dist/index.js", [
      "lib/node_modules/zod/a.js",
      "lib/node_modules/other/a.js",
    ]),
  ).toEqual(["ask", "allow"]);

  const own = (path) => world.judge(ANYTHING, ["write", join(import.meta.dirname, path)]);
  expect([(await own("../dist/index.js")).action, (await own("../src/index.ts")).action]).toEqual(["ask", "allow"]);
});

describe("a path that Pi may read in several ways", () => {
  for (const name of ["@shop/k.txt", "a\u3000b.md", "Sam\u2019s/n.txt", "@types/a.d.ts"]) put(join(cwd, name));
  const config = denying("@shop/*", "a\u3000b.md", "Sam\u2019s/*", "types/*", "./.env");
  test.each([
    // For an unknown release, for 1.10, and for 1.11.
    [["read", "@shop/k.txt"], "deny deny deny"],
    [["write", "@shop/k.txt"], "deny deny deny"],
    [["write", "@shop/new.txt"], "deny allow deny"],
    [["write", "@types/b.d.ts"], "deny deny allow"],
    [["write", "@.env"], "deny deny deny"],
    [["read", "@.env"], "deny deny deny"],
    [["read", "@types/a.d.ts"], "allow allow allow"],
    [["grep", "@types"], "allow allow allow"],
    [["read", "a\u3000b.md"], "deny deny deny"],
    [["edit", "Sam's/n.txt"], "deny deny deny"],
    [["grep", "Sam's/n.txt"], "deny deny deny"],
    [["write", "Sam's/n.txt"], "allow allow allow"],
  ])("%j is at %s", async (call, actions) => {
    const verdicts = [undefined, "1.10.0", "1.11.0"].map((version) =>
      under({ host: piProfile(version) }).judge(config, call),
    );
    expect((await Promise.all(verdicts)).map(({ action }) => action).join(" ")).toBe(actions);
  });
  test("grep's folder is the one that exists", () => {
    expect(["@types", "@src"].map(world.gatekeeper.toolPath)).toEqual([`${cwd}/@types`, `${cwd}/src`]);
  });
});

test.each([
  ["read", "pi-clipboard-0f8fad5b-d9cb-469f-a165-70867728950e.png", "allow"],
  ["write", "pi-clipboard-0f8fad5b-d9cb-469f-a165-70867728950e.png", "ask"],
  ["read", "pi-clipboard-notes.png", "ask"],
  ["read", "a/pi-clipboard-0f8fad5b-d9cb-469f-a165-70867728950e.png", "ask"],
])("%s of %s in the temp folder is at %s", async (tool, name, action) => {
  expect((await world.judge(undefined, [tool, join(world.tempDir, name)])).action).toBe(action);
});

test.each([
  ["conf", "cat app.ini", "deny"],
  ["conf", ["read", "app.ini"], "deny"],
  ["src", "cat ../README.md", "allow"],
  ["src", ["read", "../out/../notes.txt"], "ask"],
  ["../other", "make", "ask"],
])("in the folder %s, %j is at %s", async (folder, call, action) => {
  const policy = policyOf({ permission: { ...denying("conf/*").permission, external_directory: "ask" } });
  const { gatekeeper } = under({ host: claudeCodeProfile });
  expect((await gatekeeper.judge({ ...callOf(call), cwd: join(cwd, folder) }, { policy })).action).toBe(action);
});

describe("git and what controls the agent", () => {
  const repo = join(home, "repo");
  for (const name of ["src/a.ts", "src/new.ts", ".claude/settings.json", ".gatehouse/config.json"])
    put(join(repo, name));
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  for (const args of [
    ["init", "-q"],
    ["add", "src/a.ts", ".claude"],
    ["commit", "-qm", "first"],
  ])
    execFileSync("git", [...identity, ...args], { cwd: repo, env: { PATH: process.env.PATH, HOME: home } });
  const { judge } = under({ cwd: repo, env: { HOME: home, PATH: process.env.PATH } });
  test.each([
    ["git stash -u", "ask"],
    ["cd src && git stash push --all", "ask"],
    ["git clean -fd", "ask"],
    ["git rm -r .claude", "ask"],
    ["git stash", "allow"],
    ["git stash push -u src", "allow"],
    ["git clean -fd src", "allow"],
    ["git clean -nd", "allow"],
  ])("`%s` is at %s", async (command, action) => {
    expect((await judge(ANYTHING, command)).action).toBe(action);
  });
});

test("a copy of a project's settings goes with its folder unasked", async () => {
  const world = makeWorld();
  const folders = ["dist/starter", "trees/fix", "../../tmp/clone", "../other/shop"];
  for (const folder of folders) world.put(`${world.cwd}/${folder}/.claude/settings.json`);
  world.put(`${world.cwd}/trees/fix/.git`, "gitdir: ../../.git/worktrees/fix\n");
  world.put(`${world.cwd}/clone/.git/config`);
  const config = { permission: { "*": "allow" } };
  const removing = async (folder) => (await world.judge(config, `rm -rf ${folder}`)).action;
  expect(await Promise.all([...folders, "clone"].map(removing))).toEqual(["allow", "allow", "allow", "ask", "allow"]);
});
