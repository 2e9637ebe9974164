import { dropStart, joinWords, splitAssignment, splitQuoted, startOf, textArgument, textOf } from "../argument.ts";
import type { Argument, Nested } from "../call.ts";
import type { Entry, Table } from "../entry.ts";
import { guessArguments } from "../guess.ts";
import { mayRun } from "../inline-code.ts";
import { parallel, xargs } from "../readers/xargs.ts";
import { runOperands } from "../running.ts";
import type { Use } from "../use.ts";

/** Runs `NAME=value… command…`. Returns whether there was a command. */
function runWithAssignments(use: Use, words: readonly Argument[], unset?: Nested["unset"]): boolean {
  const env: { name: string; value: Argument }[] = [];
  for (const word of words) {
    const assignment = splitAssignment(word);
    if (!assignment) break;
    if (word.kind === "unknown" && word.many)
      use.cannotTell(`an argument of \`${use.program}\` may be several words, so what it runs is not known`, word.span);
    env.push(assignment);
  }
  use.run(words.slice(env.length), { env, unset });
  use.output = words.length > env.length ? { kind: "nested" } : { kind: "unknown" };
  return words.length > env.length;
}

/** Replaces `-S 'a b'` by its words, as `env` does, when they hold nothing that it would expand. */
function splitString(args: readonly Argument[]): readonly Argument[] {
  const [first, second] = args;
  const option = /^(?:-S|--split-string(?:=|$))(.*)$/s.exec(textOf(first) ?? "");
  const holder = option?.[1] ? first : second;
  const text = option && (option[1] || textOf(second));
  if (!holder || !text || /[\\$#]/.test(text)) return args;
  const unquoted = splitQuoted(text).map((word) => textArgument(word, holder.span));
  return [...unquoted, ...args.slice(holder === first ? 1 : 2)];
}

function env(use: Use): void {
  const bare = textOf(use.operands[0]) === "-";
  const names = use.values("--unset").map(textOf);
  const clears = bare || use.has("--ignore-environment");
  const split = use.value("--split-string");
  if (split || names.includes(undefined)) {
    use.cannotTell("the arguments of `env` are computed or split in a way that is not followed", split?.span);
    if (split?.kind === "text") use.runScript(split);
  }
  if (runWithAssignments(use, use.operands.slice(bare ? 1 : 0), clears ? "all" : names.flatMap((name) => name ?? [])))
    return;
  // With no command it prints the environment, secrets and all.
  if (!clears) use.reveals = "environment";
  use.role = "program";
  use.acted = true;
  use.action = undefined;
}

function sudo(use: Use): void {
  use.acted = true;
  if (use.has("--edit") || use.program === "sudoedit") for (const operand of use.operands) use.write(operand);
  else if (!use.has("-s", "--shell", "--login")) runWithAssignments(use, use.operands);
  else {
    if (use.has("--login")) use.cwd = undefined;
    runWithAssignments(use, use.operands.length > 0 ? use.operands : [use.word("sh")]);
  }
}

function su(use: Use): void {
  use.acted = true;
  if (use.has("-l", "--login") || textOf(use.operands[0]) === "-") use.cwd = undefined;
  const script = use.value("--command");
  if (script) use.runScript(script);
  else use.run(use.has("--user") ? use.operands : [use.word("sh")]);
}

function flock(use: Use): void {
  const [lock, first, script] = use.operands;
  if (!first) return;
  use.write(lock);
  // The lock file is an effect of its own, so the wrapper adds nothing else.
  use.wrote = false;
  if (script && ["-c", "--command"].includes(startOf(first))) use.runScript(script);
  else runOperands(use, 1);
}

function script(use: Use): void {
  const [log = use.word("typescript"), ...command] = use.operands;
  const given = use.value("--command");
  use.write(log);
  if (given) use.runScript(given);
  else use.run(command.length > 0 ? command : [use.word("sh")]);
}

/** The commands that `rtk` hands their arguments to. Its other words, such as `test` and `env`, are its own. */
const PROXIED =
  /^(?:git|gh|cargo|go|npm|npx|pnpm|pip|pytest|ruff|tsc|prettier|docker|kubectl|curl|wget|ls|tree|wc|find|diff|rg)$/;

function rtk(use: Use): void {
  const [first, ...rest] = use.operands;
  const name = textOf(first) ?? "";
  if (PROXIED.test(name)) use.run(use.operands);
  else if (name === "grep") use.run([use.word("grep"), use.word("-r"), ...rest]);
  else if (name === "read") use.run([use.word("cat"), ...rest]);
  else if (name === "proxy") use.run(rest);
  else if (/^(?:err|test|summary)$/.test(name)) use.runScript(joinWords(rest, use.call.span));
  else {
    use.role = "program";
    use.acted = true;
    use.action = undefined;
    guessArguments(use, rest);
    mayRun(use, textOf(joinWords(use.operands, use.call.span)));
  }
}

/** With `-p`, these change a running process and run nothing. */
const TUNES: Entry = { wrapper: true, forms: [{ ifOption: "--pid", wrapper: false, operands: "text" }] };
const CHANGES_ROOT: Entry = { wrapper: true, unresolved: "runs a command with another view of the disk" };
const ELEVATES: Entry = { wrapper: true, inOrder: true, risk: "elevates", exact: true };

/** Programs that run another command. */
export const wrappers: Table = {
  // timeout 5 cat f # => reads f; runs cat f; read-only
  "timeout|gtimeout": {
    wrapper: true,
    flags: "-f|--foreground -p|--preserve-status -v|--verbose",
    values: "-k|--kill-after -s|--signal",
    operands: ["text", "command"],
  },
  // env A=1 cat f # => reads f; runs cat f; read-only
  env: {
    wrapper: true,
    inOrder: true,
    flags: "-0|--null -i|--ignore-environment -v|--debug --block-signal --default-signal --ignore-signal",
    values: "-S|--split-string -u|--unset",
    chdir: "-C|--chdir",
    prepare: splitString,
    describe: env,
  },
  // cross-env A=1 cat f # => reads f; runs cat f; read-only
  "cross-env": { wrapper: true, inOrder: true, describe: (use) => void runWithAssignments(use, use.operands) },
  // nice -n 5 cat f # => reads f; runs cat f; read-only
  nice: { wrapper: true, flags: "-0123456789", values: "-n|--adjustment", operands: "command" },
  // nohup cat f # => reads f; runs cat f; read-only
  "nohup chronic unbuffer busybox toybox": { wrapper: true, operands: "command" },
  // time cat f # => reads f; read-only
  time: {
    wrapper: true,
    flags: "-hl -a|--append -p|--portability -q|--quiet -v|--verbose",
    values: "-f|--format",
    writes: "-o|--output",
    operands: "command",
  },
  // stdbuf -o L cat f # => reads f; runs cat f; read-only
  stdbuf: { wrapper: true, values: "-e|--error -i|--input -o|--output", operands: "command" },
  // setsid -w cat f # => reads f; runs cat f; read-only
  setsid: { wrapper: true, flags: "-c|--ctty -f|--fork -w|--wait", operands: "command" },
  // caffeinate -i cat f # => reads f; runs cat f; read-only
  caffeinate: { wrapper: true, flags: "-dimsu", values: "-tw", operands: "command" },
  // ionice -c 3 cat f # => reads f; runs cat f; read-only
  ionice: { ...TUNES, flags: "-t|--ignore", values: "-c|--class -n|--classdata -p|--pid", operands: "command" },
  // taskset 1 cat f # => reads f; runs cat f; read-only
  taskset: { ...TUNES, flags: "-a|--all-tasks -c|--cpu-list -p|--pid", operands: ["text", "command"] },
  // chrt -o 0 cat f # => reads f; runs cat f; read-only
  chrt: {
    ...TUNES,
    flags: "-aRv -b|--batch -f|--fifo -i|--idle -o|--other -p|--pid -r|--rr",
    operands: ["text", "command"],
  },
  // prlimit --nofile=64 cat f # => reads f; runs cat f; read-only
  prlimit: {
    wrapper: true,
    glued: "-v|--as -c|--core -t|--cpu -f|--fsize -n|--nofile -u|--nproc -s|--stack",
    operands: "command",
  },
  // xvfb-run -a cat f # => reads f; runs cat f; read-only
  "xvfb-run": {
    wrapper: true,
    flags: "-l -a|--auto-servernum",
    values: "-w -n|--server-num -s|--server-args",
    writes: "-e",
    operands: "command",
  },
  // strace -o out cat f # => writes out; reads f; runs cat f
  "strace ltrace": {
    wrapper: true,
    inOrder: true,
    flags: "-cCfFiqrtTvxyzZ",
    values: "-aePsS --trace",
    writes: "-o|--output",
    describe(use) {
      // `-o '|command'` pipes the trace.
      for (const output of use.values("--output"))
        if (/^[|!]/.test(startOf(output))) use.runHelper(dropStart(output, 1));
      runOperands(use);
    },
  },
  // flock g cat f # => writes g; reads f; runs cat f; read-only
  flock: {
    wrapper: true,
    inOrder: true,
    flags: "-e -F|--no-fork -n|--nonblock -o|--close -s|--shared -u|--unlock -x|--exclusive --nb --verbose",
    values: "-E|--conflict-exit-code -w|--timeout --wait",
    commandVariables: "SHELL",
    describe: flock,
  },
  // watch -n 1 cat f # => reads f; runs cat f; read-only
  watch: {
    wrapper: true,
    inOrder: true,
    flags: "-b|--beep -c|--color -e|--errexit -g|--chgexit -p|--precise -t|--no-title -w|--no-wrap -x|--exec",
    glued: "-d|--differences",
    values: "-n|--interval -q|--equexit",
    describe: (use) => use.runScript(joinWords(use.operands, use.call.span)),
    forms: [{ ifOption: "--exec", describe: (use) => use.run(use.operands) }],
  },
  // script -c 'cat f' out # => writes out; reads f; runs cat f
  script: {
    wrapper: true,
    flags: "-Fk -a|--append -e|--return -f|--flush -q|--quiet",
    values: "-c|--command",
    commandVariables: "SHELL",
    describe: script,
  },
  // rtk git log -3 # => runs git log -3; read-only
  rtk: { wrapper: true, inOrder: true, flags: "-v|--verbose -u|--ultra-compact", describe: rtk },
  // hyperfine -r 1 'cat f' # => reads f; runs cat f
  hyperfine: {
    flags: "-N -i|--ignore-failure --show-output",
    values: "-m|--min-runs -M|--max-runs -n|--command-name -r|--runs -u|--time-unit -w|--warmup --style",
    writes: "--export-json --export-csv --export-markdown",
    runs: "-c|--cleanup -p|--prepare -s|--setup -S|--shell --conclude --reference",
    describe(use) {
      for (const operand of use.operands) use.runScript(operand);
    },
  },
  // unshare cat f # => unresolved; reads f; runs cat f; approved alone
  "nsenter unshare bwrap firejail proot": { ...CHANGES_ROOT, operands: "command" },
  // chroot src cat f # => unresolved; reads f; runs cat f; approved alone
  chroot: { ...CHANGES_ROOT, operands: ["text", "command"] },
  // sudo cat f # => reads f; runs cat f; elevates; needs credentials
  // sudoedit f # => writes f; elevates; needs credentials
  "sudo sudoedit": {
    ...ELEVATES,
    flags: `-BKP -A|--askpass -b|--background -e|--edit -E|--preserve-env -H|--set-home -i|--login
      -k|--reset-timestamp -l|--list -n|--non-interactive -s|--shell -S|--stdin -v|--validate`,
    values: `-C|--close-from -g|--group -p|--prompt -r|--role -t|--type -T|--command-timeout -u|--user
      -U|--other-user`,
    chdir: "-D|--chdir",
    describe: sudo,
  },
  // doas cat f # => reads f; runs cat f; elevates; needs credentials
  "doas pkexec run0": { ...ELEVATES, flags: "-Lns", values: "-u|--user", describe: sudo },
  // su -c 'cat f' # => reads f; runs cat f; elevates; needs credentials
  "su runuser": {
    ...ELEVATES,
    inOrder: false,
    flags: "-l|--login -m|-p|--preserve-environment -P|--pty",
    values: "-G -c|--command -g|--group -s|--shell -u|--user",
    describe: su,
  },
  // xargs cat <<< f # => reads f; runs cat f; read-only
  "xargs|gxargs": {
    wrapper: true,
    inOrder: true,
    flags: `-0|--null -o|--open-tty -p|--interactive -r|--no-run-if-empty -t|--verbose -x|--exit --show-limits
      --max-lines`,
    glued: "-l -i|--replace -e|--eof",
    values: "-EIJLRS -d|--delimiter -n|--max-args -P|--max-procs -s|--max-chars",
    reads: "-a|--arg-file",
    describe: xargs,
  },
  // parallel cat ::: f # => reads f; runs cat f; read-only
  parallel: {
    wrapper: true,
    inOrder: true,
    flags: `-rtv -0|--null -k|--keep-order -u|--ungroup --bar --eta --progress --tag --line-buffer --will-cite
      --no-notice`,
    values: "-j|-P|--jobs --halt --timeout --delay --retries",
    writes: "--joblog",
    describe: parallel,
  },
};
