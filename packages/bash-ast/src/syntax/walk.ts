import type { SyntaxNode } from "./tree.ts";

/** Visits a node and all below it, parents first. When `visit` returns `false`, that node's children are skipped. */
export function walk(root: SyntaxNode, visit: (node: SyntaxNode) => unknown): void {
  if (visit(root) === false) return;
  for (const child of children(root)) if (child) walk(child, visit);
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
