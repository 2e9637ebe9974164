import type { SyntaxNode } from "./tree.ts";

/** `parents` are the nodes above, the nearest first. Return `false` to skip the node's children. */
type Visitor = (node: SyntaxNode, parents: readonly SyntaxNode[]) => unknown;

/** Visits a node and all below it, each before its children. */
export function walk(root: SyntaxNode, visit: Visitor): void {
  if (root?.kind === undefined) throw new TypeError("`walk` takes a node, such as a program's `ast`.");
  walkBelow(root, [], visit);
}

function walkBelow(node: SyntaxNode, parents: readonly SyntaxNode[], visit: Visitor): void {
  if (visit(node, parents) === false || node.kind === "literal") return;
  const above = [node, ...parents];
  for (const child of children(node)) if (child) walkBelow(child, above, visit);
}

function children(node: SyntaxNode): readonly (SyntaxNode | undefined)[] {
  switch (node.kind) {
    case "list":
      return node.commands;
    case "and-or":
      return [node.first, ...node.rest.map(({ command }) => command)];
    case "pipeline":
      return node.stages;
    case "background":
      return [node.command];
    case "simple":
      return [...node.assignments, ...node.words, ...node.redirects];
    case "subshell":
    case "group":
      return [node.body, ...node.redirects];
    case "if":
      return [...node.branches.flatMap(({ condition, body }) => [condition, body]), node.otherwise, ...node.redirects];
    case "while":
      return [node.condition, node.body, ...node.redirects];
    case "for":
      return [...(node.words ?? []), node.body, ...node.redirects];
    case "arithmetic-for":
      return [node.header, node.body, ...node.redirects];
    case "case":
      return [node.subject, ...node.items.flatMap(({ patterns, body }) => [...patterns, body]), ...node.redirects];
    case "conditional":
      return [...node.words, ...node.redirects];
    case "arithmetic-command":
      return [node.expression, ...node.redirects];
    case "function":
    case "command-substitution":
    case "process-substitution":
      return [node.body];
    case "assignment":
      return [node.index, node.value];
    case "redirect":
      return [node.target];
    case "word":
      return node.parts;
    case "parameter":
      return [node.index, ...node.operands];
    case "arithmetic":
      return [node.expression];
    case "array":
      return node.elements.flatMap(({ index, value }) => [index, value]);
    case "literal":
    case "unparsed":
      return [];
  }
}
