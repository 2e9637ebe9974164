import type { Token } from "./tokens.ts";
import type { Case, Command, If, List, Span, Word } from "./tree.ts";

/** A keyword of a compound command, with the commands between it and the next. */
export interface Section {
  keyword: Token;
  body: List;
}

/** Makes a compound command of sections that are known to fit together, and the token that closes them. */
export function buildCompound(sections: readonly Section[], closer: Token | undefined): Command | undefined {
  const [first, second] = sections;
  if (!first || !closer || !("redirects" in closer)) return undefined;
  const { keyword, body } = first;
  const { redirects } = closer;
  const span = { start: keyword.span.start, end: (redirects.at(-1) ?? closer).span.end };
  if (keyword.type === "case") return { ...keyword.command, span, items: caseItems(sections), redirects };
  for (const section of sections) {
    if (section.body.commands.length > 0) continue;
    section.body.commands.push({
      kind: "unparsed",
      span: section.keyword.span,
      cause: "invalid",
      reason: "expected a command after this",
    });
  }
  switch (keyword.type) {
    case "(":
      return { kind: "subshell", span, body, redirects };
    case "{":
      return { kind: "group", span, body, redirects };
    case "for":
    case "for{":
      return { ...keyword.command, span, body, redirects };
    case "while":
    case "until":
      return (
        second && {
          kind: "while",
          span,
          until: keyword.type === "until",
          condition: body,
          body: second.body,
          redirects,
        }
      );
    case "if":
      return { kind: "if", span, ...ifBranches(sections), redirects };
    default:
      return undefined;
  }
}

function ifBranches(sections: readonly Section[]): Pick<If, "branches" | "otherwise"> {
  const branches: If["branches"] = [];
  let condition: List | undefined;
  for (const { keyword, body } of sections) {
    if (keyword.type === "else") return { branches, otherwise: body };
    if (keyword.type === "then" && condition) branches.push({ condition, body });
    else condition = body;
  }
  return { branches };
}

function caseItems(sections: readonly Section[]): Case["items"] {
  return sections.flatMap(({ keyword, body }, index) => {
    if (keyword.type !== "pattern") return [];
    const next = sections[index + 1]?.keyword.type;
    return { patterns: keyword.patterns, body, terminator: next === ";&" || next === ";;&" ? next : ";;" };
  });
}

/** What can be kept of tokens that do not fit together: all that could run or touch a file, in order. */
export function salvage(tokens: readonly Token[]): Command[] {
  return tokens.flatMap((token): Command | Command[] => {
    if ("command" in token) return token.command;
    if ("patterns" in token) return wordsOnly(token.span, token.patterns);
    if (!("redirects" in token) || token.redirects.length === 0) return [];
    return { kind: "simple", span: token.span, assignments: [], words: [], redirects: token.redirects };
  });
}

function wordsOnly(span: Span, words: Word[]): Command {
  return { kind: "conditional", span, words, redirects: [] };
}
