import { execFileSync } from "node:child_process";
import { PathNormalizer } from "@gatehouse/path-normalizer";
import { describe, expect, it } from "vitest";
import { guardedBelow } from "../src/findings/guarded.ts";
import { judgeIn, makeWorld } from "./world.ts";

const AUTONOMOUS = { preset: "autonomous" };
const withPaths = (path) => ({ ...AUTONOMOUS, permission: { path } });

describe("a dependency's sample", () => {
  const { cwd, put, judge } = makeWorld();
  put(`${cwd}/node_modules/p/test/.env`);
  put(`${cwd}/web/node_modules/.env`);
  it.each([
    ["rm -rf node_modules", AUTONOMOUS, "allow"],
    ["grep -r x node_modules", AUTONOMOUS, "allow"],
    ["cat node_modules/p/test/.env", AUTONOMOUS, "ask"],
    ["rm -rf web/node_modules", AUTONOMOUS, "ask"],
    ["rm -rf node_modules", withPaths({ "*.env": "deny" }), "deny"],
  ])("%s under %j is %s", async (command, config, action) => {
    expect((await judge(config, command)).action).toBe(action);
  });
});

describe("a project of 400,000 files", () => {
  const entries = (count, prefix, isFolder) =>
    Array.from({ length: count }, (_, n) => ({
      name: prefix + n,
      isDirectory: () => isFolder,
      isSymbolicLink: () => false,
    }));
  const [folders, files] = [entries(2000, "d", true), entries(200, "f", false)];
  const disk = {
    exactNames: true,
    entryKind: (path) => (/^\/(p(\/d\d+)?)?$/.test(path) ? "folder" : undefined),
    realPath: (path) => path,
    list: (path) => (path === "/p" ? folders : path === "/p/d1999" ? entries(1, "secret9999-", false) : files),
    readLink: () => undefined,
    readText: () => undefined,
  };
  const { judge } = judgeIn({ cwd: "/p", home: "/h", agentDir: "/h/.pi/agent", tempDir: "/t", env: {}, disk });
  const many = (count, pattern) => Object.fromEntries(Array.from({ length: count }, (_, n) => [pattern(n), "deny"]));

  it.each([
    ["the preset's rules", {}, "allow"],
    ["9,999 rules that miss", many(9999, (n) => `*secret${n}-*`), "allow"],
    ["10,000 rules of which one hits", many(10_000, (n) => `*secret${n}-*`), "deny"],
    ["a rule for a folder", { "d1500/*": "deny" }, "deny"],
    [
      "rules that no index tells apart",
      many(4096, (n) => `*f*${[...n.toString(2).padStart(12, "0")].join("*")}*`),
      "ask",
    ],
  ])("is searched under %s", { timeout: 120_000 }, async (_, rules, action) => {
    expect((await judge(withPaths(rules), "grep -r x .")).action).toBe(action);
  });
});

describe("the rest of the repository", () => {
  const world = makeWorld();
  const env = { PATH: process.env.PATH, HOME: world.home };
  const script = "git add src && git -c user.name=t -c user.email=t@t commit -qm one && git worktree add -q ../fix";
  execFileSync("bash", ["-c", script], { cwd: world.cwd, env });
  const { judge, afterApproving } = judgeIn({ ...world, cwd: `${world.cwd}/src`, env });

  it.each([
    [AUTONOMOUS, "cat ../README.md ../../fix/src/main.ts", "allow"],
    [{ preset: "read-only" }, "ls ../../fix", "allow"],
    [AUTONOMOUS, "cat ../.env", "ask"],
    [AUTONOMOUS, "cat ../notes", "ask"],
    [AUTONOMOUS, "cat ../../app-old/f.txt", "ask"],
    [AUTONOMOUS, "touch ../README.md", "ask"],
    [{ ...AUTONOMOUS, permission: { external_directory: "ask" } }, "cat ../README.md", "ask"],
    [{ permission: { "*": "allow", external_directory: "deny" } }, "cat ../README.md", "deny"],
  ])("under %j, %s is %s", async (config, command, action) => {
    expect((await judge(config, command)).action).toBe(action);
  });

  it.each(["autonomous", "standard"])("opens one worktree for writing with one answer, under %s", async (preset) => {
    const later = ["../../fix/docs/b", "../../fix/.env", "../../fix/.git", "../../other/b", "../b"];
    const write = (path) => ["write", path];
    const actions = await afterApproving({ preset }, write("../../fix/src/a"), later.map(write));
    expect(actions).toEqual(["allow", "ask", "ask", "ask", "ask"]);
  });
});

describe("the search for guarded files", () => {
  const { cwd, home, policyOf, put } = makeWorld();
  function guarded(config) {
    const [policy, paths] = [policyOf(config), new PathNormalizer({ cwd, home })];
    const rules = { ...policy, decidePath: (query) => policy.decide({ kind: "path", ...query }) };
    const found = guardedBelow(paths.cwd, { rules, paths, places: { flavor: "posix" }, filesJudged: 0 } as never);
    const word = (result) => result?.finding.action ?? "-";
    return found
      ?.map(
        ({ path, folder, read, write }) =>
          `${paths.display(path.spelled)}${folder ? "/" : ""} ${word(read)} ${word(write)}`,
      )
      .sort();
  }

  it("finds files, and folders that guard whatever is put in them", () => {
    expect(guarded({ preset: "standard", permission: { path_write: { "docs/*": "deny" } } })).toEqual([
      ".env ask ask",
      "conf/app.env ask ask",
      "docs/ - deny",
      "docs/guide.md - deny",
    ]);
  });

  it("follows a catch-all and its exceptions", () => {
    const found = guarded({ permission: { path: { "*": "deny", "src/*": "allow" } } });
    expect(found).toContain("README.md deny deny");
    expect(found?.filter((line) => line.startsWith("src"))).toEqual([]);
  });

  it("sees a file that is new since the last search", () => {
    put(`${cwd}/src/lib/id.key`);
    expect(guarded(AUTONOMOUS)).toContain("src/lib/id.key ask ask");
  });
});
