import type { Access, RunEffect, Span } from "@gatehouse/bash-ast";
import type {
  GitQuestion,
  GlobOptions,
  PathPolicyValues,
  Repository,
  ResolvedPath,
  Sieve,
  WalkEntry,
  WalkFilter,
} from "@gatehouse/path-normalizer";
import type { Decision, NameSieve, PathQuery, Query } from "@gatehouse/rule-engine";
import type { Subject } from "@gatehouse/session-store";
import type { AgentFiles, HostMachine, HostProfile } from "./hosts/profile.ts";
import type { Finding, UndoKeeper } from "./types.ts";

/** Whether a specific `path` rule names a word, which makes the word plausibly a file. */
export type PathRuleTokenMatcher = (token: string) => boolean;

/** What the gates ask of a policy. */
export interface Rules {
  decide(query: Exclude<Query, PathQuery>): Decision;
  decidePath(query: Omit<PathQuery, "kind" | "resolve">): Decision;
  patterns(surface: string): string[];
  hasSpecificRules(surface: string): boolean;
  namesPath(values: readonly string[]): boolean;
  nameSieve(): NameSieve;
  isInfrastructure(path: string): boolean;
}

/** What the gates ask of the disk. All paths are absolute. */
export interface Paths {
  readonly cwd: ResolvedPath;
  toolPath(spelled: string): string;
  resolve(path: string): ResolvedPath;
  resolveEntry(path: string): ResolvedPath;
  kind(path: string): "file" | "folder" | "other" | undefined;
  folding(path: string): "form" | "case" | undefined;
  isInside(path: ResolvedPath): boolean;
  contains(folder: string, path: string): boolean;
  policyValues(path: ResolvedPath): PathPolicyValues;
  display(path: string): string;
  toShell(path: string): string;
  fromShell(path: string): string;
  gitPlaces(folder?: string): readonly string[];
  readText(path: string): string | undefined;
  repository(folder?: string): Repository | undefined;
  glob(pattern: string, options: GlobOptions): readonly string[] | undefined;
  walk(root: ResolvedPath, filter: WalkFilter, visit: (entry: WalkEntry) => undefined | "stop", sieve?: Sieve): boolean;
  gitAnswers(question: GitQuestion): "exactly" | "at-most" | undefined;
  gitSettings(folder: string): ReadonlyMap<string, string> | undefined;
  isTracked(path: string): boolean | undefined;
  canGitRestore(path: string): boolean | undefined;
}

/** The host, and its folders. */
export interface Places extends HostMachine {
  host: HostProfile;
  /** Every agent whose files are guarded, the host among them. */
  agents: readonly AgentFiles[];
  flavor: "posix" | "win32";
  /** Where the call's relative paths start. It need not be the project's folder. */
  workdir: string;
  ownCode: () => readonly string[];
  tempDir: string;
  sessionFile: string | undefined;
  infrastructureDirs: readonly string[];
  skills: readonly { name: string; file: string }[];
}

/** The secret variables of the environment that a command gets. */
export interface Variables {
  /** The value, if the variable is a secret. */
  secret(name: string): string | undefined;
  secretNames(): string[];
  /** The secret ones among those that the call's text was seen to look up. */
  expandedSecrets(): string[];
}

/** Everything that one call is judged against. It lives for that call only, so it may remember the disk. */
export interface GateContext {
  rules: Rules;
  paths: Paths;
  places: Places;
  /** How many files have been put through the gates so far. */
  filesJudged: number;
  /** Absent for a confined command, which gets none unasked. */
  variables?: Variables | undefined;
  /** While undo is on: what it knows, and what the call has been found to write so far. */
  undo?: { keeper: UndoKeeper; written: Set<string>; elsewhere: boolean } | undefined;
}

/** What it takes to judge one command. */
export type CommandContext = Pick<GateContext, "rules" | "paths">;

/** One file or folder that a call reaches. */
export interface FileAccess {
  access: Access;
  path: ResolvedPath;
  folder: boolean;
  /** It does not exist yet, and the call may make it a folder. */
  newFolder?: boolean | undefined;
  /** How much of what is below the folder is reached too. */
  reach?: "all" | "some" | undefined;
  /** What is below the folder is reached, by a walk of ours or by a tool. */
  deep?: boolean | undefined;
  span?: Span | undefined;
  /** Only a word that may be a file. */
  guess?: boolean | undefined;
  removes?: boolean | undefined;
  /** The base name of the program that removes it. */
  program?: string | undefined;
  appends?: boolean | undefined;
  /** The tool whose rules can lift a preset's rule for edits; absent when the write is not proven. */
  editor?: string | undefined;
  /** Set when a glob or a walk found the file, so that the model can be told how to leave it out. */
  foundBy?: { program: string | undefined; walk: boolean };
}

/** A gate's finding, before approvals. The subject is worked out only for an ask. */
export interface GateResult {
  finding: Finding;
  subject: () => Subject;
  /** Set on the finding that stands for a command that runs. With `any`, it could be any command. */
  run?: RunEffect | "any";
  /** What it is about could be anything, so the rule that asks is merely one of those that might match. */
  couldBeAny?: boolean;
  /** No approval answers this ask. */
  eachTime?: boolean;
}
