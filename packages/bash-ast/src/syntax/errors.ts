import type { Token } from "./tokens.ts";
import type { Span, SyntaxNode, Unparsed } from "./tree.ts";
import { walk } from "./walk.ts";

/** The error that bash meets first: the earliest invalid text, or else the innermost construct that is left open. */
export function firstError(tree: SyntaxNode): Unparsed | undefined {
  let invalid: Unparsed | undefined;
  let incomplete: Unparsed | undefined;
  const noticedAt = ({ found, span }: Unparsed): number => (found ?? span).start;
  walk(tree, (node) => {
    if (node.kind !== "unparsed") return;
    if (node.cause === "invalid" && (!invalid || noticedAt(node) <= noticedAt(invalid))) invalid = node;
    if (node.cause === "incomplete" && (!incomplete || node.span.start >= incomplete.span.start)) incomplete = node;
  });
  return invalid ?? incomplete;
}

export const MISSING_SEPARATOR = "expected `;` or a newline before this";

type Keyword = Token["type"];

const CASE_ITEM: readonly Keyword[] = ["pattern", "esac"];

/** What may come next within a compound command, after each of its keywords. The last is the one to suggest. */
const FOLLOWERS = new Map<Keyword, readonly Keyword[]>([
  ["if", ["then"]],
  ["then", ["elif", "else", "fi"]],
  ["elif", ["then"]],
  ["else", ["fi"]],
  ["while", ["do"]],
  ["until", ["do"]],
  ["do", ["done"]],
  ["for", ["done"]],
  ["for{", ["}"]],
  ["{", ["}"]],
  ["(", [")"]],
  ["case", CASE_ITEM],
  ["pattern", [";;", ";&", ";;&", "esac"]],
  [";;", CASE_ITEM],
  [";&", CASE_ITEM],
  [";;&", CASE_ITEM],
]);

const OPENERS = new Set<Keyword>(["if", "while", "until", "for", "for{", "case", "{", "("]);
const CLOSERS = new Set<Keyword>(["fi", "done", "esac", "}", ")"]);

/** What each of the other keywords belongs to. */
function ownerOf(keyword: Keyword): string {
  if (/^(?:then|elif|else|fi)$/.test(keyword)) return "`if`";
  if (keyword === "do" || keyword === "done") return "loop";
  return keyword === "}" ? "`{`" : keyword === ")" ? "`(`" : "`case`";
}

function nameOf(opener: Token): string {
  if (opener.type !== "for" && opener.type !== "for{") return opener.type;
  return opener.command.kind === "for" && opener.command.select ? "select" : "for";
}

/** What is wrong with the token after this one, whatever closes the constructs that are open. */
function sequenceError(previous: Token | undefined, token: Token): string | undefined {
  if ([previous, token].some((each) => each?.type === "command" && each.command.kind === "unparsed")) return undefined;
  const afterCommand = previous !== undefined && (previous.type === "command" || CLOSERS.has(previous.type));
  if (afterCommand) return token.type === "command" || OPENERS.has(token.type) ? MISSING_SEPARATOR : undefined;
  const mayBeEmpty = token.type === ";" && (previous?.type === "!" || previous?.type === "time");
  return /^(?:;|&&?|\|[|&]?)$/.test(token.type) && !mayBeEmpty ? "expected a command before this" : undefined;
}

/** Says why keywords do not fit together. `endsText` tells whether the whole text ends with these tokens. */
export function keywordError(tokens: readonly Token[], span: Span, endsText: boolean): Unparsed {
  const open: { opener: Token; followers: readonly Keyword[] }[] = [];
  const unclosed = ({ opener, followers }: (typeof open)[number], found?: Token): Unparsed => {
    const expected = followers.at(-1) ?? "";
    const reason = `expected \`${expected}\` for this \`${nameOf(opener)}\`${found ? `, but found \`${found.type}\`` : ""}`;
    const cause = endsText && !found ? "incomplete" : "invalid";
    return { kind: "unparsed", span: opener.span, cause, reason, expected, ...(found && { found: found.span }) };
  };
  for (const [index, token] of tokens.entries()) {
    const misplaced = sequenceError(tokens[index - 1], token);
    if (misplaced) return { kind: "unparsed", span: token.span, cause: "invalid", reason: misplaced };
    const followers = FOLLOWERS.get(token.type);
    if (!followers && !CLOSERS.has(token.type)) continue;
    const innermost = open.at(-1);
    if (followers && OPENERS.has(token.type)) open.push({ opener: token, followers });
    else if (!innermost) {
      const reason = `this \`${token.type}\` belongs to no ${ownerOf(token.type)}`;
      return { kind: "unparsed", span: token.span, cause: "invalid", reason };
    } else if (!innermost.followers.includes(token.type)) return unclosed(innermost, token);
    else if (followers) innermost.followers = followers;
    else open.pop();
  }
  const innermost = open.at(-1);
  return innermost
    ? unclosed(innermost)
    : { kind: "unparsed", span, cause: "invalid", reason: "a keyword is out of place" };
}

/** Bash parses backticks and heredocs only when it reaches them, so an error in them is none of the text around. */
export function readLater<Node extends SyntaxNode>(root: Node): Node {
  walk(root, (node) => {
    if (node.kind === "unparsed") node.cause = "unclear";
  });
  return root;
}
