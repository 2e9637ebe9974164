/** A read approval also covers listing. */
export type Access = "read" | "write" | "list";

/**
 * What an approval covers. Paths are absolute and resolved.
 * With `passedBy`, it covers a file only when that program comes across it, and not when a call names it.
 */
export type Grant =
  /** The folder and everything below it. */
  | { kind: "folder"; path: string; access: Access; passedBy?: string }
  /** That path alone. Only with `recursive` does it cover a walk that starts there: `ls ~` is not `find ~`. */
  | { kind: "path"; path: string; access: Access; recursive?: true; passedBy?: string }
  /** Commands whose action, or whose own words, start with these. Never a use that has no action. */
  | { kind: "prefix"; words: readonly string[]; readOnly: boolean }
  /** One command or call. `digest` stands for its operands, input and folder, which are not stored. */
  | { kind: "exact"; text: string; digest: string }
  /** A host, on any port; with `below`, the hosts whose names end in a dot and this. */
  | { kind: "host"; host: string; below: boolean }
  /** A tool, a skill or an MCP target; with `prefix`, every name that starts so. */
  | { kind: "name"; name: string; prefix: boolean };

/** It answers only an ask that was raised by the rule with this surface and pattern. */
export interface Approval {
  rule: { surface: string; pattern: string };
  grant: Grant;
}

/** What a user is asked about. */
export type Subject =
  /**
   * `path` is absolute and resolved. With `alone`, the proposal is that path and not its folder.
   * `passedBy` is the program whose walk came across it, or `search` for any of `grep` and its kin.
   */
  | {
      kind: "path";
      path: string;
      access: Access;
      folder: boolean;
      alone: boolean;
      recursive?: boolean;
      passedBy?: string | undefined;
      /** A folder above the path that is proposed in place of the nearest one, such as the top of a worktree. */
      within?: string | undefined;
    }
  | {
      kind: "command";
      text: string;
      digest: string;
      /** The leading words that are fully known. */
      words: readonly string[];
      /** The words that name the action. Absent when only this exact command may be approved. */
      action?: readonly string[];
      /** For a use that publishes: a prefix covers it only if it has at least this many words of the action. */
      leastWords?: number;
      /** How many words of the action to propose, if not all. */
      proposedWords?: number | undefined;
      /** The same action by its other names, as `npm i` is `npm install`. */
      sameActions?: readonly (readonly string[])[];
      readOnly: boolean;
    }
  | { kind: "host"; host: string }
  | { kind: "name"; name: string };

/** What the store needs to know of paths. */
export interface ApprovalPaths {
  cwd: string;
  home: string;
  flavor: "posix" | "win32";
  /** Resolves the links in an absolute path. */
  resolve: (path: string) => string;
}

export type Lifetime = "session" | "project" | "everywhere";
