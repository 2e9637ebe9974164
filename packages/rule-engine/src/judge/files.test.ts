import { expect, test } from "vitest";
import { file, outcome, permitting, scope, texts } from "../../test/queries.ts";
import { compilePolicy } from "../policy.ts";
import type { PathQuery } from "../types.ts";

const linked = { resolve: (path: string) => path.replace(/^\/link/, "/re*l") };
const outside = (pattern: string) => ({ external_directory: { [pattern]: "allow" } });
const denying = (pattern: string) => ({ path: { [pattern]: "deny" } });

test.each<[object, string, string | undefined, string, Partial<PathQuery>?]>([
  [{ "*": "deny" }, "path_read", "a", "allow"],
  [{ "*": "deny" }, "external_directory_read", "/a", "deny"],
  [{}, "read", "a", "ask"],
  [denying("*.env"), "path_write", "/x/.env", "deny"],
  [denying("src/*"), "path_read", "src/a", "deny"],
  [denying("src/*"), "path_read", "/x/src/a", "allow"],
  [denying("./src//*"), "path_read", "src/a", "deny"],
  [denying("./*"), "path_read", "a", "deny"],
  [denying("./*"), "path_read", "/a", "allow"],
  [denying("src/*"), "path_read", "src", "allow"],
  [denying("src/*"), "path_read", "src", "deny", { folder: true }],
  [denying("${HOME}/.ssh/*"), "path_read", "/home/u/.ssh/k", "deny"],
  [denying("~x/*"), "path_read", "/home/ux/k", "allow"],
  [denying("*.env"), "path_read", "a", "deny", { forms: [texts("settings"), texts(".env")] }],
  [{ path_read: "allow", path: "deny" }, "path_read", "a", "allow"],
  [{ path_read: "allow", path: "deny" }, "path_write", "a", "deny"],
  [{ "path_*": "deny" }, "path_write", "a", "deny"],
  [{ "*_read": "allow" }, "external_directory_read", "/a", "ask"],
  [outside("/link/*"), "external_directory_read", "/re*l/a", "allow", linked],
  [outside("/link/*"), "external_directory_read", "/real/a", "ask", linked],
  [outside("/link/*"), "external_directory_read", "/re*l/a", "ask"],
  [outside("/link/*.md"), "external_directory_read", "/re*l/a.md", "allow", linked],
  [outside("/link/a"), "external_directory_read", "/re*l/b/a", "ask", linked],
  [{}, "path_read", undefined, "allow"],
  [denying("*.env"), "path_read", undefined, "ask!"],
  [{ path: { "*.env": "ask" } }, "path_read", undefined, "ask"],
  [{ path: { "*": "deny", "src/*": "allow" } }, "path_read", undefined, "deny"],
  [{ ...denying("*.env"), bash: { "<unresolved>": "allow" } }, "path_read", undefined, "allow", { fromBash: true }],
  [{ ...denying("*.env"), bash: { "<unresolved>": "allow" } }, "path_read", undefined, "ask!"],
  [{ path: "deny", bash: { "<unresolved>": "allow" } }, "path_read", undefined, "deny", { fromBash: true }],
])("%j, %s of %s: %s", (permission, surface, path, expected, more) => {
  expect(outcome(permitting(permission).decide(file(surface, path, more)))).toBe(expected);
});

test("a changed link is seen with the next resolver", () => {
  const policy = permitting(outside("/link/*"));
  const action = (target: string) =>
    policy.decide(file("external_directory_read", "/a/x", { resolve: () => target })).action;
  expect([action("/a"), action("/b")]).toEqual(["allow", "ask"]);
});

test.each([
  ["~\\Secret\\*", "c:\\users\\U\\SECRET\\a", "deny"],
  ["/c/Data/*", "C:\\data\\a", "deny"],
  ["\\\\host\\share\\*", "\\\\HOST\\share\\a", "deny"],
  ["C:/data/*", "D:\\data\\a", "allow"],
])("on Windows, %s and %s: %s", (pattern, path, expected) => {
  const paths = { home: "C:\\Users\\u", tempDir: "C:\\Temp", flavor: "win32" } as const;
  const policy = compilePolicy([scope({ permission: denying(pattern) })], paths);
  expect(policy.decide(file("path_read", "", { forms: [[path]] })).action).toBe(expected);
});

test("only specific asks and denies name paths", () => {
  const policy = permitting({ path: { "*": "ask", "src/*": "allow" }, path_write: { "*.lock": "deny" } });
  expect(["path_read", "path_write"].map(policy.hasSpecificRules)).toEqual([false, true]);
  expect(["a.lock", "src/a"].map((path) => policy.namesPath(texts(path)))).toEqual([true, false]);
});

test.each([
  ["A.ENV", "case", "ask"],
  ["A.ENV", undefined, "allow"],
  ["a.txt", "case", "allow"],
  // A template only where the disk folds case.
  ["a.env.EXAMPLE", "case", "allow"],
  ["a.env.EXAMPLE", undefined, "ask"],
] as const)("%s with folding %s is %s, at the first lookup and after many", (name, folding, expected) => {
  const policy = compilePolicy([], { home: "/home/u", tempDir: "/tmp", flavor: "posix" });
  const query = { kind: "path", surface: "path_read", forms: [texts(name)], folds: () => folding } as const;
  expect([...new Set(Array.from({ length: 100 }, () => policy.decide(query).action))]).toEqual([expected]);
});
