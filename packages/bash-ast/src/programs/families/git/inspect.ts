import type { TreeFilter } from "../../../effects.ts";
import { startOf, textOf } from "../../argument.ts";
import type { Argument } from "../../call.ts";
import type { Entry, Table } from "../../entry.ts";
import { guessFile } from "../../guess.ts";
import { pathSet, tree } from "../../paths.ts";
import type { Use } from "../../use.ts";
import {
  isOutsideRepository,
  pathOperands,
  pathspec,
  repository,
  TRACKED,
  topLevel,
  touchPathspecs,
} from "./pathspec.ts";
import {
  about,
  printAny,
  printBlobs,
  printDiff,
  printLog,
  printNames,
  printObjects,
  printVerbosely,
  revisionsOf,
} from "./printing.ts";
import { type Asked, orHere, touchAnswer } from "./question.ts";
import { fetchFrom, REMOTE_NAME } from "./remotes.ts";

const DIFF_FLAGS = `-Rz -a|--text -b|--ignore-space-change -D|--irreversible-delete -p|-u|--patch -s|--no-patch
  -w|--ignore-all-space -W|--function-context --raw --patch-with-raw --patch-with-stat --unified --minimal --patience
  --histogram --stat --compact-summary --numstat --shortstat --dirstat --summary --name-only --name-status --submodule
  --color --no-color --color-moved --word-diff --color-words --no-renames --check --full-index --binary --abbrev
  --no-abbrev --break-rewrites --find-renames --find-copies --find-copies-harder --pickaxe-all --pickaxe-regex
  --relative --no-relative --ignore-cr-at-eol --ignore-space-at-eol --ignore-blank-lines --exit-code --quiet
  --no-ext-diff --no-textconv --cached|--staged --ignore-submodules --no-prefix --default-prefix --merge-base
  --no-index --cc --base --ours --theirs`;
const DIFF_VALUES = `-GlS -I|--ignore-matching-lines --diff-algorithm --diff-filter --stat-width --stat-count
  --word-diff-regex --color-moved-ws --inter-hunk-context --src-prefix --dst-prefix --line-prefix --find-object
  --anchored`;
const REVISION_FLAGS = `-0123456789 -cmrt -E|--extended-regexp -F|--fixed-strings -g|--walk-reflogs
  -i|--regexp-ignore-case -P|--perl-regexp --all --branches --tags --remotes --not --reflog --merges --no-merges
  --first-parent --all-match --invert-grep --graph --cherry --cherry-pick --cherry-mark --left-only --right-only
  --left-right --boundary --merge --follow --simplify-by-decoration --full-history --simplify-merges --ancestry-path
  --date-order --author-date-order --oneline --topo-order --reverse --no-walk --pretty --format --abbrev-commit
  --no-abbrev-commit --decorate --no-decorate --root --source --parents --children --relative-date --notes --no-notes
  --show-signature --no-show-signature --count --objects --use-mailmap --full-diff --remerge-diff --no-commit-id
  --min-parents --max-parents --timestamp --stdin --creation-factor`;
const REVISION_VALUES = `-L -n|--max-count --skip --since|--after --until|--before --author --committer --grep --date
  --glob --exclude --encoding --diff-merges --decorate-refs --decorate-refs-exclude`;

/** The options of every command that walks history or shows a diff. */
export const HISTORY: Entry = {
  readOnly: true,
  flags: `${DIFF_FLAGS} ${REVISION_FLAGS}`,
  glued: "-BCMUX",
  values: `${DIFF_VALUES} ${REVISION_VALUES}`,
  reads: "-O",
  writes: "--output",
  acts: "--ext-diff --textconv",
};

function diff(use: Use): void {
  // Two paths of which one is outside the repository are compared as plain files.
  const hasNone = use.context.probe !== undefined && topLevel(use) === undefined;
  const isPlain = (operand: Argument): boolean =>
    isOutsideRepository(use, operand) || (hasNone && use.kindOf(operand) === "folder");
  const plain = use.operands.length === 2 && use.operands.some(isPlain);
  if (plain || use.has("--no-index")) {
    for (const operand of use.operands) use.read(operand, {});
    return;
  }
  printDiff(use, true);
  const top = use.has("--relative") ? undefined : repository(use);
  if (!use.has("--name-only") || top === undefined) return;
  const filter: TreeFilter = { trackedOnly: true, only: "files", links: "open" };
  const specs = use.separator === undefined ? [] : pathOperands(use).flatMap((spec) => pathspec(use, spec, filter));
  use.output = { kind: "paths", paths: specs.length > 0 ? specs : [tree(pathSet(top), filter)], relativeTo: top };
}

/** A commit may name any file, also one that is no longer tracked, so only a path narrows its names. */
const COMMITTED: TreeFilter = { links: "open", excludeFolders: [".git"] };

function show(use: Use): void {
  printObjects(use, true);
  const format = use.last("--format", "--pretty");
  const onlyNames = use.options.length === 2 && use.has("--name-only") && textOf(format?.value) === "";
  const revisions = use.operands.slice(0, use.separator);
  // A tag prints its message, and `REV:path` a file.
  if (!onlyNames || !revisions.every((word) => /^HEAD[~^\d]*$/.test(textOf(word) ?? ""))) return;
  const top = repository(use);
  const specs = pathOperands(use).flatMap((spec) => pathspec(use, spec, COMMITTED));
  if (top !== undefined && specs.length > 0) use.output = { kind: "paths", paths: specs, relativeTo: top };
}

function listTree(use: Use): void {
  const onlyNames = use.has("--name-only") && use.hasOnly("-r", "-z", "--name-only");
  if (!onlyNames || textOf(use.operands[0])?.includes(":") !== false) return;
  const paths = use.operands.slice(1).flatMap((spec) => pathspec(use, spec, COMMITTED));
  if (paths.length > 0) use.printPaths(paths, [use.word(".")]);
}

function listFiles(use: Use): void {
  const untracked = use.has("--others", "--ignored");
  const standard = use.has("--exclude-standard") && !use.has("--ignored");
  const filter: TreeFilter = { only: "files", links: "open", excludeFolders: [".git"] };
  const filters = [
    ...(untracked ? [{ ...filter, ignoreFiles: standard ? [".gitignore"] : [] }] : []),
    ...(!untracked || use.has("-c", "--cached", "--modified") ? [{ ...filter, trackedOnly: true }] : []),
  ];
  const specs = use.operands.every((spec) => /^:[!^(]/.test(startOf(spec))) ? [use.word(".")] : use.operands;
  touchPathspecs(use, "list", specs, TRACKED);
  const paths = filters.flatMap((each) => specs.flatMap((spec) => pathspec(use, spec, each)));
  if (!use.has("-t", "-v", "--stage", "--unmerged", "--eol", "--full-name", "--format", "--directory"))
    use.printPaths(paths, [use.word(".")], !untracked && !use.has("--modified", "--deleted"));
}

function searched(use: Use, revisions: readonly (string | undefined)[], ignores: boolean): Asked {
  if (revisions.length > 0) return about(use, ["tree"], revisions);
  if (use.has("--untracked")) return { files: ["tracked", "untracked"], args: ignores ? [] : ["--ignored"] };
  return { files: ["tracked"], args: use.has("--recurse-submodules") ? ["--recurse-submodules"] : [] };
}

function grep(use: Use): void {
  const operands = use.operands.slice(use.has("-e", "-f") ? 0 : 1);
  // After `--`, the first word is still the pattern if there is no other.
  const named = use.separator === 0 ? operands : pathOperands(use, operands);
  const specs = orHere(use, named);
  const ignores = use.has("--exclude-standard") || (use.has("--untracked") && !use.has("--no-exclude-standard"));
  const onDisk = use.has("--no-index", "--untracked");
  const filter: TreeFilter = onDisk
    ? { excludeFolders: [".git"], ignoreFiles: ignores ? [".gitignore"] : [] }
    : TRACKED;
  if (use.has("--no-index")) touchPathspecs(use, "read", specs, filter);
  else touchAnswer(use, "read", searched(use, revisionsOf(use, named, operands), ignores), specs);
  if (use.has("-L", "--name-only", "--files-with-matches") && !use.has("--full-name"))
    use.printPaths(
      specs.flatMap((spec) => pathspec(use, spec, { ...filter, only: "files" })),
      [use.word(".")],
    );
}

function revParse(use: Use): void {
  const [revision] = use.operands;
  const names = use.options.map(({ name }) => name).join(" ");
  const elsewhere = use.call.args.some((word) => /^--(?:git-dir|work-tree)/.test(startOf(word)));
  if (names === "--show-toplevel" && use.operands.length === 0) {
    if (!elsewhere && !use.context.env("GIT_WORK_TREE") && !use.context.env("GIT_DIR")) use.printLines([topLevel(use)]);
  } else if (revision && use.operands.length === 1 && /^(?:(?:--short|--verify|--quiet|-q) ?)*$/.test(names)) {
    // A word that is no revision but looks like a file is printed as it is.
    if (/^[\w@][\w@/^~{}-]*$/.test(textOf(revision) ?? "") && !use.kindOf(revision)) use.output = { kind: "token" };
  }
}

export const REF_FILTERS =
  "--sort --format --contains --no-contains --merged --no-merged --points-at --count --exclude";

/** The git commands that only look. */
export const inspecting: Table = {
  // git log --oneline -5 # => read-only
  "log whatchanged": { ...HISTORY, describe: (use) => printLog(use) },
  "range-diff": { ...HISTORY, describe: printAny },
  "rev-list cherry show-branch": {
    ...HISTORY,
    flags: `${HISTORY.flags} -v`,
    forms: [{ ifOption: "--count", unlessOption: "--left-right", prints: "token" }],
    describe: printNames,
  },
  // git shortlog -s HEAD # => read-only
  shortlog: {
    ...HISTORY,
    flags: `${HISTORY.flags} -e|--email -n|--numbered --committer`,
    values: "--since --until --author --group",
    describe: printNames,
  },
  // git show HEAD:f # => reads f; read-only
  show: { ...HISTORY, describe: show },
  // git diff --stat # => read-only
  diff: { ...HISTORY, describe: diff },
  "diff-index diff-files": { ...HISTORY, describe: (use) => printDiff(use, false) },
  // git diff-tree HEAD # => read-only
  "diff-tree": {
    ...HISTORY,
    describe: (use) =>
      revisionsOf(use, pathOperands(use)).length > 1 ? printDiff(use, false) : printObjects(use, false),
  },
  // git blame f # => reads all of f (tracked); read-only
  "blame annotate": {
    readOnly: true,
    flags: `-bclstw -e|--show-email -f|--show-name -n|--show-number -p|--porcelain --line-porcelain --root --abbrev
      --reverse --minimal`,
    glued: "-CM",
    values: "-L --date --since --ignore-rev",
    reads: "-S --contents --ignore-revs-file",
    describe(use) {
      const named = pathOperands(use);
      touchPathspecs(use, "read", named.length > 0 ? named : use.operands.slice(-1), TRACKED);
    },
  },
  // git status -sb # => read-only
  status: {
    readOnly: true,
    flags: `-b|--branch -s|--short -v|--verbose -z|--null --porcelain --long --ignored --ignore-submodules --column
      --find-renames --show-stash --ahead-behind --no-ahead-behind --renames --no-renames`,
    glued: "-u|--untracked-files",
    operands: "text",
    // The patch is not held to the pathspecs.
    forms: [{ ifOption: "-v", unlessOption: "-s --porcelain", describe: printVerbosely }],
  },
  // git ls-files src # => lists all of src (tracked); read-only
  "ls-files": {
    readOnly: true,
    flags: `-ktvz -c|--cached -d|--deleted -i|--ignored -m|--modified -o|--others -s|--stage -u|--unmerged
      --exclude-standard --eol --directory --no-empty-directory --error-unmatch --full-name --recurse-submodules
      --deduplicate`,
    values: "-x|--exclude --format",
    reads: "-X|--exclude-from",
    describe: listFiles,
  },
  // git grep 1 src # => reads all of src (git's tracked); read-only
  grep: {
    readOnly: true,
    flags: `-0123456789 -GhHIr -a|--text -c|--count -E|--extended-regexp -F|--fixed-strings -i|--ignore-case
      -l|--files-with-matches -L|--files-without-match -n|--line-number -o|--only-matching -p|--show-function
      -P|--perl-regexp -q|--quiet -v|--invert-match -w|--word-regexp -W|--function-context -z|--null --cached
      --no-index --untracked --exclude-standard --no-exclude-standard --recurse-submodules --full-name --column
      --name-only --and --color --no-color --break --heading --or --not --all-match`,
    values: "-e -A|--after-context -B|--before-context -C|--context -m|--max-count --max-depth --threads",
    reads: "-f",
    acts: "-O|--open-files-in-pager=glued --textconv",
    describe(use) {
      for (const pager of use.values("--open-files-in-pager")) use.runHelper(pager);
      grep(use);
    },
  },
  // git rev-parse HEAD # => read-only
  "rev-parse": {
    readOnly: true,
    flags: `-q|--quiet --verify --short --abbrev-ref --symbolic --symbolic-full-name --show-toplevel --show-prefix
      --all --show-cdup --git-dir --git-common-dir --absolute-git-dir --is-inside-work-tree --is-inside-git-dir
      --branches --is-bare-repository --is-shallow-repository --show-superproject-working-tree --show-object-format
      --path-format --tags --remotes --show-ref-format`,
    values: "--git-path",
    describe: revParse,
  },
  // git merge-base HEAD HEAD # => read-only
  "merge-base": {
    readOnly: true,
    flags: "-a|--all --is-ancestor --fork-point --octopus --independent",
    operands: "text",
    prints: "token",
  },
  // git cat-file -p HEAD:f # => reads f; read-only
  "cat-file": {
    readOnly: true,
    flags: "-epst --batch-check --batch-all-objects",
    acts: "--batch --batch-command --textconv --filters",
    describe: printBlobs,
  },
  // git ls-tree HEAD # => read-only
  "ls-tree": {
    readOnly: true,
    flags: "-drtz -l|--long --name-only --name-status --object-only --full-name --full-tree --abbrev",
    values: "--format",
    describe: listTree,
  },
  // git ls-remote origin # => may read origin; read-only; needs the network
  "ls-remote": {
    readOnly: true,
    flags: "-b|--branches -h|--heads -q|--quiet -t|--tags --refs --exit-code --get-url --symref",
    values: "--sort",
    runs: "--upload-pack",
    describe(use) {
      fetchFrom(use);
      const [remote] = use.operands;
      if (remote) guessFile(use, remote, ["read"]);
      if (remote && !REMOTE_NAME.test(textOf(remote) ?? "")) use.acted = true;
    },
  },
  // git for-each-ref --count 1 # => read-only
  "for-each-ref": {
    readOnly: true,
    flags: "--ignore-case --omit-empty --color",
    values: REF_FILTERS,
    operands: "text",
  },
  // git show-ref --heads # => read-only
  "show-ref": {
    readOnly: true,
    flags: "-d|--dereference -q|--quiet -s|--hash --head --heads --branches --tags --verify --exists --abbrev",
    operands: "text",
  },
  // git describe --always # => read-only
  "describe name-rev": {
    readOnly: true,
    flags: "--all --tags --contains --abbrev --always --long --dirty --exact-match --first-parent --name-only",
    values: "--match --exclude --candidates --refs",
    operands: "text",
  },
  // git check-ignore f # => read-only
  "check-ignore check-attr check-ref-format": {
    readOnly: true,
    flags: "-az -n|--non-matching -q|--quiet -v|--verbose --all --stdin --no-index --branch --cached",
    operands: "text",
  },
  // git count-objects -v # => read-only
  "count-objects version": {
    readOnly: true,
    flags: "-v|--verbose -H|--human-readable --build-options",
    operands: "text",
  },
  // git verify-commit HEAD # => read-only
  "verify-commit verify-tag": { readOnly: true, flags: "-v|--verbose --raw", operands: "text" },
  // git fsck --full # => read-only
  fsck: {
    readOnly: true,
    flags: "--full --strict --unreachable --dangling --no-dangling --no-reflogs --no-progress --connectivity-only",
    acts: "--lost-found",
    operands: "text",
  },
};
