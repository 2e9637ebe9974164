import type { TreeFilter } from "../../../effects.ts";
import { startOf, textOf } from "../../argument.ts";
import type { Entry, Table } from "../../entry.ts";
import { guessFile } from "../../guess.ts";
import { pathSet, tree } from "../../paths.ts";
import type { Use } from "../../use.ts";
import {
  isOutsideRepository,
  pathOperands,
  pathspec,
  readBlobs,
  repository,
  TRACKED,
  topLevel,
  touchPathspecs,
} from "./pathspec.ts";

const DIFF_FLAGS = `-abDpRsuwWz --patch --no-patch --raw --patch-with-raw --patch-with-stat --unified --minimal --patience
  --histogram --stat --compact-summary --numstat --shortstat --dirstat --summary --name-only --name-status --submodule
  --color --no-color --color-moved --word-diff --color-words --no-renames --check --full-index --binary --abbrev
  --no-abbrev --break-rewrites --find-renames --find-copies --find-copies-harder --irreversible-delete --pickaxe-all
  --pickaxe-regex --relative --no-relative --text --ignore-cr-at-eol --ignore-space-at-eol --ignore-space-change
  --ignore-all-space --ignore-blank-lines --function-context --exit-code --quiet --no-ext-diff --no-textconv --cached
  --ignore-submodules --no-prefix --default-prefix --staged --merge-base --no-index --cc --base --ours --theirs`;
const DIFF_VALUES = `-GIlS --diff-algorithm --diff-filter --stat-width --stat-count --word-diff-regex --color-moved-ws
  --inter-hunk-context --src-prefix --dst-prefix --line-prefix --ignore-matching-lines --find-object --anchored`;
const REVISION_FLAGS = `-0123456789 -cEFgimPrt --all --branches --tags --remotes --not --reflog --walk-reflogs --merges
  --no-merges --first-parent --all-match --invert-grep --regexp-ignore-case --extended-regexp --fixed-strings --graph
  --perl-regexp --cherry --cherry-pick --cherry-mark --left-only --right-only --left-right --boundary --merge --follow
  --simplify-by-decoration --full-history --simplify-merges --ancestry-path --date-order --author-date-order --oneline
  --topo-order --reverse --no-walk --pretty --format --abbrev-commit --no-abbrev-commit --decorate --no-decorate --root
  --source --parents --children --relative-date --notes --no-notes --show-signature --no-show-signature --count --objects
  --use-mailmap --full-diff --remerge-diff --no-commit-id --min-parents --max-parents --timestamp --stdin --creation-factor`;
const REVISION_VALUES = `-Ln --max-count --skip --since --after --until --before --author --committer --grep --date --glob
  --exclude --encoding --diff-merges --decorate-refs --decorate-refs-exclude`;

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

const PATCH_OPTION = /^(?:-[cpuULW]|--(?:patch.*|unified|cc|word-diff|color-words|function-context|binary|check))$/;
const SUMMARY_OPTION = /^(?:-s|--(?:stat|numstat|shortstat|name-only|name-status|no-patch|quiet|summary|raw))$/;

function history(showsPatch: boolean): (use: Use) => void {
  return (use) => {
    const has = (pattern: RegExp) => use.options.some(({ name }) => pattern.test(name));
    const contents = has(PATCH_OPTION) || (showsPatch && !has(SUMMARY_OPTION));
    touchPathspecs(use, contents ? "read" : "list", pathOperands(use), TRACKED);
    readBlobs(use);
    for (const range of use.values("-L")) {
      const text = textOf(range);
      use.read(text === undefined ? range : { ...use.word(text.slice(text.lastIndexOf(":") + 1)), span: range.span });
    }
  };
}

function diff(use: Use): void {
  // Two paths of which one is outside the repository are compared as plain files.
  const plain = use.operands.length === 2 && use.operands.some((operand) => isOutsideRepository(use, operand));
  if (plain || use.has("--no-index")) {
    for (const operand of use.operands) use.read(operand, {});
    return;
  }
  history(true)(use);
  const top = use.has("--relative") ? undefined : repository(use);
  if (!use.has("--name-only") || top === undefined) return;
  const filter: TreeFilter = { trackedOnly: true, only: "files", links: "open" };
  const specs = use.separator === undefined ? [] : pathOperands(use).flatMap((spec) => pathspec(use, spec, filter));
  use.output = { kind: "paths", paths: specs.length > 0 ? specs : [tree(pathSet(top), filter)], relativeTo: top };
}

/** A commit may name any file, also one that is no longer tracked, so only a path narrows its names. */
const COMMITTED: TreeFilter = { links: "open", excludeFolders: [".git"] };

function show(use: Use): void {
  history(true)(use);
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
  const onlyNames = use.has("--name-only") && use.options.every(({ name }) => /^(?:-[rz]|--name-only)$/.test(name));
  if (!onlyNames || textOf(use.operands[0])?.includes(":") !== false) return;
  const paths = use.operands.slice(1).flatMap((spec) => pathspec(use, spec, COMMITTED));
  if (paths.length > 0) use.printPaths(paths, [use.word(".")]);
}

function listFiles(use: Use): void {
  const untracked = use.has("-o", "-i", "--others", "--ignored");
  const standard = use.has("--exclude-standard") && !use.has("-i", "--ignored");
  const filter: TreeFilter = { only: "files", links: "open", excludeFolders: [".git"] };
  const filters = [
    ...(untracked ? [{ ...filter, ignoreFiles: standard ? [".gitignore"] : [] }] : []),
    ...(!untracked || use.has("-c", "-m", "--cached", "--modified") ? [{ ...filter, trackedOnly: true }] : []),
  ];
  const specs = use.operands.every((spec) => /^:[!^(]/.test(startOf(spec))) ? [use.word(".")] : use.operands;
  touchPathspecs(use, "list", specs, TRACKED);
  const paths = filters.flatMap((each) => specs.flatMap((spec) => pathspec(use, spec, each)));
  if (!use.has("-s", "-t", "-u", "-v", "--stage", "--unmerged", "--eol", "--full-name", "--format", "--directory"))
    use.printPaths(paths, [use.word(".")], !untracked && !use.has("-m", "-d", "--modified", "--deleted"));
}

function grep(use: Use): void {
  const named = pathOperands(use, use.operands.slice(use.has("-e", "-f") ? 0 : 1));
  const specs = named.every((spec) => /^:[!^(]/.test(startOf(spec))) ? [...named, use.word(".")] : named;
  const ignores = use.has("--exclude-standard") || (use.has("--untracked") && !use.has("--no-exclude-standard"));
  const filter: TreeFilter = use.has("--no-index", "--untracked")
    ? { excludeFolders: [".git"], ignoreFiles: ignores ? [".gitignore"] : [] }
    : TRACKED;
  touchPathspecs(use, "read", specs, filter);
  if (use.has("-l", "-L", "--name-only", "--files-with-matches") && !use.has("--full-name"))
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
  "log whatchanged rev-list range-diff cherry show-branch": {
    ...HISTORY,
    flags: `${HISTORY.flags} -v`,
    describe(use) {
      history(false)(use);
      if (use.has("--count") && !use.has("--left-right")) use.output = { kind: "token" };
    },
  },
  shortlog: {
    ...HISTORY,
    flags: `${HISTORY.flags} -en --summary --numbered --email --committer`,
    values: "--since --until --author --group",
    describe: history(false),
  },
  show: { ...HISTORY, describe: show },
  diff: { ...HISTORY, describe: diff },
  "diff-tree diff-index diff-files": { ...HISTORY, describe: history(false) },
  "blame annotate": {
    readOnly: true,
    flags:
      "-bceflnpstw --porcelain --line-porcelain --show-email --show-name --show-number --root --abbrev --reverse --minimal",
    glued: "-CM",
    values: "-L --date --since --ignore-rev",
    reads: "-S --contents --ignore-revs-file",
    describe(use) {
      const named = pathOperands(use);
      touchPathspecs(use, "read", named.length > 0 ? named : use.operands.slice(-1), TRACKED);
    },
  },
  status: {
    readOnly: true,
    flags: `-bsvz --short --branch --porcelain --long --verbose --untracked-files --ignored --ignore-submodules --column
      --null --find-renames --show-stash --ahead-behind --no-ahead-behind --renames --no-renames`,
    glued: "-u",
    operands: "text",
  },
  "ls-files": {
    readOnly: true,
    flags: `-cdikmostuvz --cached --deleted --modified --others --ignored --stage --unmerged --exclude-standard --eol
      --directory --no-empty-directory --error-unmatch --full-name --recurse-submodules --deduplicate`,
    values: "-x --exclude --format",
    reads: "-X --exclude-from",
    describe: listFiles,
  },
  grep: {
    readOnly: true,
    flags: `-0123456789 -acEFGhHiIlLnopPqrvwWz --cached --no-index --untracked --exclude-standard --no-exclude-standard
      --recurse-submodules --text --ignore-case --word-regexp --invert-match --full-name --extended-regexp --perl-regexp
      --fixed-strings --line-number --column --files-with-matches --name-only --files-without-match --null --count --and
      --only-matching --color --no-color --break --heading --show-function --function-context --or --not --all-match --quiet`,
    glued: "-O",
    values: "-ABCem --after-context --before-context --context --max-count --max-depth --threads",
    reads: "-f",
    acts: "-O --open-files-in-pager --textconv",
    describe(use) {
      for (const pager of use.values("-O", "--open-files-in-pager")) use.runHelper(pager);
      grep(use);
    },
  },
  "rev-parse": {
    readOnly: true,
    flags: `-q --verify --quiet --short --abbrev-ref --symbolic --symbolic-full-name --show-toplevel --show-prefix --all
      --show-cdup --git-dir --git-common-dir --absolute-git-dir --is-inside-work-tree --is-inside-git-dir --branches
      --is-bare-repository --is-shallow-repository --show-superproject-working-tree --show-object-format --path-format
      --tags --remotes --show-ref-format`,
    values: "--git-path",
    describe: revParse,
  },
  "merge-base": {
    readOnly: true,
    flags: "-a --all --is-ancestor --fork-point --octopus --independent",
    operands: "text",
    prints: "token",
  },
  "cat-file": {
    readOnly: true,
    flags: "-epst --batch-check --batch-all-objects",
    acts: "--batch --textconv --filters",
    describe: readBlobs,
  },
  "ls-tree": {
    readOnly: true,
    flags: "-dlrtz --long --name-only --name-status --object-only --full-name --full-tree --abbrev",
    values: "--format",
    describe: listTree,
  },
  "ls-remote": {
    readOnly: true,
    flags: "-bhqt --heads --branches --tags --refs --quiet --exit-code --get-url --symref",
    values: "--sort",
    runs: "--upload-pack",
    describe(use) {
      // Only a remote that the repository already names is no general network request.
      const [remote] = use.operands;
      if (remote) guessFile(use, remote, ["read"]);
      if (remote && !/^\w[\w-]*$/.test(textOf(remote) ?? "")) use.acted = true;
    },
  },
  "for-each-ref": {
    readOnly: true,
    flags: "--ignore-case --omit-empty --color",
    values: REF_FILTERS,
    operands: "text",
  },
  "show-ref": {
    readOnly: true,
    flags: "-dqs --head --heads --branches --tags --verify --exists --hash --abbrev --dereference --quiet",
    operands: "text",
  },
  "describe name-rev": {
    readOnly: true,
    flags: "--all --tags --contains --abbrev --always --long --dirty --exact-match --first-parent --name-only",
    values: "--match --exclude --candidates --refs",
    operands: "text",
  },
  "check-ignore check-attr check-ref-format": {
    readOnly: true,
    flags: "-anqvz --all --quiet --verbose --stdin --no-index --non-matching --branch --cached",
    operands: "text",
  },
  "count-objects version": {
    readOnly: true,
    flags: "-vH --verbose --human-readable --build-options",
    operands: "text",
  },
  "verify-commit verify-tag": { readOnly: true, flags: "-v --verbose --raw", operands: "text" },
  fsck: {
    readOnly: true,
    flags: "--full --strict --unreachable --dangling --no-dangling --no-reflogs --no-progress --connectivity-only",
    acts: "--lost-found",
    operands: "text",
  },
};
