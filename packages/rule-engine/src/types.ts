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
}

/** A tool with no path, a skill or an MCP call. The last rule that matches any of the values decides. */
export interface NameQuery {
  kind: "name";
  surface: string;
  values: readonly string[];
}

export interface PathQuery {
  kind: "path";
  /** `path_read`, `path_write`, `external_directory_read`, `external_directory_write`, or a tool's name. */
  surface: string;
  /** The texts of each form, absolute first. Forms are judged apart and the stricter wins. Absent: any file at all. */
  forms?: readonly (readonly string[])[];
  /** A folder that is listed or walked: `dir/*` then stands for `dir` too. */
  folder?: boolean;
  /**
   * For a proven write: the tool whose rules can lift a preset's rule for edits (`write` stands for bash).
   * Without it the query is a guess, and does not meet that rule.
   */
  editor?: string;
  /** Resolves links in an absolute pattern's folder. Results are kept only as long as this function object is. */
  resolve: (path: string) => string;
}

export interface CommandQuery {
  kind: "command";
  /** The command as typed. It counts for allow rules only as far as `words` bears it out. */
  typed: string;
  /** Its words after expansion, joined by spaces. Allow, ask and deny rules all see this. */
  words: PartialText;
  /** Spellings that only ask and deny rules see. */
  loose: readonly PartialText[];
  role: "program" | "wrapper" | "plumbing";
  readOnly: boolean;
  risk?: "destroys" | "publishes" | "elevates";
  /** A variable changes what runs, so no specific allow rule covers it. */
  altered: boolean;
}

/** Any command at all. `unparsed` text is never allowed. */
export interface UnresolvedQuery {
  kind: "unresolved";
  unparsed: boolean;
}

export type Query = NameQuery | PathQuery | CommandQuery | UnresolvedQuery;

export interface Decision {
  action: Action;
  /** The deciding rule. Its own action differs when the value is partly unknown, or the policy is broken. */
  rule: Rule;
  /** Why an ask must be answered by a person, never automatically. */
  needsHuman?: "might-be-denied" | "broken-config";
}
