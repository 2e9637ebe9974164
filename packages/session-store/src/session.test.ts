import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { approvalOf } from "../test/subjects.ts";
import { isApproval, sessionApprovals, sessionEntry } from "./index.ts";

const [a, b] = [approvalOf("a"), approvalOf("b")];

it.each([
  ["added twice", [sessionEntry({ added: [a, b] }), sessionEntry({ added: [a] })], [a, b]],
  ["revoked", [sessionEntry({ added: [a, b] }), sessionEntry({ revoked: [a] })], [b]],
  ["added again", [sessionEntry({ revoked: [a] }), sessionEntry({ added: [a] })], [a]],
  ["an unknown version", [{ version: 2, added: [a] }, { added: [a] }], []],
  ["damage", [null, "x", { version: 1, added: 3 }, { version: 1, added: [{}, b] }], [b]],
])("replays entries: %s", (_, entries, approvals) => {
  expect(sessionApprovals(JSON.parse(JSON.stringify(entries)))).toEqual(approvals);
});

it("opens version 1", () => {
  const entries = JSON.parse(readFileSync(new URL("../test/fixtures/session-v1.json", import.meta.url), "utf8"));
  expect(sessionApprovals(entries)).toEqual([
    { rule: { surface: "edit", pattern: "*" }, grant: { kind: "folder", path: "/home/me/app/src", access: "write" } },
  ]);
});

it.each([
  { kind: "folder", path: "", access: "read" },
  { kind: "folder", path: "src", access: "read" },
  { kind: "path", path: "/a", access: "all" },
  { kind: "prefix", words: [], readOnly: false },
  { kind: "prefix", words: [1], readOnly: false },
  { kind: "prefix", words: ["a"] },
  { kind: "exact", text: "a" },
  { kind: "name", name: "a" },
  { kind: "constructor" },
  null,
])("%j is no grant", (grant) => {
  expect(isApproval({ rule: a.rule, grant })).toBe(false);
});
