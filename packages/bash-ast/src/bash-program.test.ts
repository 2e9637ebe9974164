import { expect, test } from "vitest";
import { loadBashParser } from "./index.ts";

const parser = await loadBashParser();
const cwd = "/projects/my-app";

test.each([
  ["cd a/b && pnpm x | tail ; cd .. && cd ..", []],
  ["cd a/b && pnpm x 2>&1 | tail ; cd .. && cd ..", []],
  ["cd a/b && pnpm x 2>&1 ; cd .. && cd ..", []],
  ["cd a/b && pnpm x 2>&1 | tail ; cd ..", []],
  ["cd a/b ; cd .. && cd ..", []],
  ["cd a && pnpm x 2>&1 | tail ; cat ../b", []],
  ["cd a && pnpm x 2>&1 | cat foo", []],
  ["cd a && cd b 2>&1 | tail ; cat ../../x", ["/projects/x"]],
  ["cd nested | cat ../b", ["/projects/b"]],
  ["cd a 2>log; cat ../b", []],
  ["(cd a); cat ../b", ["/projects/b"]],
  ["echo $(cd a && cat ../b)", []],
  ["cat ../my-app/x ../my-app-old/x", ["/projects/my-app-old/x"]],
  ["grep -r x /etc ../*.txt >/dev/null", ["/etc", "/projects/*.txt"]],
])("the external paths of %s are %j", (source, expected) => {
  expect(parser.parse(source).externalPaths(cwd)).toEqual(expected);
});

test("the home folder comes from the context", () => {
  const env = (name: string) => (name === "HOME" ? "/home/me" : undefined);
  expect(parser.parse("cat ~/x").externalPaths(cwd, { env })).toEqual(["/home/me/x"]);
});

test("path rule candidates are absolute, normalized and distinct", () => {
  const paths = parser.parse("cd src && cat ../.env ./a.ts > a.ts").pathRuleCandidates(cwd);
  expect(paths.toSorted()).toEqual([`${cwd}/.env`, `${cwd}/src`, `${cwd}/src/a.ts`]);
});

test("commands include what is nested", () => {
  const commands = parser.parse("cd a || timeout 5 make $(nproc)").commands();
  expect(commands.map(({ text }) => text)).toEqual(["cd a", "nproc", "timeout 5 make $(nproc)", "make $(nproc)"]);
});

test.each([
  ["#!/bin/sh\na # one\n  #two", ["!/bin/sh", " one", "two"]],
  ["a#b '#c' \"#d\" \\#e $# ${#f} <<E\n# g\nE", []],
  ["a $(b # one\n) `c # two`; x=(d # three\n)", [" one", " two", " three"]],
  ["f # one\ncase a in # two\n a) ;; # three \\\nesac", [" one", " two", " three \\"]],
  ["x[$(a # once\n)]", [" once"]],
])("the comments of %j are %j", (source, expected) => {
  const { comments } = parser.parse(source);
  expect(comments.map(({ text }) => text)).toEqual(expected);
  expect(comments.map(({ span }) => source.slice(span.start, span.end))).toEqual(expected.map((text) => `#${text}`));
});

test("an offset has a line and a column", () => {
  const { position } = parser.parse("a\r\n\n😀 b");
  expect([0, 2, 3, 7, 8].map(position).map(({ line, column }) => `${line}:${column}`)).toEqual([
    "1:1",
    "1:3",
    "2:1",
    "3:4",
    "3:5",
  ]);
  expect(() => position(9)).toThrow("The offset 9 is not within the text");
});
