import { expect, test } from "vitest";
import { GROUPING, HEREDOCS, INVALID, LOST, WORDS } from "../../test/syntax-cases.ts";
import { loadParse } from "./parse.ts";
import type { SyntaxNode } from "./tree.ts";
import { walk } from "./walk.ts";

const parse = await loadParse();
const trees = [...LOST, ...GROUPING, ...WORDS, ...HEREDOCS, ...INVALID].map(([source]) => parse(source));
const REDIRECTED = ["(a)", "{ a; }", "[[ a ]]", "((a))", "case a in esac", "for a do b; done", "for ((;;)) { a; }"];

const KINDS: Record<SyntaxNode["kind"], true> = {
  list: true,
  "and-or": true,
  pipeline: true,
  background: true,
  simple: true,
  subshell: true,
  group: true,
  if: true,
  while: true,
  for: true,
  "arithmetic-for": true,
  case: true,
  function: true,
  conditional: true,
  "arithmetic-command": true,
  assignment: true,
  redirect: true,
  word: true,
  literal: true,
  parameter: true,
  "command-substitution": true,
  "process-substitution": true,
  arithmetic: true,
  array: true,
  unparsed: true,
};

function visited(root: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  walk(root, (node) => nodes.push(node));
  return nodes;
}

/** Finds the nodes without knowing their shapes. */
function nodesIn(value: unknown): unknown[] {
  if (typeof value !== "object" || value === null) return [];
  return [...("kind" in value ? [value] : []), ...Object.values(value).flatMap(nodesIn)];
}

test("visits every kind of node", () => {
  expect(new Set(trees.flatMap(visited).map((node) => node.kind))).toEqual(new Set(Object.keys(KINDS)));
});

test("visits every node once", () => {
  for (const tree of [...trees, ...REDIRECTED.map((source) => parse(`${source} >f`))]) {
    const nodes = visited(tree);
    expect(nodes).toHaveLength(nodesIn(tree).length);
    expect(nodes).toEqual(expect.arrayContaining(nodesIn(tree)));
  }
});

test("skips the children of a node for which the visitor returns false", () => {
  const texts: string[] = [];
  walk(parse("a $(b) c"), (node) => {
    if (node.kind === "literal") texts.push(node.text);
    return node.kind !== "command-substitution";
  });
  expect(texts).toEqual(["a", "c"]);
});

test("gives each node its parents, the nearest first", () => {
  const found: (readonly SyntaxNode[])[] = [];
  walk(parse("if a; then b $c; fi"), (node, parents) => node.kind !== "parameter" || found.push(parents));
  expect(found.map((parents) => parents.map(({ kind }) => kind))).toEqual([["word", "simple", "list", "if", "list"]]);
});
