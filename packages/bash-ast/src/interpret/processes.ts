import type { Background, Command, List, Pipeline, ProcessSubstitution } from "../syntax/tree.ts";
import { execute } from "./execute.ts";
import { print, printedIn, taint, withNothingPrinted } from "./output.ts";
import {
  joinOutcomes,
  mergeFolders,
  NOWHERE,
  Option,
  type Outcome,
  type Source,
  type State,
  type States,
  settle,
  withOptions,
} from "./state.ts";
import type { Capture, Frame, Input, Process, Step } from "./step.ts";
import { clearExitTrap, runExitTrap } from "./traps.ts";
import { concat, known, UNKNOWN, type Value } from "./value.ts";

type Body = (frame: Frame, states: States) => Outcome;

/** What is left of a process: its status, if that is certain, and what it may have printed. */
interface Ending {
  status: boolean | undefined;
  printed: Value[];
}

/** Runs `body` as a process to its end, and gives the states that it ends in. */
export function runProcess(frame: Frame, states: States, body: Body): Outcome {
  const { budget } = frame.analysis;
  const finished = body(frame, states);
  return runExitTrap(frame, joinOutcomes(budget, finished, frame.process.exits));
}

/** Runs `body` in a child process, whose changes to the state end with it. If the shell `waits`, its new folders count. */
function fork(step: Step, changes: Partial<Frame>, body: Body, state: State, waits: boolean): Ending {
  const { analysis } = step;
  const outer = { ...step.frame, ...changes };
  const process: Process = { exits: NOWHERE, aborted: [], capture: outer.stdout };
  // `return`, `break` and `continue` end the child, or do nothing in it.
  const call = outer.call && { ...outer.call, returns: NOWHERE };
  const frame: Frame = { ...outer, process, call, loop: undefined };
  const start = clearExitTrap(analysis, withNothingPrinted(analysis, state));
  const ended = runProcess(frame, [start], (inner, states) => {
    const finished = body(inner, states);
    return joinOutcomes(analysis.budget, finished, call?.returns ?? NOWHERE);
  });
  const status =
    ended.fail.length === 0 && ended.ok.length > 0
      ? true
      : ended.ok.length === 0 && ended.fail.length > 0
        ? false
        : undefined;
  const ends = settle(analysis.budget, ended);
  const folders =
    ends.length === 0
      ? state.folders
      : ends.map((end) => end.folders).reduce((left, right) => mergeFolders(analysis.budget, left, right));
  if (waits && folders !== step.state.folders) step.state = { ...step.state, folders };
  if (!frame.stdout) return { status, printed: [] };
  const printed = ends.flatMap((end) => printedIn(analysis, end));
  return { status, printed: frame.stdout.tainted || printed.length === 0 ? [UNKNOWN] : printed };
}

/** Runs a child that prints where its parent does. */
export function runChild(step: Step, changes: Partial<Frame>, body: Body): Outcome {
  const { status, printed } = fork(step, changes, body, step.state, true);
  if (printed.length > 0) print(step, ...printed);
  return step.done(status);
}

function capture(step: Step, changes: Partial<Frame>, command: Command | List, state: State, waits: boolean): Value[] {
  const stdout: Capture = { tainted: false };
  return fork(step, { ...changes, stdout }, (frame, states) => execute(frame, command, states), state, waits).printed;
}

export function substituteCommand(step: Step, body: List, source: Source): Value {
  step.substituted = true;
  const value = step.chooseValue(capture(step, { source }, body, withOptions(step.state, 0, Option.errexit), true));
  const pieces = value.map((piece) => (typeof piece === "string" ? piece.replaceAll("\0", "") : piece));
  const last = pieces.at(-1);
  if (typeof last !== "string") return concat([pieces]);
  let end = last.length;
  while (last[end - 1] === "\n") end--;
  return concat([pieces.slice(0, -1), known(last.slice(0, end))]);
}

/** Gives the path that stands for the pipe. */
export function substituteProcess(step: Step, { direction, body }: ProcessSubstitution, source: Source): string {
  step.pipes ??= new Map();
  const path = `/dev/fd/${63 + step.pipes.size}`;
  if (direction === ">") taint(step.frame.stdout);
  const stdin: Input = direction === ">" ? { values: [UNKNOWN] } : step.frame.stdin;
  step.pipes.set(path, capture(step, { source, stdin }, body, withOptions(step.state, 0, Option.errexit), false));
  return path;
}

export function runPipeline(step: Step, { stages }: Pipeline): Outcome {
  const { analysis, frame } = step;
  const [firstEffect, aliases] = [analysis.effects.length, analysis.disk.aliasCount];
  let stdin = frame.stdin;
  for (const stage of stages.slice(0, -1)) stdin = { values: capture(step, { stdin }, stage, step.state, false) };
  const last = stages.at(-1);
  const body: Body = (inner, states) => (last ? execute(inner, last, states) : NOWHERE);
  const inPlace = step.state.options & Option.lastpipe ? body({ ...frame, stdin }, [step.state]) : NOWHERE;
  if (inPlace !== NOWHERE) analysis.repeated = true;
  runChild(step, { stdin }, body);
  if (analysis.disk.aliasCount !== aliases) markConcurrent(step, firstEffect);
  const states = settle(analysis.budget, joinOutcomes(analysis.budget, inPlace, step.done()));
  return { ok: states, fail: states };
}

export function runBackground(step: Step, { command, span }: Background): Outcome {
  const firstEffect = step.analysis.effects.length;
  taint(step.frame.stdout);
  // A coprocess reads whatever the shell later writes to it.
  const coprocess = step.frame.source.text.startsWith("coproc", span.start);
  const stdin: Input = coprocess ? { values: [UNKNOWN] } : { ...step.frame.stdin, maybeNone: true };
  fork(step, { stdin }, (frame, states) => execute(frame, command, states), step.state, false);
  markConcurrent(step, firstEffect);
  return step.done(true);
}

function markConcurrent({ analysis }: Step, firstEffect: number): void {
  analysis.budget.spendCharacters(analysis.effects.length - firstEffect);
  for (const effect of analysis.effects.slice(firstEffect)) if ("target" in effect) analysis.background.push(effect);
}
