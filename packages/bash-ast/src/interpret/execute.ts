import type { AndOr, Case, Command, FunctionDefinition, If, List, Redirect } from "../syntax/tree.ts";
import { patternMatches, testConditional } from "./conditions.ts";
import { supports } from "./dialects/dialect.ts";
import { evaluate } from "./expand/arithmetic.ts";
import { expandSegments, expandValue, patternOf } from "./expand/strings.ts";
import { runArithmeticFor, runFor, runWhile } from "./loops.ts";
import { runBackground, runChild, runPipeline } from "./processes.ts";
import { withRedirects } from "./redirects.ts";
import { runSimple } from "./simple.ts";
import { join, joinOutcomes, Option, type Outcome, outcome, type States, statesAfter, UNREACHABLE } from "./state.ts";
import { explore, type Frame, type Step } from "./step.ts";
import { textOf } from "./value.ts";

/** Interprets a command in each of the states. Jumps such as `exit` and `break` leave through the frame. */
export function execute(frame: Frame, command: Command | List, states: States): Outcome {
  if (states.length === 0) return UNREACHABLE;
  const { budget } = frame.analysis;
  budget.enter();
  budget.spendElements(4);
  const redirected = command.kind !== "simple" && "redirects" in command && command.redirects.length > 0;
  const result = redirected ? runRedirected(frame, command, states) : dispatch(frame, command, states);
  budget.leave();
  return result;
}

function runRedirected(frame: Frame, command: Command & { redirects: Redirect[] }, states: States): Outcome {
  return explore(frame, states, frame.source.locate(command.span), (step) =>
    withRedirects(step, command.redirects, (inner) => dispatch(inner, command, [step.state])),
  );
}

function dispatch(frame: Frame, command: Command | List, states: States): Outcome {
  const leaf = (body: (step: Step) => Outcome): Outcome =>
    exitOnError(frame, explore(frame, states, frame.source.locate(command.span), body), command.kind === "simple");
  switch (command.kind) {
    case "list":
      return runList(frame, command, states);
    case "simple":
      return leaf((step) => runSimple(step, command));
    case "and-or":
      return runAndOr(frame, command, states);
    case "pipeline": {
      const [only] = command.stages;
      const inner = command.negated ? { ...frame, tested: true } : frame;
      let result: Outcome = { ok: states, fail: [] };
      if (command.stages.length > 1) {
        result = exitOnError(
          inner,
          explore(inner, states, frame.source.locate(command.span), (step) => runPipeline(step, command)),
        );
      } else if (only) result = execute(inner, only, states);
      return command.negated ? { ok: result.fail, fail: result.ok } : result;
    }
    case "background":
      return leaf((step) => runBackground(step, command));
    case "subshell":
      return leaf((step) => runChild(step, {}, (inner, start) => execute(inner, command.body, start)));
    case "group":
      return runList(frame, command.body, states);
    case "if":
      return runIf(frame, command, states);
    case "while":
      return runWhile(frame, command, states);
    case "for":
      return runFor(frame, command, states);
    case "arithmetic-for":
      return runArithmeticFor(frame, command, states);
    case "case":
      return runCase(frame, command, states);
    case "function":
      return leaf((step) => define(step, command));
    case "conditional":
      return leaf((step) => testConditional(step, command.words));
    case "arithmetic-command":
      return leaf((step) => {
        const number = evaluate(step, expandValue(step, command.expression));
        return step.done(number === undefined ? undefined : number !== 0n);
      });
    case "unparsed":
      return { ok: states, fail: states };
  }
}

/** `set -e`. Before bash 4.1, only a simple command is sure to end the shell. */
function exitOnError(frame: Frame, result: Outcome, isSimple = false): Outcome {
  if (frame.tested || !result.fail.some(({ options }) => options & Option.errexit)) return result;
  const exiting = result.fail.filter(({ options }) => options & Option.errexit);
  frame.process.exits = joinOutcomes(frame.analysis.budget, frame.process.exits, { ok: [], fail: exiting });
  if (!isSimple && !supports(frame.shell, { bash: 401, zsh: true })) return result;
  return { ok: result.ok, fail: result.fail.filter(({ options }) => !(options & Option.errexit)) };
}

function runList(frame: Frame, { commands }: List, states: States): Outcome {
  let result: Outcome = { ok: states, fail: [] };
  for (const command of commands) result = execute(frame, command, statesAfter(frame.analysis.budget, result));
  return result;
}

function runAndOr(frame: Frame, { first, rest }: AndOr, states: States): Outcome {
  const { budget } = frame.analysis;
  const tested = { ...frame, tested: true };
  let result = execute(tested, first, states);
  for (const [index, { operator, command }] of rest.entries()) {
    const next = execute(
      index < rest.length - 1 ? tested : frame,
      command,
      operator === "&&" ? result.ok : result.fail,
    );
    result =
      operator === "&&"
        ? { ok: next.ok, fail: join(budget, result.fail, next.fail) }
        : { ok: join(budget, result.ok, next.ok), fail: next.fail };
  }
  return result;
}

function runIf(frame: Frame, { branches, otherwise }: If, states: States): Outcome {
  const { budget } = frame.analysis;
  let result = UNREACHABLE;
  let remaining = states;
  for (const { condition, body } of branches) {
    const { ok, fail } = execute({ ...frame, tested: true }, condition, remaining);
    result = joinOutcomes(budget, result, execute(frame, body, ok));
    remaining = fail;
  }
  return joinOutcomes(budget, result, otherwise ? execute(frame, otherwise, remaining) : { ok: remaining, fail: [] });
}

function runCase(frame: Frame, { subject, items, span }: Case, states: States): Outcome {
  const { budget } = frame.analysis;
  const place = frame.source.locate(span);
  return explore(frame, states, place, (outer) => {
    const text = textOf(expandValue(outer, subject));
    let result = UNREACHABLE;
    let unmatched: States = [outer.state];
    let fallingThrough: States = [];
    for (const { patterns, body, terminator } of items) {
      let matched = fallingThrough;
      for (const word of patterns) {
        const { ok, fail } = explore(frame, unmatched, place, (step) => {
          const pattern = patternOf(expandSegments(step, word));
          if (pattern === "*") return step.done(true);
          return step.done(patternMatches(step, pattern, text));
        });
        matched = join(budget, matched, ok);
        unmatched = fail;
      }
      const ran = execute(frame, body, matched);
      fallingThrough = terminator === ";&" ? statesAfter(budget, ran) : [];
      if (terminator === ";;&") unmatched = join(budget, unmatched, statesAfter(budget, ran));
      if (terminator === ";;" || !terminator || body === items.at(-1)?.body) result = joinOutcomes(budget, result, ran);
    }
    const resumed = items.some(({ terminator }) => terminator === ";;&");
    return joinOutcomes(budget, result, { ok: unmatched, fail: resumed ? unmatched : [] });
  });
}

function define(step: Step, { name, body }: FunctionDefinition): Outcome {
  const { analysis, state } = step;
  const old = analysis.get(state.functions, name);
  const exported = (state.options & Option.allexport) !== 0 || old.some((earlier) => earlier?.exported);
  const defined = { body, source: step.frame.source, exported };
  const kept = analysis.readonlyFunctions.has(name) ? old : [];
  return outcome({ ...state, functions: analysis.set(state.functions, name, [...kept, defined]) }, true);
}
