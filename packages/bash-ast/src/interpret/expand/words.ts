import type { ArrayLiteral, Literal, Word, WordPart } from "../../syntax/tree.ts";
import { substituteCommand, substituteProcess } from "../processes.ts";
import type { Step } from "../step.ts";
import { type Element, type Field, known, UNKNOWN, type Value } from "../value.ts";
import { elementOf, readVariable, variableOf } from "../variables.ts";
import { evaluate, numberValue } from "./arithmetic.ts";
import { expandBraces } from "./braces.ts";
import { Fields, joinSegments } from "./fields.ts";
import { expandGlob } from "./globs.ts";
import { expandParameter } from "./parameters.ts";
import { type Expansion, expandValue, PLAIN, plainText } from "./strings.ts";

const ASSIGNMENT = /^[A-Za-z_]\w*(?:\[[^\]]*\])?\+?=/;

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
    const braced = expandBraces(budget, word.parts);
    // `sh` expands braces only where it is bash.
    const staysWhole = step.frame.shell.name === "sh" && braced.length > 1 && step.either();
    for (const parts of staysWhole ? [word.parts] : braced) {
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
    how.operand && !quoted && step.frame.shell.name !== "zsh"
      ? fields.addExpansion(known(plain), false)
      : fields.add(plain, quoted);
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
