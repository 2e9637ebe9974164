import type { ArithmeticFor, For, While, Word } from "../syntax/tree.ts";
import { evaluate } from "./expand/arithmetic.ts";
import { expandValue } from "./expand/strings.ts";
import { expandWords } from "./expand/words.ts";
import { recordListings } from "./files.ts";
import { POSITIONAL } from "./inherited.ts";
import { join, joinOutcomes, type Outcome, type States, statesAfter, UNREACHABLE } from "./state.ts";
import { explore, type Frame, type Loop } from "./step.ts";
import { EMPTY, generalize, type Item, NUMBER, UNKNOWN, type Value } from "./value.ts";
import { assign, variableOf } from "./variables.ts";

/** Passes that are followed one by one while the loop is sure to go on. */
const EXACT_PASSES = 32;
/** Passes after which a working directory that keeps changing is taken as unknown. */
const WANDERING_PASSES = 16;
/** The longest list of numbers that `for` goes through one by one. */
const EXACT_NUMBERS = 64;

/** One pass: `again` are the states at the start of the next, and `out` those that leave the loop. */
type Pass = (states: States) => { again: States; out: States };

/** Repeats the pass until it reaches nothing new, and gives the states that leave. */
function fixedPoint(frame: Frame, loop: Loop, entry: States, pass: Pass): States {
  const { analysis } = frame;
  const { budget } = analysis;
  let states = entry;
  let exits: States = [];
  let joinedPasses = 0;
  for (let count = 0; states.length > 0; count++) {
    const { version } = analysis;
    const { again, out } = pass(states);
    exits = join(budget, exits, out);
    const exact =
      exits.length === 0 &&
      loop.breaks.length === 0 &&
      count < EXACT_PASSES &&
      !budget.runningLow &&
      joinedPasses === 0;
    const lost = joinedPasses >= WANDERING_PASSES;
    const next = lost
      ? again.map((state) => (states.some(({ cwd }) => cwd === state.cwd) ? state : { ...state, cwd: undefined }))
      : again;
    const joined = join(budget, states, next, joinedPasses >= (budget.runningLow ? 0 : 2));
    if (again.length === 0) return exits;
    if (joined === states && analysis.version === version) break;
    analysis.repeated = true;
    states = exact ? again : joined;
    if (!exact) joinedPasses++;
  }
  // An endless loop is ended by a signal, after which an EXIT trap runs.
  if (exits.length === 0 && loop.breaks.length === 0) {
    frame.process.exits = joinOutcomes(budget, frame.process.exits, { ok: [], fail: states });
  }
  return exits;
}

/** Gives `run` a way to run the body once, and adds the states that `break` leaves in. */
function looping(
  frame: Frame,
  run: (inner: Frame, loop: Loop, afterBody: (result: Outcome) => States) => States,
): Outcome {
  const { budget } = frame.analysis;
  const loop: Loop = { breaks: [], continues: [], outer: frame.loop };
  const exits = run({ ...frame, loop }, loop, (result) => {
    const states = join(budget, statesAfter(budget, result), loop.continues);
    loop.continues = [];
    return states;
  });
  const states = join(budget, exits, loop.breaks);
  return { ok: states, fail: states };
}

export function runWhile(frame: Frame, { condition, body, until }: While, states: States): Outcome {
  return looping(frame, (inner, loop, afterBody) =>
    fixedPoint(frame, loop, states, (start) => {
      const { ok, fail } = frame.analysis.interpreter.execute({ ...inner, tested: true }, condition, start);
      return {
        again: afterBody(frame.analysis.interpreter.execute(inner, body, until ? fail : ok)),
        out: until ? ok : fail,
      };
    }),
  );
}

export function runFor(frame: Frame, command: For, states: States): Outcome {
  const { analysis } = frame;
  const span = frame.source.locate(command.span);
  return explore(frame, states, span, (step) => {
    const listed = command.words ? expandWords(step, command.words) : variableOf(step, POSITIONAL).items;
    recordListings(step, []);
    const items = summarize(listed, analysis.budget.runningLow);
    analysis.repeated = true;
    if (command.select) frame.stdin.shared = true;
    return looping(frame, (inner, loop, afterBody) => {
      const pass = (start: States, values: readonly Value[]): States => {
        const bound = explore(inner, start, span, (each) => {
          if (command.select) assign(each, { name: "REPLY" }, UNKNOWN);
          assign(each, { name: command.variable }, each.chooseValue(values));
          return each.done(true);
        });
        return afterBody(frame.analysis.interpreter.execute(inner, command.body, bound.ok));
      };
      const repeat = (entry: States, values: readonly Value[]): States =>
        fixedPoint(frame, loop, entry, (start) => ({ again: pass(start, values), out: start }));
      if (command.select) return repeat([step.state], [EMPTY, ...items.map(({ value }) => value)]);
      let current: States = [step.state];
      for (const { value, many } of items) current = many ? repeat(current, [value]) : pass(current, [value]);
      return current;
    });
  });
}

/** Takes a long run of numbers as one item. */
function summarize(items: readonly Item[], runningLow: boolean): readonly Item[] {
  const long = items.length > (runningLow ? 2 : EXACT_NUMBERS);
  return long && generalize(items.map(({ value }) => value)) === NUMBER ? [{ value: NUMBER, many: true }] : items;
}

export function runArithmeticFor(frame: Frame, { header, body, span }: ArithmeticFor, states: States): Outcome {
  const [initial, condition, advance] = splitHeader(header);
  const run = (word: Word | undefined, start: States): Outcome =>
    explore(frame, start, frame.source.locate(span), (step) => {
      const value = expandValue(step, word);
      if (value.every((piece) => typeof piece === "string" && piece.trim() === "")) return step.done(true);
      const number = evaluate(step, value);
      return step.done(number === undefined ? undefined : number !== 0n);
    });
  const { budget } = frame.analysis;
  return looping(frame, (inner, loop, afterBody) =>
    fixedPoint(frame, loop, statesAfter(budget, run(initial, states)), (start) => {
      const { ok, fail } = run(condition, start);
      const advanced =
        ok.length > 0 ? run(advance, afterBody(frame.analysis.interpreter.execute(inner, body, ok))) : UNREACHABLE;
      return { again: statesAfter(budget, advanced), out: fail };
    }),
  );
}

function splitHeader(header: Word): Word[] {
  const words: Word[] = [{ ...header, parts: [] }];
  for (const part of header.parts) {
    const pieces = part.kind === "literal" ? part.text.split(";").map((text) => ({ ...part, text })) : [part];
    for (const [index, piece] of pieces.entries()) {
      if (index > 0 && words.length < 3) words.push({ ...header, parts: [] });
      words.at(-1)?.parts.push(piece);
    }
  }
  return words;
}
