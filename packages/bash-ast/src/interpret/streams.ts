import type { Analysis } from "./analysis.ts";
import { appendText } from "./contents.ts";
import { MAX_ALTERNATIVES, Option, type State, scalar } from "./state.ts";
import type { Capture, Input, Step } from "./step.ts";
import { concat, EMPTY, generalize, UNKNOWN, type Value } from "./value.ts";
import { withVariable } from "./variables.ts";

/** What a process has printed into its capture is kept as a variable, so that it joins and widens like one. */
const PRINTED = "standard output";

export function printedIn(analysis: Analysis, state: State): Value[] {
  return analysis.get(state.variables, PRINTED).map((variable) => variable?.items[0]?.value ?? EMPTY);
}

export function withNothingPrinted(analysis: Analysis, state: State): State {
  const [first, ...others] = analysis.get(state.variables, PRINTED);
  return first || others.length > 0 ? withVariable(analysis, state, PRINTED, [undefined]) : state;
}

/** Writes one of the values to standard output. */
export function print(step: Step, ...values: readonly Value[]): void {
  const { stdout, process } = step.frame;
  if (!stdout) return;
  if (stdout.file !== undefined) {
    appendText(step, stdout.file, values);
    return;
  }
  if (stdout !== process.capture) {
    addUnknownText(stdout);
    return;
  }
  const { analysis } = step;
  const before = printedIn(analysis, step.state);
  const added = before.length * values.length > MAX_ALTERNATIVES ? [generalize(values)] : values;
  const all = before.flatMap((old) =>
    added.map((value) => {
      analysis.budget.spendElements(old.length + value.length + 4);
      return scalar(concat([old, value]));
    }),
  );
  step.state = withVariable(analysis, step.state, PRINTED, all);
}

export function addUnknownText(capture: Capture | undefined): void {
  if (capture) capture.hasUnknownText = true;
}

/** What standard input holds for a command that takes it whole; undefined if it is no pipe or file. */
export function wholeInput(step: Step): Value | undefined {
  const { values, consumed, soleConsumer, maybeNone } = step.frame.stdin;
  step.frame.stdin.shared = true;
  if (!values) return step.state.options & Option.inputReplaced && step.either() ? UNKNOWN : undefined;
  if (step.state.options & Option.inputReplaced) return step.choose([UNKNOWN, undefined, ...values]);
  if (maybeNone && !step.either()) return undefined;
  return consumed && soleConsumer !== step.choices ? UNKNOWN : step.chooseValue(values);
}

/** Notes that the command takes a part of its input, which the commands after it then lack. */
export function consume(input: Input, amount: "lines" | "bytes", by?: object): void {
  input.soleConsumer = !input.consumed || input.soleConsumer === by ? by : undefined;
  if (input.consumed !== "bytes") input.consumed = amount;
}
