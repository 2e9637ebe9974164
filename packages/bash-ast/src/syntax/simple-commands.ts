import { skipLines } from "./heredocs.ts";
import { BRACKETS, SUBSCRIPT, WORD } from "./modes.ts";
import { readName } from "./parameters.ts";
import { addText, bareText, expectClosing } from "./parts.ts";
import type { Reader } from "./reader.ts";
import { readRedirect } from "./redirects.ts";
import { readNested } from "./substitutions.ts";
import type { ArrayLiteral, Assignment, SimpleCommand, Word, WordPart } from "./tree.ts";
import { isAtWord, readBracketed, readParts, readPatternWord, readWord } from "./words.ts";

/** Commands whose arguments may be `x=(a b)`. */
const TAKES_ARRAYS = new Set(["alias", "declare", "eval", "export", "let", "local", "readonly", "typeset"]);
const ARRAY_TARGET = /^[A-Za-z_]\w*(?:\[.*\])?\+?=$/s;
const MAY_ASSIGN = /[A-Za-z_]\w*[=+[\\]/y;
/** Most words are like this, and can be no assignment, descriptor or pattern with a group. */
const PLAIN_WORD = /[\w./:@%,-]+(?=[ \t\n;|)]|$)/y;

/** Reads assignments, words and redirects, of which there may be none. */
export function readSimpleCommand(reader: Reader): SimpleCommand {
  const start = reader.position;
  const command: SimpleCommand = {
    kind: "simple",
    span: reader.span(start),
    assignments: [],
    words: [],
    redirects: [],
  };
  const { assignments, words, redirects } = command;
  // Once a redirect follows an assignment or a word, bash no longer reads `x[a b]` or `x=(a b)` as one word.
  let interrupted = false;
  let end = start;
  for (; ; end = reader.position) {
    reader.skipBlanks();
    if (reader.isAt(PLAIN_WORD)) {
      words.push(readPlainWord(reader));
      continue;
    }
    const redirect = readRedirect(reader);
    if (redirect) {
      redirects.push(redirect);
      interrupted = assignments.length + words.length > 0;
    } else if (!isAtWord(reader)) break;
    else if (words[0]) words.push(readArgument(reader, words[0], interrupted));
    else {
      const first = readAssignmentOrName(reader, interrupted);
      if (first.kind === "word") words.push(first);
      else assignments.push(first);
    }
  }
  command.span = reader.span(start, end);
  return command;
}

function readPlainWord(reader: Reader): Word {
  const start = reader.position;
  const parts: WordPart[] = [];
  reader.position = PLAIN_WORD.lastIndex;
  addText(reader, parts, start, reader.text.slice(start, reader.position), false);
  return { kind: "word", span: reader.span(start), parts };
}

function readArgument(reader: Reader, name: Word, interrupted: boolean): Word {
  const start = reader.position;
  const word = readPatternWord(reader);
  if (reader.peek() !== "(" || interrupted || !TAKES_ARRAYS.has(bareText(name) ?? "")) return word;
  if (!ARRAY_TARGET.test(reader.text.slice(start, reader.position).replaceAll("\\\n", ""))) return word;
  readArray(reader, word.parts);
  return { ...word, span: reader.span(start) };
}

function readAssignmentOrName(reader: Reader, interrupted: boolean): Assignment | Word {
  if (!reader.isAt(MAY_ASSIGN)) return readWord(reader);
  const start = reader.position;
  if (interrupted) return readInterruptedAssignment(reader);
  const assignment = readAssignment(reader);
  if (assignment) return assignment;
  const parts: WordPart[] = [];
  addText(reader, parts, start, readName(reader), false);
  return finishBracketedWord(reader, start, parts);
}

function readInterruptedAssignment(reader: Reader): Assignment | Word {
  const start = reader.position;
  const word = readWord(reader);
  return readAssignment(reader.excerpt(start, reader.position)) ?? word;
}

function readAssignment(reader: Reader): Assignment | undefined {
  const start = reader.position;
  const name = readName(reader);
  const target = readTarget(reader, start);
  if (!target) return undefined;
  reader.session.budget.spendTokens(2);
  const valueStart = reader.position;
  const parts: WordPart[] = [];
  if (reader.peek() === "(") readArray(reader, parts);
  else readParts(reader, WORD, parts);
  const value: Word = { kind: "word", span: reader.span(valueStart), parts };
  return { kind: "assignment", span: reader.span(start), name, ...target, value };
}

/** Reads `=`, `+=` or `[index]=`, or else goes back to `start`. */
function readTarget(reader: Reader, start: number): { index?: Word; append: boolean } | undefined {
  const index = reader.eat("[") ? readNested(reader, SUBSCRIPT) : undefined;
  const operator = index && !reader.eat("]") ? undefined : reader.eatAny(["=", "+="]);
  if (operator) return index ? { index, append: operator === "+=" } : { append: operator === "+=" };
  reader.rewind(start);
  return undefined;
}

/** Where a subscript could stand, brackets hold a word together even if no `=` follows them. */
function finishBracketedWord(reader: Reader, start: number, parts: WordPart[]): Word {
  if (reader.peek() === "[") readBracketed(reader, BRACKETS, parts);
  readParts(reader, WORD, parts);
  return { kind: "word", span: reader.span(start), parts };
}

function readArray(reader: Reader, parts: WordPart[]): void {
  const start = reader.position++;
  const waitingHeredocs = reader.heredocs.length;
  const elements: ArrayLiteral["elements"] = [];
  for (skipLines(reader); isAtWord(reader); skipLines(reader)) elements.push(readElement(reader));
  const closed = expectClosing(reader, ")", start, parts);
  parts.push({ kind: "array", span: reader.span(start), elements });
  if (reader.heredocs.length < waitingHeredocs) parts.push(reader.unclear(start, "a heredoc starts inside an array"));
  if (closed && isAtWord(reader)) {
    readParts(reader, WORD, parts);
    parts.push(reader.unclear(start, "text follows this array"));
  }
}

function readElement(reader: Reader): ArrayLiteral["elements"][number] {
  const start = reader.position;
  const target = reader.peek() === "[" ? readTarget(reader, start) : undefined;
  if (!target?.index)
    return { value: reader.peek() === "[" ? finishBracketedWord(reader, start, []) : readPatternWord(reader) };
  const value = readWord(reader);
  if (target.append) value.parts.push(reader.unclear(start, "`+=` inside an array is not understood"));
  if (target.index.parts.some((part) => part.kind === "literal" && /[$`]/.test(part.text))) {
    value.parts.push(reader.unclear(start, "bash expands this subscript twice"));
  }
  return { index: target.index, value };
}
