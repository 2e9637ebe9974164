import { expectHeredoc } from "./heredocs.ts";
import { addText } from "./parts.ts";
import type { Reader } from "./reader.ts";
import type { Redirect, RedirectOperator, Word, WordPart } from "./tree.ts";
import { isAtWord, readPatternWord } from "./words.ts";

const OPERATORS: readonly RedirectOperator[] = [
  ">>",
  ">&",
  ">|",
  ">",
  "<<<",
  "<<-",
  "<<",
  "<&",
  "<>",
  "<",
  "&>>",
  "&>",
];
const DESCRIPTOR_CHARACTERS = /[\w{}[\]]+/y;
const DESCRIPTOR = /^(?:\d+|\{[A-Za-z_]\w*(?:\[\w+\])?\})$/;
const LARGEST_DESCRIPTOR = 2 ** 31 - 1;

/** Reads a redirect if one is next. */
export function readRedirect(reader: Reader): Redirect | undefined {
  const start = reader.position;
  const descriptor = readDescriptor(reader);
  const operator = isAtOperator(reader) || reader.peek() === "&" ? reader.eatAny(OPERATORS) : undefined;
  if (operator === undefined) return undefined;
  reader.session.budget.spendTokens(2);
  reader.skipBlanks();
  const targetStart = reader.position;
  const target = readTarget(reader, operator);
  const redirect: Redirect = { kind: "redirect", span: reader.span(start), operator, target };
  if (descriptor !== undefined) redirect.descriptor = descriptor;
  if (operator === "<<" || operator === "<<-") {
    expectHeredoc(reader, redirect, reader.text.slice(targetStart, reader.position));
  }
  return redirect;
}

/** The redirects after a compound command. */
export function readRedirects(reader: Reader): Redirect[] {
  const redirects: Redirect[] = [];
  for (;;) {
    reader.skipBlanks();
    const redirect = readRedirect(reader);
    if (!redirect) return redirects;
    redirects.push(redirect);
  }
}

function isAtOperator(reader: Reader): boolean {
  const next = reader.peek();
  return (next === "<" || next === ">") && reader.peekSecond() !== "(";
}

function readDescriptor(reader: Reader): string | undefined {
  const next = reader.peek();
  if (next !== "{" && !(next >= "0" && next <= "9")) return undefined;
  const start = reader.position;
  const text = reader.take(DESCRIPTOR_CHARACTERS);
  if (isAtOperator(reader) && DESCRIPTOR.test(text) && !(Number(text) > LARGEST_DESCRIPTOR)) return text;
  reader.position = start;
  return undefined;
}

function readTarget(reader: Reader, operator: RedirectOperator): Word {
  const start = reader.position;
  const parts: WordPart[] = [];
  const duplicates = operator === "<&" || operator === ">&";
  // The dash that closes a descriptor is a token of its own: `>&-a` runs `a`.
  if (duplicates && reader.eat("-")) addText(reader, parts, start, "-", false);
  else {
    const descriptor = readDescriptor(reader);
    reader.position = start;
    if (isAtWord(reader) && (descriptor === undefined || (duplicates && !descriptor.startsWith("{")))) {
      return readPatternWord(reader);
    }
    parts.push(reader.invalid(start, `expected a word after \`${operator}\``));
  }
  return { kind: "word", span: reader.span(start), parts };
}
