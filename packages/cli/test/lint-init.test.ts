import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { GLOBAL_CONFIG, gatehouse, PROJECT_CONFIG, scratch } from "./run.ts";

describe("lint", () => {
  test.each([
    ['"bash": { "rm *": "dney" }', 1, "error"],
    ['"bash": { "rm *": "deny", "*": "allow" }', 0, "warning"],
    ['"bash": { "a && b": "deny" }', 0, "warning"],
    ['"path": { "secrets": "deny" }', 0, "warning"],
    ['"bsah": "deny"', 0, "warning"],
    ['"bash": { "python *": "allow" }', 0, "warning"],
  ])("%s gets its place and a fix", (rules, code, severity) => {
    const config = `{ "preset": "standard", "permission": {\n${rules}\n} }`;
    const world = scratch({ "project/p.json": config, "project/secrets/a": "" });
    expect(gatehouse(world, ["lint", "--config", "p.json"])).toMatchObject({
      code,
      stdout: expect.stringMatching(`^p\\.json:2:\\d+: ${severity}: .+\\n  fix: `),
    });
  });

  test("runs the examples, and fails on one that gets another verdict", () => {
    const config = `{ "preset": "standard", "examples": [
{ "command": "git status", "expect": "allow" },
{ "tool": "read", "input": { "path": ".env" }, "expect": "deny" },
{ "tool": "read", "input": {}, "expect": "allow" }
] }`;
    const world = scratch({ [GLOBAL_CONFIG]: config });
    const { code, stdout } = gatehouse(world, ["lint", "--json"]);
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      ok: false,
      files: [world.path(GLOBAL_CONFIG)],
      examples: { passed: 1, failed: 2, skipped: 0 },
      problems: [
        { code: "failed-example", line: 3, message: expect.stringContaining("but got ask") },
        { code: "failed-example", line: 4, message: expect.stringContaining("cannot be judged") },
      ],
    });
  });

  test("tests a project's policy in a checkout that Pi has never trusted", () => {
    const examples = [{ command: "make", expect: "allow" }];
    const world = scratch({
      [PROJECT_CONFIG]: { preset: "standard", permission: { bash: { make: "allow" } }, examples },
    });
    const { code, stdout } = gatehouse(world, ["lint"]);
    expect(code).toBe(0);
    expect(stdout).toContain("as if the project were trusted");
    expect(stdout).toContain("1 of 1 example passed");
  });

  test("--strict fails on a warning, and not on a notice", () => {
    const world = scratch({
      "project/warns.json": { permission: { bash: { "git push *": "allow" } } },
      "project/quiet.json": {},
    });
    const code = (...args) => gatehouse(world, ["lint", "--config", ...args]).code;
    expect([code("warns.json"), code("warns.json", "--strict"), code("quiet.json", "--strict")]).toEqual([0, 1, 0]);
  });

  test("an example's files count for that example alone, from its config's folder, and are not written", () => {
    const examples = [
      { command: "grep -r x .", files: ["conf/keys/k"], expect: "deny" },
      { command: "cd conf && cat */*", files: ["conf/keys/k"], expect: "deny" },
      { command: "cat conf/*/*", files: ["conf/keys/"], expect: "allow" },
      { command: "grep -r x .", expect: "allow" },
    ];
    const config = { preset: "standard", permission: { path: { "conf/keys/*": "deny" } }, examples };
    const world = scratch({ "project/.gatehouse/config.json": config, "project/.git/HEAD": "", "project/src/a": "" });
    for (const folder of [".", "src"])
      expect(gatehouse(world, ["lint", "--cwd", folder]).stdout).toContain("4 of 4 examples passed");
    expect(world.has("project/conf")).toBe(false);
  });

  test("says when there is no config", () => {
    expect(gatehouse(scratch(), ["lint"])).toMatchObject({ code: 0, stdout: expect.stringContaining("no config") });
  });
});

describe("init", () => {
  test.each([
    ["standard", [], GLOBAL_CONFIG, 10],
    ["read-only", ["--project"], PROJECT_CONFIG, 20],
    ["autonomous", [], GLOBAL_CONFIG, 0],
  ])("--preset %s %j takes effect and lints clean, with its sample rules too", (preset, flags, file, verdict) => {
    const world = scratch();
    expect(gatehouse(world, ["init", "--preset", preset, ...flags]).code).toBe(0);
    expect(gatehouse(world, ["check", "make"]).code).toBe(verdict);
    expect(gatehouse(world, ["lint"]).stdout).toContain("0 errors, 0 warnings, 1 of 1 example passed");
    world.put(file, world.read(file).replaceAll('// "', '"'));
    expect(gatehouse(world, ["lint"]).stdout).toContain("0 errors, 0 warnings, 1 of 1 example passed");
  });

  test("overwrites nothing, and writes through no link", () => {
    const world = scratch({ [GLOBAL_CONFIG]: "mine" });
    expect(gatehouse(world, ["init"])).toMatchObject({ code: 1, stderr: expect.stringContaining("already exists") });
    expect(world.read(GLOBAL_CONFIG)).toBe("mine");
    symlinkSync(world.path("elsewhere"), world.path("project/link.json"));
    expect(gatehouse(world, ["init", "--config", "link.json"]).code).toBe(1);
    expect(world.has("elsewhere")).toBe(false);
  });
});
