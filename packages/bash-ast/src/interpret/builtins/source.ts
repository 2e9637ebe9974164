import type { PartialText } from "../../effects.ts";
import { pathsOf } from "../arguments.ts";
import { scriptsIn } from "../contents.ts";
import { DOWNLOADED_CODE, isDownloaded } from "../downloads.ts";
import { alteredBy } from "../environment.ts";
import { spellOut } from "../expand/globs.ts";
import { POSITIONAL } from "../inherited.ts";
import { type NamedInvocation, recordRun } from "../invocation.ts";
import { runText, runTopLevel } from "../scripts.ts";
import { followFile } from "../sourced.ts";
import { joinOutcomes, mapStates, Option, type Outcome, UNREACHABLE, withOptions } from "../state.ts";
import type { Frame, FunctionCall, Step } from "../step.ts";
import { print, wholeInput } from "../streams.ts";
import { ANY_ITEMS, type Field, fieldText, textOf, UNKNOWN, type Value } from "../value.ts";
import { positional, put, withVariable } from "../variables.ts";
import { scriptPlaces } from "../written-scripts.ts";
import { readOptions } from "./builtin.ts";
import { computed } from "./dispatch.ts";

export function source(step: Step, call: NamedInvocation): Outcome {
  const { analysis } = step;
  const { flags, operands } = readOptions(call.args);
  const [file, ...args] = operands.flatMap((field, index) => (index === 0 ? spellOut(step, field) : field));
  if (flags.includes("p")) step.unresolved("`source -p` looks for its file in other folders");
  const text = fieldText(file);
  const action = text === undefined ? undefined : [call.name, text];
  const spellings: PartialText[] = [];
  const index = analysis.effects.length;
  recordRun(step, call, {
    spellings,
    role: "program",
    readOnly: false,
    interpreter: true,
    action,
    alteredBy: alteredBy(analysis, step.state),
  });
  if (!file) return step.done(false);
  const input = text === "/dev/stdin" || text === "/dev/fd/0" ? wholeInput(step) : undefined;
  if (text === "/dev/null") return step.done();
  const target = pathsOf(step, file);
  const piped = /^\/(?:dev|proc)\//.test(text ?? "");
  if (!piped) analysis.touch({ kind: "read", span: file.span, target, program: call.name });
  const streamed = input ?? step.chooseValue(step.pipes?.get(text ?? "")?.values ?? [UNKNOWN]);
  const written = (): (Value | undefined)[] =>
    scriptPlaces(step, file, target).flatMap((place) => scriptsIn(step, place, false));
  const content = piped || target.kind === "unknown" ? streamed : step.choose(written());
  const script = content && textOf(content);
  if (script !== undefined) {
    const span = (input && step.frame.stdin.span) || file.span;
    return runSourced(step, file, args, (frame) => runText(frame, { text: script, span }, [step.state]));
  }
  const run = (text: string): Outcome =>
    runSourced(step, file, args, (frame) =>
      runTopLevel({ ...frame, source: { text, locate: () => file.span, onDisk: true } }, analysis.tree(text), [
        step.state,
      ]),
    );
  if (!content && isDownloaded(analysis, target)) return computed(step, DOWNLOADED_CODE);
  const followed = content ? undefined : followFile(step, file, target, run, spellings);
  if (followed?.isHarmless)
    Object.assign(analysis.effects[index] ?? {}, { role: "plumbing", readOnly: true, interpreter: undefined });
  if (followed) return followed.outcome;
  step.state = withOptions(step.state, Option.sourced);
  analysis.disk.mayHaveChanged = true;
  if (content) return computed(step, `the script given to \`${call.name}\` is computed`);
  print(step, UNKNOWN);
  return step.done();
}

/** `return` ends a sourced script, and arguments last only while it runs, unless it sets others. */
function runSourced(step: Step, file: Field, args: readonly Field[], run: (frame: Frame) => Outcome): Outcome {
  const { analysis, frame } = step;
  const [callers, sources] = [POSITIONAL, "BASH_SOURCE"].map((name) => analysis.get(step.state.variables, name));
  const given = positional(args);
  if (args.length > 0) put(step, POSITIONAL, given);
  put(step, "BASH_SOURCE", positional([file, ...ANY_ITEMS]));
  const call: FunctionCall = { locals: new Set(), depth: 0, ...frame.call, returns: UNREACHABLE };
  analysis.budget.enter();
  const finished = run({ ...frame, call });
  analysis.budget.leave();
  return mapStates(joinOutcomes(analysis.budget, finished, call.returns), (state) => {
    const left = withVariable(analysis, state, "BASH_SOURCE", sources ?? []);
    const others = analysis.get(state.variables, POSITIONAL).filter((variable) => variable !== given);
    return args.length > 0 ? withVariable(analysis, left, POSITIONAL, [...(callers ?? []), ...others]) : left;
  });
}
