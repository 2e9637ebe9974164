import { BRACED_SUBSCRIPT, LENGTH, type Mode, OFFSET, OPERAND, QUOTED_OPERAND, SEARCH_PATTERN, WORD } from "./modes.ts";
import { addText, expectClosing } from "./parts.ts";
import type { Reader } from "./reader.ts";
import { readNested } from "./substitutions.ts";
import type { Parameter, Word, WordPart } from "./tree.ts";

const NAME_START = /[A-Za-z_]/y;
const NAME_CHARACTERS = /\w+/y;
const DIGITS = /\d+/y;
const SPECIAL = /[\d@*#?$!-]/y;
/** In `${#}`, `${#:-x}` or `${!-x}` the first character is the parameter itself. */
const AFTER_PREFIX = /\w|[@*]|[#?$!-]\}|#[:+=-]/y;
const OPENS_EXPANSION = /\(|\{(?!\w+\})/y;

const DEFAULTS = [":-", ":=", ":+", ":?", "-", "=", "+", "?"];
const SEARCHES = ["//", "/#", "/%", "/"];
const OTHERS = ["##", "#", "%%", "%", "^^", "^", ",,", ",", "~~", "~", "@"];

/** A variable's name, or "" if none is next. */
export function readName(reader: Reader): string {
  reader.peek();
  return reader.isAt(NAME_START) ? reader.take(NAME_CHARACTERS) : "";
}

/** Reads what follows a `$`, or returns false if that is no parameter. */
export function readParameter(reader: Reader, start: number, mode: Mode, parts: WordPart[]): boolean {
  const braced = reader.eat("{");
  const prefix = braced ? readPrefix(reader) : undefined;
  const name = readName(reader) || (braced && reader.take(DIGITS)) || readSpecial(reader, braced);
  if (!braced && name === "") return false;
  reader.session.budget.spendTokens(1);
  const parameter: Parameter = { kind: "parameter", span: reader.span(start), name, quoted: mode.quoted, operands: [] };
  if (prefix) parameter.prefix = prefix;
  if (braced) readBraced(reader, start, parameter, mode, parts);
  else parts.push(parameter);
  if (!braced && name === "$" && mode !== WORD && reader.peek() !== "" && reader.isAt(OPENS_EXPANSION)) {
    parts.push(reader.unclear(start, "bash may take the second `$` for the start of an expansion"));
  }
  return true;
}

function readPrefix(reader: Reader): Parameter["prefix"] {
  const start = reader.position;
  const prefix = reader.eatAny(["#", "!"]);
  reader.peek();
  if (prefix && reader.isAt(AFTER_PREFIX)) return prefix;
  reader.position = start;
  return undefined;
}

function readSpecial(reader: Reader, braced: boolean): string {
  const next = reader.peek();
  if (!reader.isAt(SPECIAL)) return "";
  // In `${$(a)}` the dollar sign opens something, which decides where the braces end.
  if (braced && next === "$" && /[({['"]/.test(reader.peekSecond())) return "";
  reader.position++;
  return next;
}

function readBraced(reader: Reader, start: number, parameter: Parameter, mode: Mode, parts: WordPart[]): void {
  const inQuotes = mode.quoting !== "shell";
  let valid = parameter.name !== "";
  if (valid && reader.eat("[")) {
    parameter.index = readNested(reader, BRACED_SUBSCRIPT);
    valid = reader.eat("]");
  }
  if (valid && reader.peek() !== "}") readOperation(reader, parameter, inQuotes);
  if (valid && reader.eat("}")) {
    parameter.span = reader.span(start);
    parts.push(parameter);
    return;
  }
  const rest = readNested(reader, inQuotes ? QUOTED_OPERAND : OPERAND);
  for (const word of [parameter.index, ...parameter.operands, rest]) {
    reader.session.budget.spendPieces(word?.parts.length ?? 0);
    for (const part of word?.parts ?? []) parts.push(part);
  }
  if (expectClosing(reader, "}", start, parts)) parts.push(reader.unclear(start, "this `${…}` is not valid"));
}

function readOperation(reader: Reader, parameter: Parameter, inQuotes: boolean): void {
  if (parameter.prefix === "!" && reader.peekSecond() === "}") {
    const listing = reader.eatAny(["*", "@"]);
    if (listing) {
      parameter.operator = listing;
      return;
    }
  }
  const operator = reader.eatAny(DEFAULTS) ?? reader.eatAny(SEARCHES) ?? reader.eatAny(OTHERS) ?? reader.eatAny([":"]);
  if (operator === undefined) return;
  parameter.operator = operator;
  const { operands } = parameter;
  if (operator === ":") {
    operands.push(readNested(reader, OFFSET));
    if (reader.eat(":")) operands.push(readNested(reader, LENGTH));
  } else if (SEARCHES.includes(operator)) {
    operands.push(readSearchPattern(reader, operator));
    if (reader.eat("/")) operands.push(readNested(reader, OPERAND));
  } else {
    // Double quotes around the whole reach into a default value, but not into a pattern.
    operands.push(readNested(reader, inQuotes && DEFAULTS.includes(operator) ? QUOTED_OPERAND : OPERAND));
  }
}

function readSearchPattern(reader: Reader, operator: string): Word {
  const start = reader.position;
  const slash: WordPart[] = [];
  if (operator === "//" && reader.eat("/")) addText(reader, slash, start, "/", false);
  const { parts } = readNested(reader, SEARCH_PATTERN);
  return { kind: "word", span: reader.span(start), parts: slash.concat(parts) };
}
