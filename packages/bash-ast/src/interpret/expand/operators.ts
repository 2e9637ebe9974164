import { asGlob } from "../../paths.ts";
import type { Parameter, Word } from "../../syntax/tree.ts";
import { Option, type Source } from "../state.ts";
import type { Step } from "../step.ts";
import { ANY_ITEMS, type Item, known, namesOf, TOKEN, textOf, UNKNOWN, type Value } from "../value.ts";
import { mayRunCode } from "../variables.ts";
import { evaluate } from "./arithmetic.ts";
import type { Segment } from "./fields.ts";
import { spellOut } from "./globs.ts";
import { chooseMember } from "./names.ts";
import { replace, trim } from "./pattern.ts";
import { expandSegments, expandValue, patternOf } from "./strings.ts";

/** Undefined where the result is not known. */
type Operation = (text: string) => string | undefined;

/** Applies an operator such as `%`, `//`, `^^`, `:` or `@` to each item. */
export function applyOperator(step: Step, parameter: Parameter, items: readonly Item[], source: Source): Item[] {
  const { operator = "", operands } = parameter;
  const first = operator === ":" ? [] : expandSegments(step, operands[0], { source });
  const pattern = patternOf(first);
  const operation = operationFor(step, parameter, pattern, source);
  if (operator === "@" && pattern === "P" && items.some(({ value }) => mayRunCode(value))) {
    step.unresolved("a variable is expanded as a prompt, which can run commands");
  }
  return items
    .flatMap((item) => spellOut(step, operator === "##" && pattern === "*/" ? chooseMember(step, item) : item))
    .map(({ value, many }) => {
      const text = textOf(value);
      step.analysis.budget.spendCharacters(text?.length ?? 0);
      const result = text === undefined ? undefined : operation(text);
      return { value: result === undefined ? approximate(operator, pattern, value) : known(result), many };
    });
}

function operationFor(
  step: Step,
  { operator = "", operands }: Parameter,
  pattern: string | undefined,
  source: Source,
): Operation {
  const { budget } = step.analysis;
  if (operator === ":") {
    const range = rangeOf(step, operands, source);
    return (text) => (/[\u0080-\uffff]/.test(text) || !range ? undefined : text.slice(...range(text.length)));
  }
  const replacement = expandSegments(step, operands[1], { source });
  if (pattern === undefined) return () => undefined;
  if (/^[#%]/.test(operator)) return (text) => trim(budget, operator, pattern, text);
  if (operator.startsWith("/")) {
    if (step.state.options & Option.nocasematch || replacement.some(isUncertain)) return () => undefined;
    const inserted = replacement.map(({ piece }) => piece).join("");
    return (text) => replace(budget, operator, pattern, text, () => inserted);
  }
  return CASE_CHANGES.get(operator + pattern) ?? (() => undefined);
}

/** A bare `&` stands for the match from bash 5.2 on, and for itself before. */
function isUncertain({ piece, quoted }: Segment): boolean {
  return typeof piece !== "string" || (!quoted && /[&\\]/.test(piece));
}

const upper: Operation = (text) => text.toUpperCase();
const lower: Operation = (text) => text.toLowerCase();
const capitalize: Operation = (text) => text.charAt(0).toUpperCase() + text.slice(1);

const CASE_CHANGES = new Map<string, Operation>([
  ["^^", upper],
  ["@U", upper],
  [",,", lower],
  ["@L", lower],
  ["^", capitalize],
  ["@u", capitalize],
  [",", (text) => text.charAt(0).toLowerCase() + text.slice(1)],
  ["@Q", (text) => (/[^ -~\u00a0-\uffff]/.test(text) ? undefined : `'${text.replaceAll("'", "'\\''")}'`)],
]);

/** What is still known of a value with gaps after an operator. */
function approximate(operator: string, pattern: string | undefined, value: Value): Value {
  const [piece] = value;
  const simple = value.length === 1 && typeof piece === "object" && (piece.kind === "token" || piece.kind === "number");
  if (simple && /^[:#%^,]/.test(operator)) return TOKEN;
  const names = namesOf(value);
  if (!names || names.several || pattern === undefined) return UNKNOWN;
  const glob = asGlob(names.paths);
  // Taking a plain ending off a file's name, as `${f%.ts}` does, leaves a name in the same folder.
  const ending = /^%/.test(operator) && /^[\w.-]*$/.test(pattern);
  if (!glob || !ending || !glob.pattern.endsWith(`*${pattern}`)) return UNKNOWN;
  const paths = { ...glob, pattern: glob.pattern.slice(0, glob.pattern.length - pattern.length) };
  return [{ ...names, paths, globbed: false, shown: ["", ""] }];
}

/** The start and end that `:offset:length` picks out of a given length, if both are known. */
function rangeOf(
  step: Step,
  operands: readonly Word[],
  source: Source,
): ((size: number) => [number, number]) | undefined {
  const numbers = operands.map((word) => evaluate(step, expandValue(step, word, { source })));
  if (numbers.includes(undefined)) return undefined;
  const [offset = 0, length] = numbers.map(Number);
  return (size) => {
    const start = offset < 0 ? size + offset : offset;
    if (start < 0) return [0, 0];
    const end = length === undefined ? size : length < 0 ? size + length : start + length;
    if (end < start && start <= size) step.mayAbort();
    return [start, Math.max(start, end)];
  };
}

/** `${list[@]:offset:length}`. */
export function slice(step: Step, items: readonly Item[], operands: readonly Word[], source: Source): readonly Item[] {
  const range = rangeOf(step, operands, source);
  const spelled = items.flatMap((item) => (item.many ? spellOut(step, item) : [item]));
  return range && !spelled.some(({ many }) => many) ? spelled.slice(...range(spelled.length)) : ANY_ITEMS;
}
