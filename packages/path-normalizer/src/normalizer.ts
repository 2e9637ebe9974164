import { Budget } from "./budget.ts";
import type { Context } from "./context.ts";
import { type Disk, realDisk } from "./disk.ts";
import { createFoldingProbe, type Folding } from "./folding.ts";
import { answerOf } from "./git/answer.ts";
import { Git } from "./git/git.ts";
import type { Environment } from "./git/run.ts";
import { settingsIn } from "./git/settings.ts";
import { canRestore, isTracked } from "./git/state.ts";
import { expandGlob } from "./glob.ts";
import { olderPiPaths, piPaths } from "./pi-paths.ts";
import { gitPlaces, repositoryOf } from "./repository.ts";
import { Resolver } from "./resolver.ts";
import { below, fromGitBash, type Syntax, syntaxOf, toGitBash } from "./syntax.ts";
import type {
  Flavor,
  GitQuestion,
  GlobOptions,
  PathPolicyValues,
  Repository,
  ResolvedPath,
  Sieve,
  WalkFilter,
} from "./types.ts";
import { type Visitor, walkTree } from "./walk.ts";

export interface NormalizerOptions {
  /** The project's folder, absolute. */
  cwd: string;
  home: string;
  /** Defaults to this machine's. */
  flavor?: Flavor;
  /** Defaults to this machine's. */
  disk?: Disk;
  /** The environment that git runs in. Defaults to this process's. */
  env?: Environment;
}

/** Finds the files that paths mean. It remembers what it sees on the disk, so make a new one for each decision. */
export class PathNormalizer {
  readonly #cwd: string;
  readonly #home: string;
  readonly #syntax: Syntax;
  readonly #resolver: Resolver;
  readonly #context: Context;
  #foldingOf: ((path: string) => Folding | undefined) | undefined;
  #project: ResolvedPath | undefined;

  constructor({ cwd, home, flavor, disk = realDisk, env = process.env }: NormalizerOptions) {
    const syntax = syntaxOf(flavor);
    this.#cwd = syntax.normalize(cwd, "");
    this.#home = home;
    this.#syntax = syntax;
    this.#resolver = new Resolver(disk, syntax, this.#cwd);
    const budget = new Budget();
    const git = new Git(disk.git, env, budget);
    this.#context = { disk, syntax, resolver: this.#resolver, budget, listings: new Map(), git };
  }

  /** The project's folder. */
  get cwd(): ResolvedPath {
    this.#project ??= this.resolve(this.#cwd);
    return this.#project;
  }

  /** The absolute path that Pi's tools open for a `path` argument. `reading` takes the first spelling that exists. */
  toolPath(spelled: string, { reading = false }: { reading?: boolean } = {}): string {
    const base = { cwd: this.#cwd, home: this.#home, flavor: this.#syntax.flavor };
    const { written, retries } = piPaths(spelled, base);
    if (!reading) return written;
    const older = olderPiPaths(spelled, base);
    const exists = (path: string): boolean => this.#resolver.entryKind(path) !== undefined;
    return [written, ...retries, older.written, ...older.retries].find(exists) ?? written;
  }

  /** Follows links as the kernel does: `link/..` is the parent of the link's target, in both forms. */
  resolve(absolute: string): ResolvedPath {
    return this.#resolver.resolve(absolute);
  }

  /** Like `resolve`, but a link at the end is not followed: this is what `rm` or `mv` touches. */
  resolveEntry(absolute: string): ResolvedPath {
    return this.#resolver.resolveEntry(absolute);
  }

  /** What the path leads to, or undefined if nothing can be seen there. */
  kind(absolute: string): "file" | "folder" | "other" | undefined {
    return this.#resolver.kind(absolute);
  }

  /** Whether the disk takes other spellings for the names in this path's folder. */
  folding(absolute: string): Folding | undefined {
    if (this.#syntax.flavor === "win32") return "case";
    this.#foldingOf ??= createFoldingProbe(this.#context);
    return this.#foldingOf(absolute);
  }

  /** Whether the path leads to the project or into it. Only the resolved forms count. */
  isInside(path: ResolvedPath): boolean {
    return below(this.cwd.resolved, path.resolved, this.#syntax) !== undefined;
  }

  /** Whether `path` is `folder` or is below it, going by their text alone. */
  contains(folder: string, path: string): boolean {
    return below(this.#normalize(folder), this.#normalize(path), this.#syntax) !== undefined;
  }

  /** The texts that rules are tried on, absolute first, with forward slashes in both flavours. */
  policyValues({ spelled, resolved }: ResolvedPath): PathPolicyValues {
    const { cwd } = this;
    const real = this.#values(resolved, below(cwd.resolved, resolved, this.#syntax));
    if (spelled === resolved && cwd.spelled === cwd.resolved) return { spelled: real, resolved: real };
    return { spelled: this.#values(spelled, this.#within(cwd, spelled)), resolved: real };
  }

  /** A path for a person: relative to the project, else to `~`, else absolute. */
  display(absolute: string): string {
    const { separator } = this.#syntax;
    const path = this.#normalize(absolute);
    const inProject = this.#within(this.cwd, path);
    // A name such as `~` in the project must not pass for the home folder.
    if (inProject !== undefined) return inProject[0] === "~" ? `.${separator}${inProject}` : inProject || ".";
    const inHome = this.#within(this.resolve(this.#home), path);
    if (inHome === undefined) return path;
    return inHome === "" ? "~" : `~${separator}${inHome}`;
  }

  /** A native path as bash spells it: `C:\x` is `/c/x` in Git Bash. */
  toShell(native: string): string {
    return this.#syntax.flavor === "win32" ? toGitBash(native) : native;
  }

  /** The native spelling of a path from bash. */
  fromShell(posixSpelling: string): string {
    return this.#syntax.flavor === "win32" ? fromGitBash(posixSpelling).replaceAll("/", "\\") : posixSpelling;
  }

  /** The sorted matches of a shell pattern, spelled as it spells them, or undefined past `WALK_LIMIT`. */
  glob(pattern: string, options: GlobOptions = {}): string[] | undefined {
    return expandGlob(pattern, options, this.#context);
  }

  /**
   * Visits what the filter reaches below the root, nearest first, but no plain file that the sieve passes over.
   * False if `WALK_LIMIT` cut the walk short, or if it needed an answer from git and got none.
   */
  walk(root: ResolvedPath, filter: WalkFilter, visit: Visitor, sieve?: Sieve): boolean {
    return walkTree(root, filter, visit, sieve, this.#context);
  }

  /** How well git answers a question: with just the files, with all that they may be, or (undefined) not at all. */
  gitAnswers(question: GitQuestion): "exactly" | "at-most" | undefined {
    const answer = answerOf(question, this.#context);
    return answer && (answer.isExact ? "exactly" : "at-most");
  }

  /** Git's `alias.*` and `stash.*` settings in a folder, by lower-case name. Undefined if git does not say. */
  gitSettings(folder: string): ReadonlyMap<string, string> | undefined {
    return settingsIn(this.resolve(folder).resolved, this.#context);
  }

  /** Whether git tracks this file, or any file in this folder. Undefined if git does not say, as outside a repository. */
  isTracked(absolute: string): boolean | undefined {
    return isTracked(this.resolveEntry(absolute).resolved, this.#context);
  }

  /** Whether git can bring back this file, or all in this folder, just as it is now. Undefined if git does not say. */
  canGitRestore(absolute: string): boolean | undefined {
    return canRestore(this.resolveEntry(absolute).resolved, this.#context);
  }

  /** The `.git` of a folder's repository, by default the project's, then the folders that it points to. */
  gitPlaces(folder?: string): string[] {
    return gitPlaces((folder === undefined ? this.cwd : this.resolve(folder)).resolved, this.#context);
  }

  /** The text of a small regular file. */
  readText(absolute: string): string | undefined {
    return this.#context.disk.readText(absolute);
  }

  /** The repository that a folder is in, by default the project. One that holds the home folder does not count. */
  repository(folder: string = this.#cwd): Repository | undefined {
    return repositoryOf(this.resolve(folder).resolved, this.#home, this.#context);
  }

  #normalize(path: string): string {
    return this.#syntax.normalize(path, this.#cwd);
  }

  #within(folder: ResolvedPath, path: string): string | undefined {
    return below(folder.spelled, path, this.#syntax) ?? below(folder.resolved, path, this.#syntax);
  }

  /** The project itself gets no relative text: `.` would match a rule for dotfiles. */
  #values(absolute: string, relative: string | undefined): string[] {
    const { withSlashes } = this.#syntax;
    return relative ? [withSlashes(absolute), withSlashes(relative)] : [withSlashes(absolute)];
  }
}

/** One text for all spellings of a tool's path: absolute, normalized, and on Windows in lower case. Links stay. */
export function normalizePathForComparison(spelled: string, options: Omit<NormalizerOptions, "disk">): string {
  const syntax = syntaxOf(options.flavor);
  return syntax.key(syntax.normalize(new PathNormalizer(options).toolPath(spelled), options.cwd));
}

/** The texts that rules are tried on for a tool's path. */
export function getPathPolicyValues(spelled: string, options: NormalizerOptions): PathPolicyValues {
  const paths = new PathNormalizer(options);
  return paths.policyValues(paths.resolve(paths.toolPath(spelled)));
}
