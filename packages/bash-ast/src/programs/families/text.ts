import { textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import { keepOneCount, printCounts, printFirstField } from "../counts.ts";
import type { Table } from "../entry.ts";
import { contentsOf, listedIn } from "../items.ts";
import { pathSet } from "../paths.ts";
import { patchedFiles } from "../scripts/patch-text.ts";
import type { Use } from "../use.ts";

const DIGITS = "-0123456789";

function readsListedFiles(use: Use): void {
  for (const file of listedIn(use, use.value("--files0-from"))) use.read(file);
}

/** With `-c`, the files to read are named after their checksums. */
function checksum(use: Use): void {
  if (!use.has("-c", "--check")) return;
  const [list = use.word("-"), ...more] = use.operands;
  const contents = contentsOf(use, list);
  const lines = contents.kind === "text" && more.length === 0 ? contents.text.trimEnd().split("\n") : [""];
  for (const line of lines) {
    const name = /^[\da-f]+ [ *](.+)$/.exec(line)?.[1];
    if (name === undefined) use.readUnknown();
    else use.read(use.word(name));
  }
}

const isNoCount = (value: Argument): boolean => !/^[1-9]\d*$/.test(textOf(value) ?? "");

function keepsWholeLines(use: Use): void {
  keepOneCount(use);
  if (use.operands.length === 0 && !use.has("-c", "--bytes", "--count", "-v", "--verbose"))
    use.passLines(use.options.length === 0 || (use.program === "head" && !use.values("-n", "--lines").some(isNoCount)));
}

function cat(use: Use): void {
  const onlyInput = use.options.length === 0 && use.operands.length <= 1;
  if (onlyInput && use.operands.every((operand) => textOf(operand) === "-") && use.call.stdin.kind !== "none")
    use.output = use.call.stdin;
}

function cut(use: Use): void {
  const delimiter = use.value("-d", "--delimiter");
  const first = textOf(use.value("-f", "--fields")) === "1" && use.options.length === (delimiter ? 2 : 1);
  const text = delimiter ? textOf(delimiter) : "\t";
  if (first && use.operands.length === 0 && text) printFirstField(use, text);
}

function tr(use: Use): void {
  const sets = use.operands.map(textOf).join(" ");
  const swapsSeparators = use.options.length === 0 && /^(?:\\n \\0+|\\0+ \\n)$/.test(sets);
  const deletes = use.call.stdin.kind === "token" && use.has("-d", "--delete");
  if (swapsSeparators || deletes) use.passLines(true);
}

function patch(use: Use): void {
  const [original, patchFile] = use.operands;
  use.read(patchFile);
  if (original) use.read(original);
  // The patch names its own files, but `patch` refuses those outside the working folder.
  const contents = contentsOf(use, patchFile ?? use.value("-i", "--input") ?? use.word("-"));
  const strip = Number(textOf(use.value("-p", "--strip")) ?? Number.POSITIVE_INFINITY);
  const files =
    contents.kind === "text" && !original ? patchedFiles(contents.text, strip).map((name) => use.word(name)) : [];
  for (const file of files) use.read(file);
  if (use.has("--dry-run")) return;
  for (const file of files.length > 0 ? files : [original ?? use.word(".")]) use.write(file);
}

function split(use: Use): void {
  const [input, prefix = use.word("x")] = use.operands;
  use.read(input);
  const start = use.program === "csplit" ? (use.value("-f", "--prefix") ?? use.word("xx")) : prefix;
  use.write(start);
  const ending =
    use.value("--additional-suffix") ?? (use.program === "csplit" ? use.value("-b", "--suffix-format") : undefined);
  if (!ending) return;
  const path = use.path(start);
  use.touch("write", pathSet(path && ending.kind === "text" ? `${path}aa${ending.text}` : undefined), ending.span);
}

/** Programs that read files or standard input and print text. */
export const text: Table = {
  cat: {
    readOnly: true,
    flags:
      "-AbeEnstTuvl --show-all --number-nonblank --show-ends --number --squeeze-blank --show-tabs --show-nonprinting",
    operands: "read",
    describe: cat,
  },
  head: {
    readOnly: true,
    flags: `${DIGITS} -qvz --quiet --silent --verbose --zero-terminated`,
    values: "-cn --bytes --lines",
    operands: "read",
    describe: keepsWholeLines,
  },
  tail: {
    readOnly: true,
    flags: `${DIGITS} -fFqrvz --follow --retry --quiet --silent --verbose --zero-terminated`,
    values: "-bcns --bytes --lines --pid --sleep-interval --max-unchanged-stats",
    operands: "read",
    describe: keepsWholeLines,
  },
  tac: { readOnly: true, flags: "-br --before --regex", values: "-s --separator", operands: "read", prints: "lines" },
  nl: {
    readOnly: true,
    flags: "-p --no-renumber",
    values: `-bdfhilnsvw --body-numbering --section-delimiter --footer-numbering --header-numbering --line-increment
      --join-blank-lines --number-format --number-separator --starting-line-number --number-width`,
    operands: "read",
  },
  wc: {
    readOnly: true,
    flags: "-clmwL --bytes --chars --lines --words --max-line-length",
    values: "--total",
    reads: "--files0-from",
    operands: "read",
    describe(use) {
      readsListedFiles(use);
      if (use.operands.length === 0 && use.options.length === 1) use.output = { kind: "token" };
      else if (!use.has("--files0-from", "--total")) printCounts(use, " ");
    },
  },
  sort: {
    readOnly: true,
    flags: `-bcCdfghiMmnRrsuVz --ignore-leading-blanks --check --dictionary-order --ignore-case --general-numeric-sort
      --human-numeric-sort --ignore-nonprinting --month-sort --merge --numeric-sort --random-sort --reverse --stable
      --unique --version-sort --zero-terminated --debug`,
    values: "-kSt --key --buffer-size --field-separator --sort --parallel --batch-size",
    reads: "--files0-from --random-source",
    writes: "-oT --output --temporary-directory",
    runs: "--compress-program",
    operands: "read",
    prints: "lines",
    describe: (use) => {
      readsListedFiles(use);
      if (use.has("--files0-from")) use.output = { kind: "unknown" };
    },
  },
  uniq: {
    readOnly: true,
    flags: "-cdDiuz --count --repeated --all-repeated --group --ignore-case --unique --zero-terminated",
    values: "-fsw --skip-fields --skip-chars --check-chars",
    operands: ["read", "write"],
    describe: keepsWholeLines,
  },
  shuf: {
    readOnly: true,
    flags: "-erz --echo --repeat --zero-terminated",
    values: "-in --input-range --head-count",
    reads: "--random-source",
    writes: "-o --output",
    describe(use) {
      if (!use.has("-e", "--echo")) use.read(use.operands[0]);
      if (!use.has("-i", "--input-range")) keepsWholeLines(use);
    },
  },
  cut: {
    readOnly: true,
    flags: "-nswz --complement --only-delimited --zero-terminated",
    values: "-bcdf --bytes --characters --delimiter --fields --output-delimiter",
    operands: "read",
    describe: cut,
  },
  tr: {
    readOnly: true,
    inOrder: true,
    flags: "-cCdstu --complement --delete --squeeze-repeats --truncate-set1",
    describe: tr,
  },
  paste: { readOnly: true, flags: "-sz --serial --zero-terminated", values: "-d --delimiters", operands: "read" },
  join: {
    readOnly: true,
    flags: "-iz --ignore-case --check-order --nocheck-order --header --zero-terminated",
    values: "-12aejotv",
    operands: "read",
  },
  comm: {
    readOnly: true,
    flags: "-123iz --check-order --nocheck-order --total --zero-terminated",
    values: "--output-delimiter",
    operands: "read",
  },
  look: { readOnly: true, flags: "-adf", values: "-t", operands: ["text", "read"] },
  "zdiff zcmp bzdiff bzcmp xzdiff xzcmp": { readOnly: true, flags: "-qsu", operands: "read" },
  "rev tsort": { readOnly: true, operands: "read" },
  fold: { readOnly: true, flags: `${DIGITS} -bs --bytes --spaces`, values: "-w --width", operands: "read" },
  fmt: { readOnly: true, flags: `${DIGITS} -cstu`, values: "-gpw --goal --prefix --width", operands: "read" },
  pr: { readOnly: true, flags: `${DIGITS} -adfFJmrtTv`, glued: "-einsS", values: "-DhlNowW", operands: "read" },
  "expand unexpand": {
    readOnly: true,
    flags: "-ai --all --initial --first-only",
    values: "-t --tabs",
    operands: "read",
  },
  column: {
    readOnly: true,
    flags: "-etxJL --table --json --fillrows",
    values: "-csoNRW --separator --output-separator --output-width --table-columns",
    operands: "read",
  },
  od: {
    readOnly: true,
    flags: "-abcdfhilosvx --output-duplicates",
    glued: "-w",
    values: "-AjNSt --address-radix --skip-bytes --read-bytes --format --endian",
    operands: "read",
  },
  "hexdump hd": { readOnly: true, flags: "-bcCdovx --canonical", values: "-ens", reads: "-f", operands: "read" },
  xxd: {
    readOnly: true,
    style: "words",
    flags: "-a -b -C -e -E -i -p -ps -plain -r -rp -u",
    values: "-c -cols -g -l -len -n -o -s -seek",
    prepare: (args) =>
      args.flatMap((word) => {
        const glued = /^(-[cglos])([+-]?\d\w*)$/.exec(textOf(word) ?? "");
        return glued ? glued.slice(1).map((text) => ({ ...word, kind: "text" as const, text })) : word;
      }),
    operands: ["read", "write"],
  },
  strings: {
    readOnly: true,
    flags: `${DIGITS} -adfow --all`,
    values: "-enst --bytes --radix --encoding",
    operands: "read",
  },
  "base64 base32 basenc": {
    readOnly: true,
    // `-i` names the input on macOS, which as an operand is read just the same.
    flags: "-dDi --decode --ignore-garbage --base64 --base64url --base32 --base16",
    values: "-bw --wrap --break",
    reads: "--input",
    writes: "-o --output",
    operands: "read",
  },
  "md5sum sha1sum sha224sum sha256sum sha384sum sha512sum b2sum shasum cksum sum md5": {
    readOnly: true,
    flags:
      "-bcqrstwz --binary --check --tag --untagged --text --zero --quiet --status --strict --warn --ignore-missing",
    values: "-al --algorithm --length",
    operands: "read",
    describe: checksum,
  },
  iconv: {
    readOnly: true,
    flags: "-cls --list --silent",
    values: "-ft --from-code --to-code",
    writes: "-o --output",
    operands: "read",
  },
  "less more": {
    readOnly: true,
    flags: "-EFNRSXefinrs",
    writes: "-oO --log-file",
    commandVariables: "LESSOPEN LESSCLOSE",
    operands: "read",
    describe(use) {
      // `+command` runs any of the pager's commands, `!shell` among them.
      if (use.operands.some((operand) => textOf(operand)?.startsWith("+"))) use.acted = true;
    },
  },
  "bat batcat": {
    readOnly: true,
    style: "exact",
    flags: "-AnpP --plain --number --show-all --no-pager",
    values: "-Hlr --language --line-range --highlight-line --style --color --paging --theme --wrap",
    runs: "--pager",
    operands: "read",
  },
  tee: {
    readOnly: true,
    flags: "-aip --append --ignore-interrupts --output-error",
    operands: "write",
    describe(use) {
      if (use.call.stdin.kind !== "none") use.output = use.call.stdin;
    },
  },
  sponge: { flags: "-a", operands: "write" },
  "dos2unix unix2dos": { flags: "-fkq", operands: "edit" },
  split: {
    flags: `${DIGITS} -deux --numeric-suffixes --hex-suffixes --elide-empty-files --verbose`,
    values: "-abClnt --suffix-length --additional-suffix --bytes --line-bytes --lines --number --separator",
    runs: "--filter",
    describe: split,
  },
  csplit: { flags: "-ksz --keep-files --quiet", values: "-bfn --suffix-format --prefix --digits", describe: split },
  patch: {
    flags: "-bcEflnNRstuv --backup --batch --binary --dry-run --forward --merge --quiet --reverse --silent --verbose",
    values: "-BDFpVYz --fuzz --strip --suffix",
    reads: "-i --input",
    writes: "-or --output --reject-file",
    chdir: "-d --directory",
    describe: patch,
  },
};
