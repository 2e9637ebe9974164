import type { List, Redirect, SyntaxNode, Word } from "../src/syntax/tree.ts";

/**
 * A tree as one line, for tables. A simple command is `<name,argument>`, quoted text stands in ‹›, chains and
 * pipelines stand in brackets, and `?` is unparsed text.
 */
export function sketch(node: SyntaxNode): string {
  const text = sketchBare(node);
  return "redirects" in node ? text + node.redirects.map(sketchRedirect).join("") : text;
}

function sketchBare(node: SyntaxNode): string {
  switch (node.kind) {
    case "list":
      return node.commands.map(sketch).join("; ");
    case "and-or":
      return `[${sketch(node.first)}${node.rest.map((next) => ` ${next.operator} ${sketch(next.command)}`).join("")}]`;
    case "pipeline":
      return `${node.timed ? "time" : ""}${node.negated ? "!" : ""}[${node.stages.map(sketch).join(" | ")}]`;
    case "background":
      return `${sketch(node.command)}&`;
    case "simple":
      return `${node.assignments.map((assignment) => `${sketch(assignment)} `).join("")}<${words(node.words)}>`;
    case "subshell":
      return `(${sketch(node.body)})`;
    case "group":
      return block(node.body);
    case "if": {
      const branches = node.branches.map(({ condition, body }) => `if${block(condition)}${block(body)}`);
      return [...branches, ...(node.otherwise ? [block(node.otherwise)] : [])].join("else ");
    }
    case "while":
      return `${node.until ? "until" : "while"}${block(node.condition)}${block(node.body)}`;
    case "for":
      return `${node.select ? "select" : "for"} ${node.variable}${node.words ? ` in ${words(node.words)}` : ""}${block(node.body)}`;
    case "arithmetic-for":
      return `for((${sketch(node.header)}))${block(node.body)}`;
    case "case":
      return `case ${sketch(node.subject)}${node.items.map((item) => ` ${words(item.patterns)}${block(item.body)}${item.terminator}`).join("")}`;
    case "function":
      return `${node.name}()${sketch(node.body)}`;
    case "conditional":
      return `[[${words(node.words)}]]`;
    case "arithmetic-command":
      return `((${sketch(node.expression)}))`;
    case "assignment":
      return `${node.name}${subscript(node.index)}${node.append ? "+" : ""}=${sketch(node.value)}`;
    case "redirect":
      return sketchRedirect(node);
    case "word":
      return node.parts.map(sketch).join("");
    case "literal":
      return quoted(node.text, node.quoted);
    case "parameter": {
      const operation = node.operator ? ` ${node.operator} ${words(node.operands)}` : "";
      return quoted(`\${${node.prefix ?? ""}${node.name}${subscript(node.index)}${operation}}`, node.quoted);
    }
    case "command-substitution":
      return quoted(`$(${sketch(node.body)})`, node.quoted);
    case "process-substitution":
      return `${node.direction}(${sketch(node.body)})`;
    case "arithmetic":
      return quoted(`$((${sketch(node.expression)}))`, node.quoted);
    case "array":
      return `(${node.elements.map(({ index, value }) => subscript(index) + sketch(value)).join(",")})`;
    case "unparsed":
      return "?";
  }
}

const sketchRedirect = (node: Redirect): string => ` ${node.descriptor ?? ""}${node.operator}${sketch(node.target)}`;
const words = (list: readonly Word[]): string => list.map(sketch).join(",");
const block = (list: List): string => `{${sketch(list)}}`;
const subscript = (index: Word | undefined): string => (index ? `[${sketch(index)}]` : "");
const quoted = (text: string, isQuoted: boolean): string => (isQuoted ? `‹${text}›` : text);
