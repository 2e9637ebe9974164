import type { TreeFilter } from "../../../effects.ts";
import { startOf, textOf } from "../../argument.ts";
import type { Entry, Table } from "../../entry.ts";
import { guessArguments } from "../../guess.ts";
import { listedIn } from "../../items.ts";
import { patchedFiles } from "../../scripts/patch-text.ts";
import type { Use } from "../../use.ts";
import { applySettings, config } from "./config.ts";
import { HISTORY, REF_FILTERS } from "./inspect.ts";
import { pathOperands, pathspec, TRACKED, touchPathspecs } from "./pathspec.ts";

const NOT_IGNORED: TreeFilter = { ignoreFiles: [".gitignore"], excludeFolders: [".git"] };
const SEQUENCER = "--continue --abort --skip --quit --no-edit --edit --signoff --no-gpg-sign --gpg-sign --no-verify";
const TRANSFER = "-46nqv --all --tags --no-tags --prune --dry-run --quiet --verbose --progress --recurse-submodules";

function add(use: Use): void {
  const filter = use.has("-f", "--force")
    ? { excludeFolders: [".git"] }
    : use.has("-u", "--update")
      ? TRACKED
      : NOT_IGNORED;
  const everything = use.operands.length === 0 && use.has("-A", "--all", "-u", "--update");
  touchPathspecs(use, "read", everything || use.has("--pathspec-from-file") ? [use.word(":/")] : use.operands, filter);
}

function checkout(use: Use): void {
  const creates = use.has("-b", "-B", "--orphan");
  const paths = creates ? [] : pathOperands(use);
  touchPathspecs(use, "write", paths, TRACKED);
  // Without `--`, a second operand can only be a path.
  if (paths.length > 0 || (!creates && use.operands.length > 1)) use.destroy();
}

function restore(use: Use): void {
  if (use.has("-S", "--staged") && !use.has("-W", "--worktree")) return;
  touchPathspecs(use, "write", use.operands, TRACKED);
  use.destroy();
}

function removeFiles(use: Use, specs: Use["operands"], filter: TreeFilter): void {
  for (const spec of specs)
    for (const paths of pathspec(use, spec, filter)) use.touch("write", paths, spec.span, { removes: true });
}

function clean(use: Use): void {
  use.readOnly = use.has("-n", "--dry-run") && use.unknownOptions === 0;
  if (use.readOnly) return;
  removeFiles(use, use.operandsOrHere(), use.has("-x", "-X") ? { excludeFolders: [".git"] } : NOT_IGNORED);
  use.destroy();
}

function push(use: Use): void {
  // `+branch` forces, and `:branch` deletes.
  if (use.operands.some((refspec) => /^[+:]/.test(startOf(refspec)))) use.destroy();
  guessArguments(use, use.operands.slice(0, 1));
}

/** `git branch` and `git tag` list unless they are given a name to create. */
function listsUnlessNamed(use: Use): void {
  const lists = use.has("-l", "-n", "--list", "--contains", "--no-contains", "--merged", "--no-merged", "--points-at");
  if (use.operands.length > 0 && !lists) use.acted = true;
  if (use.has("-d", "--delete") && use.has("-f", "--force")) use.destroy();
}

function clone(use: Use): void {
  const [source, folder] = use.operands;
  applySettings(use);
  guessArguments(use, use.operands.slice(0, 1), ["read"]);
  const name = /([^/:]+?)(?:\.git)?\/?$/.exec(textOf(source)?.slice(-300) ?? "")?.[1];
  const target = folder ?? use.word(name ?? ".");
  use.write(target);
  const path = use.path(target);
  if (path !== undefined) use.changes.push({ kind: "folder", path, parents: true });
}

function addWorktree(use: Use): void {
  const [folder] = use.operands;
  use.write(folder);
  const path = folder && use.path(folder);
  if (path !== undefined) use.changes.push({ kind: "folder", path, parents: true });
}

/** With `-u` or `-a`, files that git does not track are read and taken away too. */
function stash(use: Use): void {
  if (!use.has("-a", "-u", "--all", "--include-untracked")) return;
  const filter = use.has("-a", "--all") ? { excludeFolders: [".git"] } : NOT_IGNORED;
  touchPathspecs(use, "read", use.separator === undefined ? [use.word(":/")] : pathOperands(use), filter);
}

function apply(use: Use): void {
  const { stdin } = use.call;
  use.readOnly = use.has("--check", "--stat", "--numstat") && !use.has("--apply");
  const strip = Number(textOf(use.value("-p")) ?? 1);
  const folder = use.value("--directory");
  for (const name of stdin.kind === "text" ? patchedFiles(stdin.text, strip) : []) {
    const file = folder?.kind === "unknown" ? folder : use.word(folder ? `${startOf(folder)}/${name}` : name);
    use.read(file);
    if (!use.readOnly) use.write(file);
  }
}

const LISTS: Entry = { readOnly: true, operands: "text" };
const DESTROYS: Entry = { risk: "destroys", flags: "-q --quiet", operands: "text" };
const STASH_FLAGS = "-akpquS --all --keep-index --patch --quiet --include-untracked --staged --index";

/** The git commands that change something, some of which also have a form that only looks. */
export const changing: Table = {
  config,
  "add stage": {
    flags: "-AfnNpuv --all --force --dry-run --intent-to-add --patch --update --verbose --renormalize --chmod",
    reads: "--pathspec-from-file",
    describe: add,
  },
  commit: {
    flags: `-aeinoqsv --all --amend --allow-empty --allow-empty-message --dry-run --edit --no-edit --no-verify --only
      --quiet --signoff --verbose --reset-author --gpg-sign --no-gpg-sign`,
    glued: "-Su",
    values: "-cCm --message --author --date --fixup --squash --trailer --cleanup --reuse-message",
    reads: "-Ft --file --template",
    describe: (use) => touchPathspecs(use, "read", use.operands, TRACKED),
  },
  checkout: {
    flags: "-lmqt --quiet --track --no-track --detach --merge --guess --no-guess",
    values: "-bB --orphan",
    reads: "--pathspec-from-file",
    destroys: "-Bfp --force --patch --ours --theirs --pathspec-from-file",
    describe: checkout,
  },
  switch: {
    flags: "-dmqt --detach --merge --quiet --track --no-track --guess --no-guess",
    values: "-cC --create --force-create --orphan",
    destroys: "-Cf --force --force-create --discard-changes",
    operands: "text",
  },
  restore: {
    flags: "-pqSW --patch --quiet --staged --worktree --ours --theirs",
    values: "-s --source",
    describe: restore,
  },
  reset: { flags: "-Npq --soft --mixed --keep --quiet --patch", destroys: "--hard --merge", operands: "text" },
  clean: { flags: "-dfinqxX --force --dry-run --quiet", values: "-e --exclude", describe: clean },
  rm: {
    flags: "-nqr --cached --dry-run --quiet --ignore-unmatch",
    destroys: "-f --force",
    describe(use) {
      if (!use.has("--cached")) removeFiles(use, use.operands, TRACKED);
    },
  },
  mv: {
    flags: "-fknv --force --dry-run --verbose",
    describe(use) {
      for (const source of use.operands.slice(0, -1)) {
        use.read(source, {});
        use.remove(source, {});
      }
      use.write(use.operands.at(-1));
    },
  },
  push: {
    risk: "publishes",
    flags: `${TRANSFER} -u --set-upstream --follow-tags --no-verify --atomic --porcelain`,
    values: "-o --push-option --repo",
    runs: "--receive-pack --exec",
    destroys: "-df --delete --force --force-with-lease --force-if-includes --mirror --prune",
    describe: push,
  },
  "fetch pull": {
    flags: `${TRANSFER} -afprt --force --unshallow --rebase --no-rebase --ff --ff-only --no-ff --no-edit --autostash`,
    values: "-jsX --depth --deepen --filter --jobs --shallow-since --strategy",
    runs: "--upload-pack",
    operands: ["guess", "text"],
  },
  clone: {
    flags: `${TRANSFER} -ls --bare --mirror --single-branch --no-checkout --recursive --sparse --shallow-submodules`,
    values: "-bcjo --config --branch --depth --filter --origin --jobs",
    guesses: "--reference --template --separate-git-dir",
    runs: "-u --upload-pack",
    describe: clone,
  },
  init: {
    flags: "-q --quiet --bare",
    values: "-b --initial-branch --object-format",
    guesses: "--template",
    operands: "write",
  },
  "merge cherry-pick revert": {
    flags: `${SEQUENCER} -enqvx --ff --no-ff --ff-only --squash --no-commit --allow-empty --allow-unrelated-histories`,
    values: "-msX --message --mainline --strategy --strategy-option",
    reads: "-F --file",
    operands: "text",
  },
  rebase: {
    flags: `${SEQUENCER} -iqrv --interactive --autosquash --autostash --root --keep-base --rebase-merges --update-refs`,
    values: "-sX --onto --strategy --strategy-option",
    runs: "-x --exec",
    operands: "text",
  },
  branch: {
    readOnly: true,
    flags: `-ailqrv --all --list --remotes --verbose --show-current --color --no-color --column --no-column --abbrev
      --no-abbrev --ignore-case --quiet --contains --no-contains --merged --no-merged`,
    values: "-u --sort --format --points-at --set-upstream-to",
    acts: "-cdmtu --copy --delete --move --track --no-track --set-upstream-to --unset-upstream --edit-description",
    destroys: "-CDfM --force",
    describe: listsUnlessNamed,
  },
  tag: {
    readOnly: true,
    flags: "-il --list --ignore-case --column --no-column --color",
    glued: "-n",
    values: `${REF_FILTERS} -mu --message`,
    reads: "-F --file",
    acts: "-aFmsuv --annotate --sign --message --file --verify",
    destroys: "-df --delete --force",
    describe: listsUnlessNamed,
  },
  remote: {
    ...LISTS,
    flags: "-v --verbose",
    subcommands: {
      "get-url": { ...LISTS, flags: "--push --all" },
      show: {
        ...LISTS,
        flags: "-n",
        describe(use) {
          if (!use.operands.every((remote) => /^\w[\w-]*$/.test(textOf(remote) ?? ""))) use.acted = true;
        },
      },
    },
  },
  stash: {
    flags: STASH_FLAGS,
    values: "-m --message",
    operands: "text",
    subcommands: {
      "list show": { ...HISTORY, operands: "text" },
      "drop clear": DESTROYS,
      "push save": { describe: stash },
      "pop apply branch": { operands: "text" },
    },
    describe(use) {
      // After `--`, even `list` is a file to stash.
      if (use.separator !== undefined) use.acted = true;
      if (use.operands.length === 0 || use.separator !== undefined) stash(use);
    },
  },
  worktree: {
    subcommands: {
      list: { ...LISTS, flags: "-vz --porcelain --verbose" },
      add: {
        flags: "-dfq --detach --force --quiet --track --no-track --no-checkout",
        values: "-bB",
        describe: addWorktree,
      },
      remove: { destroys: "-f --force", describe: (use) => removeFiles(use, use.operands, {}) },
    },
  },
  reflog: {
    ...HISTORY,
    operands: "text",
    subcommands: { "expire delete drop": DESTROYS, "show list exists HEAD": { ...HISTORY, operands: "text" } },
  },
  "symbolic-ref": {
    readOnly: true,
    flags: "-q --quiet --short",
    acts: "-d --delete",
    describe(use) {
      if (use.operands.length > 1) use.acted = true;
    },
  },
  submodule: {
    ...LISTS,
    flags: "-q --quiet --cached --recursive",
    subcommands: {
      "status summary": LISTS,
      "deinit update": { destroys: "-f --force" },
      foreach: {
        inOrder: true,
        describe(use) {
          const [first, ...rest] = use.operands;
          use.action = undefined;
          if (first && rest.length === 0) use.runHelper(first);
          else use.run(use.operands);
        },
      },
    },
  },
  bisect: { subcommands: { log: LISTS, run: { inOrder: true, describe: (use) => use.run(use.operands) } } },
  notes: { values: "--ref", subcommands: { "list show": LISTS } },
  lfs: { subcommands: { push: { risk: "publishes" } } },
  "apply am": {
    flags: `${SEQUENCER} -3Rv --3way --cached --check --index --reverse --stat --numstat --verbose`,
    values: "-p --directory --whitespace",
    acts: "--apply",
    operands: "read",
    describe: apply,
  },
  "hash-object": {
    readOnly: true,
    flags: "--stdin --stdin-paths --no-filters",
    values: "-t",
    acts: "-w",
    operands: "read",
    describe(use) {
      if (use.has("--stdin-paths")) for (const file of listedIn(use, use.word("-"))) use.read(file);
    },
  },
  "read-tree": { flags: "-imnuv --empty", destroys: "--reset", operands: "text" },
  "checkout-index": { flags: "-anqu --all", guesses: "--prefix", destroys: "-f --force" },
  "subtree svn p4": { guesses: "-P --prefix", subcommands: { "push dcommit submit": { risk: "publishes" } } },
  archive: {
    flags: "-v",
    values: "--format --prefix --remote",
    reads: "--add-file",
    writes: "-o --output",
    runs: "--exec",
    describe: (use) => touchPathspecs(use, "read", use.operandsOrHere(1), TRACKED),
  },
  "format-patch": {
    ...HISTORY,
    readOnly: false,
    writes: "-o --output --output-directory",
    acts: "--stdout",
    operands: "text",
  },
  "difftool mergetool": { exact: true, flags: "-dy --no-prompt", values: "-t --tool", runs: "-x --extcmd" },
  "update-ref": { values: "-m", destroys: "-d", operands: "text" },
  gc: { flags: "-q --quiet --aggressive --auto", destroys: "--prune" },
  "filter-branch": {
    risk: "destroys",
    runs: "--setup --env-filter --tree-filter --index-filter --parent-filter --msg-filter --commit-filter --tag-name-filter",
  },
  "filter-repo prune": DESTROYS,
  "send-email send-pack": { risk: "publishes" },
};
