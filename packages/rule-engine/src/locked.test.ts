import { expect, test } from "vitest";
import { command, configured, file, outcome, permitting, scope } from "../test/queries.ts";

const locked = { action: "deny", locked: true };
const GLOBAL = {
  permission: {
    "*": "allow",
    bash: { "git *": locked, "git push *": "deny", "git log *": "allow", "rm *": "deny" },
    path: { "secrets/*": locked },
    external_directory: { "*": locked },
    web: { "*": locked },
  },
};
const LIFTING = {
  piInfrastructureReadPaths: ["/"],
  permission: { bash: { "*": "allow", "<unresolved>": "allow" }, path_read: "allow", web: "allow" },
};

test.each([
  ["git gc", "deny"],
  ["git push", "deny"],
  ["git log", "allow"],
  ["gi$X", "ask!"],
  ["rm a", "allow"],
])("after a later scope allows everything, %s is %s", (typed, expected) => {
  expect(outcome(configured(GLOBAL, LIFTING).decide(command(typed)))).toBe(expected);
});

test("a lock holds for files, tools and the settings that would lift it", () => {
  const policy = configured(GLOBAL, LIFTING);
  expect(["secrets/k", "src/a"].map((path) => policy.decide(file("path_read", path)).action)).toEqual([
    "deny",
    "allow",
  ]);
  expect([policy.namesPath(["secrets/k"]), policy.deniesTool("web"), policy.isInfrastructure("/x")]).toEqual([
    true,
    true,
    false,
  ]);
});

test("an ask can carry a reason, and cannot be locked", () => {
  const asking = permitting({ bash: { "make *": { action: "ask", reason: "Slow." } } }).decide(command("make"));
  expect(asking).toMatchObject({ action: "ask", rule: { reason: "Slow." } });
  const fixes = [{ make: { action: "ask", locked: true } }, locked].map(
    (bash) => scope({ permission: { bash } }).problems[0]?.fix,
  );
  expect(fixes).toEqual([expect.stringContaining("Only a deny"), expect.stringContaining("under a pattern")]);
});

test.each([
  ["docs/**/*.md", "docs/a.md", "deny"],
  ["docs/**/*.md", "docs/a/b/c.md", "deny"],
  ["docs/**/*.md", "docsa.md", "allow"],
  ["docs/*/*.md", "docs/a.md", "allow"],
  ["a/**/b/**/c", "a/b/c", "deny"],
  ["**/key", "key", "deny"],
  ["**/key", "monkey", "allow"],
])("%s on %s: %s", (pattern, path, expected) => {
  expect(permitting({ path: { [pattern]: "deny" } }).decide(file("path_read", path)).action).toBe(expected);
});

test("a stray key of a rule is named", () => {
  const { problems } = scope({ permission: { bash: { make: { action: "deny", lockd: true } } } });
  expect(problems[0]?.fix).toBe('"lockd" is no key of a rule. Did you mean "locked"?');
});
