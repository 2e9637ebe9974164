import type { Shell } from "../effects.ts";
import { baseName } from "../paths.ts";
import type { Argument, Nested } from "../programs/call.ts";
import { fromStream, toField } from "./arguments.ts";
import { applyStartupOptions } from "./builtins/options.ts";
import { shellNamed, startOptions } from "./dialects/dialect.ts";
import { isExported } from "./environment.ts";
import { isName, POSITIONAL } from "./inherited.ts";
import { type NamedInvocation, nestedText } from "./invocation.ts";
import { runChild } from "./processes.ts";
import { runText } from "./scripts.ts";
import { Attribute, Option, type State, scalar, type Variable, withOptions } from "./state.ts";
import { explore, type Frame, type Step } from "./step.ts";
import { print } from "./streams.ts";
import { type Field, flatten, known, UNKNOWN } from "./value.ts";
import { positional, put, UNSET, withVariable } from "./variables.ts";

/** Runs what a wrapper or a shell is given, in a process of its own. A script `inFile` has its `$0` as `BASH_SOURCE`. */
export function runNested(step: Step, call: NamedInvocation, nested: Nested, prints: boolean, inFile = false): void {
  const { analysis, frame } = step;
  const changes: Partial<Frame> = {
    call: frame.call && { ...frame.call, locals: new Set() },
    tested: false,
    inputs: undefined,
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
          : step.interpreter.invoke(inner, { fields, text: nestedText(inner, fields, call), skip: "shell" });
      }
      if (nested.script.kind !== "text") {
        inner.unresolved(`the script given to \`${baseName(call.name)}\` is computed`);
        print(inner, UNKNOWN);
        return inner.done();
      }
      const onInput = start === step.span.start && !inFile;
      const script = { text: nested.script.text, span: onInput ? (frame.stdin.span ?? span) : span };
      const shell = shellNamed(call.name, analysis.context);
      inner.state = freshShell(inner, shell, call.name, nested.args.map(field));
      if (inFile) put(inner, "BASH_SOURCE", positional(nested.args.slice(0, 1).map(field)));
      if (/sh$/.test(call.name) && baseName(call.name) !== "ssh") applyStartupOptions(inner, shell, call.args);
      return runText({ ...child, shell, call: undefined, running: [] }, script, [inner.state]);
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
function freshShell(step: Step, dialect: Shell, program: string, [zeroth, ...args]: readonly Field[]): State {
  const { analysis, state } = step;
  const kept = state.options & (Option.sourced | Option.cleanEnvironment | Option.unlikely | Option.inputReplaced);
  const options = kept | startOptions(dialect);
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
    // Only bash takes functions from its environment, and `sh` may be bash.
    const passed = dialect.name === "bash" ? functions : [...functions, undefined];
    if (functions.some(Boolean)) shell = { ...shell, functions: analysis.set(shell.functions, name, passed) };
  }
  // zsh sets and exports `OLDPWD` from its start.
  if (step.frame.shell.name === "zsh")
    shell = withVariable(analysis, shell, "OLDPWD", [scalar(UNKNOWN, Attribute.exported)]);
  const loose = zeroth?.many ? [zeroth] : [];
  shell = withVariable(analysis, shell, "PWD", [
    scalar(state.cwd === undefined ? UNKNOWN : known(state.cwd), Attribute.exported),
  ]);
  shell = withVariable(analysis, shell, "0", [scalar(zeroth?.value ?? known(program))]);
  return withVariable(analysis, shell, POSITIONAL, [positional([...loose, ...args])]);
}
