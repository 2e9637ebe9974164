import { textArgument, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import { keepOneCount, printCounts, printFirstField } from "../counts.ts";
import type { Table } from "../entry.ts";
import { contentsOf } from "../items.ts";
import type { Use } from "../use.ts";

const DIGITS = "-0123456789";

/** The files to read are named after their checksums. */
function readChecked(use: Use): void {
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
  if (use.operands.length === 0 && !use.has("--bytes", "--count", "-v", "--verbose"))
    use.passLines(use.options.length === 0 || (use.program === "head" && !use.values("-n", "--lines").some(isNoCount)));
}

function passInput(use: Use): void {
  if (
    use.operands.length <= 1 &&
    use.operands.every((operand) => textOf(operand) === "-") &&
    use.call.stdin.kind !== "none"
  )
    use.output = use.call.stdin;
}

function cut(use: Use): void {
  const delimiter = use.value("--delimiter");
  const first = textOf(use.value("--fields")) === "1" && use.options.length === (delimiter ? 2 : 1);
  const text = delimiter ? textOf(delimiter) : "\t";
  if (first && use.operands.length === 0 && text) printFirstField(use, text);
}

function tr(use: Use): void {
  const sets = use.operands.map(textOf).join(" ");
  const swapsSeparators = use.options.length === 0 && /^(?:\\n \\0+|\\0+ \\n)$/.test(sets);
  const deletes = use.call.stdin.kind === "token" && use.has("--delete");
  if (swapsSeparators || deletes) use.passLines(true);
}

function splitGluedNumbers(args: readonly Argument[]): readonly Argument[] {
  return args.flatMap((word) => {
    const glued = /^(-[cglos])([+-]?\d\w*)$/.exec(textOf(word) ?? "");
    return glued ? glued.slice(1).map((text) => textArgument(text, word.span)) : word;
  });
}

/** Programs that read files or standard input and print text. */
export const text: Table = {
  // cat -n f # => reads f; read-only
  cat: {
    readOnly: true,
    flags: `-etul -A|--show-all -b|--number-nonblank -E|--show-ends -n|--number -s|--squeeze-blank -T|--show-tabs
      -v|--show-nonprinting`,
    operands: "read",
    handling: { printsOfName: "contents" },
    forms: [{ ifOptions: "none", describe: passInput }],
  },
  // head -n 5 f # => reads f; read-only
  head: {
    bsd: { inOrder: true },
    handling: { leavesInput: true },
    readOnly: true,
    flags: `${DIGITS} -q|--quiet|--silent -v|--verbose -z|--zero-terminated`,
    values: "-c|--bytes -n|--lines",
    operands: "read",
    describe: keepsWholeLines,
  },
  // tail -n 5 f # => reads f; read-only
  tail: {
    bsd: { inOrder: true },
    readOnly: true,
    flags: `${DIGITS} -Fr -f|--follow -q|--quiet|--silent -v|--verbose -z|--zero-terminated --retry`,
    values: "-b -c|--bytes -n|--lines -s|--sleep-interval --pid --max-unchanged-stats",
    operands: "read",
    describe: keepsWholeLines,
  },
  // tac f # => reads f; read-only
  tac: { readOnly: true, flags: "-b|--before -r|--regex", values: "-s|--separator", operands: "read", prints: "lines" },
  // nl -b a f # => reads f; read-only
  nl: {
    bsd: { inOrder: true },
    readOnly: true,
    flags: "-p|--no-renumber",
    values: `-b|--body-numbering -d|--section-delimiter -f|--footer-numbering -h|--header-numbering
      -i|--line-increment -l|--join-blank-lines -n|--number-format -s|--number-separator -v|--starting-line-number
      -w|--number-width`,
    operands: "read",
  },
  // wc -l f # => reads f; read-only
  wc: {
    readOnly: true,
    flags: "-c|--bytes -l|--lines -m|--chars -w|--words -L|--max-line-length",
    values: "--total",
    nameLists: "--files0-from",
    operands: "read",
    forms: [
      { unlessOption: "--files0-from --total", describe: (use) => printCounts(use, " ") },
      { ifOptions: "one", ifOperands: "none", prints: "token", describe: undefined },
    ],
  },
  // sort -o out f # => writes out; reads f
  sort: {
    readOnly: true,
    flags: `-b|--ignore-leading-blanks -C|-c|--check -d|--dictionary-order -f|--ignore-case -g|--general-numeric-sort
      -h|--human-numeric-sort -i|--ignore-nonprinting -M|--month-sort -m|--merge -n|--numeric-sort -R|--random-sort
      -r|--reverse -s|--stable -u|--unique -V|--version-sort -z|--zero-terminated --debug`,
    values: "-k|--key -S|--buffer-size -t|--field-separator --sort --parallel --batch-size",
    reads: "--random-source",
    nameLists: "--files0-from",
    writes: "-o|--output -T|--temporary-directory",
    runs: "--compress-program",
    operands: "read",
    forms: [{ unlessOption: "--files0-from", prints: "lines" }],
  },
  // uniq f out # => reads f; writes out
  uniq: {
    bsd: { inOrder: true },
    readOnly: true,
    flags: "-D -c|--count -d|--repeated -i|--ignore-case -u|--unique -z|--zero-terminated --all-repeated --group",
    values: "-f|--skip-fields -s|--skip-chars -w|--check-chars",
    operands: ["read", "write"],
    describe: keepsWholeLines,
  },
  // shuf -n 1 f # => reads f; read-only
  shuf: {
    readOnly: true,
    flags: "-e|--echo -r|--repeat -z|--zero-terminated",
    values: "-i|--input-range -n|--head-count",
    reads: "--random-source",
    writes: "-o|--output",
    operands: ["read", "text"],
    forms: [
      { ifOption: "--echo", operands: "text" },
      { unlessOption: "--input-range", describe: keepsWholeLines },
    ],
  },
  // cut -d / -f 1 f # => reads f; read-only
  cut: {
    bsd: { inOrder: true },
    readOnly: true,
    flags: "-nw -s|--only-delimited -z|--zero-terminated --complement",
    values: "-b|--bytes -c|--characters -d|--delimiter -f|--fields --output-delimiter",
    operands: "read",
    describe: cut,
  },
  // tr a b # => read-only
  tr: {
    readOnly: true,
    inOrder: true,
    flags: "-u -c|-C|--complement -d|--delete -s|--squeeze-repeats -t|--truncate-set1",
    describe: tr,
  },
  // paste -d , f g # => reads f, g; read-only
  paste: {
    bsd: { inOrder: true },
    readOnly: true,
    flags: "-s|--serial -z|--zero-terminated",
    values: "-d|--delimiters",
    operands: "read",
  },
  // join -t , f g # => reads f, g; read-only
  join: {
    bsd: { inOrder: true },
    readOnly: true,
    flags: "-i|--ignore-case -z|--zero-terminated --check-order --nocheck-order --header",
    values: "-12aejotv",
    operands: "read",
  },
  // comm -12 f g # => reads f, g; read-only
  comm: {
    readOnly: true,
    flags: "-123i -z|--zero-terminated --check-order --nocheck-order --total",
    values: "--output-delimiter",
    operands: "read",
  },
  // look 1 f # => reads f; read-only
  look: { readOnly: true, flags: "-adf", values: "-t", operands: ["text", "read"] },
  // zdiff f g # => reads f, g; read-only
  "zdiff zcmp bzdiff bzcmp xzdiff xzcmp": { readOnly: true, flags: "-qsu", operands: "read" },
  // rev f # => reads f; read-only
  "rev tsort": { readOnly: true, operands: "read" },
  // fold -w 20 f # => reads f; read-only
  fold: {
    bsd: { inOrder: true },
    readOnly: true,
    flags: `${DIGITS} -b|--bytes -s|--spaces`,
    values: "-w|--width",
    operands: "read",
  },
  // fmt -w 20 f # => reads f; read-only
  fmt: {
    bsd: { inOrder: true, flags: "-p", values: "-t" },
    readOnly: true,
    flags: `${DIGITS} -cstu`,
    values: "-g|--goal -p|--prefix -w|--width",
    operands: "read",
  },
  // pr -l 20 f # => reads f; read-only
  pr: { readOnly: true, flags: `${DIGITS} -adfFJmrtTv`, glued: "-einsS", values: "-DhlNowW", operands: "read" },
  // expand -t 4 f # => reads f; read-only
  "expand unexpand": {
    bsd: { inOrder: true },
    readOnly: true,
    flags: "-a|--all -i|--initial --first-only",
    values: "-t|--tabs",
    operands: "read",
  },
  // column -t f # => reads f; read-only
  column: {
    bsd: { inOrder: true },
    readOnly: true,
    flags: "-eL -t|--table -x|--fillrows -J|--json",
    values: "-RW -c|--output-width -s|--separator -o|--output-separator -N|--table-columns",
    operands: "read",
  },
  // od -A n f # => reads f; read-only
  od: {
    bsd: { inOrder: true },
    handling: { leavesInput: true },
    readOnly: true,
    flags: "-abcdfhilosx -v|--output-duplicates",
    glued: "-w",
    values: "-S -A|--address-radix -j|--skip-bytes -N|--read-bytes -t|--format --endian",
    operands: "read",
  },
  // hexdump -n 4 f # => reads f; read-only
  "hexdump hd": {
    bsd: { inOrder: true },
    readOnly: true,
    flags: "-bcdovx -C|--canonical",
    values: "-ens",
    reads: "-f",
    operands: "read",
  },
  // xxd f out # => reads f; writes out
  xxd: {
    readOnly: true,
    style: "words",
    flags: "-a -b -C -e -E -i -p -ps -plain -r -rp -u",
    values: "-c -cols -g -l -len -n -o -s -seek",
    prepare: splitGluedNumbers,
    operands: ["read", "write"],
  },
  // strings -n 1 f # => reads f; read-only
  strings: {
    argumentFiles: true,
    readOnly: true,
    flags: `${DIGITS} -dfow -a|--all`,
    values: "-s -e|--encoding -n|--bytes -t|--radix",
    operands: "read",
  },
  // base64 f # => reads f; read-only
  "base64 base32 basenc": {
    bsd: { reads: "-i" },
    readOnly: true,
    flags: "-d|-D|--decode -i|--ignore-garbage --base64 --base64url --base32 --base16",
    values: "-b|--break -w|--wrap",
    reads: "--input",
    writes: "-o|--output",
    operands: "read",
  },
  // md5sum f # => reads f; read-only
  "md5sum sha1sum sha224sum sha256sum sha384sum sha512sum b2sum shasum cksum sum md5": {
    readOnly: true,
    flags: `-qrs -b|--binary -c|--check -t|--text -w|--warn -z|--zero --tag --untagged --quiet --status --strict
      --ignore-missing`,
    values: "-a|--algorithm -l|--length",
    operands: "read",
    forms: [{ ifOption: "--check", describe: readChecked }],
  },
  // iconv -f ascii -t utf-8 -o out f # => writes out; reads f
  iconv: {
    bsd: { inOrder: true },
    readOnly: true,
    flags: "-c -l|--list -s|--silent",
    values: "-f|--from-code -t|--to-code",
    writes: "-o|--output",
    operands: "read",
  },
  // less f # => reads f; read-only
  "less more": {
    readOnly: true,
    flags: "-EFNRSXefinrs",
    writes: "-O -o|--log-file",
    commandVariables: "LESSOPEN LESSCLOSE",
    operands: "read",
    // `+command` runs any of the pager's commands, `!shell` among them.
    forms: [{ ifOperand: /^\+/, readOnly: false }],
  },
  // bat -l ts f # => reads f; read-only
  "bat batcat": {
    readOnly: true,
    style: "exact",
    flags: "-A|--show-all -n|--number -p|--plain -P|--no-pager",
    values: "-H|--highlight-line -l|--language -r|--line-range --style --color --paging --theme --wrap",
    runs: "--pager",
    operands: "read",
  },
};
