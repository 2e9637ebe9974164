import { describe, expect, test } from "vitest";
import { loadBashParser, walk } from "./index.ts";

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

describe("for a tool that reads script files", () => {
  test.each([
    [undefined, []],
    [
      ["a b", "c"],
      ["/p/a b", "/p/c"],
    ],
    ["unknown", ["unknown"]],
  ] as const)("follows the arguments %j", (args, expected) => {
    const effects = parser
      .parse('while [ $# -gt 0 ]; do : > "$1"; shift; done')
      .effects({ cwd: "/p", ...(args && { args }) });
    const targets = effects.flatMap((effect) => (effect.kind === "write" ? effect.target : []));
    expect([...new Set(targets.map((target) => (target.kind === "path" ? target.path : target.kind)))]).toEqual(
      expected,
    );
  });

  test.each([
    ["cat <<E", [true]],
    ["cat <<E\nx\n E\n", [true]],
    ["cat <<A <<-B\nA\n\tB", [false, false]],
    ["cat <<A <<B\nA\nb", [false, true]],
    ["x=$(cat <<E\nE\n)", [false]],
  ])("marks the open heredocs of %j", (source, expected) => {
    const marks: boolean[] = [];
    walk(parser.parse(source).ast, (node) => node.kind !== "redirect" || marks.push(node.unterminated === true));
    expect(marks).toEqual(expected);
  });

  test("names Windows line ends as the cause of an error", () => {
    expect(parser.parse("if a\r\nthen b\r\nfi\r\n").error?.reason).toMatch(/^expected `fi`.*CR LF/);
  });

  test("says what a caller got wrong", () => {
    const program = parser.parse("ls");
    const call =
      (run: (...args: never[]) => unknown, ...args: unknown[]) =>
      () =>
        Reflect.apply(run, undefined, args);
    expect(call(parser.parse, Buffer.from("ls"))).toThrow("takes a string");
    expect(call(program.effects)).toThrow("needs `{ cwd }`");
    expect(call(program.effects, { cwd: "/p", env: process.env })).toThrow("is a function");
    expect(call(walk, program, () => {})).toThrow("takes a node");
  });
});
