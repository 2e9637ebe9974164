import type { Tree } from "web-tree-sitter";
import type { Grammar } from "./grammar.ts";
import type { Budget } from "./limits.ts";
import type { Token } from "./tokens.ts";

/** For the token that opens each compound command, the positions of all of that command's own keywords. */
export type Outline = ReadonlyMap<number, readonly number[]>;

/**
 * What tree-sitter is shown of each keyword. It misreads many words, redirects and heredocs, misgroups lists and
 * takes quadratic time over pipelines, so the filler `x` stands for all that lies between two keywords.
 */
const SPELLINGS = new Map<Token["type"], string>([
  ["if", "if x;"],
  ["then", "then x;"],
  ["elif", "elif x;"],
  ["else", "else x;"],
  ["fi", "fi;"],
  ["while", "while x;"],
  ["until", "until x;"],
  ["for", "for x; do x;"],
  ["for{", "{ x;"],
  ["do", "do x;"],
  ["done", "done;"],
  ["case", "case x in"],
  ["pattern", "(x) x;"],
  [";;", ";;"],
  [";&", ";;"],
  [";;&", ";;"],
  ["esac", "esac;"],
  ["(", "( x;"],
  [")", ");"],
  ["{", "{ x;"],
  ["}", "};"],
]);

const COMPOUNDS = new Set([
  "if_statement",
  "while_statement",
  "for_statement",
  "case_statement",
  "subshell",
  "compound_statement",
]);

const FLAT: Outline = new Map();

/** Has tree-sitter work out how the compound commands nest. Undefined if the keywords do not fit together. */
export function findOutline(grammar: Grammar, tokens: readonly Token[], budget: Budget): Outline | undefined {
  if (!tokens.some((token) => SPELLINGS.has(token.type))) return FLAT;
  let masked = "";
  const tokenAt = new Map<number, number>();
  tokens.forEach((token, position) => {
    const spelling = SPELLINGS.get(token.type);
    if (spelling === undefined) return;
    budget.spendKeyword();
    tokenAt.set(masked.length, position);
    masked += `${spelling} `;
  });
  const parser = grammar();
  // Recovering from errors is tree-sitter's slow case, and its guesses are of no use here.
  const tree = parser.parse(masked, null, { progressCallback: (state) => state.hasError });
  if (!tree) {
    parser.reset();
    return undefined;
  }
  try {
    return tree.rootNode.hasError ? undefined : collectKeywords(tree, tokenAt);
  } finally {
    tree.delete();
  }
}

function collectKeywords(tree: Tree, tokenAt: ReadonlyMap<number, number>): Outline | undefined {
  const outline = new Map<number, number[]>();
  const cursor = tree.walk();
  let found = 0;
  const visitChildren = (keywords: number[]): void => {
    if (!cursor.gotoFirstChild()) return;
    do {
      const type = cursor.nodeType;
      // A stray keyword is taken for a command's name, and so is never found.
      if (type === "command" || type === ";") continue;
      if (cursor.nodeIsNamed) visitChildren(COMPOUNDS.has(type) ? [] : keywords);
      else {
        const position = tokenAt.get(cursor.startIndex);
        if (position === undefined) continue;
        if (keywords.push(position) === 1) outline.set(position, keywords);
        found++;
      }
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  };
  try {
    visitChildren([]);
  } finally {
    cursor.delete();
  }
  return found === tokenAt.size ? outline : undefined;
}
