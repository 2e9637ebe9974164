import type { Span } from "./syntax/tree.ts";

/** Known pieces of text, with unknown text between each two: `git push $X` is `["git push ", ""]`. */
export type PartialText = readonly string[];

/** Which entries below a folder a program reaches. Patterns are shell globs; `{}` reaches everything. */
export interface TreeFilter {
  /** A file's name must match one of these. */
  include?: readonly string[];
  /** Match `include` without regard to case. */
  ignoreCase?: boolean;
  /** Files left out: by name, or with a slash by the end of their path. */
  exclude?: readonly string[];
  /** Folders not entered, matched as `exclude` is. */
  excludeFolders?: readonly string[];
  /** ripgrep's `-g`: gitignore syntax relative to `base`, `!` excludes, the last match wins and beats the skips. */
  overrides?: { base: string; globs: readonly string[] };
  skipHidden?: boolean;
  /** Ignore files that are honoured, such as `.gitignore` (which counts only in a repository) and `.ignore`. */
  ignoreFiles?: readonly string[];
  /** Only the files in git's index. */
  trackedOnly?: boolean;
  /** Only the files that git names in answer to this, whether or not they are on the disk. */
  git?: GitQuestion;
  /** The command does not name the root, and reaches only files below it, as `git diff` does the repository's. */
  implied?: boolean;
  /** Links below the root: passed over or handled as links (the default), opened by name, or walked into. */
  links?: "skip" | "open" | "follow";
  /** Only entries of this kind; the default is both. */
  only?: "files" | "folders";
  maxDepth?: number;
}

/** Which files a git command takes or prints. */
export interface GitQuestion {
  /** Where git runs. */
  folder: string;
  /**
   * - `tracked`: in the index. `changed`: those of them that differ on the disk. `staged`: those that differ from `HEAD`.
   * - `untracked`: the others that are not ignored, or with `--ignored` among the `args` all the others.
   * - `diff`, `log`, `stash`: those in the patch of `git diff`, `git log -p` or `git stash show -p`.
   * - `tree`: those in the revisions. `blob`: the names that these objects have had.
   * - `any`: all that git has ever stored, for a command that is not known in full.
   */
  files: readonly (
    | "tracked"
    | "changed"
    | "staged"
    | "untracked"
    | "diff"
    | "log"
    | "stash"
    | "tree"
    | "blob"
    | "any"
  )[];
  /** Revisions, and the options that choose commits, each with its value in one word. */
  args?: readonly string[];
  /** Absent if there is no `--`. */
  pathspecs?: readonly string[];
  /** The command has pathspecs that are not known, and so may take only some of the files. */
  partial?: boolean;
}

/** Files, named without looking at the disk. Paths are absolute but not normalized, so `link/..` keeps its meaning. */
export type PathSet =
  | { kind: "path"; path: string }
  /** A backslash escapes the next character. With no match, the pattern stands for itself, as in bash. */
  | { kind: "glob"; pattern: string; dotglob?: boolean; globstar?: boolean; nocase?: boolean }
  /** The root and what is below it. A root that is a file is just that file. */
  | { kind: "tree"; root: PathSet; filter: TreeFilter }
  | { kind: "unknown" };

/** `list` sees names only; `cd` counts as one. */
export type Access = "read" | "write" | "list";

export interface FileEffect {
  kind: Access;
  span: Span;
  target: PathSet;
  /** The base name of the program that does it. Absent for a redirect or a glob. */
  program?: string;
  /** Set when this is only a word that may be a file: an unknown program's operand, or a string in inline code. */
  guess?: { from: "operand" | "code"; token: string };
  /** The write removes or renames the target, or changes its mode: a link is touched itself, not followed. */
  removes?: boolean;
  /** The write is a redirect that only adds to the end. */
  appends?: boolean;
  /** The write makes the target as a new folder. */
  folder?: boolean;
  /** The write copies this into the target: each entry below `source` lands at the same place below the target. */
  source?: PathSet;
}

/** `network`: other machines. `credentials`: the user's keys or logins, or a daemon that acts for the user. */
export type Need = "network" | "credentials";

export interface CommandOption {
  /** Every spelling that the program has for it, such as `-r`, `-R` and `--recursive`. */
  names: readonly string[];
  value?: PartialText;
  /** It stands before a subcommand. */
  global?: boolean;
  /** It leaves the command the same act, as `--no-pager` and `-C folder` do for git. */
  harmless?: boolean;
  /** It is not known, and the program takes the start of a long option for the whole. */
  mayBeShortened?: boolean;
}

export interface CommandOperand {
  text: PartialText;
  /** The files that it names, if the program takes it for a file. */
  paths?: PathSet;
  /** It only may be a file. */
  guess?: boolean;
  /** Other words for the same, as `main` is for the refspec `HEAD:main`, and `src` for the file `./src/`. */
  also?: readonly string[];
  /** It is a relative path that stays in the project. */
  inProject?: boolean;
}

/** A command as its program reads it, so that `rm -fr a` and `rm a --recursive -f` are alike. */
export interface ParsedCommand {
  /** The program and its known subcommands, each by its main name: `npm run-script` is `["npm", "run"]`. */
  names: readonly string[];
  /** What may stand in the place of `names`: `npm i` for `npm install`, `docker container rm` for `docker rm`. */
  synonyms?: readonly string[];
  /** Those given, and those implied: `git push origin +topic` has `--force`. */
  options: readonly CommandOption[];
  /** The spellings that stand for several of these options together, as `-D` does for `git branch -d -f`. */
  shorthands?: readonly string[];
  operands: readonly CommandOperand[];
  /** A computed word may be an option, or an option is not known and the word after it may be its value. */
  uncertain: boolean;
}

/** A command that another runs under its own name, or may run. */
export interface InnerCommand extends ParsedCommand {
  /** Its name, as it was spelled, and its arguments. Absent if it runs on another machine or in a container. */
  words?: readonly PartialText[];
}

export interface RunEffect {
  kind: "run";
  span: Span;
  /** As typed, from the command's name on, without assignments and redirects. */
  text: string;
  /** The name and arguments after expansion and quote removal. A glob stays as written. */
  words: readonly PartialText[];
  /** The same act as it is usually typed: `pytest -x` for `.venv/bin/python -m pytest -x`. `action` follows it. */
  plainWords?: readonly PartialText[];
  /** Looser spellings of the whole command: its base name, global options dropped, path arguments absolute. */
  spellings: readonly PartialText[];
  cwd: string | undefined;
  /** A wrapper's own command is a further effect. Plumbing is `cd`, `true`, `test`, `set`, a function call, … */
  role: "program" | "wrapper" | "plumbing";
  /** Proven only to read or, for a wrapper or plumbing, to add nothing else. */
  readOnly: boolean;
  /** Proven to do nothing but what its file effects say, as a plain `cp`, `mkdir` or `sed -i` is. */
  onlyEdits?: boolean;
  /** The call destroys work, publishes it, or runs as another user. */
  risk?: "destroys" | "publishes" | "elevates";
  /**
   * What it removes for good, if it has no other risk. Whether that destroys work depends on what lies there; `risk`
   * is set as well if it removes whole folders.
   */
  discards?: readonly PathSet[];
  /** It prints a login or a stored secret, or all of its environment. */
  reveals?: "credentials" | "environment";
  /** What it is known to need from outside its own files. A client that names only loopback needs nothing. */
  needs?: Need;
  /** Absent for a shell builtin or function. */
  command?: ParsedCommand;
  /** Commands that it runs under its own name or may run, as in `npx tsc`. They have no run effect of their own. */
  innerCommands?: readonly InnerCommand[];
  /** Variables set by this program text that change what the command runs, such as `PATH` or `GIT_PAGER`. */
  alteredBy: readonly string[];
  /** The variables that this program text has exported to it, as in `CI=1 make`. */
  variables?: Readonly<Record<string, PartialText>>;
  /**
   * The words that name the action, without global options: `["git", "checkout"]`, `["python3", "x.py"]`.
   * Absent when other arguments would make it a different matter: `rm`, a destructive use, inline code.
   */
  action?: readonly string[];
  /** The program runs whatever code it is given, so an allow rule for it is as wide as `*`. */
  interpreter?: boolean;
  /** Standard input, when it is known text such as a heredoc. */
  input?: string;
  /**
   * The commands whose output may reach its standard input: those of all earlier stages of its pipeline in order, or
   * of a `< <(…)`. It is also set inside a wrapper or a compound command, as for `sh` in `curl … | sudo sh`.
   */
  pipedFrom?: readonly Omit<RunEffect, "pipedFrom">[];
}

/** Something may run that cannot be named. Unknown files are file effects with an `unknown` target instead. */
export interface UnresolvedEffect {
  kind: "unresolved";
  span: Span;
  /** `syntax`: unparsed text. `command`: a computed command or script. `limit`: a bound on work was passed. */
  cause: "syntax" | "command" | "limit";
  /** A phrase for users, such as "the script given to `eval` is computed". It holds no variable's value. */
  reason: string;
}

/** A host that the text names for a command to connect to. It follows the `run` effect of that command. */
export interface ConnectEffect {
  kind: "connect";
  span: Span;
  /** As `URL` gives it, less any final dot: `example.com`, `127.0.0.1`, `[::1]`. Absent if it could be any. */
  host?: string;
  /** Absent if it is not known. */
  port?: number | undefined;
  /** The base name of the program that does it. Absent for a redirect to `/dev/tcp`. */
  program?: string;
  /** Set when the program only may use it: a URL among its arguments or in inline code, or a likely option `value`. */
  guess?: "operand" | "code" | "value";
}

/** Spans always point into the outermost source, also for what `bash -c` or `eval` runs. */
export type Effect = RunEffect | FileEffect | UnresolvedEffect;

/** The only way to the disk. Paths are absolute, and links are followed. */
export interface Probe {
  kind(path: string): "file" | "folder" | "other" | undefined;
  /** The path with its links resolved, as far as it exists. */
  resolve(path: string): string;
  /** The sorted matches, spelled as the pattern spells them, or undefined if there are too many to list. */
  glob(glob: Extract<PathSet, { kind: "glob" }>): readonly string[] | undefined;
  /** The text of a plain file, or undefined if it is unreadable or larger. Without this, `source` is not followed. */
  read?(path: string, maxBytes: number): string | undefined;
  /** Whether the permissions of something that exists allow this. Without it, they are taken to. */
  allows?(path: string, access: "read" | "write" | "enter"): boolean;
  /** The paths below a folder that a walk reaches and that match `odd`. Without it, only full walks are looked into. */
  find?(folder: string, filter: TreeFilter, odd: RegExp): readonly string[] | undefined;
  /** Git's `alias.*` and `stash.*` settings in a folder, by lower-case name, or undefined if git does not say. */
  gitSettings?(folder: string): ReadonlyMap<string, string> | undefined;
}

export type ProgramAccess = "read" | "write" | readonly ("read" | "write")[];

/** A user's description of a program that the built-in table does not know. */
export interface ProgramDescription {
  /** What it does to its operands; `[]` says that they are not files. */
  effects?: ProgramAccess;
  /** With one of these options the description does not hold. */
  unlessOption?: readonly string[];
  /** A subcommand may be given by its effects alone. */
  subcommands?: Readonly<Record<string, ProgramDescription | ProgramAccess>>;
  /** It runs the command that follows its options and `operands` operands of its own. */
  wrapper?: boolean | { valueOptions?: readonly string[]; operands?: number };
}

/** A shell, as far as it bears on how text is read. `sh` is any POSIX shell, such as dash or bash under that name. */
export type Shell =
  { name: "bash"; version: readonly [major: number, minor: number] } | { name: "sh" | "zsh" | "unknown" };

export interface EffectContext {
  /** Absolute, with forward slashes. */
  cwd: string;
  /** The project's folder, with its links resolved. Git is not read-only in a repository that is nested there. */
  project?: string | undefined;
  /** Looks up the environment that bash starts with. Without it, inherited variables are unknown. */
  env?: (name: string) => string | undefined;
  /** `$1` and the rest, which for a script file are mostly `"unknown"`. By default there are none, as in `bash -c`. */
  args?: readonly string[] | "unknown";
  /** Without a probe, every `cd` is taken to succeed. */
  probe?: Probe;
  commandEffects?: Readonly<Record<string, ProgramDescription>>;
  /** On `win32` (Git Bash), `C:/x` and `C:\x` are absolute too. */
  flavor?: "posix" | "win32";
  /** The shell that runs the text. The default is bash 5.2. */
  shell?: Shell;
  /** Which shell a nested `bash` or `/bin/bash` is. Without it, that is `shell` if it is bash, and else bash 3.2. */
  nestedBash?: (name: string) => Shell;
  /** Something may be typed into the shell's standard input while it runs. By default that is empty. */
  openInput?: boolean | undefined;
  /** Whether nothing of a sourced file's text may show in the effects. The values that it sets are then unknown. */
  isSecret?: (path: string) => boolean;
}
