import type { Need, RunEffect, TreeFilter } from "../effects.ts";
import type { Argument, Handling } from "./call.ts";
import type { OptionLists, Syntax } from "./grammar.ts";
import type { Language } from "./hazards/statements.ts";
import type { Named } from "./synonyms.ts";
import type { Use } from "./use.ts";

/**
 * What an operand is. `edit` is read and written, `list` shows names only, `discard` is removed for good, `folder` is
 * made, `guess` may or may not be a file. `command` and `script` take the remaining words, and end the options.
 */
export type OperandRole =
  "text" | "read" | "write" | "edit" | "list" | "remove" | "discard" | "folder" | "guess" | "command" | "script";

/** Options that a list declares, each by any one of its spellings, separated by blanks. */
type OptionNames = string;

/** What one program, or one subcommand, does with its arguments. */
export interface Entry extends Syntax {
  /** Options that stand for others, as `git branch -D` does for `--delete --force`. */
  shorthands?: Readonly<Record<string, OptionNames>>;
  /** What the BSD program of this name, which macOS has, reads differently. A call is judged both ways. */
  bsd?: OptionLists & Pick<Entry, "inOrder" | "prepare">;
  /** Environment variables, separated by blanks, whose value is a command that it may run. */
  commandVariables?: string;
  /** Arguments that, given alone, only print a version or help, besides `--version` and `--help`. */
  about?: string;
  /** Even to print its help it runs the project's code: always, or where one of these paths exists. */
  loadsProject?: true | string;
  /** `@file` stands for the arguments in that file. */
  argumentFiles?: boolean;

  /** Options end at the first operand. */
  inOrder?: boolean;
  /** Rewrites the arguments before they are parsed. */
  prepare?: (args: readonly Argument[]) => readonly Argument[];

  /** The role of each operand; the last one repeats. The default is `guess`, or nothing if there is a `describe`. */
  operands?: OperandRole | readonly OperandRole[];
  /** Each operand stands for what is below it: all of that, or what the filter lets through. */
  walks?: true | TreeFilter;
  /** With no operand, it takes the working folder. */
  defaultsToHere?: boolean;
  /** With one of these options, the `command` is shell text: the option's value or else the first operand. */
  shellMode?: OptionNames;
  /** A formatter or linter: it rewrites its `files` below the operands `with` an option, or `unless` it has one. */
  rewrites?: { files: string; with?: OptionNames; unless?: OptionNames };

  /** It only reads, unless an option or `describe` says otherwise. */
  readOnly?: boolean;
  /** It does nothing but what its file effects say, unless an option or `describe` says otherwise. */
  onlyEdits?: boolean;
  /** It is read-only only while each operand is known and matches this. */
  plainOperands?: RegExp;
  /** It only runs another command, and is judged by that. Any other program that runs one needs a rule of its own. */
  wrapper?: boolean;
  risk?: RunEffect["risk"];
  /**
   * How a verb such as `delete` counts in the subcommands that are not listed: as a `task`'s name, which is the
   * default, as what a client does to a `service`, or not at all. Subcommands inherit it.
   */
  verbs?: "task" | "service" | "none";
  /** Its operands are further subcommands or a task's name, so their verbs count. */
  takesVerbs?: boolean;
  /** What it cannot work without. Subcommands need the same unless they say otherwise. */
  needs?: Need | "nothing";
  /**
   * Which operands say where it connects to: `all`, the `first`, those with a dot, or the first if it is an `image`
   * with a registry. If all are on loopback, it does not need the network.
   */
  hosts?: "all" | "first" | "dotted" | "image";
  /** The options whose value is a further host or a list of them, such as a proxy. */
  hostOptions?: OptionNames;
  /** The port for a host that names none: the value of an `option` (`operand` is the second one), or the `usual` one. */
  port?: { option?: string; usual?: number };
  /** An approval covers this very command only. */
  exact?: boolean;
  /** This many operands are part of the action, as the script in `npm run dev`. */
  actionOperands?: number;
  /** These options and their values are part of the action, as code that is loaded before the script is. */
  actionOptions?: OptionNames;
  /** `token`: one plain word. `lines`: some of the lines of its input, unchanged. `input`: all of its input. */
  prints?: "token" | "lines" | "input";
  /** It prints a part of each name that it is given, so the shell's globs are spelled out for it. */
  spellsNames?: "whole" | "last";
  handling?: Handling;
  /** It is a database client, and destroys if one of its statements in this language does. */
  statements?: Language;
  /** Why the call is unresolved, as the rest of a sentence that starts with the program's name. */
  unresolved?: string;

  /** Subcommands share their parent's options and style. `*` stands for any that is not listed. */
  subcommands?: Table;
  /** Subcommands do not share these options. */
  ownOptions?: boolean;
  /** `SUBCOMMAND --help` only prints help, for each listed subcommand. */
  subcommandHelp?: boolean;
  /** This subcommand is short for that one followed by its own name, as `npm test` is for `npm run test`. */
  shortFor?: string;

  /** The fields that are otherwise in some calls. Every form that fits counts, and a later one wins. */
  forms?: readonly Form[];
  /** Whatever the fields cannot say. It runs after them and, for a parent, before the subcommand. */
  describe?: (use: Use) => void;
}

/** These are needed before the arguments are parsed, or for a call that has none of the entry's forms. */
type Fixed = keyof Syntax | "inOrder" | "prepare" | "bsd" | "about" | "loadsProject" | "onlyEdits" | "forms";

/** The fields of the calls that meet each condition given. A `risk` here adds to that of the entry. */
export interface Form extends Omit<Entry, Fixed> {
  /** The program is called by one of these names of its entry. */
  ifName?: string;
  /** One of these is given. */
  ifOption?: OptionNames;
  /** None of these is given. */
  unlessOption?: OptionNames;
  ifOptions?: "none" | "one";
  ifOperands?: "none" | "some" | "several";
  /** The known start of some operand matches. */
  ifOperand?: RegExp;
  /** The known start of some argument matches, whether or not the entry lists it as an option. */
  ifWord?: RegExp;
}

/** Entries by name. A key may hold several names, separated by blanks, each with its aliases after a `|`. */
export type Table = Readonly<Record<string, Entry>>;

export interface Listed extends Named {
  entry: Entry;
}

const indexes = new WeakMap<Table, Map<string, Listed>>();

export function lookUp(table: Table, name: string): Listed | undefined {
  let index = indexes.get(table);
  if (!index) {
    index = new Map();
    for (const [key, entry] of Object.entries(table))
      for (const aliases of key.split(" ").map((names) => names.split("|")))
        for (const alias of aliases) index.set(alias, { name: aliases[0] ?? alias, aliases, entry });
    indexes.set(table, index);
  }
  return index.get(name);
}
