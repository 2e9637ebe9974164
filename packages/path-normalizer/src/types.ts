export type Flavor = "posix" | "win32";

/** One path in both of its absolute forms. */
export interface ResolvedPath {
  /** Absolute and normalized, with links as they were spelled. */
  spelled: string;
  /** With every link resolved, as far as the path exists. A dangling link leads to where it points. */
  resolved: string;
}

/** The texts that a rule's pattern is tried on: for each form, absolute and (inside the project) relative. */
export interface PathPolicyValues {
  spelled: readonly string[];
  resolved: readonly string[];
}

export interface GlobOptions {
  dotglob?: boolean;
  globstar?: boolean;
  nocase?: boolean;
}

/** Which entries below a folder a walk reaches. Patterns are shell globs; `{}` reaches everything. */
export interface WalkFilter {
  /** An entry's name must match one of these. A folder that does not is still walked through. */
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
  /** Links below the root: passed over or handled as links (the default), opened by name, or walked into. */
  links?: "skip" | "open" | "follow";
  /** Only entries of this kind; the default is both. */
  only?: "files" | "folders";
  maxDepth?: number;
}

export interface WalkEntry extends ResolvedPath {
  /** `link` is a link that the filter does not open; its `resolved` is the link itself. */
  kind: "file" | "folder" | "link";
}

/** A git repository, by its resolved folders. */
export interface Repository {
  /** The top of the working tree that was asked about. */
  root: string;
  /** The same for all of its worktrees, and for no other repository. */
  id: string;
  /** The tops of all its working trees, `root` among them. The main one, if it has one, comes first. */
  worktrees: readonly string[];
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
  files: readonly GitFiles[];
  /** Revisions, and the options that choose commits, each with its value in one word. */
  args?: readonly string[];
  /** Absent if there is no `--`. */
  pathspecs?: readonly string[];
  /** The command has pathspecs that are not known, and so may take only some of the files. */
  partial?: boolean;
  /** What may change before the command runs: what is staged or committed, what is ignored, or any ref. */
  after?: readonly ("staging" | "ignoring" | "moving")[];
}

export type GitFiles =
  "tracked" | "changed" | "staged" | "untracked" | "diff" | "log" | "stash" | "tree" | "blob" | "any";

/** For each folder of a walk: a quick test for the names of the files that matter there, or undefined if all do. */
export type Sieve = (folder: ResolvedPath) => ((name: string) => boolean) | undefined;
