import { describe, expect, test } from "vitest";
import { command, configured, file, outcome, PATHS, permitting, scope } from "../test/queries.ts";
import { compilePolicy } from "./policy.ts";
import type { Query } from "./types.ts";

const named = (surface: string, ...values: string[]): Query => ({ kind: "name", surface, values });
const edit = (path: string, editor = "edit") => file("path_write", path, { editor });
const ls = command("ls", { readOnly: true });
const push = command("git push", { risk: "publishes" });
const out = (path: string, folder = false) => file("external_directory_write", path, { folder });

test.each<[string, object, Query, string]>([
  ["standard", {}, ls, "allow"],
  ["standard", {}, command("make"), "ask"],
  ["standard", {}, named("codemode"), "allow"],
  ["standard", {}, named("web"), "ask"],
  ["standard", {}, file("path_read", ".env.local"), "ask"],
  ["standard", {}, file("path_read", ".env.example"), "allow"],
  ["standard", {}, file("path_read", "/home/u/.ssh/work"), "ask"],
  ["standard", {}, file("path_read", "/home/u/.ssh/work.pub"), "allow"],
  ["standard", { path: "allow" }, file("path_read", ".env"), "ask"],
  ["standard", { path: { ".env": "allow" } }, file("path_read", ".env"), "allow"],
  ["standard", { path: "deny" }, file("path_read", ".env.example"), "deny"],
  ["standard", { path: "deny" }, file("path_read", ".env"), "deny"],
  ["standard", { bash: "ask" }, ls, "ask"],
  ["standard", { "*": "deny" }, ls, "allow"],
  ["standard", { "*": "deny" }, command("make"), "deny"],
  ["standard", { "*": "ask" }, ls, "allow"],
  ["autonomous", { "*": "ask" }, command("make"), "ask"],
  ["standard", { bash: "allow" }, command("make"), "allow"],
  ["standard", {}, edit("a"), "ask"],
  ["standard", {}, file("path_write", "a"), "allow"],
  ["standard", { "*": "allow", path: "allow" }, edit("a"), "ask"],
  ["standard", { edit: "allow" }, edit("a"), "allow"],
  ["standard", { edit: "allow" }, edit("a", "write"), "ask"],
  ["standard", { edit: "allow" }, edit(".env"), "ask"],
  ["standard", { path_write: { "src/*": "allow" } }, edit("src/a"), "allow"],
  ["standard", { path_write: { "src/*": "allow" } }, edit("a"), "ask"],
  ["read-only", {}, edit(".env"), "deny"],
  ["read-only", { "*": "allow" }, command("make"), "deny"],
  ["read-only", {}, { kind: "unresolved", unparsed: false }, "deny"],
  ["read-only", { write: { "notes/*": "allow" } }, edit("notes/a", "write"), "allow"],
  ["autonomous", {}, edit("a"), "allow"],
  ["autonomous", { bash: "allow" }, push, "ask"],
  ["autonomous", { bash: { "git push *": "allow" } }, push, "allow"],
  ["autonomous", {}, out("/tmp/a"), "allow"],
  ["autonomous", {}, out("/etc/a"), "ask"],
  ["autonomous", { external_directory: "ask" }, out("/tmp/a"), "ask"],
])("%s with %j, case %#", (preset, permission, query, expected) => {
  expect(outcome(configured({ preset, permission }).decide(query))).toBe(expected);
});

test("autonomous leaves a home folder out of the temp folder", () => {
  const policy = compilePolicy([scope({ preset: "autonomous" })], { ...PATHS, home: "/tmp/x/home" });
  const queries = [out("/tmp/x/home/a"), out("/tmp/x/home", true), out("/tmp/x", true), out("/tmp/x/a")];
  expect(queries.map((query) => policy.decide(query).action)).toEqual(["ask", "ask", "ask", "allow"]);
});

test.each<[object, Query, string]>([
  [{ "git_*": "allow" }, named("git_log"), "allow"],
  [{ git_push: "deny", "git_*": "allow" }, named("git_push"), "allow"],
  [{ web: "deny", "*": "allow" }, named("web"), "deny"],
  [{}, named("constructor"), "ask"],
  [{ mcp: { s: "deny", s_t: "allow" } }, named("mcp", "s_t", "s"), "allow"],
  [{ mcp: { s: "allow" } }, named("mcp", "mcp_status"), "allow"],
  [{ mcp: { s: "ask" } }, named("mcp", "mcp_status"), "ask"],
  [{ mcp: { "*": "deny", s: "allow" } }, named("mcp", "mcp_status"), "deny"],
  [{ "mcp__s__*": "deny", mcp: "allow" }, named("mcp", "s_t", "mcp__s__t"), "deny"],
  [{ "mcp__s__*": "allow", mcp: { s_t: "deny" } }, named("mcp", "s_t", "mcp__s__t"), "deny"],
])("names: %j on %j", (permission, query, expected) => {
  expect(permitting(permission).decide(query).action).toBe(expected);
});

test.each<[object, string, boolean]>([
  [{ preset: "read-only" }, "edit", true],
  [{ preset: "read-only" }, "bash", false],
  [{ preset: "read-only", permission: { edit: { "*.md": "allow" } } }, "edit", false],
  [{ permission: { "*": "deny" } }, "web", true],
  [{ permission: { bash: { "*": "deny", ls: "ask" } } }, "bash", false],
  [{ permission: { "*": "deny", mcp: { "my-hub": "allow" } } }, "mcp__my_hub__get", false],
  [{ permission: { "*": "deny", mcp: { "my-hub": "allow" } } }, "mcp__other__get", true],
  [{ shellTools: { sh: { commandArgument: "c" } }, permission: { "*": "deny", bash: "ask" } }, "sh", false],
])("%j denies all of %s: %s", (config, tool, expected) => {
  expect(configured(config).deniesTool(tool)).toBe(expected);
});

describe("scopes", () => {
  const rm = command("rm a");
  const global = scope({ permission: { bash: { "*": "allow", "rm *": "deny" }, path: { "*.key": "ask" } } });
  const untrusted = (config: object) => scope(config, { origin: "project", tightenOnly: true });
  const codes = (...configs: object[]) => configured(...configs).problems.map(({ code }) => code);

  test("rules are concatenated, and a restated one moves later", () => {
    const policy = configured(
      { permission: { bash: { "rm *": "ask", ls: "allow" } } },
      { permission: { bash: { "rm *": "deny" } } },
    );
    expect(policy.rules.map(({ pattern, action }) => `${pattern} ${action}`)).toEqual(["ls allow", "rm * deny"]);
    expect(
      configured({ permission: { bash: "allow" } }, { permission: { bash: { ls: "deny" } } }).decide(rm).action,
    ).toBe("allow");
  });

  test("an untrusted project only tightens", () => {
    const project = untrusted({
      preset: "autonomous",
      permissionReviewLog: false,
      commandEffects: { x: { effects: [] } },
      shellTools: { x: { commandArgument: "c" } },
      piInfrastructureReadPaths: ["/"],
      authorizerChain: ["x"],
      permission: { bash: { "rm *": "allow", "ls *": "deny" }, path: "ask" },
    });
    const policy = compilePolicy([global, project], PATHS);
    expect([rm, ls, named("web"), out("/tmp/a")].map((query) => policy.decide(query).action)).toEqual([
      "deny",
      "deny",
      "ask",
      "ask",
    ]);
    expect(policy.decide(file("path_read", "a.key")).rule).toMatchObject({ pattern: "*.key", origin: "global" });
    expect(policy.settings).toEqual(configured().settings);
    expect(policy.problems.filter(({ code }) => code === "project-tightens-only")).toHaveLength(1);
  });

  test("only the user's own config file switches standard off", () => {
    const presets = [[], [untrusted({})], [scope({}, { origin: "agent" })], [scope({})]].map(
      (scopes) => compilePolicy(scopes, PATHS).preset,
    );
    expect(presets).toEqual(["standard", "standard", "standard", undefined]);
  });

  test("a broken scope turns allows into asks and lifts no deny", () => {
    const policy = compilePolicy(
      [global, scope({ oops: 1, permission: { bash: { "rm *": "allow", make: "Deny" } } })],
      PATHS,
    );
    const queries = [
      rm,
      command("make"),
      ls,
      named("web"),
      file("path_read", "a"),
      command("cd a", { role: "plumbing" }),
    ];
    expect(queries.map((query) => outcome(policy.decide(query)))).toEqual([
      "deny",
      "deny",
      "ask!",
      "ask!",
      "allow",
      "allow",
    ]);
  });

  test("lists replace, and tables merge by entry", () => {
    const { settings, isInfrastructure } = configured(
      { piInfrastructureReadPaths: ["/a"], commandEffects: { a: { effects: "read" } } },
      { piInfrastructureReadPaths: ["~/b/", "/c/*.md"], commandEffects: { b: { wrapper: true } } },
    );
    expect(Object.keys(settings.commandEffects)).toEqual(["a", "b"]);
    expect(settings.shellTools.constructor).toBeUndefined();
    expect(["/a/x", "/home/u/b/x", "/home/u/bb", "/c/x.md"].map((path) => isInfrastructure(path))).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });

  test("each notice comes once", () => {
    expect(codes({ yoloMode: true }, { yoloMode: true, promptMaxRows: 10 })).toEqual(["ignored-key", "no-preset"]);
    expect(codes({ preset: "standard", permission: { "*": "ask" } })).toEqual([]);
    expect(codes({ permission: { "*": "ask" } })).toEqual([]);
    expect(codes({ preset: "standard", permissionDialogKeys: { approveSessionBoth: "x" } })).toEqual(["ignored-key"]);
    expect(codes({ preset: "standard", permissionDialogKeys: { approve: "x" } })).toEqual([]);
  });
});
