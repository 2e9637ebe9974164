import type { RunEffect } from "../effects.ts";
import type { Argument } from "./call.ts";
import type { Use } from "./use.ts";

/** What an operand is. `edit` is read and written, `list` shows names only, `guess` may or may not be a file. */
export type OperandRole = "text" | "read" | "write" | "edit" | "list" | "guess";

/** Options, separated by blanks. Short ones may share a dash: `"-abc --all"` names four. */
type OptionList = string;

/** What one program, or one subcommand, does with its arguments. */
export interface Entry {
  /** Options without a value. A long one may still be given `=value`. */
  flags?: OptionList;
  /** Short options whose value, if any, is glued on, as in `sed -i.bak`. */
  glued?: OptionList;
  /** Options whose value is no file. */
  values?: OptionList;
  /** Options with two values, as in `jq --arg name value`. */
  pairs?: OptionList;
  /** Options whose value is a file that is read. */
  reads?: OptionList;
  /** Options whose value is a file that is written. */
  writes?: OptionList;
  /** Options whose value may be a file. */
  guesses?: OptionList;
  /** Options whose value is the folder to work in. */
  chdir?: OptionList;
  /** Options whose value is a shell command. */
  runs?: OptionList;
  /** Options that end read-only status. They are flags unless another list names them too. */
  acts?: OptionList;
  /** Options that make the call destructive. They are flags unless another list names them too. */
  destroys?: OptionList;
  /** Environment variables, separated by blanks, whose value is a command that it may run. */
  commandVariables?: string;
  /** Arguments that, given alone, only print a version or help, besides `--version` and `--help`. */
  about?: string;

  /** `gnu`, the default, has clusters and abbreviations; `exact` has no abbreviations; `words` is `-name value`. */
  style?: "gnu" | "exact" | "words";
  /** Options end at the first operand. */
  inOrder?: boolean;
  /** Rewrites the arguments before they are parsed. */
  prepare?: (args: readonly Argument[]) => readonly Argument[];

  /** The role of each operand; the last one repeats. The default is `guess`, or nothing if there is a `describe`. */
  operands?: OperandRole | readonly OperandRole[];
  /** It only reads, unless an option or `describe` says otherwise. */
  readOnly?: boolean;
  /** It only runs another command, which `describe` names. */
  wrapper?: boolean;
  risk?: RunEffect["risk"];
  /** An approval covers this very command only. */
  exact?: boolean;
  /** This many operands are part of the action, as the script in `npm run dev`. */
  actionOperands?: number;
  /** `token`: one plain word. `lines`: some of the lines of its input, unchanged. */
  prints?: "token" | "lines";

  /** Subcommands share their parent's options and style. `*` stands for any that is not listed. */
  subcommands?: Table;
  /** Subcommands do not share these options. */
  ownOptions?: boolean;
  /** `SUBCOMMAND --help` only prints help, for each listed subcommand. */
  subcommandHelp?: boolean;

  /** Whatever the lists cannot say. It runs after them and, for a parent, before the subcommand. */
  describe?: (use: Use) => void;
}

/** Entries by name. A key may hold several names, separated by blanks. */
export type Table = Readonly<Record<string, Entry>>;

const indexes = new WeakMap<Table, Map<string, Entry>>();

/** Entries are written in hundreds of shapes. Laid over this they have one, which makes their fields fast to read. */
const BLANK: Readonly<Record<keyof Entry, undefined>> = {
  flags: undefined,
  glued: undefined,
  values: undefined,
  pairs: undefined,
  reads: undefined,
  writes: undefined,
  guesses: undefined,
  chdir: undefined,
  runs: undefined,
  acts: undefined,
  destroys: undefined,
  commandVariables: undefined,
  about: undefined,
  style: undefined,
  inOrder: undefined,
  prepare: undefined,
  operands: undefined,
  readOnly: undefined,
  wrapper: undefined,
  risk: undefined,
  exact: undefined,
  actionOperands: undefined,
  prints: undefined,
  subcommands: undefined,
  ownOptions: undefined,
  subcommandHelp: undefined,
  describe: undefined,
};
const uniform = new WeakMap<Entry, Entry>();

function inOneShape(entry: Entry): Entry {
  let shaped = uniform.get(entry);
  if (!shaped) {
    shaped = Object.assign({ ...BLANK }, entry);
    uniform.set(entry, shaped);
  }
  return shaped;
}

export function lookUp(table: Table, name: string): Entry | undefined {
  let index = indexes.get(table);
  if (!index) {
    index = new Map();
    for (const [names, entry] of Object.entries(table)) for (const each of names.split(" ")) index.set(each, entry);
    indexes.set(table, index);
  }
  const entry = index.get(name);
  return entry && inOneShape(entry);
}
