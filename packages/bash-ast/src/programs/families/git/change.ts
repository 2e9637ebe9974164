import type { TreeFilter } from "../../../effects.ts";
import { piecesOf, startOf, textArgument, textOf } from "../../argument.ts";
import type { Table } from "../../entry.ts";
import { guessArguments } from "../../guess.ts";
import { readListedFiles } from "../../items.ts";
import type { Use } from "../../use.ts";
import { FETCHES, PUBLISHES } from "../common.ts";
import { applySettings, config } from "./config.ts";
import { HISTORY } from "./inspect.ts";
import { pathOperands, pathspec, TRACKED, timesGiven, touchPathspecs } from "./pathspec.ts";
import { printLog, printStash, printUncommitted } from "./printing.ts";
import { orHere, touchAnswer } from "./question.ts";
import { connectToRemotes, fetchFrom, isLocal, REMOTE_NAME } from "./remotes.ts";
import { DESTROYS, LISTS, SEQUENCER } from "./shared.ts";
import { add, commit, stash, untracked } from "./taking.ts";

const TRANSFER = `-4|--ipv4 -6|--ipv6 -n|--dry-run -q|--quiet -v|--verbose --all --no-tags --progress
  --recurse-submodules`;

function checkout(use: Use): void {
  const creates = use.has("-b", "-B", "--orphan");
  const paths = creates ? [] : pathOperands(use);
  touchPathspecs(use, "write", paths, TRACKED);
  // `--patch` prints each hunk before it asks about it.
  if (use.has("--patch")) printUncommitted(use, paths);
  // Without `--`, a second operand can only be a path.
  if (paths.length > 0 || (!creates && use.operands.length > 1)) use.destroy();
  // Rules spell this act with or without `--`, and seldom with a revision.
  for (const path of paths)
    for (const before of [[], [["--"]]]) use.looseCommands.push([["git"], ["checkout"], ...before, piecesOf(path)]);
}

function restore(use: Use): void {
  if (use.has("--patch")) printUncommitted(use, use.operands);
  if (use.has("--staged") && !use.has("--worktree")) return;
  touchPathspecs(use, "write", use.operands, TRACKED);
  use.destroy();
}

function removeFiles(use: Use, specs: Use["operands"], filter: TreeFilter): void {
  for (const spec of specs)
    for (const paths of pathspec(use, spec, filter)) use.touch("write", paths, spec.span, { removes: true });
}

function clean(use: Use): void {
  use.readOnly = use.has("--dry-run") && use.unknownOptions === 0;
  if (use.readOnly) return;
  const specs = orHere(use, use.operands);
  // Forced twice, it removes nested repositories too, whose files git does not list.
  if (timesGiven(use, "--force") > 1)
    removeFiles(use, specs, { ignoreFiles: use.has("-x", "-X") ? [] : [".gitignore"], excludeFolders: [".git"] });
  const freed = use.values("--exclude").some((pattern) => (textOf(pattern) ?? "!").startsWith("!"));
  touchAnswer(use, "write", untracked(freed || use.has("-x", "-X")), specs, { removes: true });
  use.destroy();
}

function push(use: Use): void {
  // `+branch` forces, and `:branch` deletes.
  for (const [sign, option] of [
    ["+", "--force"],
    [":", "--delete"],
  ] as const) {
    if (!use.operands.some((refspec) => startOf(refspec).startsWith(sign))) continue;
    use.command.imply(option);
    use.destroy();
  }
  connectToRemotes(use);
  for (const refspec of use.operands.slice(1))
    if (refspec.kind === "text")
      use.command.alias(refspec, [refspec.text.replace(/^\+?(?:[^:]*:)?(?:refs\/heads\/)?/, "")]);
  if (isLocal(use.operands[0])) use.needs = undefined;
  guessArguments(use, use.operands.slice(0, 1));
}

function clone(use: Use): void {
  const [source, folder] = use.operands;
  fetchFrom(use);
  applySettings(use);
  guessArguments(use, use.operands.slice(0, 1), ["read"]);
  const name = /([^/:]+?)(?:\.git)?\/?$/.exec(textOf(source)?.slice(-300) ?? "")?.[1];
  use.makeFolder(folder ?? use.word(name ?? "."));
}

/** After `--`, even `list` is a file to stash. */
function withPush(args: Use["operands"]): Use["operands"] {
  const [first] = args;
  const isImplied = first && startOf(first).startsWith("-") && args.some((word) => textOf(word) === "--");
  return isImplied ? [textArgument("push", first.span), ...args] : args;
}

const STASH_FLAGS = "-a|--all -k|--keep-index -p|--patch -q|--quiet -u|--include-untracked -S|--staged --index";

/** The git commands that change something, some of which also have a form that only looks. */
export const changing: Table = {
  // git config --get user.name # => read-only
  config,
  // git add f # => reads all of f (git's changed and untracked)
  "add|stage": {
    flags: `-A|--all -f|--force -n|--dry-run -N|--intent-to-add -p|--patch -u|--update -v|--verbose --renormalize
      -e|--edit -i|--interactive --chmod`,
    reads: "--pathspec-from-file",
    describe: add,
  },
  // git commit -F g # => reads g
  commit: {
    flags: `-a|--all -i|--include -e|--edit -n|--no-verify -o|--only -q|--quiet -s|--signoff -v|--verbose --amend --allow-empty
      --allow-empty-message --dry-run -p|--patch --no-edit --reset-author --no-gpg-sign`,
    glued: "-u|--untracked-files -S|--gpg-sign",
    values: "-c|--reedit-message -C|--reuse-message -m|--message --author --date --fixup --squash --trailer --cleanup",
    reads: "-F|--file -t|--template --pathspec-from-file",
    describe: commit,
  },
  // git checkout -b topic # => no files
  checkout: {
    flags: "-l -m|--merge -q|--quiet -t|--track --no-track -d|--detach --guess --no-guess",
    values: "-b --orphan",
    destroys: "-B=values --pathspec-from-file=reads -f|--force -p|--patch -2|--ours -3|--theirs",
    describe: checkout,
  },
  // git switch -c topic # => no files
  switch: {
    flags: "-d|--detach -m|--merge -q|--quiet -t|--track --no-track --guess --no-guess",
    values: "-c|--create --orphan",
    destroys: "-C|--force-create=values -f|--force --discard-changes",
    operands: "text",
  },
  // git restore f # => writes all of f (tracked); destroys
  restore: {
    flags: "-p|--patch -q|--quiet -S|--staged -W|--worktree -2|--ours -3|--theirs",
    values: "-s|--source",
    describe: restore,
  },
  // git reset --hard # => destroys
  reset: {
    flags: "-N|--intent-to-add -p|--patch -q|--quiet --soft --mixed --keep",
    destroys: "--hard --merge",
    operands: "text",
    forms: [{ ifOption: "--patch", describe: (use) => printUncommitted(use, []) }],
  },
  // git clean -n # => read-only
  clean: { flags: "-dxX -i|--interactive -f|--force -n|--dry-run -q|--quiet", values: "-e|--exclude", describe: clean },
  // git rm --cached f # => no files
  rm: {
    flags: "-r -n|--dry-run -q|--quiet --cached --ignore-unmatch",
    destroys: "-f|--force",
    operands: "text",
    forms: [{ unlessOption: "--cached", describe: (use) => removeFiles(use, use.operands, TRACKED) }],
  },
  // git mv f new # => reads all of f; removes all of f; writes new
  mv: {
    flags: "-k -f|--force -n|--dry-run -v|--verbose",
    describe(use) {
      for (const source of use.operands.slice(0, -1)) {
        use.read(source, {});
        use.remove(source, {});
      }
      use.write(use.operands.at(-1));
    },
  },
  // git push origin +topic # => may read or write origin; destroys; needs credentials
  push: {
    ...PUBLISHES,
    flags: `${TRANSFER} -u|--set-upstream --tags --follow-tags --no-verify --atomic --porcelain`,
    values: "-o|--push-option --repo",
    runs: "--receive-pack --exec",
    destroys: "-d|--delete -f|--force --force-with-lease --force-if-includes --mirror --prune",
    describe: push,
  },
  // git fetch origin # => may read or write origin; needs the network
  "fetch pull": {
    flags: `${TRANSFER} -a|--append -t|--tags -p|--prune -f|--force -r|--rebase --unshallow --no-rebase --ff --ff-only --no-ff --no-edit
      --autostash --no-verify`,
    values: "-j|--jobs -s|--strategy -X|--strategy-option --depth --deepen --filter --shallow-since",
    runs: "--upload-pack",
    operands: ["guess", "text"],
    describe: fetchFrom,
  },
  // git clone https://example.com/shop.git # => writes shop; needs the network
  clone: {
    flags: `${TRANSFER} -l|--local -s|--shared --tags --bare --mirror --single-branch --no-checkout --recursive --sparse --shallow-submodules`,
    values: "-b|--branch -c|--config -j|--jobs -o|--origin --depth --filter",
    guesses: "--reference --template --separate-git-dir",
    runs: "-u|--upload-pack",
    describe: clone,
  },
  // git init new # => writes new
  init: {
    flags: "-q|--quiet --bare",
    values: "-b|--initial-branch --object-format",
    guesses: "--template",
    operands: "write",
  },
  // git merge HEAD # => no files
  merge: {
    flags: `${SEQUENCER} -n -q|--quiet -v|--verbose --ff --no-ff --ff-only --squash --no-commit --signoff
      --allow-unrelated-histories`,
    values: "-m|--message -s|--strategy -X|--strategy-option",
    reads: "-F|--file",
    operands: "text",
  },
  // git cherry-pick -s HEAD # => no files
  "cherry-pick revert": {
    flags: `${SEQUENCER} -x -s|--signoff -n|--no-commit --ff --allow-empty`,
    values: "-m|--mainline -X|--strategy-option --strategy",
    operands: "text",
  },
  // git rebase -x make HEAD # => runs make; approved alone
  rebase: {
    flags: `${SEQUENCER} -q|--quiet -v|--verbose -i|--interactive -r|--rebase-merges --autosquash --autostash --root --keep-base
      --update-refs --signoff`,
    values: "-s|--strategy -X|--strategy-option --onto",
    runs: "-x|--exec",
    operands: "text",
  },
  // git remote -v # => read-only
  remote: {
    ...LISTS,
    flags: "-v|--verbose",
    subcommands: {
      "update prune": FETCHES,
      "remove|rm": {},
      "get-url": { ...LISTS, flags: "--push --all" },
      show: { ...LISTS, flags: "-n", plainOperands: REMOTE_NAME, needs: "network" },
    },
  },
  // git stash list # => read-only
  stash: {
    flags: STASH_FLAGS,
    prepare: withPush,
    reads: "--pathspec-from-file",
    values: "-m|--message",
    operands: "text",
    subcommands: {
      list: { ...HISTORY, describe: (use) => printLog(use, "-g", "--first-parent", "-m", "refs/stash") },
      show: { ...HISTORY, describe: printStash },
      "drop clear": DESTROYS,
      push: { describe: (use) => stash(use, use.operands) },
      save: { describe: (use) => stash(use, []) },
      "pop apply branch": { operands: "text" },
    },
    forms: [{ ifOperands: "none", describe: (use) => stash(use, []) }],
  },
  // git worktree add new # => writes new
  worktree: {
    subcommands: {
      list: { ...LISTS, flags: "-z -v|--verbose --porcelain" },
      add: {
        flags: "-d|--detach -f|--force -q|--quiet --track --no-track --no-checkout",
        values: "-bB",
        describe(use) {
          for (const folder of use.operands.slice(0, 1)) use.makeFolder(folder);
        },
      },
      remove: { destroys: "-f|--force", describe: (use) => removeFiles(use, use.operands, {}) },
    },
  },
  // git submodule update # => needs the network
  submodule: {
    ...LISTS,
    flags: "-q|--quiet --cached --recursive",
    subcommands: {
      "status summary": LISTS,
      deinit: { destroys: "-f|--force" },
      "update add": { ...FETCHES, destroys: "-f|--force" },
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
  // git bisect log # => read-only
  bisect: { subcommands: { log: LISTS, run: { inOrder: true, describe: (use) => use.run(use.operands) } } },
  // git notes list # => read-only
  notes: { values: "--ref", subcommands: { "list show": LISTS } },
  // git lfs push # => publishes; needs credentials
  lfs: { subcommands: { "fetch pull": FETCHES, push: PUBLISHES } },
  // git hash-object f # => reads f; read-only
  "hash-object": {
    readOnly: true,
    flags: "--stdin --stdin-paths --no-filters",
    values: "-t",
    acts: "-w",
    operands: "read",
    forms: [{ ifOption: "--stdin-paths", describe: readListedFiles }],
  },
  // git read-tree --reset HEAD # => destroys
  "read-tree": { flags: "-imnuv --empty", destroys: "--reset", operands: "text" },
  // git checkout-index -f # => destroys
  "checkout-index": { flags: "-nqu -a|--all", guesses: "--prefix", destroys: "-f|--force" },
  // git subtree push # => publishes; needs credentials
  "subtree svn p4": { guesses: "-P|--prefix", subcommands: { "push dcommit submit": PUBLISHES } },
  // git send-email f # => may read or write f; publishes; needs credentials
  "send-email send-pack": PUBLISHES,
};
