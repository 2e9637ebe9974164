import type { PartialText } from "../effects.ts";
import type { Argument, CallDescription, Nested, Stream } from "../programs/call.ts";
import { describeCall } from "../programs/describe.ts";
import { fromStream, toArgument, toField, toStream } from "./arguments.ts";
import { invoke, type NamedInvocation, nestedText, recordRun } from "./commands.ts";
import { alteredBy, exportedText, isExported } from "./environment.ts";
import { spellOut } from "./expand/globs.ts";
import { applyChange, recordListings } from "./files.ts";
import { print, wholeInput } from "./output.ts";
import { baseName } from "./paths.ts";
import { runChild } from "./processes.ts";
import { runText } from "./scripts.ts";
import { Attribute, Option, type Outcome, type State, scalar, type Variable, withOptions } from "./state.ts";
import { explore, type Frame, type Step } from "./step.ts";
import { concat, type Field, flatten, known, partialText, UNKNOWN } from "./value.ts";
import { isName, POSITIONAL, positional, put, UNSET, withVariable } from "./variables.ts";

/** Programs that print something made from the spelling of a name. */
const NAME_TOOLS = new Set(["basename", "dirname", "realpath", "readlink"]);
/** Programs that may leave a part of their input for the next command. */
const PARTIAL_READERS = new Set(["head", "dd", "sed", "grep", "od"]);

export function runProgram(step: Step, call: NamedInvocation): Outcome {
  const { analysis, state, span } = step;
  const { probe, commandEffects, flavor } = analysis.context;
  const program = baseName(call.name);
  const fields = NAME_TOOLS.has(program) ? call.args.flatMap((field) => spellOut(step, field)) : call.args;
  const input = wholeInput(step);
  const stdin: Stream = input ? toStream(step, input) : { kind: "none" };
  if (stdin.kind === "text") analysis.budget.spendCharacters(stdin.text.length);
  if (input && PARTIAL_READERS.has(program)) take(step, "bytes");
  const description = describeCall(
    { name: call.name, args: fields.map((field) => toArgument(step, field)), stdin, span },
    { cwd: state.cwd, env: (name) => exportedText(analysis, state, name), probe, commandEffects, flavor },
  );
  const { role, readOnly, risk, action, interpreter, files, nested, output } = description;
  analysis.budget.spendElements(files.length * 16);
  recordRun(step, call, {
    role,
    readOnly,
    spellings: spellingsOf(call, program, description),
    alteredBy: alteredBy(analysis, state),
    ...(risk && { risk }),
    ...(action && { action }),
    ...(interpreter && { interpreter }),
    ...(stdin.kind === "text" && { input: stdin.text }),
  });
  for (const effect of files) analysis.touch(effect);
  for (const effect of description.unresolved) analysis.effects.push(effect);
  recordListings(step, files);
  for (const inner of nested) runNested(step, call, inner, output.kind === "nested");
  for (const change of description.changes) applyChange(step, change);
  if (output.kind !== "nested" && step.frame.stdout) {
    const { disk } = analysis;
    print(
      step,
      fromStream(output, (path) => !probe || disk.wasWritten(path) || disk.kind(path) !== undefined),
    );
  }
  return step.done();
}

/** Notes that the command takes a part of its input, which the commands after it then lack. */
export function take(step: Step, taken: "lines" | "bytes"): void {
  const { stdin } = step.frame;
  if (stdin.taken !== "bytes") stdin.taken = taken;
}

function joinWords(words: readonly PartialText[]): PartialText {
  if (words.every((word) => word.length === 1)) return [words.join(" ")];
  return partialText(
    concat(
      words.map((word) => concat(word.map(known), UNKNOWN)),
      [" "],
    ),
  );
}

function spellingsOf({ name, args }: NamedInvocation, program: string, description: CallDescription): PartialText[] {
  const typed = name === program ? [] : [args.map(({ value }) => partialText(value))];
  const spellings = [...typed, ...description.looseArgs].map((words) => joinWords([[program], ...words]));
  return [...spellings, ...(description.looseCommands ?? []).map(joinWords)];
}

function runNested(step: Step, call: NamedInvocation, nested: Nested, prints: boolean): void {
  const { analysis, frame } = step;
  const changes: Partial<Frame> = {
    call: frame.call && { ...frame.call, locals: new Set() },
    tested: false,
    ...(!prints && { stdout: undefined }),
    ...(nested.stdin && {
      stdin: { values: nested.stdin.kind === "none" ? undefined : [fromStream(nested.stdin, () => false)] },
    }),
  };
  analysis.budget.spendWords(call.args.length * 2);
  const own = new Map(call.args.map((field) => [field.span, field]));
  // An argument that is passed on unchanged keeps what is known of how it is spelled.
  const field = (argument: Argument): Field => {
    const original = own.get(argument.span);
    const [names] = original?.value ?? [];
    const same =
      argument.kind === "paths" &&
      typeof names === "object" &&
      names.kind === "names" &&
      names.paths === argument.paths;
    return original && same ? original : toField(argument);
  };
  const words = nested.kind === "command" ? nested.words : [nested.script];
  const start = Math.min(...words.slice(0, 1).map(({ span }) => span.start), step.span.end);
  const span = { start, end: words.reduce((end, word) => Math.max(end, word.span.end), start) };
  analysis.budget.enter();
  runChild(step, changes, (child, states) =>
    explore(child, states, span, (inner) => {
      enterEnvironment(inner, nested, field);
      if (nested.kind === "command") {
        const fields = nested.words.map(field);
        return fields.length === 0
          ? inner.done()
          : invoke(inner, { fields, text: nestedText(inner, fields), skip: "shell" });
      }
      if (nested.script.kind !== "text") {
        inner.unresolved(`the script given to \`${baseName(call.name)}\` is computed`);
        print(inner, UNKNOWN);
        return inner.done();
      }
      const script = { text: nested.script.text, span: start === step.span.start ? (frame.stdin.span ?? span) : span };
      const shell = freshShell(inner, baseName(call.name), nested.args.map(field));
      return runText({ ...child, call: undefined, running: [] }, script, [shell]);
    }),
  );
  analysis.budget.leave();
}

function enterEnvironment(
  step: Step,
  { cwd, env = [], unset = [] }: Nested,
  field: (argument: Argument) => Field,
): void {
  if (unset === "all") {
    const cleared = { ...step.state, variables: undefined, functions: undefined };
    step.state = withOptions(cleared, Option.cleanEnvironment, Option.sourced);
  } else for (const name of unset) put(step, name, UNSET);
  for (const { name, value } of env) put(step, name, scalar(flatten(field(value)), Attribute.exported));
  if (cwd) step.state = { ...step.state, cwd: cwd.path === undefined ? undefined : physical(step, cwd.path) };
}

function physical({ analysis }: Step, path: string): string {
  return /\/\.\.?(?:\/|$)/.test(path) && analysis.disk.aliasCount === 0 ? analysis.disk.resolve(path) : path;
}

/** The state in which a new shell starts: only what is exported comes along. */
function freshShell(step: Step, program: string, [zeroth, ...args]: readonly Field[]): State {
  const { analysis, state } = step;
  const kept = state.options & (Option.sourced | Option.cleanEnvironment | Option.unlikely | Option.inputReplaced);
  const options = program === "bash" ? kept : kept | Option.globDots | Option.echoEscapes;
  let shell: State = { ...state, options, variables: undefined, functions: undefined, scripts: undefined };
  analysis.budget.spendElements(analysis.slots.size * 4);
  for (const name of [...analysis.slots.keys()]) {
    const exported = (variable: Variable | undefined): Variable | undefined => {
      if (!variable) return undefined;
      const passed =
        variable.items.length > 0 &&
        !(variable.attributes & Attribute.array) &&
        isExported(analysis, state, name, variable);
      return passed
        ? { items: variable.items, attributes: Attribute.exported | (variable.attributes & Attribute.untouched) }
        : UNSET;
    };
    const variables = isName(name) && name !== "IFS" ? analysis.get(state.variables, name).map(exported) : [];
    if (variables.some(Boolean)) shell = withVariable(analysis, shell, name, variables);
    const functions = analysis.get(state.functions, name).map((defined) => (defined?.exported ? defined : undefined));
    if (functions.some(Boolean)) shell = { ...shell, functions: analysis.set(shell.functions, name, functions) };
  }
  const loose = zeroth?.many ? [zeroth] : [];
  shell = withVariable(analysis, shell, "PWD", [
    scalar(state.cwd === undefined ? UNKNOWN : known(state.cwd), Attribute.exported),
  ]);
  shell = withVariable(analysis, shell, "0", [scalar(zeroth?.value ?? known(program))]);
  return withVariable(analysis, shell, POSITIONAL, [positional([...loose, ...args])]);
}
