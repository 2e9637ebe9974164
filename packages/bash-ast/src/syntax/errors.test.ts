import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GROUPING, HEREDOCS, INVALID, LOST, UNCLEAR, WORDS } from "../../test/syntax-cases.ts";
import { loadBashParser } from "../index.ts";

const parser = await loadBashParser();

/** `bash -n` runs nothing. */
function bashSays(source: string): string {
  const { stderr } = spawnSync("bash", ["-n", "-O", "extglob"], { input: source, encoding: "utf8" });
  const [error] = stderr.match(/syntax error.*|unexpected .*|conditional.*/) ?? [];
  return !error ? "valid" : /EOF|end of file/.test(error) ? "incomplete" : "invalid";
}

test.each([
  ["a\nif b; then\n  c\n", "incomplete", "2:1 expected `fi` for this `if`"],
  ["if a; b", "incomplete", "1:1 expected `then` for this `if`"],
  ["if a; then\n  while b; do c\n", "incomplete", "2:3 expected `done` for this `while`"],
  ["for i in a b", "incomplete", "1:1 expected `do` for this `for`"],
  ["case a in a) b;;", "incomplete", "1:1 expected `esac` for this `case`"],
  ["f() { a;", "incomplete", "1:5 expected `}` for this `{`"],
  ['if a; then echo "b; fi', "incomplete", '1:17 expected a closing `"`'],
  ["echo $(a", "incomplete", "1:6 expected a closing `)`"],
  ["echo `a", "incomplete", "1:6 expected a closing backtick"],
  ["a &&\n", "incomplete", "1:3 expected a command after this"],
  ["for ((i = 0;", "incomplete", "1:5 expected a closing `))`"],
  ["[[ -f a", "incomplete", "1:1 expected a test and `]]` after this `[[`"],
  ["for i in a; do\n  if b; then c\ndone", "invalid", "2:3 expected `fi` for this `if`, but found `done`"],
  ["echo $(if a; then b)", "invalid", "1:8 expected `fi` for this `if`"],
  ["a\nfi", "invalid", "2:1 this `fi` belongs to no `if`"],
  ["| a", "invalid", "1:1 expected a command before this"],
  ["if a; then ;", "invalid", "1:12 expected a command before this"],
  ["echo (a", "invalid", "1:6 expected `;` or a newline before this"],
  ["a >", "invalid", "1:4 expected a word after `>`"],
])("%j is %s: %s", (source, cause, message) => {
  const { error, position } = parser.parse(source);
  const { line, column } = position(error?.span.start ?? 0);
  expect([error?.cause, `${line}:${column} ${error?.reason}`]).toEqual([cause, message]);
  expect(bashSays(source)).toBe(cause);
});

test("an error says what is missing and what stands there", () => {
  expect(parser.parse("{ a; fi").error).toMatchObject({
    span: { start: 0, end: 1 },
    expected: "}",
    found: { start: 5 },
  });
});

test("what fails only when it is reached is no syntax error", () => {
  const sources = [...UNCLEAR.map(([source]) => source), "echo ${(k)a}", "for 1 in a; do b; done", "a <<E\n$(\nE"];
  expect(sources.filter((source) => bashSays(source) === "valid" && parser.parse(source).error)).toEqual([]);
  expect(INVALID.filter(([source]) => !parser.parse(source).error)).toEqual([]);
});

test("valid text that is cut after a line is never invalid", () => {
  for (const [source] of [...LOST, ...GROUPING, ...WORDS, ...HEREDOCS])
    for (const { index } of source.matchAll(/\n|; /g))
      expect(parser.parse(source.slice(0, index + 1)).error?.cause, source).not.toBe("invalid");
});

test("`bash -n` agrees on the shell scripts in /usr/bin", { timeout: 120_000 }, () => {
  const scripts = readdirSync("/usr/bin", { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => join("/usr/bin", name))
    .filter((path) => statSync(path).size < 100_000 && statSync(path).mode & 0o4)
    .map((path) => [path, readFileSync(path, "utf8")] as const)
    .filter(([, text]) => /^#! ?\S*[/ ](?:env )?(?:ba)?sh\b/.test(text));
  expect(scripts).not.toEqual([]);
  const differing = scripts.filter(([, text]) => (bashSays(text) === "valid") !== !parser.parse(text).error);
  expect(differing.map(([path]) => path)).toEqual([]);
});
