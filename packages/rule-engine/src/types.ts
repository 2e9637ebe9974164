export type Action = "allow" | "ask" | "deny";

/** Where a rule comes from. `builtin` is a default or a guard that no file states. */
export type Origin = "builtin" | "preset" | "global" | "project" | "agent" | "project-agent";

/** Lines and columns count from 1. */
export interface Position {
  file: string;
  line: number;
  column: number;
}

export interface Rule {
  /** As written: `bash`, `path`, `path_write`, `git_*`. The top-level fallback is surface `*`, pattern `*`. */
  surface: string;
  pattern: string;
  action: Action;
  reason?: string;
  /** A deny that no later scope lifts. */
  locked?: boolean;
  /** Limits an allow for a command, as an approval is limited: to uses that are not destructive, or that only read. */
  only?: "ordinary" | "read-only";
  /** For a file: the rule holds only if its text has a token or a password, which the caller checks. */
  ifHoldsSecret?: boolean;
  /** The folder that its relative paths start from, if that is not the working folder. */
  root?: string;
  /** Patterns that a preset's rule leaves out. */
  except?: readonly string[];
  origin: Origin;
  position?: Position;
}

/** Something to tell the user about a config. An `error` makes the policy broken. */
export interface Problem {
  severity: "error" | "warning" | "notice";
  /** A stable name, such as `invalid-action` or `shadowed-rule`. */
  code: string;
  message: string;
  fix?: string;
  position?: Position;
}

/** Known pieces of text, with unknown text between each two: `git push $X` is `["git push ", ""]`. */
export type PartialText = readonly string[];

/** What the engine needs to know of the machine in order to read path patterns. */
export interface PolicyPaths {
  home: string;
  tempDir: string;
  flavor: "posix" | "win32";
  /** More files for a preset to ask about, such as credentials that a variable has moved. */
  secrets?: readonly string[] | undefined;
}

/** A tool with no path, a skill or an MCP call. The last rule that matches any of the values decides. */
export interface NameQuery {
  kind: "name";
  surface: string;
  values: readonly string[];
  /** The agent has made the name's punctuation underscores, so a pattern's is read the same way. */
  rewritten?: boolean | undefined;
  /** What a name that was cut or hashed may have been. An ask or a deny with a wildcard that could match one asks. */
  guesses?: readonly PartialText[] | undefined;
}

/** What a disk takes for one name: either Unicode form, or either form and any letter case. */
export type Folding = "form" | "case";

/** Asks how a file's disk folds names. It is called only where the answer could change a match. */
export type AskFolding = () => Folding | undefined;

export interface PathQuery {
  kind: "path";
  /** `path_read`, `path_write`, `external_directory_read`, `external_directory_write`, or a tool's name. */
  surface: string;
  /** The texts of each form, absolute first. Forms are judged apart and the stricter wins. Absent: any file at all. */
  forms?: readonly (readonly string[])[];
  /** A folder that is listed or walked: `dir/*` then stands for `dir` too. */
  folder?: boolean;
  /**
   * For a proven write: the tool whose rules can lift a preset's rule for edits. For a command, whose writes the
   * `write` tool's rules lift too, it is `edit` if the file is changed, `remove` if it goes, and otherwise `write`.
   * Without it the query is a guess, and does not meet that rule.
   */
  editor?: string;
  /** A command reaches the file: its write meets the rules of `write` and `edit`, and with no `forms`, `<unresolved>`. */
  fromBash?: boolean;
  /** How the file's disk folds names. Asks and denies match either Unicode form on any disk. */
  folds?: AskFolding | undefined;
  /** Resolves links in an absolute pattern's folder. Results are kept only as long as this function object is. */
  resolve: (path: string) => string;
}

/** A command as its program reads it, so that `rm -fr a` and `rm a --recursive -f` are alike. */
export interface CommandMeaning {
  /** The program and its subcommands, each by its main name. */
  names: readonly string[];
  /** What may stand in the place of `names`, such as `npm i`. */
  synonyms?: readonly string[] | undefined;
  /** `names` are all of an option's spellings. A `global` one stands before a subcommand. */
  options: readonly {
    names: readonly string[];
    value?: PartialText;
    global?: boolean;
    harmless?: boolean;
    /** Its name may be only the start of the option's. */
    mayBeShortened?: boolean;
  }[];
  /** The spellings that stand for several of these options together. */
  shorthands?: readonly string[] | undefined;
  operands: readonly {
    text: PartialText;
    /** Set for a file, or with `guess` for a word that may be one. */
    paths?: { kind: string; path?: string };
    guess?: boolean;
    /** Other words for the same. */
    also?: readonly string[];
    /** It is a relative path that stays in the project. */
    inProject?: boolean;
  }[];
  /** A computed word may be an option, or an operand may be the value of an option that is not known. */
  uncertain: boolean;
}

/** What rules can match of one command. */
export interface CommandText {
  /** The command as typed. It counts for allow rules only as far as `words` bears it out. */
  typed: string;
  /** Its words after expansion, joined by spaces. Allow, ask and deny rules all see this. */
  words: PartialText;
  /** Spellings that only ask and deny rules see. */
  loose: readonly PartialText[];
  meaning?: CommandMeaning | undefined;
  /** Commands that it runs under its own name, as in `npx tsc`. Only ask and deny rules see them. */
  inner?: readonly CommandMeaning[] | undefined;
  /** The variables that the call itself has set for it. */
  variables?: Readonly<Record<string, PartialText>> | undefined;
  /** Its arguments are code, or a script's own. */
  interpreter?: boolean | undefined;
}

export interface CommandQuery extends CommandText {
  kind: "command";
  /** Whose rules decide. Default: `bash`. */
  surface?: "sandbox_network" | "sandbox_outside";
  /** The words apart. They show which spaces are inside a word; without them, only `typed` can. */
  argv?: readonly PartialText[];
  /** Other words for the very same act, such as `git log` for `git --no-pager log`. Every rule sees them. */
  sameAs?: readonly (readonly PartialText[])[] | undefined;
  /** The commands whose output reaches it through a pipe, in order. */
  pipedFrom?: (() => readonly CommandText[]) | undefined;
  role: "program" | "wrapper" | "plumbing";
  readOnly: boolean;
  /** It does nothing but change files, each of which is judged too. */
  onlyEdits?: boolean | undefined;
  /** Other arguments would leave it the same matter: it is no destructive use, and runs no inline code. */
  ordinary?: boolean | undefined;
  /** It is ordinary only for a pattern that spells out this many words. */
  leastWords?: number | undefined;
  risk?: "destroys" | "publishes" | "elevates" | "reveals";
  /** A variable changes what runs, so no specific allow rule covers it, unless it spells out all of `alteredBy`. */
  altered: boolean;
  alteredBy?: readonly string[] | undefined;
  /** The rule that allowed its wrapper and spells this command out, as `sudo apt *` does. It replaces the catch-all. */
  spelledOutBy?: Rule | undefined;
}

/** Any command at all. `unparsed` text is never allowed. */
export interface UnresolvedQuery {
  kind: "unresolved";
  unparsed: boolean;
}

/** A host that a call connects to. What is absent could be anything. */
export interface HostQuery {
  kind: "host";
  host?: string | undefined;
  port?: number | undefined;
  /** The call gets the network and names no host. Only a denial of every host bears on that. */
  unnamed?: boolean;
}

export type Query = HostQuery | NameQuery | PathQuery | CommandQuery | UnresolvedQuery;

export interface Decision {
  action: Action;
  /** The deciding rule. Its own action differs when the value is partly unknown, or the policy is broken. */
  rule: Rule;
  /** Why an ask must be answered by a person, never automatically. */
  needsHuman?: "might-be-denied" | "broken-config";
}

export type PresetName = "standard" | "read-only" | "autonomous" | "sandboxed";

/** A user's description of a program, under `commandEffects`. */
export interface ProgramDescription {
  effects?: "read" | "write" | readonly ("read" | "write")[];
  unlessOption?: readonly string[];
  subcommands?: Readonly<Record<string, ProgramDescription | NonNullable<ProgramDescription["effects"]>>>;
  wrapper?: boolean | { valueOptions?: readonly string[]; operands?: number };
}

/** A call and the verdict that the policy should give it. */
export type Example = {
  expect: Action;
  /** Files that are taken to exist. One that ends in a slash is a folder. */
  files?: readonly string[];
  position?: Position;
} & ({ command: string } | { tool: string; input: Readonly<Record<string, unknown>> });

/** The top-level config keys that take effect, merged over their defaults. Records have no prototype. */
export interface Settings {
  /** Commands are to run confined. The preset `sandboxed` turns it on. */
  sandbox: boolean;
  shellTools: Readonly<Record<string, { commandArgument: string; workdirArgument?: string }>>;
  commandEffects: Readonly<Record<string, ProgramDescription>>;
  piInfrastructureReadPaths: readonly string[];
  permissionReviewLog: boolean;
  debugLog: boolean;
  /** Unless it is stated, undo is on under a preset. */
  undo?: boolean;
  reviewLogFieldMaxWidth: number;
  forwardingTimeoutMs: number;
  promptTimeoutMs?: number;
  promptMaxRows: number;
  promptNotifications: readonly ("bell" | "osc9" | "osc777")[];
  permissionDialogKeys: Readonly<
    Record<"approve" | "approveSession" | "approveSessionBoth" | "deny" | "denyWithReason", string>
  >;
  authorizerChain: readonly string[];
  examples: readonly Example[];
}

/** The settings that one file states. */
export type ScopeSettings = Partial<Omit<Settings, "permissionDialogKeys">> & {
  permissionDialogKeys?: Partial<Settings["permissionDialogKeys"]>;
};

/** What one config file or agent's frontmatter says. A problem of severity `error` makes it broken. */
export interface Scope {
  origin: Origin;
  file?: string;
  /** The folder that its relative paths start from, if that is not the working folder. */
  root?: string;
  preset?: PresetName;
  /** In the order of the file. */
  rules: readonly Rule[];
  settings: ScopeSettings;
  problems: readonly Problem[];
  /** It may make decisions stricter and nothing else, as an untrusted project. */
  tightenOnly?: boolean;
  /** What would let it loosen too, for the user. */
  trustAdvice?: string;
  /** It gives no rules and does not count as a config, as a legacy file. */
  settingsOnly?: boolean;
}

/** Scopes merged and compiled. It never changes. */
export interface Policy {
  /** The preset's rules, then each scope's, without those that are restated later. */
  rules: readonly Rule[];
  problems: readonly Problem[];
  /** A scope has an error, so allows have become asks. */
  broken: boolean;
  preset: PresetName | undefined;
  settings: Settings;
  /** What it was compiled from. */
  scopes: readonly Scope[];
  paths: PolicyPaths;
  /** The same as `evaluate(policy, query)`. */
  decide(query: Query): Decision;
  /** The policy for a command that no sandbox confines: `standard` takes the place of `sandboxed`. */
  withoutWalls(): Policy;
  /** The locked denies that a later scope's `commandEffects` or `shellTools` could hide a call from, without those. */
  earlierLocks(): readonly Policy[];
  /** The files and folders that path rules name absolutely, apart for those that allow and those that do not. */
  namedPlaces(): { allowed: readonly string[]; guarded: readonly string[] };
  /** No call of this tool gets through. */
  deniesTool(name: string): boolean;
  /** The path is among `piInfrastructureReadPaths`. */
  isInfrastructure(absolute: string, resolve?: (path: string) => string): boolean;
  /** An ask or deny rule with a pattern other than `*` applies to this path surface. */
  hasSpecificRules(surface: string): boolean;
  /**
   * Such a rule of `path_read` or `path_write` matches one of these texts of a path.
   * With `resolve`, an absolute pattern also stands for its resolved folder, as it does in a query.
   */
  namesPath(values: readonly string[], resolve?: (path: string) => string, folds?: AskFolding): boolean;
  /** Spares a search of many files most calls of `namesPath`. */
  nameSieve(): NameSieve;
}

/** In a folder where `namesPath` is false of a file called `plainName`, it is false of all that fail `mayMatch`. */
export interface NameSieve {
  mayMatch(name: string): boolean;
  plainName: string;
  /** About how many patterns one call of `namesPath` tries. */
  lookupCost: number;
}
