import { startOf, textOf } from "../argument.ts";
import type { Table } from "../entry.ts";
import { namesIn } from "../name-lists.ts";
import { baseName, joinPath, pathSet } from "../paths.ts";
import type { Use } from "../use.ts";

const DIGITS = "-0123456789";

/** Of two folders, only the files that both have are opened, unless a missing one counts as empty. */
function namesCompared(use: Use): string[] | undefined {
  const opensAll = use.has("-N", "--new-file", "--unidirectional-new-file", "--from-file", "--to-file");
  if (opensAll || use.unknownOptions > 0 || use.operands.length !== 2) return undefined;
  const [left, right] = use.operands.map((folder) => namesIn(use, folder, use.has("-r", "--recursive")));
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
  const filter = use.has("-r", "--recursive")
    ? { links: "follow" as const }
    : { links: "open" as const, maxDepth: 1, only: "files" as const };
  const exclude = use.values("-x", "--exclude").flatMap((value) => textOf(value)?.match(/^[\w.*?-]+$/) ?? []);
  const links = use.has("--no-dereference") ? "skip" : filter.links;
  const include = namesCompared(use);
  for (const operand of [...use.operands, ...use.values("--from-file", "--to-file")])
    if (include?.length === 0) use.list(operand, filter.maxDepth ? undefined : { links });
    else if (use.kindOf(operand) === "file") use.read(operand);
    else use.read(operand, { ...filter, links, exclude, excludeFolders: exclude, ...(include && { include }) });
}

/** Programs that compare files. */
export const comparing: Table = {
  cmp: {
    readOnly: true,
    flags: "-bls --print-bytes --verbose --quiet --silent",
    values: "-in --ignore-initial --bytes",
    operands: ["read", "read", "text"],
  },
  "diff colordiff": {
    readOnly: true,
    flags: `${DIGITS} -abBcdeEinNpqrstTuwyZ --normal --brief --report-identical-files --context --unified --ed --rcs
      --side-by-side --left-column --suppress-common-lines --show-c-function --expand-tabs --initial-tab --recursive
      --no-dereference --new-file --unidirectional-new-file --ignore-case --ignore-tab-expansion --text --minimal
      --ignore-trailing-space --ignore-space-change --ignore-all-space --ignore-blank-lines --strip-trailing-cr --color`,
    values: `-CDFILSUWx --width --show-function-line --label --tabsize --exclude --starting-file --from-file --to-file
      --ignore-matching-lines --ifdef --line-format --old-line-format --new-line-format --unchanged-line-format
      --changed-group-format --unchanged-group-format`,
    reads: "-X --exclude-from",
    describe: compare,
  },
  diff3: {
    readOnly: true,
    flags: "-3aAeEimTxX --merge",
    values: "-L --label",
    runs: "--diff-program",
    operands: "read",
  },
  sdiff: {
    readOnly: true,
    flags: "-abBilsW",
    values: "-w",
    writes: "-o --output",
    runs: "--diff-program",
    operands: "read",
  },
};
