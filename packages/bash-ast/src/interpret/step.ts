import type { PathSet, RunEffect, Shell } from "../effects.ts";
import type { Span } from "../syntax/tree.ts";
import type { Analysis } from "./analysis.ts";
import { readsDifferently } from "./dialects/dialect.ts";
import type { Interpreter } from "./interpreter.ts";
import {
  join,
  joinOutcomes,
  MAX_ALTERNATIVES,
  Option,
  type Outcome,
  outcome,
  type Source,
  type State,
  type States,
  UNREACHABLE,
  withOptions,
} from "./state.ts";
import { generalize, type Value } from "./value.ts";

/** What a command reads on standard input. */
export interface Input {
  /** What it may hold; undefined for `/dev/null`, which is the shell's own input. */
  values: readonly Value[] | undefined;
  /** It may also be no pipe or file at all, which makes programs such as `rg` search the folder instead. */
  maybeNone?: boolean;
  /** What earlier commands may have taken from it. */
  consumed?: "lines" | "bytes";
  /** The `choices` of the only command that has consumed from it, whose other replays find it whole. */
  soleConsumer?: object | undefined;
  span?: Span;
  /** It is a file that no download has touched. */
  isLocalFile?: boolean;
  /** The commands that write to it, and those that write to them. */
  writers?: RunEffect["pipedFrom"];
  /** The command whose own redirect opened it. */
  opener?: Step;
  /** Set by the first `read`: its process, and how many inputs were read before this one. */
  reader?: { process: Process; serial: number };
  /** Something other than that process's `read` may have taken lines from it. */
  shared?: boolean;
}

/** A pipe, substitution or file that collects standard output. */
export interface Capture {
  /** Something may have been written to it that the states do not record. */
  hasUnknownText: boolean;
  file?: string;
}

export interface Loop {
  breaks: States;
  continues: States;
  outer: Loop | undefined;
}

export interface FunctionCall {
  returns: Outcome;
  locals: Set<string>;
  depth: number;
}

export interface Process {
  exits: Outcome;
  /** States in which an error drops the rest of the current top-level command. */
  aborted: States;
  /** The capture whose text this process's states record. */
  capture: Capture | undefined;
  /** The shell goes on beside it: up to the end of a pipeline, or for good. */
  concurrent?: "pipeline" | "background" | undefined;
}

/** Where a command stands: what its descriptors lead to, and where its jumps land. */
export interface Frame {
  readonly analysis: Analysis;
  readonly source: Source;
  readonly shell: Shell;
  readonly process: Process;
  readonly stdin: Input;
  readonly stdout: Capture | undefined;
  /** What the descriptors above 2 hold, where that is known. */
  readonly inputs: ReadonlyMap<number, Input> | undefined;
  readonly loop: Loop | undefined;
  readonly call: FunctionCall | undefined;
  /** Its status is tested, so `set -e` does not apply. */
  readonly tested: boolean;
  /** A redirect connects it to the network. */
  readonly networked: boolean;
  /** The traps and aliases being run, which do not fire again. */
  readonly running: readonly string[];
}

/** How a process ends: surely so, or only as expected. Undefined if it may end either way. */
export type Status = { ok: boolean; sure: boolean } | undefined;

const SUCCESS: Status = { ok: true, sure: true };

interface Choice {
  taken: number;
  count: number;
}

/**
 * One way through one command. Code that meets several possibilities calls `choose` and goes on as if there were
 * one; `explore` then replays the command until every combination has had its turn.
 */
export class Step {
  /** Replaced once the command's redirects are in place. */
  frame: Frame;
  readonly analysis: Analysis;
  /** In the outermost source. */
  readonly span: Span;
  /** There were too many combinations, so values are generalized rather than chosen among. */
  readonly generalizing: boolean;
  state: State;
  /** That of the last command substitution, which an assignment ends with. */
  substitutionStatus: Status = SUCCESS;
  /** How a test of a file is expected to come out. */
  expected: boolean | undefined;
  /** The folder that `-d` asked about, and the status which shows that it is there. */
  testedFolder: { path: string; when: boolean } | undefined;
  /** The globs expanded so far, whose listing of names is yet to be recorded. */
  globs: { paths: PathSet; span: Span }[] | undefined;
  /** What each `<(…)` prints, by the path that stands for it. */
  pipes: Map<string, { values: readonly Value[]; writers: Input["writers"] }> | undefined;
  /** Shared by the replays of one command. */
  readonly choices: Choice[];
  private position = 0;
  private remembered: Map<object, number> | undefined;

  constructor(frame: Frame, state: State, span: Span, choices: Choice[], generalizing: boolean) {
    this.frame = frame;
    this.analysis = frame.analysis;
    this.state = state;
    this.span = span;
    this.choices = choices;
    this.generalizing = generalizing;
  }

  get interpreter(): Interpreter {
    return this.analysis.interpreter;
  }

  /** Asking again with the same `subject` gives the same answer. */
  choose<T>(options: readonly T[], subject?: object): T | undefined {
    if (options.length <= 1) return options[0];
    const earlier = subject && this.remembered?.get(subject);
    if (earlier !== undefined) return options[earlier];
    const choice = this.choices[this.position] ?? { taken: 0, count: options.length };
    this.choices[this.position++] = choice;
    choice.count = Math.max(choice.count, options.length);
    const taken = Math.min(choice.taken, options.length - 1);
    if (subject) this.remembered = (this.remembered ?? new Map()).set(subject, taken);
    return options[taken];
  }

  either(): boolean {
    return this.choose([true, false]) === true;
  }

  chooseValue(values: readonly Value[]): Value {
    return (
      (values.length > (this.generalizing ? 1 : MAX_ALTERNATIVES) ? undefined : this.choose(values)) ??
      generalize(values)
    );
  }

  done(status?: boolean): Outcome {
    return outcome(this.state, status);
  }

  /** The other status is judged too, but forgotten where the ways meet. */
  expect(status: boolean): Outcome {
    const [likely, unlikely] = [[this.state], [withOptions(this.state, Option.unlikely)]];
    return status ? { ok: likely, fail: unlikely } : { ok: unlikely, fail: likely };
  }

  end(status: Status): Outcome {
    return status && !status.sure ? this.expect(status.ok) : this.done(status?.ok);
  }

  unresolved(reason: string): void {
    this.analysis.unresolved(this.span, reason);
  }

  /** Reports something that this shell does not read as the interpreter does. */
  differs(what: string): void {
    this.unresolved(readsDifferently(this.frame.shell, what));
  }

  /** Notes that an error here may end the shell, or skip to its next top-level command. */
  mayAbort(): void {
    const { process } = this.frame;
    process.aborted = join(this.analysis.budget, process.aborted, [this.state]);
    process.exits = joinOutcomes(this.analysis.budget, process.exits, this.done(false));
  }
}

/** Runs `body` for each state and each combination of its choices, and joins the outcomes. */
export function explore(frame: Frame, states: States, span: Span, body: (step: Step) => Outcome): Outcome {
  const { analysis } = frame;
  if (states.length > 1) analysis.repeated = true;
  let result = UNREACHABLE;
  for (const state of states) {
    let choices: Choice[] = [];
    for (let turn = 0; ; turn++) {
      analysis.budget.step();
      if (turn === MAX_ALTERNATIVES) choices = [];
      const step = new Step(frame, state, span, choices, turn >= MAX_ALTERNATIVES);
      result = joinOutcomes(analysis.budget, result, body(step));
      if (!advance(choices)) break;
      analysis.repeated = true;
    }
  }
  return result;
}

function advance(choices: Choice[]): boolean {
  for (let last = choices.at(-1); last; last = choices.at(-1)) {
    if (++last.taken < last.count) return true;
    choices.pop();
  }
  return false;
}
