import { aliasName } from "../aliases.ts";
import { concretize } from "../expand/globs.ts";
import { type Invocation, type NamedInvocation, nestedText, recordRun } from "../invocation.ts";
import { runText } from "../scripts.ts";
import type { Alternatives } from "../slots.ts";
import { joinOutcomes, Option, type Outcome, type Script, UNREACHABLE, withOptions } from "../state.ts";
import type { Step } from "../step.ts";
import { addUnknownText, print } from "../streams.ts";
import { trapName } from "../traps.ts";
import { concat, type Field, fieldText, flatten, leadingText, textOf, UNKNOWN } from "../value.ts";
import { readOptions } from "./builtin.ts";

const WRAPPER = { role: "wrapper", readOnly: true } as const;

export function computed(step: Step, reason: string): Outcome {
  step.unresolved(reason);
  print(step, UNKNOWN);
  return step.done();
}

export function evalText(step: Step, call: NamedInvocation): Outcome {
  recordRun(step, call, WRAPPER);
  const args = fieldText(call.args[0]) === "--" ? call.args.slice(1) : call.args;
  const text = textOf(concretize(step, concat(args.map(flatten), [" "])));
  if (text === undefined) {
    step.state = withOptions(step.state, Option.sourced);
    return computed(step, "the script given to `eval` is computed");
  }
  const span = { start: args[0]?.span.start ?? step.span.start, end: args.at(-1)?.span.end ?? step.span.end };
  return runText(step.frame, { text, span }, [step.state]);
}

function runWrapped(step: Step, call: NamedInvocation, fields: readonly Field[], skip: Invocation["skip"]): Outcome {
  step.analysis.budget.enter();
  step.analysis.budget.spendWords(fields.length);
  const result = step.interpreter.invoke(step, {
    fields,
    text: nestedText(step, fields, call),
    redirects: call.redirects,
    skip,
  });
  step.analysis.budget.leave();
  return result;
}

export function exec(step: Step, call: NamedInvocation): Outcome {
  recordRun(step, call, WRAPPER);
  const { flags, operands } = readOptions(call.args, "a");
  const { frame, analysis } = step;
  if (operands.length === 0) {
    // The redirects last, where the frames that follow know nothing of them.
    if (call.redirects?.length) for (const capture of [frame.process.capture, frame.stdout]) addUnknownText(capture);
    if (call.redirects?.length && frame.inputs) step.state = withOptions(step.state, Option.descriptorsReplaced);
    const reads = call.redirects?.some(
      ({ operator, descriptor }) => Number(descriptor ?? (operator.startsWith("<") ? 0 : 1)) === 0,
    );
    if (reads) step.state = withOptions(step.state, Option.inputReplaced);
    return step.done(true);
  }
  if (flags.includes("c")) {
    addUnknownText(frame.process.capture);
    step.state = withOptions({ ...step.state, variables: undefined }, Option.cleanEnvironment);
  }
  const replaced = runWrapped(step, call, operands, "shell");
  frame.process.exits = joinOutcomes(analysis.budget, frame.process.exits, replaced);
  // With `execfail`, the shell goes on if the program cannot be started.
  return step.state.options & Option.execfail ? step.done(false) : UNREACHABLE;
}

export function command(step: Step, call: NamedInvocation): Outcome {
  const { flags, operands } = readOptions(call.args);
  const looksUp = /[vV]/.test(flags);
  recordRun(step, call, looksUp ? { role: "program", readOnly: true, action: [call.name, "-v"] } : WRAPPER);
  if (looksUp) print(step, UNKNOWN);
  return looksUp || operands.length === 0 ? step.done() : runWrapped(step, call, operands, "functions");
}

export function builtin(step: Step, call: NamedInvocation): Outcome {
  recordRun(step, call, WRAPPER);
  const { operands } = readOptions(call.args);
  return operands.length === 0 ? step.done() : runWrapped(step, call, operands, "functions");
}

function setScripts(step: Step, name: string, scripts: Alternatives<Script>): void {
  step.state = { ...step.state, scripts: step.analysis.set(step.state.scripts, name, scripts) };
}

export function trap(step: Step, { args }: NamedInvocation): Outcome {
  const { flags, operands } = readOptions(args);
  const [handler, ...conditions] = operands;
  if (flags !== "" || !handler) print(step, UNKNOWN);
  if (flags !== "" || !handler) return step.done();
  const text = handler.many ? undefined : handlerText(step, handler);
  if (text === undefined) return computed(step, "the script given to `trap` is computed");
  const script = text === "-" || conditions.length === 0 ? undefined : { text, span: handler.span };
  for (const field of conditions.length === 0 ? [handler] : conditions) {
    const condition = fieldText(field)
      ?.toUpperCase()
      .replace(/^(?:SIG)?(?:EXIT|\+?0+)$/, "EXIT");
    if (condition === undefined) step.unresolved("the condition given to `trap` is computed");
    if (condition === "EXIT" && step.frame.call?.depth && step.frame.shell.name === "zsh")
      step.differs("`trap` in a function");
    if (script && condition !== "EXIT") step.analysis.signals.add(trapName(condition ?? ""));
    setScripts(step, trapName(condition ?? ""), [script]);
  }
  return step.done();
}

/** In `trap "rm -r $tmp" EXIT`, a name that `mktemp` made up is written as the path that stands for it. */
function handlerText(step: Step, { value }: Field): string | undefined {
  const pieces = concretize(step, value).map((piece) => {
    if (typeof piece === "string") return piece;
    if (piece.kind === "number") return "0";
    const path = piece.kind === "names" && !piece.several && piece.paths.kind === "path" ? piece.paths.path : "";
    return /^[\w./-]+$/.test(path) ? path : undefined;
  });
  return pieces.includes(undefined) ? undefined : pieces.join("");
}

/** An alias is expanded when its line is read, which may be before it is changed or removed, so each meaning is kept. */
export function alias(step: Step, { args }: NamedInvocation): Outcome {
  for (const field of readOptions(args).operands) {
    const text = fieldText(field);
    const name = /^[^=]*(?==)/.exec(leadingText(field.value))?.[0];
    if (text === undefined) step.unresolved("the text of an alias is computed");
    else if (name === undefined) print(step, UNKNOWN);
    else if (RESERVED.test(name)) step.unresolved("an alias replaces a reserved word");
    else {
      const script = { text: text.slice(name.length + 1), span: field.span };
      const earlier = step.analysis.get(step.state.scripts, aliasName(name)).filter((old) => old?.text !== script.text);
      step.analysis.budget.spendElements(earlier.length);
      setScripts(step, aliasName(name), [...earlier, script]);
    }
  }
  if (args.length === 0) print(step, UNKNOWN);
  return step.done();
}

const RESERVED =
  /^(?:if|then|elif|else|fi|for|select|in|while|until|do|done|case|esac|function|time|coproc|[{}!]|\[\[|\]\])$/;

/** The options with which a builtin that otherwise only reports makes the shell run, read or write something. */
const REDEFINING: Record<string, RegExp> = {
  hash: /p/,
  enable: /[fnd]/,
  jobs: /x/,
  fc: /^[^l]*$/,
  compgen: /[CFWG]/,
  complete: /[CFWG]/,
  bind: /[xf]/,
  history: /[anrw]/,
};

export function redefine(step: Step, { name, args }: NamedInvocation): Outcome {
  const texts = args.map(fieldText);
  const flags = texts.filter((text) => text?.startsWith("-")).join("");
  if (texts.includes(undefined) || REDEFINING[name]?.test(flags)) {
    step.unresolved(`\`${name}\` is used in a way that can run or write something else`);
  }
  print(step, UNKNOWN);
  return step.done();
}
