import { baseName, joinPath } from "../../paths.ts";
import { startOf, textOf } from "../argument.ts";
import type { Table } from "../entry.ts";
import { namesIn } from "../name-lists.ts";
import { pathSet } from "../paths.ts";
import type { Use } from "../use.ts";

const DIGITS = "-0123456789";

/** Of two folders, only the files that both have are opened, unless a missing one counts as empty. */
function namesCompared(use: Use): string[] | undefined {
  const opensAll = use.has("--new-file", "--unidirectional-new-file", "--from-file", "--to-file");
  if (opensAll || use.unknownOptions > 0 || use.operands.length !== 2) return undefined;
  const [left, right] = use.operands.map((folder) => namesIn(use, folder, use.has("--recursive")));
  return left && right && left.filter((name) => right.includes(name));
}

function compare(use: Use): void {
  const file = use.operands.find((operand) => use.kindOf(operand) === "file");
  const folder = use.operands.find((operand) => use.kindOf(operand) === "folder");
  if (file && folder && use.operands.length === 2 && use.unknownOptions === 0 && !use.has("--from-file", "--to-file")) {
    // Beside a file, a folder stands for its file of the same name.
    use.read(file);
    use.touch("read", pathSet(joinPath(use.path(folder) ?? "", baseName(startOf(file)))), folder.span);
    return;
  }
  const filter = use.has("--recursive")
    ? { links: "follow" as const }
    : { links: "open" as const, maxDepth: 1, only: "files" as const };
  const exclude = use.values("--exclude").flatMap((value) => textOf(value)?.match(/^[\w.*?-]+$/) ?? []);
  const links = use.has("--no-dereference") ? "skip" : filter.links;
  const include = namesCompared(use);
  for (const operand of [...use.operands, ...use.values("--from-file", "--to-file")])
    if (include?.length === 0) use.list(operand, filter.maxDepth ? undefined : { links });
    else if (use.kindOf(operand) === "file") use.read(operand);
    else use.read(operand, { ...filter, links, exclude, excludeFolders: exclude, ...(include && { include }) });
}

/** Programs that compare files. */
export const comparing: Table = {
  // cmp -n 4 f g # => reads f, g; read-only
  cmp: {
    readOnly: true,
    flags: "-b|--print-bytes -l|--verbose -s|--quiet|--silent",
    values: "-i|--ignore-initial -n|--bytes",
    operands: ["read", "read", "text"],
  },
  // diff -u f g # => reads f, g; read-only
  "diff colordiff": {
    readOnly: true,
    flags: `${DIGITS} -a|--text -b|--ignore-space-change -B|--ignore-blank-lines -c|--context -d|--minimal -e|--ed
      -E|--ignore-tab-expansion -i|--ignore-case -n|--rcs -N|--new-file -p|--show-c-function -q|--brief -r|--recursive
      -s|--report-identical-files -t|--expand-tabs -T|--initial-tab -u|--unified -w|--ignore-all-space
      -y|--side-by-side -Z|--ignore-trailing-space --normal --left-column --suppress-common-lines --no-dereference
      --unidirectional-new-file --strip-trailing-cr --color`,
    values: `-CU -D|--ifdef -F|--show-function-line -I|--ignore-matching-lines -L|--label -S|--starting-file
      -W|--width -x|--exclude --tabsize --from-file --to-file --line-format --old-line-format --new-line-format
      --unchanged-line-format --changed-group-format --unchanged-group-format`,
    reads: "-X|--exclude-from",
    describe: compare,
  },
  // diff3 f g a.ts # => reads f, g, a.ts; read-only
  diff3: {
    readOnly: true,
    flags: "-3aAeEiTxX -m|--merge",
    values: "-L|--label",
    runs: "--diff-program",
    operands: "read",
  },
  // sdiff -w 80 f g # => reads f, g; read-only
  sdiff: {
    readOnly: true,
    flags: "-abBilsW",
    values: "-w",
    writes: "-o|--output",
    runs: "--diff-program",
    operands: "read",
  },
};
