import type { Analysis } from "./analysis.ts";
import { runText } from "./scripts.ts";
import { join, joinOutcomes, type Outcome, type State, type States, statesAfter, UNREACHABLE } from "./state.ts";
import type { Frame } from "./step.ts";

export const trapName = (condition: string): string => `trap ${condition}`;

const EXIT = trapName("EXIT");

export function clearExitTrap(analysis: Analysis, state: State): State {
  const set = analysis.get(state.scripts, EXIT).some(Boolean);
  return set ? { ...state, scripts: analysis.set(state.scripts, EXIT, [undefined]) } : state;
}

/** The states after the handlers that are set for `name`. */
function fire(frame: Frame, name: string, states: States): States {
  const { analysis } = frame;
  let after: States = [];
  for (const state of states) {
    for (const script of analysis.get(state.scripts, name)) {
      if (!script) continue;
      analysis.repeated = true;
      const handler = { ...frame, running: [...frame.running, "trap"], tested: true };
      after = join(analysis.budget, after, statesAfter(analysis.budget, runText(handler, script, [state])));
    }
  }
  return after;
}

export function runExitTrap(frame: Frame, ended: Outcome): Outcome {
  if (!frame.analysis.slots.has(EXIT)) return ended;
  const { budget } = frame.analysis;
  const process = { ...frame.process, exits: UNREACHABLE };
  const after = fire({ ...frame, process }, EXIT, statesAfter(budget, ended));
  return joinOutcomes(budget, joinOutcomes(budget, ended, { ok: after, fail: after }), process.exits);
}

/** A signal, `ERR`, `DEBUG` or `RETURN` may run its handler after any command. */
export function runOtherTraps(frame: Frame, result: Outcome): Outcome {
  const { signals, budget } = frame.analysis;
  if (signals.size === 0 || frame.running.includes("trap")) return result;
  let { ok, fail } = result;
  budget.spendElements(signals.size * 4);
  for (const name of signals) {
    const afterOk = join(budget, ok, fire(frame, name, ok));
    fail = ok === fail ? afterOk : join(budget, fail, fire(frame, name, fail));
    ok = afterOk;
  }
  return { ok, fail };
}
