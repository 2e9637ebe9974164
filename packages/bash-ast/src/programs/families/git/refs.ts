import type { Table } from "../../entry.ts";
import { HISTORY, REF_FILTERS } from "./inspect.ts";
import { printLog, showsPatch } from "./printing.ts";
import { ANY_FILE, touchAnswer } from "./question.ts";
import { DESTROYS } from "./shared.ts";

/** With one of these, an operand of `git branch` or `git tag` is a pattern, and no name to create. */
const LISTING = "--list --contains --no-contains --merged --no-merged --points-at";

/** The git commands that keep branches, tags and the history behind them. */
export const refs: Table = {
  // git branch -D topic # => destroys
  branch: {
    readOnly: true,
    flags: `-a|--all -i|--ignore-case -l|--list -q|--quiet -r|--remotes -v|--verbose --show-current --color
      --no-color --column --no-column --abbrev --no-abbrev --contains --no-contains --merged --no-merged`,
    values: "--sort --format --points-at",
    acts: `-u|--set-upstream-to=values -c|--copy -d|--delete -m|--move -t|--track --no-track --unset-upstream
      --edit-description`,
    destroys: "-CDM -f|--force",
    shorthands: { "-D": "--delete --force", "-M": "--move --force", "-C": "--copy --force" },
    operands: "text",
    forms: [{ ifOperands: "some", unlessOption: LISTING, readOnly: false }],
  },
  // git tag v1 # => no files
  tag: {
    readOnly: true,
    flags: "-i|--ignore-case -l|--list --column --no-column --color",
    glued: "-n",
    values: REF_FILTERS,
    acts: "-m|--message=values -u|--local-user=values -F|--file=reads -a|--annotate -s|--sign -v|--verify",
    destroys: "-d|--delete -f|--force",
    operands: "text",
    forms: [{ ifOperands: "some", unlessOption: `-n ${LISTING}`, readOnly: false }],
  },
  // git reflog expire # => destroys
  reflog: {
    ...HISTORY,
    operands: "text",
    subcommands: {
      "expire delete drop": DESTROYS,
      "list exists": { ...HISTORY, operands: "text" },
      "show HEAD": { ...HISTORY, describe: (use) => printLog(use, "-g") },
      // Any other word is a ref or a path, or a subcommand that is not known.
      "*": {
        ...HISTORY,
        readOnly: false,
        describe(use) {
          if (showsPatch(use, false)) touchAnswer(use, "read", ANY_FILE, []);
        },
      },
    },
    describe(use) {
      if (use.operands.length === 0 || use.separator === 0) printLog(use, "-g");
    },
  },
  // git symbolic-ref HEAD # => read-only
  "symbolic-ref": {
    readOnly: true,
    flags: "-q|--quiet --short",
    acts: "-d|--delete",
    operands: "text",
    forms: [{ ifOperands: "several", readOnly: false }],
  },
  // git update-ref -d topic # => destroys
  "update-ref": { values: "-m", destroys: "-d", operands: "text" },
  // git gc --prune=now # => destroys
  gc: { flags: "-q|--quiet --aggressive --auto", destroys: "--prune" },
  // git filter-branch # => destroys
  "filter-branch": {
    risk: "destroys",
    runs: `--setup --env-filter --tree-filter --index-filter --parent-filter --msg-filter --commit-filter
      --tag-name-filter`,
  },
  // git filter-repo # => destroys
  "filter-repo prune": DESTROYS,
};
