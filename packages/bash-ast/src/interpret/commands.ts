import { entryFor } from "../programs/table.ts";
import { BUILTINS } from "./builtins/table.ts";
import { commandDifference } from "./dialects/commands.ts";
import { alteredBy } from "./environment.ts";
import { spellOut } from "./expand/globs.ts";
import { runProgram } from "./external.ts";
import { POSITIONAL } from "./inherited.ts";
import { type Invocation, type NamedInvocation, recordRun } from "./invocation.ts";
import { LIMITS, LimitReached } from "./limits.ts";
import { restoreLocals } from "./locals.ts";
import { runChild } from "./processes.ts";
import { joinOutcomes, mapStates, type Outcome, type ShellFunction, UNREACHABLE } from "./state.ts";
import { explore, type FunctionCall, type Step } from "./step.ts";
import { print } from "./streams.ts";
import { type Field, fieldText, UNKNOWN } from "./value.ts";
import { positional, withVariable } from "./variables.ts";

/** Looks the name up as bash does: functions, builtins, programs. */
export function invoke(step: Step, invocation: Invocation): Outcome {
  const [first, ...rest] = invocation.fields;
  const fields = first && fieldText(first) === undefined ? [...spellOut(step, first), ...rest] : invocation.fields;
  const name = fieldText(fields[0]);
  if (name === undefined) {
    step.unresolved("the name of the command is computed");
    print(step, UNKNOWN);
    return step.done();
  }
  const call: NamedInvocation = {
    fields,
    text: invocation.text,
    redirects: invocation.redirects,
    skip: invocation.skip,
    name,
    args: fields.slice(1),
  };
  const { analysis } = step;
  const defined = invocation.skip ? undefined : step.choose(analysis.get(step.state.functions, name));
  if (defined) {
    recordRun(step, call, { role: "plumbing", readOnly: true });
    return callFunction(step, defined, call.args);
  }
  const builtin = BUILTINS.get(name);
  const difference = invocation.skip !== "shell" && commandDifference(step.frame.shell, call, builtin !== undefined);
  if (difference) step.differs(difference);
  if (builtin && (invocation.skip !== "shell" || builtin.alsoProgram)) return builtin.run(step, call);
  const handler =
    invocation.skip === "shell"
      ? undefined
      : step.choose(analysis.get(step.state.functions, "command_not_found_handle"));
  if (handler && !step.frame.running.includes("handler") && step.either()) {
    const running = [...step.frame.running, "handler"];
    runChild(step, { running }, (frame, states) =>
      explore(frame, states, step.span, (inner) => callFunction(inner, handler, fields)),
    );
    return step.done();
  }
  // In another shell, any word that is not a well-known program may be a keyword, as `and` is in fish.
  if (step.frame.shell.name === "unknown" && !invocation.skip && !name.includes("/") && !entryFor(name))
    step.differs(`\`${name}\``);
  // An `activate` script has a branch for Git Bash, whose `cygpath` no other system has.
  if (name === "cygpath" && step.frame.source.onDisk && analysis.context.flavor !== "win32") {
    recordRun(step, call, { role: "program", readOnly: false, alteredBy: alteredBy(analysis, step.state) });
    return step.done(false);
  }
  const firstEffect = analysis.effects.length;
  const result = runProgram(step, call);
  // A program of the project's own environment may do anything, even when it is asked for its version.
  const run =
    analysis.disk.activatedPrograms.has(name) && analysis.effects.slice(firstEffect).find(({ kind }) => kind === "run");
  if (run) Object.assign(run, { role: "program", readOnly: false, onlyEdits: undefined });
  return result;
}

function callFunction(step: Step, { body, source }: ShellFunction, args: readonly Field[]): Outcome {
  const { analysis, frame } = step;
  const depth = (frame.call?.depth ?? 0) + 1;
  if (depth > LIMITS.recursion) {
    analysis.unresolved(step.span, new LimitReached("recursion").message, "limit");
    return step.done();
  }
  analysis.repeated = true;
  const call: FunctionCall = { returns: UNREACHABLE, locals: new Set(), depth };
  const callers = analysis.get(step.state.variables, POSITIONAL);
  const start = withVariable(analysis, step.state, POSITIONAL, [positional(args)]);
  const finished = step.interpreter.execute({ ...frame, source, call, loop: undefined }, body, [start]);
  return mapStates(joinOutcomes(analysis.budget, finished, call.returns), (state) =>
    withVariable(analysis, restoreLocals(analysis, state, depth, call.locals), POSITIONAL, callers),
  );
}
