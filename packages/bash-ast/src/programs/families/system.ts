import { joinPath } from "../../paths.ts";
import { startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Entry, Table } from "../entry.ts";
import type { Use } from "../use.ts";
import { readSignal } from "./signals.ts";

/** It takes any arguments, and none of them is a file or makes it act. */
const ONLY_PRINTS: Entry = { readOnly: true, style: "own" };

function date(use: Use): void {
  const [format] = use.operands.map(textOf);
  if (use.has("--iso-8601") || /^\+(?:\w|%[CdFGHjmMNsSTuVyY])(?:[\w.:-]|%[CdFGHjmMNsSTuVyYzZ])*$/.test(format ?? ""))
    use.output = { kind: "token" };
}

function which(use: Use): void {
  const { probe } = use.context;
  const folders = use.context.env("PATH")?.split(":");
  if (!probe || !folders?.every((folder) => use.isAbsolute(folder)) || use.options.length > 0) return;
  const find = (name: string | undefined) =>
    name && !name.includes("/")
      ? folders.map((folder) => joinPath(folder, name)).find((path) => probe.kind(path) === "file")
      : undefined;
  use.printLines(use.operands.map((operand) => find(textOf(operand))));
}

function ps(use: Use): void {
  // Among options without a dash, `e` shows each process's environment.
  const harmless = (word: Argument) =>
    word.kind === "unknown" ? word.token : /^(?:[a-df-zA-Z]+|[\d,]+)$/.test(textOf(word) ?? "");
  const formats = use.values("-O", "--format");
  if (!use.operands.every(harmless) || formats.some((format) => /env/.test(textOf(format) ?? "env"))) use.acted = true;
  if (use.has("-E") || /^[a-df-z]*e[a-z]*$/.test(textOf(use.call.args[0]) ?? "")) use.reveals = "environment";
}

/** The file tests of `test` look at names only. */
function test(use: Use): void {
  const { args } = use.call;
  args.forEach((word, index) => {
    if (/^-[bcdefghkLprsSuwx]$/.test(textOf(word) ?? "") && args[index + 1]?.kind !== "unknown")
      use.list(args[index + 1]);
  });
}

/** Whether the numbers may come from a search by name, as in `kill $(pgrep node)` or `ps ax | … | xargs kill`. */
function killsByName(use: Use): boolean {
  if (!use.call.args.some((word) => word.kind === "unknown" && !word.token)) return false;
  return (use.context.earlier?.() ?? []).some(({ command }) => {
    const byNumber = command?.options.some(({ names }) => /^(?:-p|-P|--ppid)$/.test(names[0] ?? ""));
    return /^(?:pgrep|pidof|ps)$/.test(command?.names[0] ?? "") && !byNumber;
  });
}

/** A name also matches the agent, the editor and the user's other work. A parent or a file of numbers does not. */
function killByName(use: Use): void {
  readSignal(use);
  const words = use.call.args.map(startOf);
  const spares = use.program === "pkill" ? /^(?:-0|-P\d*|--parent|-F|--pidfile|-h|-V)$/ : /^(?:-0|-l|--list|-V)$/;
  if (words.length > 0 && !words.some((word) => spares.test(word))) use.destroy();
}

/** `-1` is every process of the user, `0` the agent's own group, and any other negative number a group. */
function kill(use: Use): void {
  readSignal(use);
  const words = use.call.args.map((word) => textOf(word)?.trim() ?? startOf(word));
  const [first = ""] = words;
  const targets = words.slice(/^(?:-[sn]|--signal)$/.test(first) ? 2 : first.startsWith("-") ? 1 : 0);
  if (targets.some((target) => /^-0*1$/.test(target)) || (first !== "-0" && killsByName(use))) use.destroy();
  else if (targets.some((target) => /^(?:-\d*|\+?0+)$/.test(target))) use.action = undefined;
}

const MOST_NUMBERS = 50;

function seq(use: Use): void {
  const numbers = use.call.args.map((word) => Number(/^\d{1,9}$/.exec(textOf(word) ?? "")?.[0]));
  const [first = 1, last = Number.NaN] = numbers.length === 1 ? [1, ...numbers] : numbers;
  if (numbers.length <= 2 && last - first < MOST_NUMBERS)
    use.printLines(Array.from({ length: last - first + 1 }, (_, index) => String(first + index)));
}

/** Arithmetic on numbers prints a number, where the string operators print any part of their operands. */
function expr(use: Use): void {
  const isArithmetic = use.call.args.every((word) => /^(?:\d+|[-+*/%()])$/.test(use.scriptText(word) ?? ""));
  if (isArithmetic && use.call.args.length > 2) use.output = { kind: "token" };
}

function echo(use: Use): void {
  const words = use.call.args.map(textOf);
  if (words.every((word) => word !== undefined && !/^-|\\/.test(word))) use.printLines([words.join(" ")]);
}

const INSPECTS_BINARY: Entry = {
  readOnly: true,
  flags: `-aAdDfghlLnprRsStTuvVwWx -C|--demangle --all --disassemble --dynamic --dynamic-syms --dyn-syms --syms
    --headers --file-header --version-info --wide --defined-only --undefined-only`,
  values: "-j|--section",
  argumentFiles: true,
  operands: "read",
};

/** Programs that report on, or act on, the machine and its processes. */
export const system: Table = {
  // true f # => read-only
  "true false sleep factor yes printf cal numfmt getconf locale tty uptime free groups logname clear tput vm_stat sw_vers lscpu lsblk lsb_release pstree pwd":
    ONLY_PRINTS,
  // whoami # => read-only
  "whoami nproc uuidgen": { ...ONLY_PRINTS, prints: "token" },
  // uname -a # => read-only
  "uname id": {
    readOnly: true,
    flags: `-ipv -a|--all -g|--group -G|--groups -m|--machine -n|--nodename -o|--operating-system -r|--kernel-release
      -s|--kernel-name -u|--user --name`,
    operands: "text",
    forms: [
      { ifOptions: "one", ifOption: "-m -r -s -u -g", prints: "token" },
      { ifOptions: "none", ifName: "uname", prints: "token" },
    ],
  },
  // hostname # => read-only
  "hostname arch": {
    readOnly: true,
    flags: "-diI -f|--fqdn -s|--short",
    operands: "text",
    // An operand is a new host name or, on macOS, a command for `arch` to run.
    forms: [
      { ifOperands: "none", prints: "token" },
      { ifOperands: "some", readOnly: false },
      { ifName: "arch", describe: (use) => use.run(use.operands) },
    ],
  },
  // expr 1 + 2 # => read-only
  expr: { ...ONLY_PRINTS, describe: expr },
  // seq 3 # => read-only
  seq: { ...ONLY_PRINTS, describe: seq },
  // echo f # => read-only
  echo: { ...ONLY_PRINTS, describe: echo },
  // test -f f # => read-only
  // [ -f f ] # => read-only
  "test [": { ...ONLY_PRINTS, describe: test },
  // date -f f # => reads f; read-only
  date: {
    readOnly: true,
    flags: "-j -R|--rfc-email -u|--utc|--universal",
    glued: "-I|--iso-8601",
    values: "-v -d|--date -r|--reference --rfc-3339",
    reads: "-f|--file",
    acts: "-s|--set=values",
    // Any operand but a format sets the clock, except after BSD's `-j`.
    forms: [{ unlessOption: "-j", ifOperand: /^(?!\+)/, readOnly: false }],
    describe: date,
  },
  // which cat # => read-only
  which: { readOnly: true, flags: "-s -a|--all", describe: which },
  // who f # => reads f; read-only
  // w -h # => read-only
  "who w users findmnt": { readOnly: true, flags: "-abhHlnqrsu", operands: "read" },
  // whereis cat # => read-only
  whereis: { readOnly: true, flags: "-bms", operands: "text" },
  // df -h . # => read-only
  df: {
    readOnly: true,
    flags: `-km -a|--all -h|--human-readable -H|--si -i|--inodes -l|--local -P|--portability -T|--print-type --total
      --output`,
    values: "-Btx",
    operands: "text",
  },
  // ps aux # => read-only
  ps: {
    readOnly: true,
    flags: "-aAcdefFHjlLmMrTvwx --forest --no-headers",
    values: "-CgGOstU -o|--format -p|--pid -u|--user --ppid --sort",
    acts: "-E",
    describe: ps,
  },
  // pgrep node # => read-only
  "pgrep pidof": {
    readOnly: true,
    flags: "-ilnov -a|--list-full -c|--count -f|--full -x|--exact",
    values: "-dgPtuU",
    operands: "text",
  },
  // lsof -i # => read-only
  lsof: { readOnly: true, flags: "-anPtU", glued: "-is", values: "-cdpu", operands: "text" },
  // ss -lt # => read-only
  "ss netstat": { readOnly: true, flags: "-46ahHlnprstuvx", acts: "-K|--kill", writes: "-D", operands: "text" },
  // printenv PATH # => approved alone
  printenv: {
    exact: true,
    flags: "-0",
    operands: "text",
    describe(use) {
      if (use.operands.length === 0 || use.operands.some(({ kind }) => kind !== "text")) use.reveals = "environment";
    },
  },
  // kill 4242 # => no files
  // kill -9 -1 # => destroys
  kill: { style: "own", describe: kill },
  // pkill node # => destroys
  // pkill -P 4242 # => approved alone
  "pkill killall": { style: "own", exact: true, describe: killByName },
  // taskkill /IM node.exe # => destroys
  taskkill: { style: "own", forms: [{ ifWord: /^(?:\/+|-)(?:im|fi)$/i, risk: "destroys" }] },
  // shutdown now # => may read or write now; destroys
  "shutdown reboot halt poweroff": { risk: "destroys" },
  // objdump -d f # => reads f; read-only
  "objdump readelf nm size otool": INSPECTS_BINARY,
  // crontab -r # => destroys
  // crontab f # => reads f; destroys
  crontab: {
    exact: true,
    flags: "-elT",
    values: "-u",
    destroys: "-r",
    operands: "read",
    // A new table replaces the whole of the old one.
    forms: [{ unlessOption: "-e -l -T", risk: "destroys" }],
  },
  // pbcopy # => no files
  "pbcopy pbpaste": { operands: "text" },
};
