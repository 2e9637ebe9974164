import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { effectsOf, files, folderWith } from "../../test/effects-harness.ts";
import { diskProbe } from "../index.ts";

const cwd = folderWith({ "-i": "", "a.md": "", "sub/b.md": "", "deep/er/f": "" });
symlinkSync("../../a.md", `${cwd}/deep/er/up`);
symlinkSync("f", `${cwd}/deep/er/near`);

const edits = (source: string) => effectsOf(source, { cwd }).some(({ kind }) => kind === "write");

test.each([
  "sed -n p *",
  "timeout 5 sed -n p ?[i.]*",
  "git ls-files | xargs sed -n p",
  "ls | sort | xargs sed -n p",
  "sed -n p $(ls)",
  'for f in *; do sed -n p "$f" a.md; done',
  'ls | while read f; do sed -n p "$f" a.md; done',
])("a file named -i makes `%s` edit", (source) => expect(edits(source)).toBe(true));

test.each([
  "sed -n p ./*",
  "sed -n p -- *",
  "sed -n p *.md",
  "sed -n p sub/*",
  "cd sub; sed -n p *",
  "git ls-files sub | xargs sed -n p",
  "find . -type f | xargs sed -n p",
  "find . -type f -exec sed -n p {} +",
  "grep x *",
])("a file named -i does not make `%s` edit", (source) => expect(edits(source)).toBe(false));

test("nor does one that the command makes go unseen", () => {
  expect(files("write", "cd sub; : > -i; sed -n p *", { cwd })).toContain("sub/*");
});

test("a name with a blank falls apart, also when the walk skips folders", () => {
  const probe = { ...diskProbe, find: () => [`${cwd}/x .env`] };
  expect(files("read", "git ls-files | xargs cat", { cwd, probe }).split(" ")).toContain(".env");
  expect(files("read", "git ls-files -z | xargs -0 cat", { cwd, probe }).split(" ")).not.toContain(".env");
});

test.each([
  ["mv deep/er moved; cat moved/up", true],
  ["cp -r deep/er moved; cat moved/u*", true],
  ["mv deep/er moved; cat moved/near moved/f", false],
  ["mv deep/er deep/est; cat deep/est/up", false],
])("after `%s`, a link may lead anywhere: %s", (source, expected) => {
  expect(files("read", source, { cwd }).includes("unknown")).toBe(expected);
});
