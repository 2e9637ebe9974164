import { skipLines } from "./heredocs.ts";
import { ARITHMETIC } from "./modes.ts";
import { bareText } from "./parts.ts";
import type { Reader } from "./reader.ts";
import { readNested } from "./substitutions.ts";
import type { Token } from "./tokens.ts";
import type { ArithmeticFor, Case, For, List, Word } from "./tree.ts";
import { eatKeyword, isAtWord, readPatternWord, readWord } from "./words.ts";

/** Reads `((…))` if it is next. `((a); b)` is two subshells, and is left unread. */
export function readDoubleParentheses(reader: Reader): Word | "unclear" | undefined {
  const start = reader.position;
  if (!reader.eat("((")) return undefined;
  const expression = readNested(reader, ARITHMETIC);
  if (reader.eat("))")) return expression;
  // Bash reads the subshells from a copy of this text, in which newlines and heredocs go wrong.
  const hasNewline = reader.text.slice(start, reader.position + 2).includes("\n");
  reader.rewind(start);
  return hasNewline ? "unclear" : undefined;
}

/** Reads what follows `for` or `select`, through `do`. The body is left empty. */
export function readLoopHeader(reader: Reader, start: number, select: boolean): Token[] {
  reader.skipBlanks();
  const span = reader.span(start);
  const body: List = { kind: "list", span, commands: [] };
  const header = select ? undefined : readDoubleParentheses(reader);
  let command: For | ArithmeticFor;
  let valid: boolean;
  if (typeof header === "object") {
    command = { kind: "arithmetic-for", span, header, body, redirects: [] };
    valid =
      header.parts.flatMap((part) => (part.kind === "literal" && part.text.match(/(?<!\\);/g)) || []).length === 2;
    reader.skipBlanks();
    reader.eat(";");
  } else {
    command = { kind: "for", span, select, variable: bareText(readWord(reader)) ?? "", body, redirects: [] };
    valid = readLoopWords(reader, command) && /^[A-Za-z_]\w*$/.test(command.variable);
  }
  skipLines(reader);
  const opener = ["do", "{"].find((keyword) => eatKeyword(reader, keyword));
  const token: Token = { type: opener === "{" ? "for{" : "for", span: reader.span(start), command };
  return valid && opener ? [token] : [token, fault(reader, start, "this loop's header is not valid")];
}

function readLoopWords(reader: Reader, command: For): boolean {
  if (reader.skipBlanks() === "{") return false;
  if (reader.eat(";")) return true;
  skipLines(reader);
  if (!eatKeyword(reader, "in")) return true;
  command.words = [];
  for (reader.skipBlanks(); isAtWord(reader); reader.skipBlanks()) command.words.push(readPatternWord(reader));
  return reader.eat(";") || reader.peek() === "\n";
}

/** Reads what follows `case`, through `in`. The items are left empty. */
export function readCaseHeader(reader: Reader, start: number): Token[] {
  reader.skipBlanks();
  const subject = readWord(reader);
  skipLines(reader);
  const valid = subject.parts.length > 0 && eatKeyword(reader, "in");
  const command: Case = { kind: "case", span: reader.span(start), subject, items: [], redirects: [] };
  const token: Token = { type: "case", span: command.span, command };
  return valid ? [token] : [fault(reader, start, "`case` needs a word and `in`"), token];
}

/** Reads `a | b)`. */
export function readPatterns(reader: Reader): Token[] {
  const start = reader.position;
  const patterns: Word[] = [];
  reader.eat("(");
  do {
    reader.session.budget.spendTokens(1);
    reader.skipBlanks();
    patterns.push(readPatternWord(reader));
    reader.skipBlanks();
  } while (reader.eat("|"));
  const valid = reader.eat(")") && patterns.every((pattern) => pattern.parts.length > 0);
  const token: Token = { type: "pattern", span: reader.span(start), patterns };
  return valid ? [token] : [token, fault(reader, start, "a pattern of `case` is not valid")];
}

/** Reads `()` if it is next. */
export function eatEmptyParentheses(reader: Reader): boolean {
  const start = reader.position;
  reader.skipBlanks();
  if (reader.eat("(") && reader.skipBlanks() === ")") return reader.eat(")");
  reader.position = start;
  return false;
}

export function functionHeader(reader: Reader, start: number, word: Word): Token {
  const name = bareText(word);
  if (name === undefined) return fault(reader, start, "a function's name must be plain text");
  return { type: "function", span: reader.span(start), name };
}

export function fault(reader: Reader, start: number, reason: string): Token {
  const command = reader.unparsed(start, reason);
  return { type: "command", span: command.span, command };
}
