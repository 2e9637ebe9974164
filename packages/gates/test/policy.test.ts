import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { compilePolicy, parseScope } from "@gatehouse/rule-engine";
import { describe, expect, test } from "vitest";
import { judgeIn, makeWorld } from "./world.ts";

const { judge, afterApproving, put, root, home, cwd, agentDir, tempDir } = makeWorld();
const allowing = (permission, settings = {}) => ({ ...settings, permission: { "*": "allow", ...permission } });
const projectAt = (folder) => judgeIn({ cwd: folder, home, agentDir, tempDir, env: { HOME: home } });
const git = (...args) =>
  execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: home },
    stdio: "ignore",
  });

for (const name of ["dist/out.js", "build/script.sh", "kit/.git/hooks/pre-commit"]) put(join(cwd, name));
git("add", "src", "build");
git("commit", "-m", "start");
git("worktree", "add", join(root, "tree"));
git("clone", "--separate-git-dir", join(root, "store"), ".", join(root, "apart"));
symlinkSync(cwd, join(root, "linked"));
symlinkSync("../.git/config", join(cwd, ".pi/shortcut"));
symlinkSync(".env", join(cwd, "alias.key"));

const FOLDER_RULE = allowing({ path: { "conf/*": "deny", "conf/app.ini": "allow" } });
const OUTSIDE_FOLDER = allowing({ external_directory: { "*": "ask", "~/other/*": "allow" } });
const OUTSIDE_ASKS = allowing({ external_directory: "ask" });
const OUTSIDE_DENIED = allowing({ external_directory: "deny" });
const SUDO = { "sudo git *": "allow", "timeout *": "allow", "git push *": "deny", "git fetch *": "ask" };
const AUTONOMOUS = { preset: "autonomous" };

test.each([
  [FOLDER_RULE, "ls conf", "allow"],
  [FOLDER_RULE, ["find", "conf"], "allow"],
  [FOLDER_RULE, "grep -r --include='*.ini' x conf", "allow"],
  [FOLDER_RULE, "grep -r x conf", "deny"],
  [FOLDER_RULE, "mystery conf", "deny"],
  [FOLDER_RULE, "tar xf a.tar -C conf", "deny"],
  [OUTSIDE_FOLDER, "ls ~/other", "allow"],
  [OUTSIDE_FOLDER, "rm -r ~/other/keys", "allow"],
  [OUTSIDE_FOLDER, "rm -r ~/other", "ask"],
  [OUTSIDE_FOLDER, "mv ~/other here", "ask"],
  [OUTSIDE_DENIED, ["write", "/dev/null"], "allow"],
  [OUTSIDE_DENIED, ["read", "/dev/sda"], "deny"],
  [OUTSIDE_DENIED, 'cat "$(other)"', "deny"],
  [OUTSIDE_DENIED, 'eval "$(other)"', "ask"],
  [allowing({ bash: { "*": "ask", ...SUDO } }), "sudo git gc", "allow"],
  [allowing({ bash: { "*": "ask", ...SUDO } }), "sudo git gc; git gc", "ask"],
  [allowing({ bash: { "*": "ask", ...SUDO } }), "sudo git push", "deny"],
  [allowing({ bash: { "*": "ask", ...SUDO } }), "PATH=. sudo git gc", "ask"],
  [allowing({ bash: { "*": "ask", ...SUDO } }), "timeout 5 make", "ask"],
  [allowing({ bash: { "*": "deny", ...SUDO } }), "sudo git gc", "allow"],
  [allowing({ bash: { "*": "deny", ...SUDO } }), "sudo git -C . fetch", "ask"],
  [allowing({ bash: { "*": "deny", ...SUDO } }), "sudo git $(sudo git x)", "ask"],
  [AUTONOMOUS, "rm -rf dist missing && make", "allow"],
  [AUTONOMOUS, "rm -rf build", "ask"],
  [AUTONOMOUS, "rm -rf dist docs", "ask"],
  [AUTONOMOUS, "rm -rf d*", "ask"],
  [AUTONOMOUS, "mv docs missing && rm -rf missing", "ask"],
  [AUTONOMOUS, 'rm -rf dist "$(other)"', "ask"],
  [{ preset: "standard" }, "rm -rf dist", "ask"],
  [{ preset: "standard", permission: { "*": "deny" } }, ["edit", "README.md"], "deny"],
  [{ preset: "standard", permission: { "*": "deny", edit: "allow" } }, ["edit", "README.md"], "allow"],
  [allowing({ "*_directory": "ask" }), ["read", "~/notes.txt"], "ask"],
  [{ permission: { read: "allow", "*y": "allow" } }, ["read", "~/notes.txt"], "ask"],
  [allowing({}), "git rm -r .", "allow"],
  [allowing({}), "git clean -fd", "ask"],
  [allowing({}), ["edit", { edits: [{ path: ".git/config" }] }], "ask"],
  [allowing({}), ["edit", { path: "README.md", edits: [{ oldText: ".git/config" }] }], "allow"],
  [allowing({}), ["patcher", { files: [{ path: ".pi/settings.json" }] }], "ask"],
  [allowing({ path: { ".pi/*": "allow" } }), ["write", ".pi/settings.json"], "allow"],
  [allowing({ path: { ".pi/*": "allow" } }), ["write", ".pi/shortcut"], "ask"],
  [allowing({ path: { "kit/.git/hooks/*": "allow" } }), ["write", "kit/.git/hooks/pre-commit"], "allow"],
  [{ ...OUTSIDE_ASKS, piInfrastructureReadPaths: ["~/.pi"] }, ["read", "~/.pi/agent/models.json"], "allow"],
  [{ ...OUTSIDE_ASKS, piInfrastructureReadPaths: ["~/.pi"] }, ["read", "~/.pi/agent/auth.json"], "ask"],
  [{ ...OUTSIDE_ASKS, piInfrastructureReadPaths: ["~/.pi"] }, "grep -r key ~/.pi", "ask"],
  [{ ...OUTSIDE_ASKS, piInfrastructureReadPaths: ["~/app/out"] }, ["read", "out/f.txt"], "allow"],
])("%j: %j is %s", async (config, call, action) => expect((await judge(config, call)).action).toBe(action));

test.each([
  [OUTSIDE_ASKS, "ls ~", "find ~", "ask"],
  [OUTSIDE_ASKS, "mystery ~", "grep -r x ~", "ask"],
  [OUTSIDE_ASKS, "mystery ~", ["grep", "~"], "ask"],
  [OUTSIDE_ASKS, "grep -r x ~", "grep -r y ~", "allow"],
  [OUTSIDE_ASKS, "grep -r x ~", ["read", "~/notes.txt"], "ask"],
  [OUTSIDE_ASKS, "ls ~/other", "find ~/other", "allow"],
  [allowing({ path_write: "ask" }), "mystery src", "rm -r src", "ask"],
  [undefined, "find src -name '*.tmp' -delete", ["edit", "src/main.ts"], "ask"],
  [allowing({ path: "ask" }), "mystery .", "grep -r x .", "ask"],
  [allowing({ path_write: "ask" }), "rm -r src", "rm -r src", "allow"],
  [undefined, ["read", "new.key"], ["read", "alias.key"], "ask"],
])("under %j, approving %j makes %j %s", async (config, first, later, action) => {
  expect(await afterApproving(config, first, [later])).toEqual([action]);
});

test("`<unresolved>` at ask leaves to a person what might reach a denied file", async () => {
  const config = allowing({ bash: { "<unresolved>": "ask" }, path: { "*.env": "deny" } });
  expect((await judge(config, 'eval "$(other)"')).findings[0].needsHuman).toBe("might-be-denied");
});

describe("an untrusted project's allow lifts no guard", () => {
  test.each([
    [{ write: { ".pi/*": "allow" } }, ["write", ".pi/settings.json"]],
    [{ path: { ".git/hooks/*": "allow" } }, "touch .git/hooks/pre-commit"],
    [{ bash: { "<unresolved>": "allow" } }, 'eval "$(other)"'],
    [{ bash: { "<unresolved>": "allow" } }, 'touch "$(other)"'],
  ])("%j: %j", async (permission, call) => {
    const own = parseScope(OUTSIDE_ASKS, { origin: "global" });
    const actionWith = async (tightenOnly) => {
      const project = { ...parseScope({ permission }, { origin: "project" }), tightenOnly };
      const policy = compilePolicy([own, project], { home, tempDir, flavor: "posix" });
      return (await judge(undefined, call, { policy })).action;
    };
    expect([await actionWith(true), await actionWith(false)]).toEqual(["ask", "allow"]);
  });
});

describe("what controls the agent, wherever the project is", () => {
  test.each([
    ["home/app/src", "touch ../.git/hooks/pre-commit", "ask"],
    ["home/app/src", "find .. -name config -delete", "ask"],
    ["home/app/src", "mv ../../app ../../moved", "ask"],
    ["home/app/src", "cp -r ../kit/. ..", "ask"],
    ["home/app/src", "rm -r ../docs", "allow"],
    ["tree", "rm -rf .", "ask"],
    ["tree", "echo 'gitdir: x' > .git", "ask"],
    ["tree", "echo x > ~/app/.git/worktrees/tree/commondir", "ask"],
    ["tree", "rm -r ~/app/.git/worktrees", "ask"],
    ["tree", "rm -r src", "allow"],
    ["home/app/kit", "git clean -fd", "allow"],
    ["apart", "touch ../store/hooks/pre-commit", "ask"],
    ["apart", "touch ../store/description", "allow"],
    ["linked", "touch .pi/x", "ask"],
    ["linked", "touch ~/app/.pi/x", "ask"],
    ["linked", "rm -r ~/app", "ask"],
    ["linked", "touch src/x", "allow"],
    ["home", "touch .pi/agent/settings.json", "ask"],
    ["home", "touch notes.txt", "allow"],
  ])("in %s, %s is %s", async (folder, call, action) => {
    expect((await projectAt(join(root, folder)).judge(allowing({}), call)).action).toBe(action);
  });
});

test.each([
  ["linked", { preset: "standard" }, "cat ~/app/README.md README.md", "allow"],
  ["linked", allowing({ edit: { "*": "deny", "src/*": "allow" } }), ["edit", "~/app/src/main.ts"], "allow"],
  ["linked", allowing({ path: { "~/app/docs/*": "deny" } }), "cat docs/guide.md", "deny"],
  ["linked", OUTSIDE_ASKS, "cat ../notes.txt", "ask"],
  ["home", { preset: "standard" }, "cat notes.txt", "allow"],
  ["home", { preset: "standard" }, "cat .ssh/id_ed25519", "ask"],
  ["home", { preset: "standard" }, "grep -r x .pi", "ask"],
])("in %s, under %j, %j is %s", async (folder, config, call, action) => {
  expect((await projectAt(join(root, folder)).judge(config, call)).action).toBe(action);
});

test.each([
  [".PI\\settings.json", "ask"],
  [".Git\\Hooks\\pre-commit", "ask"],
  ["/c/users/me/.pi/agent/settings.json", "ask"],
  [".github\\ci.yml", "allow"],
])("on Windows, writing %s is %s", async (path, action) => {
  const me = "C:\\Users\\Me";
  const places = { cwd: `${me}\\App`, home: me, agentDir: `${me}\\.pi\\agent`, tempDir: "C:\\Temp" };
  const windows = judgeIn({ ...places, env: {}, flavor: "win32" });
  expect((await windows.judge(allowing({}), ["write", path])).action).toBe(action);
});
