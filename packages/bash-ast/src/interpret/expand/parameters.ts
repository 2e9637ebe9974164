import type { Parameter } from "../../syntax/tree.ts";
import { POSITIONAL } from "../inherited.ts";
import { Attribute, Option, type Source, type Variable } from "../state.ts";
import type { Step } from "../step.ts";
import {
  ANY_ITEMS,
  concat,
  EMPTY,
  flatten,
  type Item,
  isEmpty,
  known,
  NUMBER,
  one,
  textOf,
  UNKNOWN,
  type Value,
} from "../value.ts";
import {
  assign,
  assigned,
  elementOf,
  keyOf,
  parseTarget,
  readVariable,
  type Target,
  variableOf,
} from "../variables.ts";
import type { Fields } from "./fields.ts";
import { applyOperator, slice } from "./operators.ts";
import { expandValue } from "./strings.ts";

/** What a parameter names: one value, or with `@` and `*` all elements. No items means unset. */
interface Selection {
  items: readonly Item[];
  all?: "@" | "*";
  variable?: Variable;
  target?: Target;
}

const ANYTHING: Selection = { items: [one(UNKNOWN)] };

export function expandParameter(step: Step, parameter: Parameter, fields: Fields, source: Source): void {
  const { operator, operands, prefix, quoted, name } = parameter;
  const selection = prefix === "!" ? selectIndirect(step, parameter, source) : selectDirect(step, parameter, source);
  const { all } = selection;
  let { items } = selection;
  if (prefix === "#") items = [one(lengthOf(selection))];
  else if (operator !== undefined && /^:?[-=+?]$/.test(operator)) {
    const missing = isMissing(step, selection, operator.startsWith(":"));
    if (missing === undefined && operator.endsWith("?")) step.mayAbort();
    const useOperand = (missing ?? step.either()) !== operator.endsWith("+");
    if (useOperand && /[-+]$/.test(operator)) {
      fields.add("", quoted);
      step.interpreter.expandParts(step, operands[0]?.parts ?? [], fields, { source, operand: true });
      return;
    }
    if (useOperand) {
      items = [one(expandValue(step, operands[0], { source }))];
      if (operator.endsWith("?")) step.mayAbort();
      else if (selection.target) assign(step, selection.target, items[0]?.value ?? EMPTY);
    } else if (operator.endsWith("+")) items = [];
  } else if (operator === ":" && all) {
    const zeroth = name === "@" || name === "*" ? [one(readVariable(step, "0") ?? UNKNOWN)] : [];
    items = slice(step, selection.variable?.keys ? ANY_ITEMS : [...zeroth, ...items], operands, source);
  } else if (operator !== undefined && !isNameListing(parameter)) items = applyOperator(step, parameter, items, source);
  else if (items.length === 0 && !all && step.state.options & Option.nounset) step.mayAbort();

  if (all && quoted && prefix !== "#" && (all === "*" || items.length !== 1)) fields.noteList(all, items.length);
  if (!all || prefix === "#") fields.addParameter(items[0]?.value ?? EMPTY, quoted);
  else if (!fields.splits || (quoted && all === "*")) {
    const separators = all === "*" ? textOf(readVariable(step, "IFS") ?? [" "]) : " ";
    fields.addExpansion(
      concat(items.map(flatten), separators === undefined ? UNKNOWN : known(separators.charAt(0))),
      quoted,
    );
  } else {
    // Unquoted, the items are joined and split again, so a separator that is no blank keeps the empty ones.
    const separator =
      quoted || items.length < 2 ? "" : (textOf(readVariable(step, "IFS") ?? EMPTY) ?? "").charAt(0).trim();
    for (const [index, { value, many }] of items.entries()) {
      if (index > 0 && separator !== "") fields.addExpansion([separator], false);
      else if (index > 0) fields.separate();
      fields.addParameter(value, quoted, many);
    }
  }
}

function isNameListing({ prefix, operator, operands }: Parameter): boolean {
  return prefix === "!" && (operator === "*" || (operator === "@" && operands.length === 0));
}

function allMarker({ index }: Parameter): "@" | "*" | undefined {
  const text = index?.parts.length === 1 && index.parts[0]?.kind === "literal" ? index.parts[0].text : undefined;
  return text === "@" || text === "*" ? text : undefined;
}

function selectDirect(step: Step, parameter: Parameter, source: Source): Selection {
  const all = allMarker(parameter);
  const index = parameter.index && !all ? expandValue(step, parameter.index, { source }) : undefined;
  return select(step, { name: parameter.name, index }, all);
}

function select(step: Step, target: Target, all?: "@" | "*"): Selection {
  const { name, index } = target;
  if (name === "@" || name === "*") return { items: variableOf(step, POSITIONAL).items, all: name };
  if (name === "#") return { items: [one(lengthOf(select(step, { name: "@" })))] };
  const position = /^\d+$/.test(name) ? Number(name) : 0;
  const variable = variableOf(step, position > 0 ? POSITIONAL : name);
  // To zsh, `"${unset[@]}"` is one empty word.
  const isScalar = step.frame.shell.name === "zsh" && !(variable.attributes & Attribute.array);
  if (all) return { items: variable.items, all: isScalar ? undefined : all, variable };
  // In zsh, `$list` is all of the elements, and `$0` is the name of the function or the sourced file.
  const isZsh = step.frame.shell.name === "zsh";
  if (isZsh && position === 0 && variable.attributes & Attribute.array) return { items: ANY_ITEMS, all: "*" };
  if (isZsh && name === "0" && step.frame.call) return ANYTHING;
  const value = elementOf(step, variable, index ? keyOf(step, variable, index) : String(Math.max(position - 1, 0)));
  return { items: value ? [one(value)] : [], variable, target };
}

function selectIndirect(step: Step, parameter: Parameter, source: Source): Selection {
  if (isNameListing(parameter)) return { items: ANY_ITEMS, all: parameter.operator === "*" ? "*" : "@" };
  const { items, all, variable } = selectDirect(step, parameter, source);
  if (all && variable && parameter.operator === undefined) {
    const loose = items.some(({ many }) => many);
    if (loose)
      return { items: [{ value: variable.attributes & Attribute.associative ? UNKNOWN : NUMBER, many: true }], all };
    return { items: items.map((_, position) => one(known(variable.keys?.[position] ?? String(position)))), all };
  }
  const own = assigned(step, parameter.name);
  if (own && own.attributes & Attribute.nameref) return { items: own.items };
  const text = items.length > 1 ? undefined : textOf(items[0]?.value ?? EMPTY);
  if (text !== undefined && /^(?:\d+|[@*#?$!-])$/.test(text)) return select(step, { name: text });
  if (items[0]?.value === NUMBER) return ANYTHING;
  const [, array, marker] = /^(\w+)\[([@*])\]$/.exec(text ?? "") ?? [];
  if (array) return select(step, { name: array }, marker === "*" ? "*" : "@");
  const target = parseTarget(step, text);
  if (!target) step.mayAbort();
  return target ? select(step, target) : ANYTHING;
}

function lengthOf({ items, all }: Selection): Value {
  if (all) return items.some(({ many }) => many) ? NUMBER : known(String(items.length));
  const text = textOf(items[0]?.value ?? EMPTY);
  return text === undefined || /[\u0080-\uffff]/.test(text) ? NUMBER : known(String(text.length));
}

/** Whether the default applies; undefined if it may or may not. */
function isMissing(step: Step, { items, variable }: Selection, orEmpty: boolean): boolean | undefined {
  const [first] = items;
  if (!first) return true;
  step.analysis.budget.spendCharacters(first.value.length);
  const maybeUnset = variable && variable.attributes & Attribute.untouched && first.value === UNKNOWN;
  if (first.many || maybeUnset) return undefined;
  return orEmpty && items.length === 1 ? isEmpty(first.value) : false;
}
