import { POSITIONAL } from "../inherited.ts";
import type { NamedInvocation } from "../invocation.ts";
import { joinOutcomes, Option, type Outcome, scalar, UNREACHABLE } from "../state.ts";
import type { Input, Step } from "../step.ts";
import { consume } from "../streams.ts";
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
import {
  assign,
  assignArray,
  assigned,
  parseTarget,
  put,
  readVariable,
  type Target,
  UNSET,
  variableOf,
} from "../variables.ts";
import { type Options, readOptions } from "./builtin.ts";

/** The newest input that was read and its count of lines taken, kept as a variable. */
const LINES_READ = "lines read";
/** The longest input in which `read` keeps its place. */
const COUNTED_LINES = 16;

/** Standard input, or the descriptor that `-u` names. */
function inputOf({ frame, state }: Step, { values }: Options): Input {
  const descriptor = Number(textOf(values.get("u") ?? ["0"]));
  const other = state.options & Option.descriptorsReplaced ? undefined : frame.inputs?.get(descriptor);
  return descriptor === 0 ? frame.stdin : (other ?? { values: [UNKNOWN] });
}

/** The lines of the input, and what is left after the last delimiter. Undefined if they are not known. */
function inputLines(step: Step, options: Options): { lines: Item[]; rest: Value } | undefined {
  const { values } = options;
  const stdin = inputOf(step, options);
  const delimiter = textOf(values.get("d") ?? ["\n"]);
  const elsewhere =
    (stdin === step.frame.stdin && step.state.options & Option.inputReplaced) || stdin.consumed === "bytes";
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

/** At least how many lines were taken from the input. Undefined if a later input has been read since. */
function linesRead(step: Step, input: Input): number | undefined {
  const { process } = step.frame;
  input.reader ??= { process, serial: ++step.analysis.inputsRead };
  input.shared ||= input.reader.process !== process;
  const [serial = Number.NaN, count] =
    textOf(assigned(step, LINES_READ)?.items[0]?.value ?? ["0 0"])
      ?.split(" ")
      .map(Number) ?? [];
  if (serial < input.reader.serial) return 0;
  if (serial === input.reader.serial) return count;
  input.shared = true;
  return undefined;
}

export function read(step: Step, { args }: NamedInvocation): Outcome {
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
  const own = inputOf(step, options).opener === step;
  if (!own)
    consume(
      inputOf(step, options),
      /[nNt]/.test(flags) || (values.has("d") && textOf(values.get("d") ?? []) !== "") ? "bytes" : "lines",
    );
  if (!input) {
    inputOf(step, options).shared = true;
    store(UNKNOWN);
    return step.done();
  }
  const [first] = input.lines;
  if (own && first && !first.many) {
    store(first.value);
    return step.done(true);
  }
  const source = inputOf(step, options);
  const simple = (line: Item): boolean =>
    !line.many && (flags.includes("r") || textOf(line.value)?.includes("\\") === false);
  const counted =
    !values.has("d") && source.values?.length === 1 && input.lines.length <= COUNTED_LINES && input.lines.every(simple);
  source.shared ||= !counted;
  const position = counted ? linesRead(step, source) : undefined;
  const left = input.lines.slice(position ?? 0);
  const exact = position !== undefined && !source.shared;
  const before = step.state;
  let result = UNREACHABLE;
  if (left.length > 0) {
    store(step.chooseValue(left.slice(0, exact ? 1 : undefined).map(({ value }) => value)));
    if (position !== undefined) put(step, LINES_READ, scalar([`${source.reader?.serial} ${position + 1}`]));
    result = step.done(true);
    if (exact) return result;
  }
  step.state = before;
  const rest = lineItem(input.rest).value;
  // Only the first `read` to reach the end gets what is left there.
  store(rest.length > 0 && step.either() ? EMPTY : rest);
  return joinOutcomes(step.analysis.budget, result, step.done(false));
}

export function mapfile(step: Step, { args }: NamedInvocation): Outcome {
  const options = readOptions(args, "dnOsuCc");
  const { flags, operands } = options;
  if (flags.includes("C")) step.unresolved("`mapfile` runs a callback on its input");
  const target: Target | undefined = operands[0] ? parseTarget(step, fieldText(operands[0])) : { name: "MAPFILE" };
  inputOf(step, options).shared = true;
  const whole = /[td]/.test(flags) && !/[nOs]/.test(flags) && !inputOf(step, options).consumed;
  const input =
    whole && (flags.includes("t") || options.values.get("d")?.length === 0) ? inputLines(step, options) : undefined;
  const items = input && [...input.lines, ...(input.rest.length > 0 ? [lineItem(input.rest)] : [])];
  if (target) assignArray(step, target, items ?? ANY_ITEMS);
  return step.done();
}

/** What one call of `getopts` finds. With no `letter`, the options are at their end. */
interface Found {
  letter?: string;
  value?: Value;
  next: number;
}

/** Undefined for what is not followed: computed words, clusters of options, and errors. */
function nextOption(letters: string, words: readonly Item[], position: number): Found | undefined {
  if (words.some(({ many }) => many) || !(position >= 1 && position <= words.length + 1)) return undefined;
  const word = position > words.length ? "" : fieldText(words[position - 1]);
  if (word === undefined) return undefined;
  if (word === "--") return { next: position + 1 };
  if (!/^-./s.test(word)) return { next: position };
  const letter = word.charAt(1);
  if (!/\w/.test(letter) || !letters.includes(letter)) return undefined;
  if (letters[letters.indexOf(letter) + 1] !== ":")
    return word.length === 2 ? { letter, next: position + 1 } : undefined;
  if (word.length > 2) return { letter, value: known(word.slice(2)), next: position + 1 };
  const value = words[position]?.value;
  return value && { letter, value, next: position + 2 };
}

export function getopts(step: Step, { args }: NamedInvocation): Outcome {
  const target = args[1] && parseTarget(step, fieldText(args[1]));
  const letters = fieldText(args[0]);
  const words = args.length > 2 ? args.slice(2) : variableOf(step, POSITIONAL).items;
  const position = Number(textOf(readVariable(step, "OPTIND") ?? ["1"]));
  const found = letters === undefined || !target ? undefined : nextOption(letters, words, position);
  if (target) assign(step, target, found ? [found.letter ?? "?"] : UNKNOWN);
  assign(step, { name: "OPTARG" }, found ? (found.value ?? EMPTY) : UNKNOWN);
  if (found && !found.value && step.either()) put(step, "OPTARG", UNSET);
  assign(step, { name: "OPTIND" }, found ? [String(found.next)] : NUMBER);
  return step.done(found && found.letter !== undefined);
}

export function wait(step: Step, { args }: NamedInvocation): Outcome {
  const name = readOptions(args, "p").values.get("p");
  const target = name && parseTarget(step, textOf(name));
  if (target) assign(step, target, NUMBER);
  return step.done();
}
