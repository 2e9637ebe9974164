import { skipLines } from "./heredocs.ts";
import { PARENTHESES, WORD } from "./modes.ts";
import { addText, bareText } from "./parts.ts";
import type { Reader } from "./reader.ts";
import type { Word, WordPart } from "./tree.ts";
import { eatKeyword, isAtWord, readBracketed, readParts } from "./words.ts";

const UNARY = /^-[abcdefghknoprstuvwxzGLNORS]$/;
const BINARY = /^(?:==?|!=|=~|-(?:eq|ne|lt|le|gt|ge|nt|ot|ef))$/;

/** Reads what follows `[[`, through `]]`, into `words`. It stops and returns false where bash sees an error. */
export function readConditional(reader: Reader, words: Word[]): boolean {
  let depth = 0;
  do {
    for (skipLines(reader); ; skipLines(reader)) {
      if (readOperator(reader, ["("], words)) depth++;
      else if (!readNegation(reader, words)) break;
    }
    if (!readTest(reader, words)) return false;
    for (; depth > 0 && readOperator(reader, [")"], words); depth--) skipLines(reader);
  } while (readOperator(reader, ["&&", "||"], words));
  return depth === 0 && eatKeyword(reader, "]]");
}

function readTest(reader: Reader, words: Word[]): boolean {
  const first = readOperand(reader, words);
  if (!first) return false;
  let operator: string | undefined;
  if (!UNARY.test(bareText(first) ?? "")) {
    reader.skipBlanks();
    if (isAtWord(reader) || !readOperator(reader, ["<", ">"], words)) {
      const second = readOperand(reader, words);
      if (!second) return true;
      operator = bareText(second);
      if (!BINARY.test(operator ?? "")) return false;
    }
  }
  if (!readOperand(reader, words, operator)) return false;
  skipLines(reader);
  return true;
}

function readNegation(reader: Reader, words: Word[]): boolean {
  const start = reader.position;
  if (!eatKeyword(reader, "!")) return false;
  addOperator(reader, start, "!", words);
  return true;
}

function readOperator(reader: Reader, choices: readonly string[], words: Word[]): boolean {
  const start = reader.position;
  const operator = reader.eatAny(choices);
  if (operator) addOperator(reader, start, operator, words);
  return operator !== undefined;
}

function addOperator(reader: Reader, start: number, operator: string, words: Word[]): void {
  const parts: WordPart[] = [];
  addText(reader, parts, start, operator, false);
  words.push({ kind: "word", span: reader.span(start), parts });
}

/** After `=~` a word may hold `|` and groups, and after `==` extended globs. */
function readOperand(reader: Reader, words: Word[], operator = ""): Word | undefined {
  reader.skipBlanks();
  const start = reader.position;
  if (eatKeyword(reader, "]]")) {
    reader.position = start;
    return undefined;
  }
  const parts: WordPart[] = [];
  for (;;) {
    readParts(reader, WORD, parts);
    const opensGlob = operator.endsWith("=") && /[?*+@!]/.test(reader.text.charAt(reader.position - 1));
    if (reader.peek() === "(" && (operator === "=~" || opensGlob)) readBracketed(reader, PARENTHESES, parts);
    else if (operator === "=~" && reader.eat("|")) addText(reader, parts, reader.position - 1, "|", false);
    else break;
  }
  if (parts.length === 0) return undefined;
  const word: Word = { kind: "word", span: reader.span(start), parts };
  words.push(word);
  return word;
}
