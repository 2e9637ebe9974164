import { readLater } from "./errors.ts";
import { ARITHMETIC, BRACKETED_ARITHMETIC, DOUBLE_QUOTED, type Mode } from "./modes.ts";
import { expectClosing, findUnescaped } from "./parts.ts";
import type { Reader } from "./reader.ts";
import type { List, Span, Word, WordPart } from "./tree.ts";

/** What a substitution costs beside its contents: it makes several nodes. */
const SUBSTITUTION_TOKENS = 2;

/** `$(…)` or `$((…))`, from the parenthesis on. */
export function readDollarParenthesis(reader: Reader, start: number, quoted: boolean, parts: WordPart[]): void {
  const from = ++reader.position;
  if (!reader.eat("(")) {
    const body = readEnclosedList(reader, start);
    parts.push({ kind: "command-substitution", span: reader.span(start), quoted, body });
    return;
  }
  const expression = readNested(reader, ARITHMETIC);
  if (reader.eat("))")) {
    parts.push({ kind: "arithmetic", span: reader.span(start), quoted, expression });
    return;
  }
  // `$((a); b)` holds commands after all, but bash has found its end by counting parentheses.
  const rest = reader.eat(")") ? readNested(reader, ARITHMETIC).parts : [];
  const doubt = [...expression.parts, ...rest].find((part) => part.kind === "unparsed");
  if (doubt) parts.push(doubt);
  const body = readLater(readNestedList(reader.excerpt(from, reader.position)));
  expectClosing(reader, ")", start, parts);
  parts.push({ kind: "command-substitution", span: reader.span(start), quoted, body });
}

/** `$[…]`, from the bracket on. */
export function readDollarBracket(reader: Reader, start: number, quoted: boolean, parts: WordPart[]): void {
  reader.position++;
  const expression = readNested(reader, BRACKETED_ARITHMETIC);
  expectClosing(reader, "]", start, parts);
  parts.push({ kind: "arithmetic", span: reader.span(start), quoted, expression });
}

export function readProcessSubstitution(reader: Reader, parts: WordPart[]): void {
  const start = reader.position;
  const direction = reader.peek() === "<" ? "<" : ">";
  reader.eat(`${direction}(`);
  const body = readEnclosedList(reader, start);
  parts.push({ kind: "process-substitution", span: reader.span(start), direction, body });
}

/** Bash finds the closing backtick first, removes one level of escapes, and only then parses. */
export function readBackticks(reader: Reader, mode: Mode, parts: WordPart[]): void {
  const start = reader.position++;
  const end = findUnescaped(reader, "`");
  const cuts: Span[] = [];
  let ambiguous = false;
  for (let position = start + 1; position < end - 1; position++) {
    if (reader.text[position] !== "\\") continue;
    const escaped = reader.text.charAt(position + 1);
    if (escaped === "\n") cuts.push({ start: position, end: position + 2 });
    else if (mode === DOUBLE_QUOTED ? mode.escapes.includes(escaped) : "$`\\".includes(escaped)) {
      cuts.push({ start: position, end: position + 1 });
    } else if (escaped === '"' && mode.quoting === "weak") ambiguous = true;
    position++;
  }
  const body = readLater(readNestedList(reader.excerpt(start + 1, end, cuts)));
  reader.position = end;
  if (!reader.eat("`")) parts.push(reader.unfinished(start, "expected a closing backtick", "`"));
  if (ambiguous) parts.push(reader.unclear(start, 'the meaning of `\\"` in these backticks is unclear'));
  parts.push({ kind: "command-substitution", span: reader.span(start), quoted: mode.quoted, body });
}

/** Reads a word one level of nesting down. */
export function readNested(reader: Reader, mode: Mode): Word {
  const { budget } = reader.session;
  budget.spendTokens(1);
  budget.descend();
  const word = reader.session.readWord(reader, mode);
  budget.ascend();
  return word;
}

function readNestedList(reader: Reader): List {
  const { budget } = reader.session;
  budget.spendTokens(SUBSTITUTION_TOKENS);
  budget.descend();
  const list = reader.session.readList(reader);
  budget.ascend();
  return list;
}

/** Reads commands and the `)` after them. Heredocs begun outside wait for a newline outside. */
function readEnclosedList(reader: Reader, start: number): List {
  const { heredocs, inSubstitution } = reader;
  reader.heredocs = [];
  reader.inSubstitution = true;
  const list = readNestedList(reader);
  if (!reader.eat(")")) list.commands.push(reader.unfinished(start, "expected a closing `)`", ")"));
  else if (reader.heredocs.length > 0) {
    list.commands.push(reader.unclear(start, "a heredoc's body lies outside its substitution"));
  }
  reader.heredocs = heredocs;
  reader.inSubstitution = inSubstitution;
  return list;
}
