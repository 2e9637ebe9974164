import { skipLines } from "./heredocs.ts";
import { ARITHMETIC } from "./modes.ts";
import { bareText } from "./parts.ts";
import type { Reader } from "./reader.ts";
import { readNested } from "./substitutions.ts";
import type { Token } from "./tokens.ts";
import type { ArithmeticFor, Case, For, List, Unparsed, Word } from "./tree.ts";
import { eatKeyword, isAtWord, readPatternWord, readWord } from "./words.ts";

/** Reads `((…))` if it is next. `((a); b)` is two subshells, and is left unread. */
export function readDoubleParentheses(reader: Reader): Word | Unparsed | undefined {
  const start = reader.position;
  if (!reader.eat("((")) return undefined;
  const expression = readNested(reader, ARITHMETIC);
  if (reader.eat("))")) return expression;
  const copy = reader.text.slice(start, reader.position + 2);
  const problem =
    reader.peek() === ""
      ? reader.unfinished(start, "expected a closing `))`", "))")
      : subshellProblem(reader, start, copy);
  reader.rewind(start);
  return problem;
}

/** Bash reads the subshells from a copy of their start, in which heredocs, comments and a last newline go wrong. */
function subshellProblem(reader: Reader, start: number, copy: string): Unparsed | undefined {
  const isRisky =
    copy.includes("\n") && (reader.heredocs.length > 0 || /\)\n$|<<|\\\n|(?:^|[\s;&|(])#.*[()'"`\\]/.test(copy));
  return isRisky ? reader.unclear(start, "this `((` is neither arithmetic nor `( (`") : undefined;
}

/** Reads what follows `for` or `select`, through `do`. The body is left empty. */
export function readLoopHeader(reader: Reader, start: number, select: boolean): Token[] {
  reader.skipBlanks();
  const span = reader.span(start);
  const body: List = { kind: "list", span, commands: [] };
  const header = select ? undefined : readDoubleParentheses(reader);
  if (header?.kind === "unparsed" && header.cause === "incomplete") {
    reader.position = reader.text.length;
    return [fault(header)];
  }
  let command: For | ArithmeticFor;
  let valid: boolean;
  if (header?.kind === "word") {
    command = { kind: "arithmetic-for", span, header, body, redirects: [] };
    valid =
      header.parts.flatMap((part) => (part.kind === "literal" && part.text.match(/(?<!\\);/g)) || []).length === 2;
    reader.skipBlanks();
    reader.eat(";");
  } else {
    const name = readWord(reader);
    command = { kind: "for", span, select, variable: bareText(name) ?? "", body, redirects: [] };
    valid = readLoopWords(reader, command) && name.parts.length > 0;
  }
  skipLines(reader);
  const opener = ["do", "{"].find((keyword) => eatKeyword(reader, keyword));
  const token: Token = { type: opener === "{" ? "for{" : "for", span: reader.span(start), command };
  if (!opener)
    return [token, fault(reader.unfinished(start, `expected \`do\` for this \`${select ? "select" : "for"}\``, "do"))];
  if (!valid) return [token, fault(reader.invalid(start, "this loop's header is not valid"))];
  const isNamed = command.kind !== "for" || /^[A-Za-z_]\w*$/.test(command.variable);
  return isNamed ? [token] : [token, fault(reader.unclear(start, "a loop's variable must be a plain name"))];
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
  return valid ? [token] : [fault(reader.unfinished(start, "expected a word and `in` after this `case`", "in")), token];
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
  return valid ? [token] : [token, fault(reader.unfinished(start, "expected a pattern and `)` in this `case`", ")"))];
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
  if (name === undefined)
    return fault(
      word.parts.length > 0
        ? reader.unclear(start, "a function's name must be plain text")
        : reader.invalid(start, "expected a name after `function`"),
    );
  return { type: "function", span: reader.span(start), name };
}

export function fault(command: Unparsed): Token {
  return { type: "command", span: command.span, command };
}
