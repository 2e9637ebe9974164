import { startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Entry, Table } from "../entry.ts";
import { mayRun, readInlineCode } from "../inline-code.ts";
import { delegate } from "../running.ts";
import type { Use } from "../use.ts";

/** `setarch x86_64 -R cmd` names the architecture before its options. */
function dropArchitecture(args: readonly Argument[]): readonly Argument[] {
  return args[0] && !startOf(args[0]).startsWith("-") ? args.slice(1) : args;
}

const PERSONALITY: Entry = { flags: "-FILSTXZ -3|--3gb -B|--32bit -R|--addr-no-randomize -v|--verbose --uname-2.6" };

function debug(use: Use): void {
  for (const command of use.values("-ex", "-iex", "-eval-command", "-o")) {
    readInlineCode(use, command);
    mayRun(use, /^(?:shell |!)(.*)/s.exec(startOf(command))?.[1]);
  }
  if (use.operands.length > 0) delegate(use, use.operands);
  use.interpreter = true;
}

function capsh(use: Use): void {
  const { args } = use.call;
  const at = args.findIndex((word) => textOf(word) === "--");
  if (at >= 0) use.run([use.word("bash"), ...args.slice(at + 1)]);
}

function switchGroup(use: Use): void {
  const script = use.value("-c") ?? use.operands[textOf(use.operands[0]) === "-" ? 2 : 1];
  if (script) use.runHelper(script);
  else use.run([use.word("sh")]);
}

function startDaemon(use: Use): void {
  const program = use.value("--startas") ?? use.value("--exec");
  if (program && use.has("--start")) delegate(use, [program, ...use.operands]);
}

const PERF: Entry = {
  flags: "-adgqv",
  values: "-cCFpt -e|--event -r|--repeat",
  writes: "-o|--output",
  operands: "command",
};

/** Programs that run a command and add something of their own, so that each needs a rule too. */
export const launchers: Table = {
  // setarch x86_64 -R cat f # => reads f; starts cat
  setarch: { ...PERSONALITY, prepare: dropArchitecture, operands: "command" },
  // linux32 cat f # => reads f; starts cat
  "linux32 linux64 i386 x86_64": { ...PERSONALITY, operands: "command" },
  // setpriv --nnp cat f # => reads f; starts cat
  setpriv: {
    flags: "--nnp --no-new-privs --clear-groups --keep-groups --init-groups --reset-env",
    values: `--reuid --regid --ruid --rgid --euid --egid --groups --inh-caps --ambient-caps --bounding-set
      --pdeathsig`,
    operands: "command",
  },
  // choom -n 0 cat f # => reads f; starts cat
  choom: { values: "-n|--adjust -p|--pid", operands: "command" },
  // uclampset -m 0 cat f # => reads f; starts cat
  uclampset: { flags: "-aRsv", values: "-mMp", operands: "command" },
  // numactl -l cat f # => reads f; starts cat
  numactl: {
    flags: "-l|--localalloc",
    values: "-p -C|--physcpubind -i|--interleave -m|--membind -N|--cpunodebind",
    operands: "command",
  },
  // runcon context cat f # => may read or write context; reads f; starts cat
  runcon: { operands: ["guess", "command"] },
  // logsave log cat f # => may read or write log; reads f; starts cat
  logsave: { flags: "-asv", operands: ["guess", "command"] },
  // fakeroot cat f # => reads f; starts cat
  "fakeroot fakeroot-sysv fakeroot-tcp": {
    flags: "-u",
    values: "-b",
    reads: "-il",
    writes: "-s",
    runs: "-f|--faked",
    operands: "command",
  },
  // faketime yesterday cat f # => may read or write yesterday; reads f; starts cat
  faketime: { flags: "-fm", operands: ["guess", "command"] },
  // eatmydata cat f # => reads f; starts cat
  "eatmydata fstab-decode catchsegv torsocks proxychains proxychains4 rlwrap luit sotruss memusage": {
    operands: "command",
  },
  // pg_virtualenv cat f # => reads f; starts cat
  "pg_virtualenv systemd-inhibit systemd-cat ccache sccache": { operands: "command" },
  // dbus-run-session cat f # => reads f; starts cat
  "dbus-run-session": { reads: "--config-file", runs: "--dbus-daemon", operands: "command" },
  // ssh-agent cat f # => reads f; starts cat
  "ssh-agent": { flags: "-cdDks", values: "-EPt", writes: "-a", operands: "command" },
  // sshpass -f g cat f # => reads g, f; starts cat
  sshpass: { flags: "-ev", values: "-dpP", reads: "-f", operands: "command" },
  // systemd-run --user cat f # => reads f; starts cat; approved alone
  "systemd-run": {
    flags: "-d -G|--collect -P|--pipe -q|--quiet -t|--pty --user --scope --wait",
    values: "-Epu",
    exact: true,
    operands: "command",
  },
  // ld.so /bin/cat f # => reads f; starts cat; approved alone
  "ld.so ld-linux.so.2 ld-linux-x86-64.so.2 ld-linux-aarch64.so.1": {
    values: "--argv0",
    guesses: "--library-path --preload --audit",
    exact: true,
    operands: "command",
  },
  // valgrind -q cat f # => reads f; starts cat
  valgrind: {
    flags: "-sv -q|--quiet --tool --leak-check --error-exitcode --track-origins --show-leak-kinds",
    operands: "command",
  },
  // heaptrack -o out cat f # => writes out; reads f; starts cat
  heaptrack: { writes: "-o|--output", operands: "command" },
  // perf stat cat f # => reads f; starts cat
  perf: { subcommands: { "stat record trace": PERF } },
  // gdb -batch -x g cat # => reads g; starts cat; runs any code; approved alone
  "gdb lldb": {
    exact: true,
    inOrder: true,
    style: "words",
    flags: "-args -b -batch -n -nh -nx -q -quiet",
    values: "-ex -iex -eval-command -o -p",
    reads: "-x -command -s",
    describe: debug,
  },
  // entr -r cat f # => reads f; starts cat
  entr: { flags: "-acdnprsz", operands: "command", shellMode: "-s" },
  // msgexec -i f cat # => reads f; starts cat
  "msgexec msgfilter": {
    flags: "--newline --keep-header",
    reads: "-i|--input",
    writes: "-o|--output-file",
    operands: "command",
  },
  // capsh -- -c 'cat f' # => reads f; runs bash -c cat f; runs cat f; approved alone
  capsh: {
    exact: true,
    style: "own",
    forms: [{ ifWord: /^(?:==|-\+|=\+|--shell|--chroot)/, unresolved: "runs something that is not followed" }],
    describe: capsh,
  },
  // sg staff -c 'cat f' # => reads f; runs cat f; elevates; needs credentials
  "sg newgrp": { risk: "elevates", exact: true, values: "-c", describe: switchGroup },
  // run-parts src # => reads all of src (opening links, depth 1); approved alone
  "run-parts": {
    exact: true,
    flags: "-v --test --list --report",
    values: "-a|--arg --regex",
    operands: "read",
    walks: { maxDepth: 1, links: "open" },
  },
  // start-stop-daemon -S -x cat -- f # => reads f; starts cat
  "start-stop-daemon": {
    flags: "-v -b|--background -K|--stop -m|--make-pidfile -o|--oknodo -q|--quiet -S|--start",
    values: "-a|--startas -n|--name -x|--exec",
    guesses: "-p|--pidfile",
    chdir: "-d|--chdir",
    describe: startDaemon,
  },
};
