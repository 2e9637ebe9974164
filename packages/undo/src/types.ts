/** Why a file's content is not in the store. `unseen`: it came from a place that is not kept, such as an ignored one. */
export type Omission = "guarded" | "large" | "unreadable" | "special" | "unseen";

/** A file or a link whose bytes are in the store. */
export interface Kept {
  kind: "file" | "link";
  /** The id of the git blob. */
  blob: string;
  size: number;
  mode: number;
  /** User and group, where they are not those of the process. */
  owner?: [number, number];
  /** Inode, size and times: while they stay the same, the file is not read again. */
  stamp: string;
  /** It was read so soon after a change that another change could leave the same stamp. */
  fresh?: true;
}

/** What stands at a path; null is nothing. */
export type Entry =
  Kept | { kind: "folder"; mode: number; inode: number } | { kind: "omitted"; why: Omission; stamp: string } | null;

export interface Change {
  /** The path's bytes from the project's folder, one to a character, since a name need not be UTF-8. */
  name: string;
  /** The same as text, for people. */
  path: string;
  before: Entry;
  after: Entry;
  /** The call was known to write here, so the change is not just one that was seen while it ran. */
  named?: true;
}

/** What one call changed, or several that ran together, or an undo. */
export interface Step {
  id: number;
  /** When it began, in milliseconds since 1970. */
  time: number;
  session: string;
  /** The calls' labels. */
  calls: string[];
  changes: Change[];
  /** Its end was never reported, so it may hold changes that others made later. */
  unfinished?: true;
  /** The step that this one undid. */
  undoes?: number;
}

export interface Call {
  id: string;
  /** For people. It is stored, so mask any secret. */
  label: string;
  /** Absolute files and folders that the call is known to write. They are kept even if git ignores them. */
  writes?: readonly string[];
  /** It writes nothing else, so the rest of the project is not looked at. */
  writesNothingElse?: boolean;
}

/**
 * What an undo would do to one path. `conflict`: it has changed again since. `omitted`: its old or its present
 * content is not in the store. `blocked`: something that the undo would not remove is in the way.
 */
export type Outcome = "restore" | "remove" | "same" | "conflict" | "omitted" | "blocked";

export interface PlannedChange extends Change {
  now: Entry;
  outcome: Outcome;
}

export interface Plan {
  step: Step;
  changes: PlannedChange[];
}

export interface Undone {
  /** The undo as a step of its own, unless it changed nothing. */
  step?: Step;
  /** What stays as it is, although the undone step changed it. */
  left: { path: string; why: "conflict" | "omitted" | "blocked" | "failed"; error?: string }[];
}

export interface Limits {
  /** A larger file is left out. */
  fileBytes: number;
  /** A project with more files, or with more bytes in them, is refused. */
  projectFiles: number;
  projectBytes: number;
  /** Ignored files kept for one call. */
  ignoredFiles: number;
  /** The oldest steps go when one project's store passes any of these. */
  storeBytes: number;
  steps: number;
  days: number;
}

export interface UndoOptions {
  /** The project's folder. */
  project: string;
  /** The folder of the stores of all projects. */
  store: string;
  /** Whether a file, given by its absolute path, must not be copied. */
  guarded?: (file: string) => boolean;
  /** Names the rules behind `guarded`. When it changes, every file is asked about again. */
  guardKey?: () => string;
  /** Where `git` is looked for. Defaults to this process's PATH. */
  searchPath?: string;
  limits?: Partial<Limits>;
}

/** Any number of processes may share a store. What rejects has damaged neither the project nor the store. */
export interface Undo {
  /**
   * Keeps the state before a call. The session's calls named in `alongside` have not ended, and join its step.
   * Any other whose end never came is closed as unfinished.
   */
  begin(session: string, call: Call, alongside?: readonly string[]): Promise<void>;
  /** Records what has changed since these calls began. Any process may report it. */
  end(session: string, ids: readonly string[]): Promise<Step | undefined>;
  /** Newest first. */
  steps(): Promise<Step[]>;
  /** What undoing a step would do. It changes nothing. */
  plan(step: Step): Promise<Plan>;
  /** Carries out a plan, conflicts only with `overwrite`. A file that has changed since the plan stays. */
  undo(plan: Plan, options: { session: string; overwrite?: boolean }): Promise<Undone>;
  /** Why the file that is now at this absolute path in the project would not be kept, if it would not. */
  omission(file: string): Omission | undefined;
  /** Whether the user's own repository holds the very bytes of this file, so that it needs no undo. */
  isInGit(file: string): boolean;
  /** Whether the session's calls made this file, or this folder and all in it, and nobody else has changed it. */
  madeBy(session: string, file: string): boolean;
}
