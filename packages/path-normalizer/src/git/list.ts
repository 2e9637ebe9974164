import type { GitFiles, GitQuestion } from "../types.ts";
import type { Git } from "./git.ts";
import type { GitResult } from "./run.ts";

/** Paths from the top of the working tree. `no-such-revision` is a command that git refuses, and so prints no file. */
export type Listing = string[] | "no-such-revision" | undefined;

type Lister = (question: GitQuestion, git: Git) => Listing;

/** The options that only choose commits or files. No other is passed on, since some write files or run programs. */
const CHOOSES = new RegExp(
  `^(?:-\\d+|-[nSG].+|-[EFPcgim]|--(?:${`all branches tags remotes glob exclude not reflog walk-reflogs merges no-merges
    first-parent all-match invert-grep regexp-ignore-case extended-regexp fixed-strings perl-regexp cherry cherry-pick
    cherry-mark left-only right-only left-right boundary merge follow simplify-by-decoration full-history simplify-merges
    ancestry-path date-order author-date-order topo-order reverse no-walk do-walk root full-diff min-parents max-parents
    max-count skip since after until before author committer grep diff-filter pickaxe-all pickaxe-regex find-object cc
    cached staged merge-base ignored recurse-submodules include-untracked only-untracked`
    .split(/\s+/)
    .join("|")})(?:=.*)?)$`,
  "s",
);
const NO_SUCH_REVISION =
  /^(?:fatal|error): (?:bad revision|bad object|Invalid revision range|Invalid symmetric|ambiguous argument .*unknown revision|invalid object name|Not a valid object name|your current branch .* does not have any commits|path .* does not exist in|log for .* only has|.* is not a valid reference)|^No stash entries/m;
/** A submodule has a config of its own, so git must not look into one. */
const PLAIN_DIFF = ["-z", "--no-ext-diff", "--no-textconv", "--no-color", "--ignore-submodules=dirty"];
const NAMES_IN_LOG = ["log", ...PLAIN_DIFF, "--name-status", "--format=", "--no-notes"];

const separated = ({ pathspecs }: GitQuestion): string[] => (pathspecs ? ["--", ...pathspecs] : []);
/** Without a pathspec, `ls-files` would keep to the folder that it runs in. */
const everywhere = ({ pathspecs = [] }: GitQuestion): string[] => {
  const selects = pathspecs.some((spec) => !/^:\/?(?:[!^]|\([^)]*exclude)/.test(spec));
  return ["--", ...(selects ? [] : [":/"]), ...pathspecs];
};
const revisions = ({ args = [] }: GitQuestion): string[] => args.filter((arg) => arg[0] !== "-");
const has = ({ args = [] }: GitQuestion, option: string): boolean => args.includes(option);

function read(result: GitResult | undefined, parse = (fields: string[]): string[] => fields): Listing {
  if (result?.status === 0) return parse(result.stdout.split("\0").slice(0, -1));
  return result?.stdout === "" && NO_SUCH_REVISION.test(result.stderr) ? "no-such-revision" : undefined;
}

/** Each status is followed by a name, or by two for a rename or a copy. */
function withoutStatuses(fields: readonly string[]): string[] {
  const names = new Set<string>();
  let expected = 0;
  for (const field of fields) {
    if (expected > 0) {
      names.add(field);
      expected--;
    } else if (field.trim() !== "") expected = /^\s*[RC]\d+$/.test(field) ? 2 : 1;
  }
  return [...names];
}

/** A file with no line added or removed shows none, as when it was only touched. */
function withChangedLines(fields: readonly string[]): string[] {
  return fields.filter((field) => !field.startsWith("0\t0\t")).map((field) => field.replace(/^[^\t]*\t[^\t]*\t/, ""));
}

function union(listings: readonly Listing[]): Listing {
  return listings.includes(undefined)
    ? undefined
    : [...new Set(listings.filter((names) => Array.isArray(names)).flat())];
}

function listIndex(question: GitQuestion, git: Git, options: readonly string[]): Listing {
  return read(git.ask(question.folder, ["ls-files", "-z", "--full-name", ...options, ...everywhere(question)]));
}

function diff(question: GitQuestion, git: Git): Listing {
  const { folder, args = [] } = question;
  // Two files outside the repository would be compared as they are.
  if (revisions(question).some((word) => /^(?:\.\.?)?[\\/]/.test(word))) return undefined;
  const command = ["diff", ...PLAIN_DIFF, "--numstat", "--no-renames", ...args, ...separated(question)];
  return read(git.compare(folder, command), withChangedLines);
}

function blob(question: GitQuestion, git: Git): Listing {
  const { folder } = question;
  const names = revisions(question).map((object): Listing => {
    const id = git.ask(folder, ["rev-parse", "--verify", "--quiet", `${object}^{blob}`]);
    if (id?.status !== 0) return id?.status === 1 ? [] : undefined;
    const hash = id.stdout.trim();
    const staged = listIndex({ folder, files: [] }, git, ["--stage"]);
    if (!Array.isArray(staged)) return undefined;
    const now = staged.filter((line) => line.includes(` ${hash} `)).map((line) => line.slice(line.indexOf("\t") + 1));
    const args = [...NAMES_IN_LOG, "--all", "--reflog", "-m", `--find-object=${hash}`];
    return union([now, read(git.ask(folder, args), withoutStatuses)]);
  });
  return union(names);
}

function tree(question: GitQuestion, git: Git): Listing {
  const { folder } = question;
  // Unlike `ls-tree`, a diff from the empty tree takes every kind of pathspec.
  const empty = git.ask(folder, ["hash-object", "-t", "tree", "--stdin"]);
  if (empty?.status !== 0) return undefined;
  const command = ["diff-tree", "-r", ...PLAIN_DIFF, "--name-only", empty.stdout.trim()];
  const names = revisions(question).map((name) => read(git.ask(folder, [...command, name, ...everywhere(question)])));
  return names.includes("no-such-revision") ? "no-such-revision" : union(names);
}

const LISTERS: Readonly<Record<GitFiles, Lister>> = {
  tracked: (question, git) =>
    listIndex(question, git, has(question, "--recurse-submodules") ? ["--recurse-submodules"] : []),
  untracked: (question, git) =>
    listIndex(question, git, has(question, "--ignored") ? ["-o"] : ["-o", "--exclude-standard"]),
  changed: (question, git) => diff({ ...question, args: [], pathspecs: everywhere(question).slice(1) }, git),
  staged: (question, git) => diff({ ...question, args: ["--cached"] }, git),
  diff,
  log: (question, git) =>
    read(
      git.ask(question.folder, [...NAMES_IN_LOG, ...(question.args ?? []), ...separated(question)]),
      withoutStatuses,
    ),
  stash: ({ folder, args = [] }, git) =>
    read(git.ask(folder, ["stash", "show", ...PLAIN_DIFF, "--name-status", ...args]), withoutStatuses),
  tree,
  blob,
  any(question, git) {
    const history = [...NAMES_IN_LOG, "--all", "--reflog", "-m", "--root", "--no-renames", "--full-history"];
    const stored = read(git.ask(question.folder, [...history, ...separated(question)]), withoutStatuses);
    return union([stored, listIndex(question, git, ["--recurse-submodules"])]);
  },
};

/** Asks git for one kind of file. Undefined if it does not say, or cannot safely be asked. */
export function listFiles(files: GitFiles, question: GitQuestion, git: Git): Listing {
  const isSafe = files === "any" || (question.args ?? []).every((arg) => arg[0] !== "-" || CHOOSES.test(arg));
  return isSafe ? LISTERS[files](question, git) : undefined;
}
