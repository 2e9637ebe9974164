import { evaluate } from "../expand/arithmetic.ts";
import { inherited } from "../inherited.ts";
import { type NamedInvocation, recordRun } from "../invocation.ts";
import { isLocal, makeLocal, shadowedBy } from "../locals.ts";
import { runText } from "../scripts.ts";
import { Attribute, type Outcome, type State, statesAfter, type Variable } from "../state.ts";
import type { Step } from "../step.ts";
import { print } from "../streams.ts";
import {
  type Field,
  fieldText,
  flatten,
  known,
  leadingText,
  namesOf,
  one,
  textOf,
  UNKNOWN,
  type Value,
} from "../value.ts";
import {
  assign,
  assignArray,
  assigned,
  keyOf,
  parseTarget,
  put,
  resolveName,
  type Target,
  UNSET,
  variableOf,
  withElement,
  withVariable,
} from "../variables.ts";
import { readOptions } from "./builtin.ts";

/** Builtins whose arguments may be assignments. */
export const DECLARES: ReadonlySet<string> = new Set(["declare", "typeset", "local", "export", "readonly", "alias"]);

const LETTERS = new Map<string, number>([
  ["x", Attribute.exported],
  ["r", Attribute.readonly],
  ["i", Attribute.integer],
  ["n", Attribute.nameref],
  ["l", Attribute.lower],
  ["u", Attribute.upper],
  ["a", Attribute.array],
  ["A", Attribute.array | Attribute.associative],
]);

const attributesOf = (letters: string): number =>
  [...letters].reduce((all, letter) => all | (LETTERS.get(letter) ?? 0), 0);

interface Declaration {
  on: number;
  off: number;
  local: boolean;
  /** `-g`, which reaches past a local variable of the same name. */
  global: boolean;
}

export function declare(step: Step, call: NamedInvocation): Outcome {
  const { name } = call;
  const { flags, cleared, operands } = readOptions(call.args, "", true);
  const general = name !== "export" && name !== "readonly";
  const dumps = operands.length === 0 && name !== "local" && !/[fF]/.test(flags);
  recordRun(
    step,
    call,
    dumps ? { role: "program", readOnly: false, reveals: "environment" } : { role: "plumbing", readOnly: true },
  );
  if (operands.length === 0 || (general && /[pfF]/.test(flags))) print(step, UNKNOWN);
  const invalid = (general ? /[^aAfFgiIlnprtux]/ : /[^aAfnp]/).test(flags + cleared);
  if (invalid || (name === "local" && !step.frame.call?.depth)) return step.done(false);
  if (general && flags.includes("p")) return step.done();

  const unexport = name === "export" && flags.includes("n");
  const implied = name === "readonly" ? "r" : name === "export" && !unexport ? "x" : "";
  const declaration: Declaration = {
    on: attributesOf((general ? flags : flags.replaceAll("n", "")) + implied),
    off: attributesOf(unexport ? "x" : cleared),
    local: general && !flags.includes("g"),
    global: flags.includes("g"),
  };
  const plain = flags + cleared === "" && operands.every((field) => isPlainDeclaration(step, field));
  for (const field of operands) {
    if (/[fF]/.test(flags)) declareFunction(step, fieldText(field), declaration);
    else declareVariable(step, field, declaration);
  }
  return plain && operands.length > 0 ? step.expect(true) : step.done();
}

/** Whether the word declares a variable that has nothing about it to make that fail. */
function isPlainDeclaration({ analysis, state }: Step, { value, many }: Field): boolean {
  const name = /^(?!BASH|SHELLOPTS|E?UID|PPID)[A-Za-z_]\w*(?==)/.exec(leadingText(value))?.[0];
  const special = Attribute.readonly | Attribute.nameref | Attribute.integer | Attribute.array;
  return (
    !many && name !== undefined && !analysis.get(state.variables, name).some((old) => (old?.attributes ?? 0) & special)
  );
}

function declareFunction(step: Step, name: string | undefined, { on, off }: Declaration): void {
  const { analysis, state } = step;
  if (name === undefined) {
    if (on !== 0) step.unresolved("the name of a function is computed");
    return;
  }
  if (on & Attribute.readonly) analysis.readonlyFunctions.add(name);
  if (!((on | off) & Attribute.exported)) return;
  const exported = (on & Attribute.exported) !== 0;
  const entry = analysis.get(state.functions, name).map((defined) => defined && { ...defined, exported });
  step.state = { ...state, functions: analysis.set(state.functions, name, entry) };
}

function splitAssignment(step: Step, field: Field): { target: Target | undefined; value?: Value } {
  const start = leadingText(field.value);
  const match = /^(\w+(?:\[.*?\])?)(\+?)=/s.exec(start);
  if (!match || field.many) return { target: parseTarget(step, fieldText(field)) };
  const target = parseTarget(step, match[1]);
  const value = [...known(start.slice(match[0].length)), ...field.value.slice(1)];
  return { target: target && { ...target, append: match[2] === "+" }, value };
}

function declareVariable(step: Step, field: Field, { on, off, local, global }: Declaration): void {
  const { target, value } = splitAssignment(step, field);
  if (!target) return;
  const { analysis } = step;
  if (global && isLocal(step, target.name)) {
    step.unresolved(`\`${target.name}\` is set both as a local and as a global variable`);
  }
  const hides = local && makeLocal(step, target.name);
  const name = hides || (on | off) & Attribute.nameref ? target.name : resolveName(step, target.name);
  if (name === undefined) return;
  // The environment is not asked for a value that is replaced, but `PATH` must not look unset meanwhile.
  const overwritten = value && !target.append && !target.index && name !== "PATH";
  const found =
    assigned(step, name) ?? (overwritten ? { items: [], attributes: 0 } : inherited(analysis, step.state, name));
  if (found.attributes & Attribute.readonly) return;
  // In dash a local variable starts with the value that it hides, and in zsh as empty text.
  const items = step.frame.shell.name === "bash" || value ? [] : [one(UNKNOWN)];
  const visibility =
    step.frame.shell.name === "zsh" ? Attribute.private : found.attributes & (Attribute.exported | Attribute.private);
  const old: Variable = hides
    ? {
        items: on & Attribute.array ? [] : items,
        attributes: visibility,
      }
    : found;
  const attributes =
    ((old.attributes | on) & ~off & ~Attribute.readonly) | (off & Attribute.exported ? Attribute.private : 0);
  const reference = value && on & Attribute.nameref;
  put(step, name, reference ? { items: [{ value, many: false }], attributes } : { ...old, attributes });
  if (field.elements) assignArray(step, { ...target, name }, field.elements);
  else if (
    value &&
    attributes & Attribute.array &&
    !target.index &&
    !/^[^(]/.test(leadingText(value)) &&
    value.length > 0
  ) {
    assignListText(step, name, value);
  } else if (value && !reference) assign(step, { ...target, name }, value);
  const declared = on & Attribute.readonly && assigned(step, name);
  if (declared) put(step, name, { ...declared, attributes: declared.attributes | Attribute.readonly });
}

/** `declare -a list="(a b)"` reads the text as shell code. */
function assignListText(step: Step, name: string, value: Value): void {
  const text = textOf(value);
  if (text === undefined) {
    step.unresolved("a computed list is assigned to an array, which can run commands");
    return;
  }
  const { budget } = step.analysis;
  const states = statesAfter(budget, runText(step.frame, { text: `${name}=${text}`, span: step.span }, [step.state]));
  step.state = step.choose<State>(states) ?? step.state;
}

/** `unset list[0]` and `let a=b*c` hold globs that are meant to match nothing. */
function asWritten(field: Field): Value {
  const names = namesOf(field.value);
  const text = field.many && names?.globbed ? names.shown.join("") : "";
  return /^\w+[[=]/.test(text) ? known(text) : flatten(field);
}

export function unset(step: Step, { args }: NamedInvocation): Outcome {
  const { flags, operands } = readOptions(args);
  if (/[^fvn]/.test(flags)) return step.done(false);
  for (const field of operands) {
    const text = textOf(asWritten(field));
    const target = parseTarget(step, text);
    if (text !== undefined && !flags.includes("v")) unsetFunction(step, text, flags.includes("f"));
    if (target && !flags.includes("f")) unsetVariable(step, target, flags.includes("n"));
  }
  return step.done();
}

/** Without `-f`, a function goes only if there is no variable of its name. */
function unsetFunction(step: Step, name: string, surely: boolean): void {
  const { analysis, state } = step;
  const old = analysis.get(state.functions, name);
  if (!old.some(Boolean)) return;
  const kept = surely && !analysis.readonlyFunctions.has(name) ? [] : old.filter(Boolean);
  step.state = { ...state, functions: analysis.set(state.functions, name, [...kept, undefined]) };
}

function unsetVariable(step: Step, target: Target, reference: boolean): void {
  const { analysis, frame } = step;
  const name = reference ? target.name : resolveName(step, target.name);
  if (name === undefined || (assigned(step, name)?.attributes ?? 0) & Attribute.readonly) return;
  if (target.index && !/^[@*]$/.test(textOf(target.index) ?? "")) {
    const variable = variableOf(step, name);
    put(step, name, withElement(variable, keyOf(step, variable, target.index), undefined));
    return;
  }
  put(step, name, UNSET);
  // Unsetting a caller's local variable uncovers the one that it hid.
  for (let depth = (frame.call?.depth ?? 0) - 1; depth > 0; depth--) {
    const hidden = shadowedBy(analysis, step.state, depth, name);
    if (hidden.length > 0)
      step.state = withVariable(analysis, step.state, name, [...analysis.get(step.state.variables, name), ...hidden]);
  }
}

export function letArithmetic(step: Step, { args }: NamedInvocation): Outcome {
  const last = args.map((field) => evaluate(step, asWritten(field))).at(-1);
  return step.done(last === undefined ? undefined : last !== 0n);
}
