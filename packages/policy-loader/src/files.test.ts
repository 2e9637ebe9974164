import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Policy } from "@gatehouse/rule-engine";
import { expect, test } from "vitest";
import { errors, installation, put, run } from "../test/installation.ts";
import { configHome, createPolicyCache, type LoadOptions, loadPolicy, sharedConfigs } from "./index.ts";

const bash = (rules: object) => JSON.stringify({ permission: { bash: rules } });

function read(policy: Policy, cwd: string, path: string): string {
  const forms = [path.startsWith("..") ? [join(cwd, path)] : [join(cwd, path), relative(cwd, join(cwd, path))]];
  return policy.decide({ kind: "path", surface: "path_read", forms, resolve: (same) => same }).action;
}

function repository() {
  const files = installation();
  const root = files.options.cwd;
  mkdirSync(join(root, ".git"), { recursive: true });
  const at = (folder: string, more: Partial<LoadOptions> = {}) => {
    mkdirSync(join(root, folder), { recursive: true });
    return loadPolicy({ ...files.options, cwd: join(root, folder), ...more });
  };
  return { ...files, root, at };
}

test("a repository's denies hold in its subfolders, relative to its root, and its allows do not", () => {
  const { root, projectConfig, at } = repository();
  const path = { "src/keys/*": "deny", "./top": "deny", "*.env": "deny" };
  put(projectConfig, JSON.stringify({ preset: "standard", permission: { path, bash: { a: "deny", b: "allow" } } }));
  const policy = at("src");
  expect(
    ["keys/k", "../top", "x.env", "src/keys/k", "top"].map((file) => read(policy, join(root, "src"), file)),
  ).toEqual(["deny", "deny", "deny", "allow", "allow"]);
  expect([run(policy, "a"), run(policy, "b")]).toEqual(["deny", "ask"]);
  expect(run(at("src", { trustedFiles: [projectConfig] }), "b")).toBe("allow");
});

test("an untrusted subfolder does not lift them", () => {
  const { root, globalConfig, projectConfig, at } = repository();
  put(globalConfig, bash({ "*": "allow" }));
  put(projectConfig, bash({ a: "deny" }));
  put(join(root, "pkg/.gatehouse/config.json"), bash({ a: "allow", b: "deny" }));
  expect([..."abc"].map((name) => run(at("pkg/src"), name))).toEqual(["deny", "deny", "allow"]);
});

test.each([
  ["a submodule", "gitdir: ../.git/modules/inner\n", "deny"],
  ["a worktree, which has its own copy", "gitdir: /x/.git/worktrees/inner\n", "ask"],
])("in %s", (_, link, expected) => {
  const { root, projectConfig, at } = repository();
  put(projectConfig, bash({ a: "deny" }));
  put(join(root, "inner/.git"), link);
  expect(run(at("inner/src"), "a")).toBe(expected);
});

test("a folder above has no say without a repository, or if that is the home folder", () => {
  const { root, options, projectConfig, at } = repository();
  put(projectConfig, bash({ a: "deny" }));
  rmSync(join(root, ".git"), { recursive: true });
  mkdirSync(join(options.home, ".git"));
  expect(at("src").scopes).toEqual([]);
});

test("the shared configs come before Pi's, and Pi's trust does not cover the project's", () => {
  const { options, globalConfig, projectConfig } = installation();
  const shared = sharedConfigs(options);
  put(shared.global, bash({ a: "deny", b: "deny", c: "deny" }));
  put(globalConfig, bash({ a: "allow" }));
  put(shared.project, bash({ b: "allow", d: "deny", e: "deny" }));
  put(projectConfig, bash({ e: "allow" }));
  const load = createPolicyCache();
  const actions = (trustedFiles: string[]) => [..."abcde"].map((name) => run(load({ ...options, trustedFiles }), name));
  expect(actions([])).toEqual(["allow", "deny", "deny", "deny", "allow"]);
  expect(actions([shared.project])).toEqual(["allow", "allow", "deny", "deny", "allow"]);
});

test("XDG_CONFIG_HOME counts if it is absolute", () => {
  const found = ["/x", "x", ""].map((XDG_CONFIG_HOME) => configHome({ XDG_CONFIG_HOME }, "/h"));
  expect(found).toEqual(["/x", "/h/.config", "/h/.config"]);
});

test("a dangling link on the way to a config breaks the policy, and a sound link to an empty folder does not", () => {
  const { options, globalConfig } = installation();
  const load = createPolicyCache();
  put(globalConfig, bash({ a: "deny" }));
  expect(load(options).broken).toBe(false);
  rmSync(dirname(globalConfig), { recursive: true });
  symlinkSync(join(options.home, "moved"), dirname(globalConfig));
  expect(errors(load(options))).toEqual([expect.stringContaining("a link to a folder that does not exist")]);
  mkdirSync(join(options.home, "moved"));
  expect(load(options).scopes).toEqual([]);
});

test("a chosen preset replaces the user's, under their rules, and not an untrusted project's", () => {
  const { options, globalConfig } = installation();
  put(globalConfig, JSON.stringify({ preset: "read-only", permission: { bash: { a: "deny" } } }));
  const actions = () => [..."ab"].map((name) => run(loadPolicy({ ...options, preset: "autonomous" }), name));
  expect(actions()).toEqual(["deny", "allow"]);
  put(sharedConfigs(options).project, '{"preset": "standard"}');
  expect(actions()).toEqual(["deny", "ask"]);
});
