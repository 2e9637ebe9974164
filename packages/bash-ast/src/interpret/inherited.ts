import type { Analysis } from "./analysis.ts";
import { Attribute, Option, type State, scalar, type Variable } from "./state.ts";
import { ANY_ITEMS, known, NUMBER, one, TOKEN, UNKNOWN } from "./value.ts";

/** The positional parameters, kept as an array variable. */
export const POSITIONAL = "@";

export const NO_ITEMS: Variable = { items: [], attributes: 0 };

const each = (names: string, variable: Variable): [string, Variable][] =>
  names.split(" ").map((name) => [name, variable]);

/** What bash sets by itself, whatever it inherits. Names that no variable can have hold the interpreter's notes. */
const BUILT_IN = new Map<string, Variable>([
  ...each("? $ ! PPID UID EUID SHLVL COLUMNS LINES OPTERR HISTCMD", scalar(NUMBER)),
  ...each("- OSTYPE HOSTTYPE MACHTYPE HOSTNAME BASH_VERSION EPOCHREALTIME", scalar(TOKEN)),
  ...each("0 BASH BASH_ARGV0 BASH_EXECUTION_STRING SHELLOPTS BASHOPTS", scalar(UNKNOWN)),
  ...each("PIPESTATUS GROUPS BASH_ARGC BASH_LINENO", {
    items: [{ value: NUMBER, many: true }],
    attributes: Attribute.array,
  }),
  ...each("BASH_VERSINFO", { items: [{ value: TOKEN, many: true }], attributes: Attribute.array }),
  ...each("FUNCNAME BASH_SOURCE BASH_ARGV COPROC DIRSTACK", { items: ANY_ITEMS, attributes: Attribute.array }),
  ["IFS", scalar(known(" \t\n"))],
  ["OPTIND", scalar(known("1"))],
]);

/** What bash gives a value of its own choosing if it inherits none. */
const DEFAULTED = /^(?:SHELL|PATH|TERM|PS4|BASH_LOADABLES_PATH)$/;

/** Variables that change by themselves, so that an assigned value does not last. */
export const VOLATILE: ReadonlyMap<string, Variable> = new Map<string, Variable>([
  ...each("RANDOM SRANDOM SECONDS EPOCHSECONDS LINENO BASHPID BASH_SUBSHELL", scalar(NUMBER, Attribute.integer)),
  ...each("BASH_COMMAND", scalar(UNKNOWN)),
]);

export function isName(text: string): boolean {
  return /^[A-Za-z_]\w*$/.test(text);
}

const NO_ARGUMENTS: Variable = { items: [], attributes: Attribute.array };
const ANY_ARGUMENTS: Variable = { items: ANY_ITEMS, attributes: Attribute.array };

function startArguments({ context: { args } }: Analysis): Variable {
  if (args === undefined) return NO_ARGUMENTS;
  if (args === "unknown") return ANY_ARGUMENTS;
  return { items: args.map((text) => one(known(text))), attributes: Attribute.array };
}

/** The variable as the text finds it before any assignment. */
export function inherited(analysis: Analysis, state: State, name: string): Variable {
  const builtIn = BUILT_IN.get(name);
  if (builtIn) return builtIn;
  if (name === POSITIONAL) return startArguments(analysis);
  if (!isName(name)) return NO_ITEMS;
  const attributes = Attribute.exported | Attribute.untouched;
  if (name === "PWD")
    return scalar(analysis.startFolder === undefined ? UNKNOWN : known(analysis.startFolder), attributes);
  const clean = state.options & Option.cleanEnvironment;
  const { env } = analysis.context;
  const text = clean ? undefined : env?.(name);
  if (text !== undefined) return scalar(known(text), attributes);
  const isUnset = (env || clean) && !(state.options & Option.sourced) && !DEFAULTED.test(name);
  return isUnset ? NO_ITEMS : scalar(UNKNOWN, Attribute.untouched);
}
