import type { Analysis } from "./analysis.ts";
import { ANY_BASH, supports, variableDiffers, ZSH_CONTROLS } from "./dialects/dialect.ts";
import { canAlter } from "./environment.ts";
import { inherited, isName, NO_ITEMS, POSITIONAL, VOLATILE } from "./inherited.ts";
import type { Alternatives } from "./slots.ts";
import { Attribute, generalizeItems, generalizeVariables, Option, type State, scalar, type Variable } from "./state.ts";
import type { Step } from "./step.ts";
import {
  ANY_ITEMS,
  concat,
  type Element,
  EMPTY,
  type Item,
  known,
  knownOrNot,
  NUMBER,
  one,
  sizeOf,
  textOf,
  UNKNOWN,
  type Value,
} from "./value.ts";

/** `$_`, which is kept only if the text mentions it. */
export const LAST_ARGUMENT = "last argument";

/** The folders below the top of the directory stack, kept as an array variable. */
export const DIRECTORY_STACK = "directory stack";

export const UNSET: Variable = { items: [], attributes: Attribute.private };

const RUNS_CODE = /^(?:BASH_CMDS|BASH_ALIASES|BASH_FUNC_.*)$/s;

export function withVariable(analysis: Analysis, state: State, name: string, entry: Alternatives<Variable>): State {
  return { ...state, variables: analysis.set(state.variables, name, entry) };
}

/** Replaces the variable outright, with no regard to its attributes. */
export function put(step: Step, name: string, variable: Variable): void {
  if (canAlter(name)) step.analysis.alteringVariables.add(name);
  if (variable.attributes & Attribute.exported) step.analysis.exportedVariables.add(name);
  if (step.frame.shell.name === "zsh" && ZSH_CONTROLS.test(name)) step.differs(`the variable \`${name}\``);
  if (RUNS_CODE.test(name) || (name === "PS4" && variable.items.some(({ value }) => mayRunCode(value)))) {
    step.unresolved(`setting \`${name}\` can make the shell run something else`);
  }
  step.analysis.budget.spendElements(variable.items.length * (name === POSITIONAL ? 4 : 1));
  if (name === "PATH") step.analysis.searchPaths.push(textOf(variable.items[0]?.value ?? UNKNOWN));
  // A function of a sourced file, such as `deactivate`, may put back the value that the shell started with.
  const isOwn = step.frame.source.onDisk && canAlter(name) && isStartValue(step, name, variable);
  const stored = isOwn ? { ...variable, attributes: variable.attributes | Attribute.untouched } : variable;
  step.state = withVariable(step.analysis, step.state, name, [stored]);
}

function isStartValue({ analysis }: Step, name: string, { items }: Variable): boolean {
  const text = textOf(items[0]?.value ?? UNKNOWN);
  return text !== undefined && text === analysis.context.env?.(name);
}

/** Whether expanding the value once more could run a command. */
export function mayRunCode(value: Value): boolean {
  return /\$[([]|\$\{[^}]{0,99}[[:@!]|`|\\[0-7]/.test(textOf(value) ?? "`");
}

/** One possibility for what the text has made of the variable; undefined if it has not touched it. */
export function assigned(step: Step, name: string): Variable | undefined {
  const alternatives = step.analysis.get(step.state.variables, name);
  if (alternatives.length === 1) return alternatives[0];
  return step.choose(step.generalizing ? generalizeVariables(alternatives) : alternatives, alternatives);
}

/** Follows `declare -n`. Undefined if the name that it leads to is not a plain, known one. */
export function resolveName(step: Step, name: string): string | undefined {
  let current = name;
  for (let hops = 0; hops < 8; hops++) {
    const alternatives = step.analysis.get(step.state.variables, current);
    if (!alternatives.some((variable) => variable && variable.attributes & Attribute.nameref)) return current;
    const variable = assigned(step, current);
    if (!variable?.items[0] || !(variable.attributes & Attribute.nameref)) return current;
    current = textOf(variable.items[0].value) ?? "";
    if (!isName(current)) break;
  }
  step.unresolved(`the variable that \`${name}\` refers to is computed`);
  return undefined;
}

/** Where there are too many combinations to try, a string that may also be unset is read as anything at all. */
function generalizedString({ generalizing, analysis, state }: Step, name: string): Variable | undefined {
  const alternatives = generalizing ? analysis.get(state.variables, name) : [];
  const strings = alternatives.every((variable) => !((variable?.attributes ?? 0) & Attribute.array));
  const unset = alternatives.some((variable) => !variable?.items.length);
  return alternatives.length > 1 && strings && unset ? scalar(UNKNOWN, Attribute.untouched) : undefined;
}

export function variableOf(step: Step, name: string): Variable {
  const target = resolveName(step, name);
  if (target === undefined) return scalar(UNKNOWN);
  if (variableDiffers(step.frame.shell, target)) return scalar(UNKNOWN, Attribute.untouched);
  if (target === "OLDPWD" && step.frame.shell.name === "zsh") return assigned(step, target) ?? scalar(UNKNOWN);
  if (target === "DIRSTACK" && !assigned(step, target)) return positional(directoryStack(step));
  if (target === "_") return assigned(step, LAST_ARGUMENT) ?? scalar(UNKNOWN);
  return (
    VOLATILE.get(target) ??
    generalizedString(step, target) ??
    assigned(step, target) ??
    inherited(step.analysis, step.state, target)
  );
}

/** Undefined if the variable is unset. */
export function readVariable(step: Step, name: string): Value | undefined {
  return elementOf(step, variableOf(step, name), "0");
}

/** The subscript that `index` means for this variable, if it is known. */
export function keyOf(step: Step, variable: Variable, index: Value): string | undefined {
  if (variable.attributes & Attribute.associative) return textOf(index);
  const position = step.interpreter.evaluate(step, index);
  if (position === undefined || position >= 0n) return position?.toString();
  if (!supports(step.frame.shell, { bash: 403 })) step.differs("a negative subscript");
  if (variable.items.some(({ many }) => many)) return undefined;
  const last = variable.keys?.at(-1) ?? String(variable.items.length - 1);
  return /^-?\d+$/.test(last) ? String(BigInt(last) + 1n + position) : undefined;
}

export function elementOf(step: Step, { items, keys }: Variable, key: string | undefined): Value | undefined {
  if (items.length > 1) step.analysis.budget.spendCharacters(items.length);
  const loose = key === undefined ? 0 : items.findIndex(({ many }) => many);
  const position = key === undefined ? Number.NaN : keys ? keys.indexOf(key) : Number(key);
  if (loose < 0 || position < loose) return items[position]?.value;
  const values = items.slice(loose).map(({ value }) => value);
  // A glob that matches nothing still leaves one word.
  const [first] = values[0] ?? [];
  const present = position === loose && typeof first === "object" && first.kind === "names" && first.globbed;
  return values.length > 0 && (present || step.either()) ? step.chooseValue(values) : undefined;
}

export interface Target {
  name: string;
  index?: Value;
  append?: boolean;
}

/** Reads `name` or `name[subscript]` as `read`, `printf -v` and their kin do, which expand the subscript again. */
export function parseTarget(step: Step, text: string | undefined): Target | undefined {
  if (text === undefined) {
    step.unresolved("the name of a variable is computed");
    return undefined;
  }
  const [, name, subscript] = /^([A-Za-z_]\w*)(?:\[(.*)\])?$/s.exec(text) ?? [];
  if (name === undefined) return undefined;
  return subscript === undefined ? { name } : { name, index: step.interpreter.expandSubscript(step, subscript) };
}

/** The variable that an assignment changes, or undefined if it cannot go ahead. */
function writable(step: Step, { name, index, append }: Target): { name: string; old: Variable } | undefined {
  const target = resolveName(step, name);
  if (target === undefined) return undefined;
  const alternatives = step.analysis.get(step.state.variables, target);
  const [first] = alternatives;
  const overwrites = !append && !index && !((first?.attributes ?? 0) & Attribute.array);
  const alike =
    overwrites && alternatives.every((variable) => (variable?.attributes ?? 0) === (first?.attributes ?? 0));
  const current = VOLATILE.get(target) ?? (alike ? first : assigned(step, target));
  const old = current ?? (overwrites ? NO_ITEMS : inherited(step.analysis, step.state, target));
  if (old.attributes & Attribute.readonly) {
    step.substitutionStatus = undefined;
    step.mayAbort();
    return undefined;
  }
  const exported = step.state.options & Option.allexport ? Attribute.exported : 0;
  return { name: target, old: { ...old, attributes: (old.attributes & ~Attribute.untouched) | exported } };
}

export function assign(step: Step, target: Target, value: Value): void {
  const found = writable(step, target);
  if (!found) return;
  const { name, old } = found;
  const attributes = target.index ? old.attributes | Attribute.array : old.attributes;
  if (attributes & Attribute.array && !supports(step.frame.shell, ANY_BASH)) step.differs("an assignment to an array");
  const key = target.index ? keyOf(step, old, target.index) : "0";
  step.analysis.budget.spendElements(old.items.length * 3);
  const before = target.append ? (elementOf(step, old, key) ?? EMPTY) : undefined;
  const converted = convert(step, name === "OPTIND" ? Attribute.integer : attributes, before, value);
  put(
    step,
    name,
    attributes & Attribute.array ? withElement({ ...old, attributes }, key, converted) : scalar(converted, attributes),
  );
}

export function assignArray(step: Step, target: Target, elements: readonly Element[]): void {
  const found = writable(step, target);
  if (!found) return;
  const attributes = found.old.attributes | Attribute.array;
  let variable: Variable = target.append ? { ...found.old, attributes } : { items: [], attributes };
  const items = elements.map(({ value, many }): Item => ({ value: convert(step, attributes, undefined, value), many }));
  if (!variable.keys && !(attributes & Attribute.associative) && elements.every(({ key }) => !key)) {
    put(step, found.name, { items: [...variable.items, ...items], attributes });
    return;
  }
  for (const [position, { value }] of items.entries()) {
    const index = elements[position]?.key;
    step.analysis.budget.spendElements(variable.items.length);
    variable = withElement(variable, index && keyOf(step, variable, index), value);
  }
  put(step, found.name, variable);
}

function convert(step: Step, attributes: number, before: Value | undefined, value: Value): Value {
  if (attributes & Attribute.integer) {
    const [base, added] = [step.interpreter.evaluate(step, before ?? EMPTY), step.interpreter.evaluate(step, value)];
    return base === undefined || added === undefined ? NUMBER : known(String(base + added));
  }
  const whole = before ? concat([before, value]) : value;
  if (before) step.analysis.budget.spendElements(whole.length + sizeOf(value) / 8);
  if (!(attributes & (Attribute.lower | Attribute.upper))) return whole;
  const text = textOf(whole);
  return text === undefined ? UNKNOWN : known(attributes & Attribute.lower ? text.toLowerCase() : text.toUpperCase());
}

/** Sets one element, or removes it if `value` is undefined. */
export function withElement(variable: Variable, key: string | undefined, value: Value | undefined): Variable {
  const { items, attributes } = variable;
  if (key === undefined || items.some(({ many }) => many)) {
    return { items: generalizeItems([...items.map((item) => item.value), ...(value ? [value] : [])]), attributes };
  }
  const entries = new Map(items.map((item, index) => [variable.keys?.[index] ?? String(index), item]));
  if (value) entries.set(key, one(value));
  else entries.delete(key);
  const sorted = [...entries];
  if (!(attributes & Attribute.associative)) sorted.sort(([left], [right]) => Number(left) - Number(right));
  const dense = sorted.every(([subscript], index) => subscript === String(index));
  return {
    items: sorted.map(([, item]) => item),
    keys: dense ? undefined : sorted.map(([subscript]) => subscript),
    attributes,
  };
}

export function positional(items: readonly Item[]): Variable {
  return { items: items.map(({ value, many }) => ({ value, many })), attributes: Attribute.array };
}

export function stackOf(step: Step): readonly Item[] {
  return assigned(step, "DIRSTACK") ? ANY_ITEMS : (assigned(step, DIRECTORY_STACK)?.items ?? []);
}

/** The directory stack as `DIRSTACK` and `~1` see it. */
function directoryStack(step: Step): readonly Item[] {
  return [one(knownOrNot(step.state.cwd)), ...stackOf(step)];
}
