import type { Reader } from "./reader.ts";
import type { Word, WordPart } from "./tree.ts";

/** Adds the text that was read since `start`, joining it to a literal of the same kind. */
export function addText(reader: Reader, parts: WordPart[], start: number, text: string, quoted: boolean): void {
  const last = parts.at(-1);
  const span = reader.span(start);
  if (last?.kind === "literal" && last.quoted === quoted) {
    reader.session.budget.spendPieces(1);
    last.text += text;
    last.span.end = span.end;
  } else {
    reader.session.budget.spendTokens(1);
    parts.push({ kind: "literal", span, text, quoted });
  }
}

export function expectClosing(reader: Reader, mark: string, start: number, parts: WordPart[]): boolean {
  if (reader.eat(mark)) return true;
  parts.push(reader.unfinished(start, `expected a closing \`${mark}\``, mark));
  return false;
}

/** The position of the first `mark` that no backslash escapes, or the end of the text. */
export function findUnescaped(reader: Reader, mark: string): number {
  const { text } = reader;
  let position = reader.position;
  while (position < text.length && text[position] !== mark) position += text[position] === "\\" ? 2 : 1;
  return Math.min(position, text.length);
}

/** The text of a word that has no quoting and no expansion, as a keyword must be. */
export function bareText(word: Word): string | undefined {
  const [part] = word.parts;
  return word.parts.length === 1 && part?.kind === "literal" && !part.quoted ? part.text : undefined;
}
