import type { NamedInvocation } from "../invocation.ts";
import { join, joinOutcomes, type Outcome, UNREACHABLE } from "../state.ts";
import type { Step } from "../step.ts";
import { type Field, fieldText } from "../value.ts";

function statusOf(args: readonly Field[]): boolean | undefined {
  const text = fieldText(args[0]) ?? "";
  return args.length === 1 && /^\d{1,9}$/.test(text) ? Number(text) % 256 === 0 : undefined;
}

export function exit(step: Step, { args }: NamedInvocation): Outcome {
  const { process } = step.frame;
  process.exits = joinOutcomes(step.analysis.budget, process.exits, step.done(statusOf(args)));
  // With too many arguments, or `--help`, bash stays.
  const stays = args.length > 1 || args[0]?.many || fieldText(args[0]) === "--help";
  return stays ? step.done(false) : UNREACHABLE;
}

export function returnFromFunction(step: Step, { args }: NamedInvocation): Outcome {
  const { call } = step.frame;
  if (!call) return step.done(false);
  call.returns = joinOutcomes(step.analysis.budget, call.returns, step.done(statusOf(args)));
  if (args.length > 1) step.mayAbort();
  return fieldText(args[0]) === "--help" ? step.done(false) : UNREACHABLE;
}

/** `break` and `continue`. */
export function breakLoop(step: Step, { name, args }: NamedInvocation): Outcome {
  const { budget } = step.analysis;
  const text = args.length === 0 ? "1" : (fieldText(args[0]) ?? "");
  const levels = args.length <= 1 && /^[1-9]\d*$/.test(text) ? Number(text) : undefined;
  let level = 1;
  for (let loop = step.frame.loop; loop; loop = loop.outer, level++) {
    if (levels !== undefined && level < levels && loop.outer) continue;
    if (name === "break" || levels === undefined) loop.breaks = join(budget, loop.breaks, [step.state]);
    if (name === "continue") loop.continues = join(budget, loop.continues, [step.state]);
    if (levels !== undefined) return UNREACHABLE;
  }
  // Outside a loop it does nothing, but in a subshell within a loop it may end the subshell.
  step.mayAbort();
  return step.done();
}
