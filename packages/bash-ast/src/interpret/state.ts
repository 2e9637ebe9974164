import type { Command, Span } from "../syntax/tree.ts";
import { type Budget, LIMITS, LimitReached } from "./limits.ts";
import { type Alternatives, mergeTables, type Table } from "./slots.ts";
import { ANY_ITEMS, generalize, type Item, namesOf, one, sameValue, UNKNOWN, type Value } from "./value.ts";

export const Attribute = {
  exported: 1,
  /** Not exported even if bash inherited a variable of this name. */
  private: 2,
  readonly: 4,
  integer: 8,
  nameref: 16,
  lower: 32,
  upper: 64,
  array: 128,
  associative: 256,
  /** It has the value that bash inherited, or that a sourced file on the disk gave it. */
  untouched: 512,
  /** A note of how things were before `local`: the variable was never set. */
  absent: 1024,
} as const;

/** A string is an array of one item, and an unset variable has none. */
export interface Variable {
  items: readonly Item[];
  /** The subscripts, unless they are 0, 1, 2, …. */
  keys?: readonly string[];
  attributes: number;
}

export const Option = {
  errexit: 1,
  nounset: 2,
  noglob: 4,
  allexport: 8,
  physical: 16,
  dotglob: 32,
  nullglob: 64,
  globstar: 128,
  nocaseglob: 256,
  nocasematch: 512,
  lastpipe: 1024,
  failglob: 2048,
  cdableVars: 4096,
  /** `.*` may match `..`, as in `sh` and in bash before 5.2. */
  globDots: 8192,
  /** `echo` may interpret escapes without `-e`, as in `sh`. */
  echoEscapes: 16384,
  /** A file was sourced, so a variable that looks unset may not be. */
  sourced: 32768,
  /** `env -i`: nothing is inherited. */
  cleanEnvironment: 65536,
  /** `exec <file` replaced standard input. */
  inputReplaced: 131072,
  noclobber: 524288,
  execfail: 1048576,
  extglob: 2097152,
  pipefail: 8388608,
  /** `exec` redirected descriptors for good. */
  descriptorsReplaced: 4194304,
  /** Reached only by a failure that is assumed not to happen: judged, but dropped on meeting any other state. */
  unlikely: 262144,
} as const;

/** A text being interpreted, and how its spans map into the outermost one. */
export interface Source {
  text: string;
  locate(span: Span): Span;
  /** It is a sourced file, which the text did not write. */
  onDisk?: true;
}

export interface ShellFunction {
  body: Command;
  source: Source;
  exported: boolean;
}

/** Shell text to be run later: a trap or an alias. */
export interface Script {
  text: string;
  span: Span;
}

/** One shell process at one point. States that agree on `cwd` and `options` are merged into one. */
export interface State {
  readonly cwd: string | undefined;
  readonly options: number;
  readonly variables: Table<Variable>;
  readonly functions: Table<ShellFunction>;
  /** Traps and aliases. */
  readonly scripts: Table<Script>;
  /** Folders made by the text, with the disk's clock at that time. */
  readonly folders: Table<number>;
  /** What the files that the text wrote hold. */
  readonly contents: Table<Value>;
}

/** The states that are possible at one point; none where it cannot be reached. */
export type States = readonly State[];

/** The states in which a command may succeed, and those in which it may fail. */
export interface Outcome {
  ok: States;
  fail: States;
}

export const UNREACHABLE: Outcome = { ok: [], fail: [] };

/** How many values are told apart, for one variable or in one command, before they are generalized. */
export const MAX_ALTERNATIVES = 128;

/** How many texts are told apart for one file. */
export const MAX_CONTENTS = 8;

/** `status` is undefined when the command may succeed or fail. */
export function outcome(state: State, status?: boolean): Outcome {
  const states = [state];
  return { ok: status === false ? [] : states, fail: status === true ? [] : states };
}

/** For changes that leave `cwd` and `options` alone, so that the states stay apart. */
export function mapStates({ ok, fail }: Outcome, change: (state: State) => State): Outcome {
  const changed = ok.map(change);
  return { ok: changed, fail: ok === fail ? changed : fail.map(change) };
}

export function withOptions(state: State, on: number, off = 0): State {
  const options = (state.options & ~off) | on;
  return options === state.options ? state : { ...state, options };
}

export function scalar(value: Value, attributes = 0): Variable {
  return { items: [one(value)], attributes };
}

export function joinOutcomes(budget: Budget, left: Outcome, right: Outcome): Outcome {
  if (left === UNREACHABLE) return right;
  const ok = join(budget, left.ok, right.ok);
  return { ok, fail: left.ok === left.fail && right.ok === right.fail ? ok : join(budget, left.fail, right.fail) };
}

/** The states after a command, whatever its status. */
export function statesAfter(budget: Budget, { ok, fail }: Outcome): States {
  return join(budget, ok, fail);
}

/** Returns `left` itself if `right` adds nothing. `widen` generalizes what differs, so that a loop converges. */
export function join(budget: Budget, left: States, right: States, widen = false): States {
  if (left === right || right.length === 0) return left;
  if (left.length === 0) return right;
  const unlikely = ([state]: States): number => (state?.options ?? 0) & Option.unlikely;
  if (unlikely(left) !== unlikely(right)) return unlikely(left) ? right : left;
  budget.spendCharacters(left.length * right.length);
  let joined = left;
  for (const state of right) {
    const index = joined.findIndex((other) => other.options === state.options && other.cwd === state.cwd);
    const twin = joined[index];
    const merged = twin ? merge(budget, twin, state, widen) : state;
    if (merged !== twin) joined = twin ? joined.with(index, merged) : [...joined, state];
  }
  if (joined.length > LIMITS.states) throw new LimitReached("states");
  return joined;
}

function merge(budget: Budget, left: State, right: State, widen: boolean): State {
  if (left === right) return left;
  const variables = mergeTables(left.variables, right.variables, (mine, theirs) => {
    const all = union(budget, mine, theirs, (a, b) => sameVariable(budget, a, b));
    if (all === mine || (!widen && all.length <= MAX_ALTERNATIVES)) return all;
    const general = generalizeVariables(all);
    return union(budget, mine, general, (a, b) => sameVariable(budget, a, b)) === mine ? mine : general;
  });
  const functions = mergeTables(left.functions, right.functions, (mine, theirs) =>
    union(budget, mine, theirs, (a, b) => a.body === b.body && a.exported === b.exported),
  );
  const scripts = mergeTables(left.scripts, right.scripts, (mine, theirs) =>
    union(budget, mine, theirs, (a, b) => a.text === b.text),
  );
  const folders = mergeFolders(budget, left.folders, right.folders);
  const contents = mergeContents(budget, left.contents, right.contents, widen);
  const same = variables === left.variables && functions === left.functions && scripts === left.scripts;
  if (same && folders === left.folders && contents === left.contents) return left;
  return { ...left, variables, functions, scripts, folders, contents };
}

export function mergeContents(budget: Budget, left: Table<Value>, right: Table<Value>, widen = false): Table<Value> {
  return mergeTables(left, right, (mine, theirs) => {
    if (mine.length === 1 && mine[0] === UNKNOWN) return mine;
    const all = union(budget, mine, theirs, sameValue);
    return all === mine || (!widen && all.length <= MAX_CONTENTS) ? all : [UNKNOWN];
  });
}

/** A folder counts as made only if it was made on both ways, and at the earlier time. */
export function mergeFolders(budget: Budget, left: Table<number>, right: Table<number>): Table<number> {
  return mergeTables(left, right, (mine, theirs) => {
    budget.spendElements(2);
    return (theirs[0] ?? -1) < (mine[0] ?? -1) ? theirs : mine;
  });
}

function union<T>(
  budget: Budget,
  left: Alternatives<T>,
  right: Alternatives<T>,
  same: (left: T, right: T) => boolean,
): Alternatives<T> {
  budget.spendElements(2);
  if (left === right) return left;
  const added = right.filter((b) => !left.includes(b) && !left.some((a) => a && b && same(a, b)));
  return added.length === 0 ? left : [...left, ...added];
}

function sameVariable(budget: Budget, left: Variable, right: Variable): boolean {
  budget.spendCharacters(2);
  if (left.attributes !== right.attributes || left.items.length !== right.items.length) return false;
  return left.items.every(({ value, many }, index) => {
    budget.spendCharacters(value.length * 2);
    const other = right.items[index];
    return other?.many === many && left.keys?.[index] === right.keys?.[index] && sameValue(value, other.value);
  });
}

/** Keeps what is unset, and makes one variable of the rest for each set of attributes. */
export function generalizeVariables(variables: Alternatives<Variable>): Alternatives<Variable> {
  const kept = variables.filter((variable) => !variable?.items.length);
  const groups = new Map<number, Variable[]>();
  for (const variable of variables) {
    if (variable?.items.length) groups.set(variable.attributes, [...(groups.get(variable.attributes) ?? []), variable]);
  }
  for (const [attributes, group] of groups) {
    const values = group.flatMap(({ items }) => items.map(({ value }) => value));
    if (group.length === 1) kept.push(group[0]);
    else if (attributes & Attribute.array) kept.push({ items: generalizeItems(values), attributes });
    else kept.push(scalar(generalize(values), attributes));
  }
  return kept;
}

/** Items that stand for any number of the values, in any order. */
export function generalizeItems(values: readonly Value[]): readonly Item[] {
  if (!values.every(namesOf)) return ANY_ITEMS;
  return [...new Map(values.map((value) => [JSON.stringify(value), { value, many: true }])).values()];
}
