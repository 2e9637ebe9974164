import type { NamedInvocation } from "../commands.ts";
import { take } from "../external.ts";
import { joinOutcomes, NOWHERE, Option, type Outcome } from "../state.ts";
import type { Step } from "../step.ts";
import {
  ANY_ITEMS,
  append,
  EMPTY,
  fieldText,
  type Item,
  known,
  NUMBER,
  namesOf,
  one,
  type Piece,
  textOf,
  UNKNOWN,
  type Value,
} from "../value.ts";
import { assign, assignArray, parseTarget, readVariable, type Target } from "../variables.ts";
import { type Options, readOptions } from "./builtin.ts";

/** The lines of standard input, and what is left after the last delimiter. Undefined if they are not known. */
function inputLines(step: Step, { values }: Options): { lines: Item[]; rest: Value } | undefined {
  const { stdin } = step.frame;
  const delimiter = textOf(values.get("d") ?? ["\n"]);
  const elsewhere = values.has("u") || step.state.options & Option.inputReplaced || stdin.taken === "bytes";
  if (!stdin.values || elsewhere || delimiter === undefined) return undefined;
  const lines: Item[] = [];
  let line: Piece[] = [];
  const input = step.chooseValue(stdin.values);
  // Programs print names in whichever way was asked for, so a list of them is split at either delimiter.
  const separator = textOf(input) === undefined && delimiter === "" ? /[\n\0]/ : delimiter.charAt(0) || "\0";
  for (const piece of input) {
    if (typeof piece === "object" && (piece.kind === "unknown" || /[^\n]/.test(delimiter))) return undefined;
    const chunks = typeof piece === "string" ? piece.split(separator) : [piece];
    step.analysis.budget.spendElements(chunks.length * 4 + (typeof piece === "string" ? piece.length / 8 : 0));
    for (const [index, chunk] of chunks.entries()) {
      if (index > 0) {
        lines.push(lineItem(line));
        line = [];
      }
      append(line, chunk);
    }
  }
  return { lines, rest: line };
}

function lineItem(value: Value): Item {
  const names = namesOf(value);
  if (names?.several) return { value: [{ ...names, several: false }], many: true };
  const several = value.some((piece) => typeof piece === "object" && piece.kind === "names" && piece.several);
  return several ? { value: UNKNOWN, many: true } : one(value);
}

/** The values that `read` gives to `count` variables, or with no count to an array. */
function splitLine(step: Step, line: Value, count: number | undefined, raw: boolean): Value[] | undefined {
  const separators = textOf(readVariable(step, "IFS") ?? [" \t\n"]);
  const text = textOf(line);
  if (separators === undefined) return undefined;
  if (text === undefined)
    return (line.length === 1 || separators === "") && !/[^ \t\n]/.test(separators) ? [line] : undefined;
  if ((!raw && text.includes("\\")) || text.includes("\0")) return undefined;
  step.analysis.budget.spendCharacters(text.length * (1 + (separators.length >> 4)));
  const isBlank = (at: number): boolean =>
    at < text.length && " \t\n".includes(text.charAt(at)) && separators.includes(text.charAt(at));
  const fields: { start: number; end: number }[] = [];
  let at = 0;
  while (isBlank(at)) at++;
  while (at < text.length) {
    const start = at;
    while (at < text.length && !separators.includes(text.charAt(at))) at++;
    fields.push({ start, end: at });
    while (isBlank(at)) at++;
    if (at < text.length && separators.includes(text.charAt(at))) at++;
    while (isBlank(at)) at++;
  }
  const last = count !== undefined && fields.length > count ? fields[count - 1] : undefined;
  if (last) for (last.end = text.length; isBlank(last.end - 1); ) last.end--;
  return fields.slice(0, count).map(({ start, end }) => known(text.slice(start, end)));
}

export function read(step: Step, { args, redirects = [] }: NamedInvocation): Outcome {
  const options = readOptions(args, "adinNptu");
  const { flags, values, operands } = options;
  const array = values.get("a");
  const targets = array
    ? [parseTarget(step, textOf(array))]
    : operands.map((field) => parseTarget(step, fieldText(field)));
  const input = /[nNt]/.test(flags) ? undefined : inputLines(step, options);
  const store = (line: Value): void => {
    const raw = flags.includes("r");
    if (targets.length === 0) assign(step, { name: "REPLY" }, raw || !textOf(line)?.includes("\\") ? line : UNKNOWN);
    const parts = line === UNKNOWN ? undefined : splitLine(step, line, array ? undefined : targets.length, raw);
    for (const [index, target] of targets.entries()) {
      if (target && array) assignArray(step, target, parts?.map(one) ?? ANY_ITEMS);
      else if (target) assign(step, target, parts ? (parts[index] ?? EMPTY) : UNKNOWN);
    }
  };
  // With input of its own it gets the first line. Otherwise it may be at any line, or at the end.
  const own = redirects.some(({ operator, descriptor }) => operator.startsWith("<") && (descriptor ?? "0") === "0");
  if (!own)
    take(step, /[nNt]/.test(flags) || (values.has("d") && textOf(values.get("d") ?? []) !== "") ? "bytes" : "lines");
  if (!input) {
    store(UNKNOWN);
    return step.done();
  }
  const [first] = input.lines;
  if (own && first && !first.many) {
    store(first.value);
    return step.done(true);
  }
  const before = step.state;
  let result = NOWHERE;
  if (first) {
    store(step.chooseValue(input.lines.map(({ value }) => value)));
    result = step.done(true);
  }
  step.state = before;
  store(lineItem(input.rest).value);
  return joinOutcomes(step.analysis.budget, result, step.done(false));
}

export function mapfile(step: Step, { args }: NamedInvocation): Outcome {
  const options = readOptions(args, "dnOsuCc");
  const { flags, operands } = options;
  if (flags.includes("C")) step.unresolved("`mapfile` runs a callback on its input");
  const target: Target | undefined = operands[0] ? parseTarget(step, fieldText(operands[0])) : { name: "MAPFILE" };
  const whole = /[td]/.test(flags) && !/[nOs]/.test(flags) && !step.frame.stdin.taken;
  const input =
    whole && (flags.includes("t") || options.values.get("d")?.length === 0) ? inputLines(step, options) : undefined;
  const items = input && [...input.lines, ...(input.rest.length > 0 ? [lineItem(input.rest)] : [])];
  if (target) assignArray(step, target, items ?? ANY_ITEMS);
  return step.done();
}

export function getopts(step: Step, { args }: NamedInvocation): Outcome {
  const target = args[1] && parseTarget(step, fieldText(args[1]));
  if (target) assign(step, target, UNKNOWN);
  assign(step, { name: "OPTARG" }, UNKNOWN);
  assign(step, { name: "OPTIND" }, NUMBER);
  return step.done();
}

export function wait(step: Step, { args }: NamedInvocation): Outcome {
  const name = readOptions(args, "p").values.get("p");
  const target = name && parseTarget(step, textOf(name));
  if (target) assign(step, target, NUMBER);
  return step.done();
}
