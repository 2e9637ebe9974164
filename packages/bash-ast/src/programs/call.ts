import type {
  ConnectEffect,
  Effect,
  EffectContext,
  FileEffect,
  InnerCommand,
  ParsedCommand,
  PartialText,
  PathSet,
  RunEffect,
  UnresolvedEffect,
} from "../effects.ts";
import type { Span } from "../syntax/tree.ts";

/** One argument after expansion. With `token`, each gap in its text is what a `token` stream holds. */
export type Argument = { span: Span } & (
  | { kind: "text"; text: string }
  /**
   * File names from a glob or another program: one word for each if `many`. `shown` is how the words are spelled.
   * If `sifted`, they are only some of the set, and perhaps none.
   */
  | { kind: "paths"; paths: PathSet; many: boolean; shown: PartialText; token?: boolean; sifted?: boolean }
  /** Partly or wholly computed. If `many`, it may be any number of words. */
  | { kind: "unknown"; pieces: PartialText; many: boolean; token?: boolean }
);

/** What flows through a pipe or out of a substitution. */
export type Stream =
  /** The shell's own standard input, which is `/dev/null`: no pipe and no file. */
  | { kind: "none" }
  | { kind: "text"; text: string }
  /**
   * Names of files, one for each line or NUL. `relativeTo` is the folder that relative names were printed from.
   * Unless it is `whole`, the list may be empty although the sets are not.
   */
  | { kind: "paths"; paths: readonly PathSet[]; relativeTo?: string; whole?: boolean }
  /** One word that holds no slash, blank or leading dash, such as a count, a date or a hash. */
  | { kind: "token" }
  | { kind: "unknown"; counted?: Counted };

/** Lines that each start with a number and then `delimiter`, as `wc`, `du` and `grep -n` print. */
export interface Counted {
  delimiter: string;
  several: boolean;
}

export interface Call {
  /** The program as spelled, after expansion: `git`, `/usr/bin/git`, `./git`. */
  name: string;
  args: readonly Argument[];
  stdin: Stream;
  span: Span;
}

export interface CallContext extends Omit<EffectContext, "cwd" | "env"> {
  /** Undefined after a computed `cd`, which makes relative paths unknown. */
  cwd: string | undefined;
  /** A variable as the program would see it; undefined if it is unset or unknown. */
  env: (name: string) => string | undefined;
  /** What a script file holds because of the same text. Undefined if it is as on the disk. */
  writtenScript?: ((paths: PathSet) => Stream | undefined) | undefined;
  /** The same text may have written something, so the probe may not show every name. */
  diskChanged?: boolean;
  /** The call was only seen in a string of another language, so strings inside it are not followed further. */
  glimpsed?: boolean;
  /** The effects of shell text that runs in a folder which cannot be looked into. */
  effectsApart?: (script: string, cwd: string | undefined) => readonly (Effect | ConnectEffect)[];
  /** The files that may be on its standard input. */
  inputFiles?: () => readonly string[];
  /** The latest commands of the same text. */
  earlier?: () => readonly RunEffect[];
}

/** Something that a call runs in turn, always in a process of its own. */
export type Nested = {
  /** Present when it runs elsewhere; `{ path: undefined }` is an unknown folder. */
  cwd?: { path: string | undefined };
  /** Variables set for it. */
  env?: readonly { name: string; value: Argument }[];
  /** Variables removed for it. */
  unset?: readonly string[] | "all";
  /** The default is the caller's. */
  stdin?: Stream;
} & (
  | { kind: "command"; words: readonly Argument[] }
  /** Shell text, with `args` as `$0`, `$1`, …. A script that is not `text` is unresolved. */
  | { kind: "script"; script: Argument; args: readonly Argument[] }
);

/** A change to the disk that later commands of the same text depend on. */
export type DiskChange =
  | { kind: "folder"; path: string; parents: boolean }
  /** `path` now leads to `target`: a new link, or something moved or copied that may be or hold a link. */
  | { kind: "alias"; path: string; target: PathSet; link?: boolean; moved?: boolean }
  /** Files of any name and text may now lie below `path`. */
  | { kind: "unpacked"; path: string }
  | { kind: "removed"; paths: PathSet };

/** What a call does with text and folders that only the interpreter knows. */
export interface Handling {
  /** It may leave a part of its input for the next command. */
  leavesInput?: boolean;
  /** It cuts its input at blanks, also those inside a name. */
  splitsInput?: boolean;
  /** Its input lands whole in each file that it writes. */
  savesInput?: "replace" | "append";
  /** Given one name and nothing else, it prints that file's text or its folder. */
  printsOfName?: "contents" | "folder";
  /** It succeeds if its folders are there afterwards. */
  onlyMakesFolders?: boolean;
  /** Where it takes the code that it runs from: its input, text that is wholly computed, or files. */
  code?: readonly ("input" | "computed" | PathSet)[];
  /** Each name that it prints or passes on starts with its folder, and so never with a dash. */
  prefixesNames?: boolean;
}

export interface CallDescription
  extends Pick<
    RunEffect,
    | "role"
    | "readOnly"
    | "onlyEdits"
    | "plainWords"
    | "risk"
    | "discards"
    | "reveals"
    | "needs"
    | "action"
    | "interpreter"
  > {
  handling: Handling;
  command: ParsedCommand;
  innerCommands: readonly InnerCommand[];
  /** Looser spellings of the arguments alone: global options dropped, path arguments made absolute. */
  looseArgs: readonly (readonly PartialText[])[];
  /** Further spellings of the whole command, name first: `npx tsc -b` is also `tsc -b` to a deny or ask rule. */
  looseCommands?: readonly (readonly PartialText[])[];
  files: readonly FileEffect[];
  connections: readonly ConnectEffect[];
  nested: readonly Nested[];
  unresolved: readonly UnresolvedEffect[];
  changes: readonly DiskChange[];
  /** What it prints. `nested` means whatever its one nested command prints. */
  output: Stream | { kind: "nested" };
}
