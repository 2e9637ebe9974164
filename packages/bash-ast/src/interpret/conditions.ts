import { absolute } from "../paths.ts";
import { bareText } from "../syntax/parts.ts";
import type { Word } from "../syntax/tree.ts";
import { rangeFollowsLocale } from "./dialects/dialect.ts";
import { evaluate } from "./expand/arithmetic.ts";
import { matches } from "./expand/pattern.ts";
import { expandSegments, expandValue, patternOf } from "./expand/strings.ts";
import { noteFolder } from "./files.ts";
import { join, Option, type Outcome, type States } from "./state.ts";
import { explore, type Step } from "./step.ts";
import { ANY_ITEMS, type Field, fieldText, isEmpty, textOf, type Value } from "./value.ts";
import { assignArray, keyOf, parseTarget, variableOf } from "./variables.ts";

/** Undefined where it may be either. */
type Truth = boolean | undefined;

const not = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

const COMPARISONS = new Map<string, (left: bigint, right: bigint) => boolean>([
  ["-eq", (left, right) => left === right],
  ["-ne", (left, right) => left !== right],
  ["-lt", (left, right) => left < right],
  ["-le", (left, right) => left <= right],
  ["-gt", (left, right) => left > right],
  ["-ge", (left, right) => left >= right],
]);

/**
 * The outcome of a test. A file that is there is expected to stay there, as it is by `cd`, until something may have
 * changed the disk. What would follow if it were gone is judged all the same.
 */
export function testOutcome(step: Step, truth: Truth): Outcome {
  if (truth !== undefined) return step.done(truth);
  if (step.expected !== undefined) return step.expect(step.expected);
  const unsure = [step.state];
  if (!step.testedFolder) return step.done();
  noteFolder(step, step.testedFolder.path);
  return step.testedFolder.when ? { ok: [step.state], fail: unsure } : { ok: unsure, fail: [step.state] };
}

function expectFile(step: Step, operator: string, operand: Value): void {
  const { disk, context } = step.analysis;
  const text = textOf(operand);
  const path = text && absolute(text, step.state.cwd, context.flavor);
  if (path && operator === "-d" && context.probe && !path.includes("/..")) step.testedFolder = { path, when: true };
  if (!path || disk.mayHaveChanged || step.frame.process.concurrent === "background") return;
  const kind = disk.kind(path);
  if (kind === (operator === "-d" ? "folder" : "file") || (kind === "folder" && operator === "-e"))
    step.expected = true;
}

/** A file test looks at no contents, and may come out either way. */
function unary(step: Step, operator: string | undefined, operand: Value): Truth {
  if (operator === "-z") return isEmpty(operand);
  if (operator === "-n") return not(isEmpty(operand));
  if (operator === "-d" || operator === "-e" || operator === "-f") expectFile(step, operator, operand);
  const target = operator === "-v" ? parseTarget(step, textOf(operand)) : undefined;
  if (target?.index && !/^[@*]$/.test(textOf(target.index) ?? ""))
    keyOf(step, variableOf(step, target.name), target.index);
  return undefined;
}

/** `test` and `[`. */
export function testArguments(step: Step, args: readonly Field[]): Truth {
  const [first, second, third] = args.map(fieldText);
  if (args.length > 4 || args.some(({ many }) => many)) {
    for (const [index, { value }] of args.entries()) if (fieldText(args[index - 1]) === "-v") unary(step, "-v", value);
    return undefined;
  }
  if (args.length <= 1) return args[0] ? not(isEmpty(args[0].value)) : false;
  if (args.length === 3 && second !== undefined && /^(?:==?|!=|-(?:eq|ne|lt|le|gt|ge))$/.test(second)) {
    if (first === undefined || third === undefined || (second === "==" && step.frame.shell.name !== "bash"))
      return undefined;
    const compare = COMPARISONS.get(second);
    if (!compare) return (first === third) === (second !== "!=");
    return [first, third].every((text) => /^-?\d{1,18}$/.test(text))
      ? compare(BigInt(first), BigInt(third))
      : undefined;
  }
  if (first === "!" && second !== "-a" && second !== "-o") {
    const truth = testArguments(step, args.slice(1));
    step.expected = not(step.expected);
    if (step.testedFolder) step.testedFolder.when = !step.testedFolder.when;
    return not(truth);
  }
  return args.length === 2 && args[1] ? unary(step, first, args[1].value) : undefined;
}

/** `[[ … ]]`, whose operands are expanded only if they are reached. */
export function testConditional(outer: Step, words: readonly Word[]): Outcome {
  const { budget } = outer.analysis;
  let position = 0;
  const accept = (token: string): boolean => {
    const word = words[position];
    return word !== undefined && bareText(word) === token && ++position > 0;
  };
  const any = (states: States): Outcome => {
    let { ok, fail } = all(states);
    while (accept("||")) {
      const next = all(fail);
      [ok, fail] = [join(budget, ok, next.ok), next.fail];
    }
    return { ok, fail };
  };
  const all = (states: States): Outcome => {
    let { ok, fail } = term(states);
    while (accept("&&")) {
      const next = term(ok);
      [ok, fail] = [next.ok, join(budget, fail, next.fail)];
    }
    return { ok, fail };
  };
  const term = (states: States): Outcome => {
    let negated = false;
    while (accept("!")) negated = !negated;
    budget.enter();
    const grouped = accept("(");
    const { ok, fail } = grouped ? any(states) : primary(states);
    if (grouped) accept(")");
    budget.leave();
    return negated ? { ok: fail, fail: ok } : { ok, fail };
  };
  const primary = (states: States): Outcome => {
    const operands: Word[] = [];
    for (let word = words[position]; word && !/^(?:&&|\|\||\))$/.test(bareText(word) ?? ""); word = words[++position]) {
      operands.push(word);
    }
    return explore(outer.frame, states, outer.span, (step) => testOutcome(step, testWords(step, operands)));
  };
  return any([outer.state]);
}

function testWords(step: Step, words: readonly Word[]): Truth {
  const [first, second, third] = words;
  if (first && second && !third) return unary(step, bareText(first), expandValue(step, second));
  if (!second || words.length > 3) {
    const [value] = words.map((word) => expandValue(step, word));
    return value && !second ? not(isEmpty(value)) : undefined;
  }
  const operator = bareText(second) ?? "";
  const left = expandValue(step, first);
  const compare = COMPARISONS.get(operator);
  if (compare) {
    const [a, b] = [left, expandValue(step, third)].map((value) => evaluate(step, value));
    return a === undefined || b === undefined ? undefined : compare(a, b);
  }
  const [text, pattern] = [textOf(left), patternOf(expandSegments(step, third))];
  if (operator === "=~") assignArray(step, { name: "BASH_REMATCH" }, ANY_ITEMS);
  // Only a plain word between anchors is matched as a regular expression.
  const [, start, word, end] = (operator === "=~" && /^(\^?)(\w+)(\$?)$/.exec(pattern ?? "")) || [];
  if (word !== undefined && text !== undefined && !(step.state.options & Option.nocasematch) && !text.includes("\n"))
    return matches(step.analysis.budget, `${start ? "" : "*"}${word}${end ? "" : "*"}`, text);
  if (!/^(?:==?|!=)$/.test(operator)) return undefined;
  const equal = patternMatches(step, pattern, text);
  return operator === "!=" ? not(equal) : equal;
}

/** Whether a pattern of `case` or `[[` matches. */
export function patternMatches(step: Step, pattern: string | undefined, text: string | undefined): Truth {
  if (pattern === undefined || text === undefined || step.state.options & Option.nocasematch) return undefined;
  return rangeFollowsLocale(step.frame.shell, pattern) ? undefined : matches(step.analysis.budget, pattern, text);
}
