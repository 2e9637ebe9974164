import type { ArrayLiteral, Literal, Word, WordPart } from "../../syntax/tree.ts";
import { substituteCommand, substituteProcess } from "../processes.ts";
import type { Source } from "../state.ts";
import type { Step } from "../step.ts";
import { type Element, EMPTY, type Field, known, UNKNOWN, type Value } from "../value.ts";
import { elementOf, readVariable, variableOf } from "../variables.ts";
import { evaluate, numberValue } from "./arithmetic.ts";
import { expandBraces } from "./braces.ts";
import { Fields, joinSegments, type Segment } from "./fields.ts";
import { expandGlob } from "./globs.ts";
import { expandParameter } from "./parameters.ts";

export interface Expansion {
  /** The text that the word's spans point into, if that is not the frame's. */
  source?: Source;
  /** In an assignment, `~` also expands after `:`, and in a word that looks like one after its `=`. */
  assignment?: "value" | "word";
  /** The word is the default of a parameter, so its plain text is split too. */
  operand?: boolean;
}

const SPECIAL = /[{~*?[(]/;
const ASSIGNMENT = /^[A-Za-z_]\w*(?:\[[^\]]*\])?\+?=/;
const PLAIN: Expansion = {};

/** The text of a word that needs no expansion. */
function plainText({ parts }: Word): string | undefined {
  const [part] = parts;
  return parts.length === 1 && part?.kind === "literal" && (part.quoted || !SPECIAL.test(part.text))
    ? part.text
    : undefined;
}

export function bareText({ parts }: Word): string | undefined {
  const [part] = parts;
  return parts.length === 1 && part?.kind === "literal" && !part.quoted ? part.text : undefined;
}

function looksLikeAssignment([first]: readonly WordPart[]): boolean {
  return first?.kind === "literal" && !first.quoted && ASSIGNMENT.test(first.text);
}

/** Expands the words of a command. With `declares`, those that look like assignments are neither split nor globbed. */
export function expandWords(step: Step, words: readonly Word[], declares = false): Field[] {
  const { budget } = step.analysis;
  const result: Field[] = [];
  for (const word of words) {
    const span = step.frame.source.locate(word.span);
    const text = plainText(word);
    if (text !== undefined) {
      budget.spendWords(1);
      budget.spendCharacters(text.length);
      result.push({ value: known(text), many: false, span });
      continue;
    }
    const last = word.parts.at(-1);
    if (last?.kind === "array") {
      const value = expandValue(step, { ...word, parts: word.parts.slice(0, -1) });
      result.push({ value, many: false, span, elements: expandArray(step, last) });
      continue;
    }
    const assignment = looksLikeAssignment(word.parts);
    for (const parts of expandBraces(budget, word.parts)) {
      budget.spendWords(1);
      const fields = new Fields(step, !(declares && assignment));
      expandParts(step, parts, fields, assignment ? { assignment: "word" } : PLAIN);
      for (const raw of fields.finish()) {
        if (fields.splits) for (const item of expandGlob(step, raw, span)) result.push({ ...item, span });
        else result.push({ value: joinSegments(raw.segments), many: false, span });
      }
    }
  }
  return result;
}

export function expandArray(step: Step, array: ArrayLiteral): Element[] {
  return array.elements.flatMap(({ index, value }): Element[] =>
    index
      ? [{ key: expandValue(step, index), value: expandValue(step, value, { assignment: "value" }), many: false }]
      : expandWords(step, [value]),
  );
}

/** Expands a word to one string, with no splitting or globbing. */
export function expandValue(step: Step, word: Word | undefined, how: Expansion = PLAIN): Value {
  if (!word) return EMPTY;
  const text = plainText(word);
  return text === undefined ? joinSegments(expandSegments(step, word, how)) : known(text);
}

export function expandSegments(step: Step, word: Word | undefined, how: Expansion = PLAIN): Segment[] {
  const fields = new Fields(step, false);
  expandParts(step, word?.parts ?? [], fields, how);
  return fields.finish()[0]?.segments ?? [];
}

/** The segments as a pattern, if they are known. */
export function patternOf(segments: readonly Segment[]): string | undefined {
  let pattern = "";
  for (const { piece, quoted } of segments) {
    if (typeof piece !== "string") return undefined;
    pattern += quoted ? piece.replace(/[\\*?[\]()!^-]/g, "\\$&") : piece;
  }
  return pattern;
}

export function expandParts(step: Step, parts: readonly WordPart[], fields: Fields, how: Expansion): void {
  const { analysis } = step;
  const source = how.source ?? step.frame.source;
  analysis.budget.enter();
  analysis.budget.spendElements(parts.length * 4);
  for (const [index, part] of parts.entries()) {
    switch (part.kind) {
      case "literal":
        analysis.budget.spendCharacters(part.text.length);
        addLiteral(step, part, fields, how, index === 0, index === parts.length - 1);
        break;
      case "parameter":
        expandParameter(step, part, fields, source);
        break;
      case "command-substitution":
        fields.addExpansion(substituteCommand(step, part.body, source), part.quoted);
        break;
      case "process-substitution":
        fields.add(substituteProcess(step, part, source), true);
        break;
      case "arithmetic":
        fields.addExpansion(numberValue(evaluate(step, expandValue(step, part.expression, { source }))), part.quoted);
        break;
      case "array":
        expandArray(step, part);
        fields.addExpansion(UNKNOWN, true);
        break;
      case "unparsed":
        fields.addExpansion(UNKNOWN, false);
        break;
    }
  }
  analysis.budget.leave();
}

function addLiteral(
  step: Step,
  { text, quoted }: Literal,
  fields: Fields,
  how: Expansion,
  first: boolean,
  last: boolean,
): void {
  const addPlain = (plain: string): void =>
    how.operand && !quoted ? fields.addExpansion(known(plain), false) : fields.add(plain, quoted);
  let copied = 0;
  if (!quoted && text.includes("~")) {
    const start = !first ? -1 : how.assignment === "word" ? text.indexOf("=") + 1 : 0;
    for (const { index, 0: prefix } of text.matchAll(/~[^/:]*/g)) {
      const end = index + prefix.length;
      const starts = index === start || (how.assignment !== undefined && text[index - 1] === ":");
      const folder = starts && (last || end < text.length) ? tildeFolder(step, prefix.slice(1)) : undefined;
      if (!folder) continue;
      addPlain(text.slice(copied, index));
      fields.addExpansion(folder, true);
      copied = end;
    }
  }
  addPlain(text.slice(copied));
}

/** Undefined if the tilde stays as it is. */
function tildeFolder(step: Step, user: string): Value | undefined {
  if (user === "") return readVariable(step, "HOME") ?? UNKNOWN;
  if (user === "+" || user === "-") return readVariable(step, user === "+" ? "PWD" : "OLDPWD");
  if (/^\+?\d+$/.test(user)) return elementOf(step, variableOf(step, "DIRSTACK"), String(Number(user)));
  return /^[\w.+@-]+$/.test(user) ? UNKNOWN : undefined;
}
