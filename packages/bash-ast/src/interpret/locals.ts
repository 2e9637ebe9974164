import type { Analysis } from "./analysis.ts";
import type { Alternatives } from "./slots.ts";
import { Attribute, type State, type Variable } from "./state.ts";
import type { Step } from "./step.ts";
import { assigned, withVariable } from "./variables.ts";

const savedName = (depth: number, name: string): string => `saved ${depth} ${name}`;

/** Remembers the variable as it is, for `restoreLocals`. False if it was local already. */
export function makeLocal(step: Step, name: string): boolean {
  const { call } = step.frame;
  if (!call?.depth || assigned(step, savedName(call.depth, name))) return false;
  call.locals.add(name);
  const saved = step.analysis
    .get(step.state.variables, name)
    .map((old) => old ?? { items: [], attributes: Attribute.absent });
  step.state = withVariable(step.analysis, step.state, savedName(call.depth, name), saved);
  return true;
}

/** What a local variable hides, if it belongs to the function at `depth`. */
export function shadowedBy(analysis: Analysis, state: State, depth: number, name: string): Alternatives<Variable> {
  return analysis
    .get(state.variables, savedName(depth, name))
    .flatMap((saved) => (saved ? [saved.attributes & Attribute.absent ? undefined : saved] : []));
}

/** Whether the variable may be local to any function in progress. */
export function isLocal({ analysis, state, frame }: Step, name: string): boolean {
  const depths = Array.from({ length: frame.call?.depth ?? 0 }, (_, index) => index + 1);
  return depths.some((depth) => shadowedBy(analysis, state, depth, name).length > 0);
}

export function restoreLocals(analysis: Analysis, state: State, depth: number, names: Iterable<string>): State {
  let restored = state;
  for (const name of names) {
    const maybeGlobal = analysis.get(state.variables, savedName(depth, name)).includes(undefined);
    const entry = [
      ...shadowedBy(analysis, state, depth, name),
      ...(maybeGlobal ? analysis.get(state.variables, name) : []),
    ];
    restored = withVariable(analysis, restored, name, [...new Set(entry)]);
    restored = withVariable(analysis, restored, savedName(depth, name), [undefined]);
  }
  return restored;
}
