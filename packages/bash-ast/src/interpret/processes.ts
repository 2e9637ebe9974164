import type { Background, Command, List, Pipeline, ProcessSubstitution } from "../syntax/tree.ts";
import {
  joinOutcomes,
  mergeContents,
  mergeFolders,
  Option,
  type Outcome,
  type Source,
  type State,
  type States,
  statesAfter,
  UNREACHABLE,
  withOptions,
} from "./state.ts";
import type { Capture, Frame, Input, Process, Status, Step } from "./step.ts";
import { addUnknownText, print, printedIn, withNothingPrinted } from "./streams.ts";
import { clearExitTrap, runExitTrap } from "./traps.ts";
import { concat, known, UNKNOWN, type Value } from "./value.ts";

type Body = (frame: Frame, states: States) => Outcome;

/** What is left of a process: its status, and what it may have printed. */
interface Ending {
  status: Status;
  printed: Value[];
}

/** Runs `body` as a process to its end, and gives the states that it ends in. */
export function runProcess(frame: Frame, states: States, body: Body): Outcome {
  const { budget } = frame.analysis;
  const finished = body(frame, states);
  return runExitTrap(frame, joinOutcomes(budget, finished, frame.process.exits));
}

function statusOf({ ok, fail }: Outcome): Status {
  const weight = ([state]: States): number => (!state ? 0 : state.options & Option.unlikely ? 1 : 2);
  const [success, failure] = [weight(ok), weight(fail)];
  return success === failure ? undefined : { ok: success > failure, sure: success === 0 || failure === 0 };
}

type Concurrency = Process["concurrent"];

/** Runs `body` in a child process. Of its changes to the state only those on the disk last, if the shell waits for it. */
function fork(step: Step, changes: Partial<Frame>, body: Body, state: State, beside?: Concurrency): Ending {
  const { analysis } = step;
  const outer = { ...step.frame, ...changes };
  const concurrent = outer.process.concurrent === "background" ? "background" : (beside ?? outer.process.concurrent);
  const process: Process = { exits: UNREACHABLE, aborted: [], capture: outer.stdout, concurrent };
  // `return`, `break` and `continue` end the child, or do nothing in it.
  const call = outer.call && { ...outer.call, returns: UNREACHABLE };
  const frame: Frame = { ...outer, process, call, loop: undefined };
  const start = clearExitTrap(analysis, withNothingPrinted(analysis, state));
  const ended = runProcess(frame, [start], (inner, states) => {
    const finished = body(inner, states);
    return joinOutcomes(analysis.budget, finished, call?.returns ?? UNREACHABLE);
  });
  const status = statusOf(ended);
  const ends = statesAfter(analysis.budget, ended);
  if (!beside && ends.length > 0) {
    const { budget } = analysis;
    const folders = ends.map((end) => end.folders).reduce((left, right) => mergeFolders(budget, left, right));
    const contents = ends.map((end) => end.contents).reduce((left, right) => mergeContents(budget, left, right));
    if (folders !== step.state.folders || contents !== step.state.contents)
      step.state = { ...step.state, folders, contents };
  }
  if (!frame.stdout || frame.stdout.file !== undefined) return { status, printed: [] };
  const printed = ends.flatMap((end) => printedIn(analysis, end));
  return { status, printed: frame.stdout.hasUnknownText || printed.length === 0 ? [UNKNOWN] : printed };
}

/** Runs a child that prints where its parent does. */
export function runChild(step: Step, changes: Partial<Frame>, body: Body): Outcome {
  const { status, printed } = fork(step, changes, body, step.state);
  if (printed.length > 0) print(step, ...printed);
  return step.end(status);
}

function capture(
  step: Step,
  changes: Partial<Frame>,
  command: Command | List,
  state: State,
  beside?: Concurrency,
): Ending {
  const stdout: Capture = { hasUnknownText: false };
  return fork(
    step,
    { ...changes, stdout },
    (frame, states) => step.interpreter.execute(frame, command, states),
    state,
    beside,
  );
}

export function substituteCommand(step: Step, body: List, source: Source): Value {
  const { status, printed } = capture(step, { source }, body, withOptions(step.state, 0, Option.errexit));
  step.substitutionStatus = status;
  const value = step.chooseValue(printed);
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
  if (direction === ">") addUnknownText(step.frame.stdout);
  const stdin: Input = direction === ">" ? { values: [UNKNOWN], writers: step.frame.stdin.writers } : step.frame.stdin;
  const firstEffect = step.analysis.effects.length;
  const state = withOptions(step.state, 0, Option.errexit);
  const { printed } = capture(step, { source, stdin }, body, state, direction === ">" ? "background" : "pipeline");
  step.pipes.set(path, { values: printed, writers: writersSince(step, firstEffect, stdin) });
  return path;
}

/** The commands that fed `input`, and those recorded since `firstEffect`. */
function writersSince({ analysis }: Step, firstEffect: number, { writers = [] }: Input): Input["writers"] {
  const runs = analysis.effects.slice(firstEffect).filter((effect) => effect.kind === "run");
  analysis.budget.spendElements(writers.length + analysis.effects.length - firstEffect);
  return [...writers, ...runs.map(({ pipedFrom: _, ...run }) => run)];
}

export function runPipeline(step: Step, { stages }: Pipeline): Outcome {
  const { analysis, frame } = step;
  const [firstEffect, aliases] = [analysis.effects.length, analysis.disk.aliasCount];
  let stdin = frame.stdin;
  for (const stage of stages.slice(0, -1)) {
    const before = analysis.effects.length;
    const { printed } = capture(step, { stdin }, stage, step.state, "pipeline");
    stdin = { values: printed, writers: writersSince(step, before, stdin) };
  }
  const last = stages.at(-1);
  const body: Body = (inner, states) => (last ? step.interpreter.execute(inner, last, states) : UNREACHABLE);
  if (frame.shell.name === "zsh") {
    // zsh runs the last stage itself.
    const result = body({ ...frame, stdin, tested: true }, [step.state]);
    if (analysis.disk.aliasCount !== aliases) markConcurrent(step, firstEffect);
    const isLastStatus = !(step.state.options & (Option.pipefail | Option.sourced));
    return isLastStatus ? result : { ok: result.ok, fail: statesAfter(analysis.budget, result) };
  }
  const inPlace = step.state.options & Option.lastpipe ? body({ ...frame, stdin }, [step.state]) : UNREACHABLE;
  if (inPlace !== UNREACHABLE) analysis.repeated = true;
  const lastStage = runChild(step, { stdin }, body);
  if (analysis.disk.aliasCount !== aliases) markConcurrent(step, firstEffect);
  if (!(step.state.options & (Option.lastpipe | Option.pipefail | Option.sourced))) return lastStage;
  const states = statesAfter(analysis.budget, joinOutcomes(analysis.budget, inPlace, step.done()));
  return { ok: states, fail: states };
}

export function runBackground(step: Step, { command, span }: Background): Outcome {
  const firstEffect = step.analysis.effects.length;
  addUnknownText(step.frame.stdout);
  // A coprocess reads whatever the shell later writes to it.
  const coprocess = step.frame.source.text.startsWith("coproc", span.start);
  const stdin: Input = coprocess ? { values: [UNKNOWN] } : { ...step.frame.stdin, maybeNone: true };
  fork(step, { stdin }, (frame, states) => step.interpreter.execute(frame, command, states), step.state, "background");
  markConcurrent(step, firstEffect);
  return step.done(true);
}

function markConcurrent({ analysis }: Step, firstEffect: number): void {
  analysis.budget.spendCharacters(analysis.effects.length - firstEffect);
  for (const effect of analysis.effects.slice(firstEffect)) if ("target" in effect) analysis.background.push(effect);
}
