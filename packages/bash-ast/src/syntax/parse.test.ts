import { spawnSync } from "node:child_process";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sketch } from "../../test/sketch.ts";
import { GROUPING, HEREDOCS, INVALID, LOST, UNCLEAR, WORDS } from "../../test/syntax-cases.ts";
import { MAX_KEYWORDS, MAX_NESTING, MAX_SOURCE_LENGTH, MAX_TOKENS } from "./limits.ts";
import { loadParse } from "./parse.ts";
import type { SyntaxNode } from "./tree.ts";
import { walk } from "./walk.ts";

const parse = await loadParse();
const VALID = [...LOST, ...GROUPING, ...WORDS, ...HEREDOCS];
const ALL = [...VALID, ...INVALID, ...UNCLEAR];

function nodesOf(source: string): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  walk(parse(source), (node) => nodes.push(node));
  return nodes;
}

const unparsedIn = (source: string) => nodesOf(source).filter((node) => node.kind === "unparsed");

/** `bash -n` runs nothing. It reports an error in `[[ … ]]` without failing. */
function bashRejects(source: string): boolean {
  const { status, stderr } = spawnSync("bash", ["-n", "-O", "extglob", "-c", "--", source], { encoding: "utf8" });
  return status !== 0 || /syntax error|conditional/.test(stderr);
}

test.each(ALL)("%j is %j", (source, tree) => {
  expect(sketch(parse(source))).toBe(tree);
});

test("bash agrees on which cases are valid", () => {
  expect(VALID.filter(([source]) => bashRejects(source) || unparsedIn(source).length > 0)).toEqual([]);
  expect(INVALID.filter(([source]) => !bashRejects(source) || unparsedIn(source).length === 0)).toEqual([]);
});

test("a tree is plain JSON", () => {
  for (const [source] of ALL) expect(JSON.parse(JSON.stringify(parse(source)))).toStrictEqual(parse(source));
});

test("a NUL, which bash would drop or stop at, is unparsed", () => {
  expect(unparsedIn("a\0b")).toMatchObject([{ span: { start: 1, end: 2 } }]);
});

test.each([
  ["é😀 'b'  >f ; c # d", "simple", ["é😀 'b'  >f", "c"]],
  ["é😀 'b' \"c\"d \\\n e", "word", ["é😀", "'b'", '"c"d', "e"]],
  ["a `b \\`c d\\` e`", "simple", ["a `b \\`c d\\` e`", "b \\`c d\\` e", "c d"]],
  ["a <<-E\n\tx\n\t$(b c)\n\tE", "simple", ["a <<-E", "b c"]],
  ["a b\\\n && c", "simple", ["a b", "c"]],
  ["a; { b; } >f; c", "group", ["{ b; } >f"]],
  ["a; ! b | c && d", "pipeline", ["! b | c"]],
  ["a 2>&1 <<<b", "redirect", ["2>&1", "<<<b"]],
  ['a "b${c:-d}$e"', "parameter", ["${c:-d}", "$e"]],
])("the spans in %j of each %s", (source, kind, texts) => {
  const nodes = nodesOf(source).filter((node) => node.kind === kind);
  expect(nodes.map(({ span }) => source.slice(span.start, span.end))).toEqual(texts);
});

describe("limits", () => {
  const nest = (open: string, close: string, depth: number) => `${open.repeat(depth)}a${close.repeat(depth)}`;

  test.each([
    ["length", "a".repeat(MAX_SOURCE_LENGTH + 1), "1 MB"],
    ["substitutions", nest("$(", ")", 10_000), `${MAX_NESTING} nesting levels`],
    ["subshells", nest("( ", " )", 10_000), `${MAX_NESTING} nesting levels`],
    ["branches", nest("if a; then ", "; fi", 10_000), `${MAX_NESTING} nesting levels`],
    ["defaults", nest("${x:-", "}", 10_000), `${MAX_NESTING} nesting levels`],
    ["a pipeline with no end", "a | ".repeat(MAX_TOKENS), `${MAX_TOKENS} tokens`],
    ["text that is read twice at each level", nest("x[$(", ")]", 40), `${MAX_TOKENS} tokens`],
    ["compound commands", "(a);".repeat(MAX_KEYWORDS), `${MAX_KEYWORDS} keywords`],
  ])("past the limit: %s", (_, source, limit) => {
    expect(unparsedIn(source)[0]).toMatchObject({ cause: "limit", reason: expect.stringContaining(limit) });
  });

  test.each([
    ["one word", "a".repeat(MAX_SOURCE_LENGTH)],
    ["substitutions", nest("$(", ")", MAX_NESTING)],
    ["a chain", `${"a && ".repeat(20_000)}a`],
    ["a pipeline", `${"a | ".repeat(20_000)}a`],
    ["a heredoc of many lines", `a <<E\n${"some text\n".repeat(100_000)}E`],
    ["a heredoc of many variables", `a <<E\n${"$x ".repeat(20_000)}\nE`],
  ])("within the limits: %s", (_, source) => {
    expect(unparsedIn(source)).toEqual([]);
  });

  test("commands before a limit are kept", () => {
    expect(sketch(parse(`M; ${nest("$(", ")", 1000)}`))).toBe("?; <M>");
  });
});

describe("mutations of the cases", () => {
  const fragment = fc.constantFrom(
    ..." \n\t\r;&|(){}[]<>'\"`\\$#=!-",
    ...["\\\n", "$(", "${", "$((", "))", "<<E", "\nE\n", ";;", "[[ ", " ]]", "x=(", "$'", "<("],
    ...["if", "then", "fi", "for", "in", "do", "done", "case", "esac", "function", "coproc"].map((word) => ` ${word} `),
  );
  const sample = fc.constantFrom(...ALL.map(([source]) => source));
  const edit = fc.record({ at: fc.nat(), remove: fc.nat(2), insert: fc.oneof(fragment, fragment, sample) });
  const mutant = fc.tuple(sample, fc.array(edit, { minLength: 1, maxLength: 4 })).map(([source, edits]) =>
    edits.reduce((text, { at, remove, insert }) => {
      const position = at % (text.length + 1);
      return text.slice(0, position) + insert + text.slice(position + remove);
    }, source),
  );

  test("give a tree whose spans lie in the text", async () => {
    const isSound = (source: string) =>
      nodesOf(source).every(({ span }) => span.start >= 0 && span.start <= span.end && span.end <= source.length);
    await fc.assert(fc.property(mutant, isSound), { seed: 1, numRuns: 20_000 });
  });

  test("have unparsed text whenever bash rejects them", async () => {
    const agrees = (source: string) => unparsedIn(source).length > 0 || !bashRejects(source);
    await fc.assert(fc.property(mutant, agrees), { seed: 1, numRuns: 1000 });
  });
});
