import type { PartialText, RunEffect } from "../effects.ts";
import type { Redirect } from "../syntax/tree.ts";
import { builtinNamed } from "./builtins/table.ts";
import { alteredBy } from "./environment.ts";
import { execute } from "./execute.ts";
import { spellOut } from "./expand/globs.ts";
import { runProgram } from "./external.ts";
import { LIMITS, LimitReached } from "./limits.ts";
import { print } from "./output.ts";
import { runChild } from "./processes.ts";
import { joinOutcomes, mapStates, NOWHERE, type Outcome, type ShellFunction } from "./state.ts";
import { explore, type FunctionCall, type Step } from "./step.ts";
import { type Field, fieldText, partialText, UNKNOWN } from "./value.ts";
import { POSITIONAL, positional, restoreLocals, withVariable } from "./variables.ts";

/** A command after expansion. */
export interface Invocation {
  /** The name and the arguments. */
  fields: readonly Field[];
  /** As typed. */
  text: string;
  redirects?: readonly Redirect[];
  /** `command` passes over functions; a program that starts another passes over most builtins too. */
  skip?: "functions" | "shell";
}

/** An invocation whose name is known. */
export interface NamedInvocation extends Invocation {
  name: string;
  args: readonly Field[];
}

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
  const builtin = builtinNamed(name);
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
  return runProgram(step, call);
}

type Traits = Pick<RunEffect, "role" | "readOnly"> &
  Partial<Omit<RunEffect, "kind" | "span" | "text" | "words" | "cwd">>;

export function recordRun(step: Step, { fields, text, skip }: Invocation, traits: Traits): void {
  const words: PartialText[] = fields.map(({ value }) => partialText(value));
  const { span, state, frame } = step;
  step.analysis.budget.spendCharacters(text.length);
  const effect: RunEffect = {
    kind: "run",
    span,
    text,
    words,
    spellings: traits.spellings ?? [],
    cwd: state.cwd,
    alteredBy: traits.alteredBy ?? (skip === "shell" ? alteredBy(step.analysis, state) : []),
    role: traits.role,
    readOnly: traits.readOnly && !frame.networked,
  };
  if (traits.risk) effect.risk = traits.risk;
  if (traits.action) effect.action = traits.action;
  if (traits.interpreter) effect.interpreter = true;
  if (traits.input !== undefined) effect.input = traits.input;
  step.analysis.record(effect);
}

/**
 * The text of a command that a wrapper runs: each word as typed where it still is that, and else quoted anew.
 * Unknown words that the wrapper adds, as `xargs` does, were never typed and are left out.
 */
export function nestedText(step: Step, fields: readonly Field[], wrapper: NamedInvocation): string {
  const own = new Set(wrapper.args.map(({ span }) => span));
  const name = wrapper.fields[0]?.span ?? step.span;
  const typed = ({ value, span }: Field): string | string[] => {
    const [text = "", ...rest] = partialText(value);
    const source = step.analysis.text.slice(span.start, span.end);
    if (rest.length > 0 || typeof value[0] === "object") {
      const hasPlace = span.start > name.start || span.end < name.end;
      if (hasPlace) return source;
      return own.has(span) || text !== "" || rest.some(Boolean) ? [text, ...rest].join("…") : [];
    }
    if (source.length === text.length + 2 && /^['"]/.test(source) && source.slice(1, -1) === text) return source;
    return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  };
  const text = fields.flatMap(typed).join(" ");
  step.analysis.budget.spendCharacters(text.length);
  return text;
}

function callFunction(step: Step, { body, source }: ShellFunction, args: readonly Field[]): Outcome {
  const { analysis, frame } = step;
  const depth = (frame.call?.depth ?? 0) + 1;
  if (depth > LIMITS.recursion) {
    analysis.unresolved(step.span, new LimitReached("recursion").message, "limit");
    return step.done();
  }
  analysis.repeated = true;
  const call: FunctionCall = { returns: NOWHERE, locals: new Set(), depth };
  const callers = analysis.get(step.state.variables, POSITIONAL);
  const start = withVariable(analysis, step.state, POSITIONAL, [positional(args)]);
  const finished = execute({ ...frame, source, call, loop: undefined }, body, [start]);
  return mapStates(joinOutcomes(analysis.budget, finished, call.returns), (state) =>
    withVariable(analysis, restoreLocals(analysis, state, depth, call.locals), POSITIONAL, callers),
  );
}
