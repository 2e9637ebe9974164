import { decodeAnsiC } from "./ansi-c.ts";
import { readLater } from "./errors.ts";
import { DOUBLE_QUOTED, HEREDOC, METACHARACTERS, type Mode, PARENTHESES, WORD } from "./modes.ts";
import { readParameter } from "./parameters.ts";
import { addText, expectClosing, findUnescaped } from "./parts.ts";
import type { Reader } from "./reader.ts";
import { readBackticks, readDollarBracket, readDollarParenthesis, readProcessSubstitution } from "./substitutions.ts";
import type { Word, WordPart } from "./tree.ts";

const QUOTED_OR_BRACKET = /\\.|'[^']*'|"[^"\\]*(?:\\.[^"\\]*)*"|[()[\]]/gs;

export function isAtWord(reader: Reader): boolean {
  const next = reader.peek();
  return next !== "" && (!METACHARACTERS.includes(next) || isAtProcessSubstitution(reader, next));
}

export function readWord(reader: Reader, mode: Mode = WORD): Word {
  const start = reader.position;
  const parts: WordPart[] = [];
  readParts(reader, mode, parts);
  return { kind: "word", span: reader.span(start), parts };
}

/** Reads a word in a place where it may hold extended globs. */
export function readPatternWord(reader: Reader): Word {
  const start = reader.position;
  const word = readWord(reader);
  for (let last = word.parts.at(-1); reader.peek() === "("; last = word.parts.at(-1)) {
    if (last?.kind !== "literal" || last.quoted || !/[?*+@!]/.test(last.text.slice(-1))) break;
    readBracketed(reader, PARENTHESES, word.parts);
    readParts(reader, WORD, word.parts);
    word.extglob = true;
    word.span = reader.span(start);
  }
  return word;
}

/** Reads one bare word if it is the given one. */
export function eatKeyword(reader: Reader, keyword: string): boolean {
  const start = reader.position;
  if (reader.eat(keyword) && !isAtWord(reader)) return true;
  reader.position = start;
  return false;
}

/** Adds to `parts` until one of the mode's stops, which is left unread, or the end of the text. */
export function readParts(reader: Reader, mode: Mode, parts: WordPart[]): void {
  let depth = 0;
  for (let next = reader.peek(); next !== ""; next = reader.peek()) {
    const start = reader.position;
    if (reader.isAt(mode.plain)) {
      reader.position = mode.plain.lastIndex;
      addText(reader, parts, start, reader.text.slice(start, reader.position), mode.quoted);
    } else if (mode.quoting === "shell" && isAtProcessSubstitution(reader, next)) {
      readProcessSubstitution(reader, parts);
    } else if (mode.quoting === "weak" && !mode.counted && isAtProcessSubstitution(reader, next)) {
      readProcessSubstitution(reader, parts);
      parts.push(reader.unclear(start, "bash parses this as a process substitution, but may not run it"));
    } else if (mode.stops.includes(next) && (depth === 0 || next !== mode.nests[1])) {
      return;
    } else if (next === "\\") readEscape(reader, mode, parts);
    else if (next === "$") readDollar(reader, mode, parts);
    else if (next === "`") readBackticks(reader, mode, parts);
    else if (next === '"') readDoubleQuoted(reader, mode, parts);
    else if (next === "'") readSingleQuoted(reader, mode, parts);
    else {
      if (mode.nests.includes(next)) depth += next === mode.nests[0] ? 1 : -1;
      reader.position++;
      addText(reader, parts, start, next, mode.quoted);
    }
  }
}

/** Reads a bracket, the text up to its match, and that match, all as part of a word. */
export function readBracketed(reader: Reader, mode: Mode, parts: WordPart[]): void {
  const start = reader.position++;
  addText(reader, parts, start, mode.nests.charAt(0), false);
  readParts(reader, mode, parts);
  if (expectClosing(reader, mode.stops, start, parts)) addText(reader, parts, reader.position - 1, mode.stops, false);
}

function isAtProcessSubstitution(reader: Reader, next: string): boolean {
  return (next === "<" || next === ">") && reader.peekSecond() === "(";
}

function readEscape(reader: Reader, mode: Mode, parts: WordPart[]): void {
  const start = reader.position;
  const code = reader.text.codePointAt(start + 1);
  const escaped = code === undefined ? "" : String.fromCodePoint(code);
  reader.position += 1 + escaped.length;
  const removed = escaped !== "" && (mode.quoting === "shell" || mode.escapes.includes(escaped));
  addText(reader, parts, start, removed ? escaped : `\\${escaped}`, true);
}

function readDollar(reader: Reader, mode: Mode, parts: WordPart[]): void {
  const start = reader.position++;
  const next = reader.peek();
  if (next === "(") readDollarParenthesis(reader, start, mode.quoted, parts);
  else if (next === "[") readDollarBracket(reader, start, mode.quoted, parts);
  else if (next === "'" && mode.quoting !== "none") readAnsiC(reader, start, mode, parts);
  else if (next === '"' && mode.quoting !== "none") readDoubleQuoted(reader, mode, parts);
  else if (!readParameter(reader, start, mode, parts)) addText(reader, parts, start, "$", mode.quoted);
  if (mode.counted && !isBalanced(reader, start, mode.nests)) {
    parts.push(reader.unclear(start, "bash takes a bracket in this expansion for one outside it"));
  }
}

function isBalanced(reader: Reader, start: number, [open, close]: string): boolean {
  reader.session.budget.spendRereading(reader.position - start);
  let depth = 0;
  for (const [found] of reader.text.slice(start, reader.position).matchAll(QUOTED_OR_BRACKET)) {
    reader.session.budget.spendPieces(1);
    if (found === open) depth++;
    else if (found === close && --depth < 0) return false;
  }
  return depth === 0;
}

function readDoubleQuoted(reader: Reader, mode: Mode, parts: WordPart[]): void {
  const start = reader.position++;
  if (reader.eat('"')) addText(reader, parts, start, "", true);
  else {
    readParts(reader, DOUBLE_QUOTED, parts);
    expectClosing(reader, '"', start, parts);
  }
  const last = parts.at(-1);
  if (mode.quoting === "weak" && last?.kind === "literal" && last.text.endsWith("$")) {
    parts.push(reader.unclear(start, "bash may join this quoted `$` to what follows it"));
  }
}

function readSingleQuoted(reader: Reader, mode: Mode, parts: WordPart[]): void {
  const start = reader.position;
  const close = reader.text.indexOf("'", start + 1);
  const end = close < 0 ? reader.text.length : close;
  if (mode.quoting === "weak") {
    const mark = mode.keepsMarks ? "'" : "";
    reader.position++;
    addText(reader, parts, start, mark, true);
    const before = parts.length;
    readParts(reader.excerpt(start + 1, end), HEREDOC, parts);
    for (const part of parts.slice(before)) readLater(part);
    reader.position = end;
    addText(reader, parts, end, mark, true);
  } else {
    reader.position = end;
    addText(reader, parts, start + 1, reader.text.slice(start + 1, end), true);
  }
  expectClosing(reader, "'", start, parts);
}

function readAnsiC(reader: Reader, start: number, mode: Mode, parts: WordPart[]): void {
  const from = ++reader.position;
  reader.position = findUnescaped(reader, "'");
  reader.session.budget.spendRereading(reader.position - from);
  const text = decodeAnsiC(reader.text.slice(from, reader.position));
  addText(reader, parts, from, text, true);
  expectClosing(reader, "'", start, parts);
  if (
    mode.quoting === "weak" &&
    /[$`'"}\\]/.test(text + reader.text.slice(from, reader.position - 1).replaceAll("\\", ""))
  ) {
    parts.push(reader.unclear(start, "bash expands the value of this `$'…'` again"));
  }
}
