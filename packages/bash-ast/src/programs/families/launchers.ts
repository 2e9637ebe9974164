import { startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Entry, Table } from "../entry.ts";
import { guessArguments } from "../guess.ts";
import { mayRun, readInlineCode } from "../inline-code.ts";
import type { Use } from "../use.ts";
import { delegate, runner } from "./runners.ts";

/** Runs what follows `skip` operands of the program's own, which may be files. */
function runnerAfter(skip: number, options?: Entry): Entry {
  function describe(use: Use): void {
    guessArguments(use, use.operands.slice(0, skip));
    delegate(use, use.operands.slice(skip));
  }
  return { inOrder: true, describe, ...options };
}

/** `setarch x86_64 -R cmd` names the architecture before its options. */
function dropArchitecture(args: readonly Argument[]): readonly Argument[] {
  return args[0] && !startOf(args[0]).startsWith("-") ? args.slice(1) : args;
}

const PERSONALITY: Entry = { flags: "-3BFILRSTvXZ --addr-no-randomize --32bit --3gb --uname-2.6 --verbose" };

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
  if (args.some((word) => /^(?:==|-\+|=\+|--shell|--chroot)/.test(startOf(word))))
    use.cannotTell("what `capsh` runs is not followed");
}

function switchGroup(use: Use): void {
  const script = use.value("-c") ?? use.operands[textOf(use.operands[0]) === "-" ? 2 : 1];
  if (script) use.runHelper(script);
  else use.run([use.word("sh")]);
}

function runFolder(use: Use): void {
  for (const folder of use.operands) use.read(folder, { maxDepth: 1, links: "open" });
}

function startDaemon(use: Use): void {
  const program = use.value("-a", "--startas") ?? use.value("-x", "--exec");
  if (program && use.has("-S", "--start")) delegate(use, [program, ...use.operands]);
}

const PERF = runner({ flags: "-adgqv", values: "-cCeFprt --event --repeat", writes: "-o --output" });

/** Programs that run a command and add something of their own, so that each needs a rule too. */
export const launchers: Table = {
  setarch: runner({ ...PERSONALITY, prepare: dropArchitecture }),
  "linux32 linux64 i386 x86_64": runner(PERSONALITY),
  setpriv: runner({
    flags: "--nnp --no-new-privs --clear-groups --keep-groups --init-groups --reset-env",
    values: "--reuid --regid --ruid --rgid --euid --egid --groups --inh-caps --ambient-caps --bounding-set --pdeathsig",
  }),
  choom: runner({ values: "-np --adjust --pid" }),
  uclampset: runner({ flags: "-aRsv", values: "-mMp" }),
  numactl: runner({ flags: "-l --localalloc", values: "-CimNp --cpunodebind --interleave --membind --physcpubind" }),
  runcon: runnerAfter(1),
  logsave: runnerAfter(1, { flags: "-asv" }),
  "fakeroot fakeroot-sysv fakeroot-tcp": runner({
    flags: "-u",
    values: "-b",
    reads: "-il",
    writes: "-s",
    runs: "-f --faked",
  }),
  faketime: runnerAfter(1, { flags: "-fm" }),
  "eatmydata fstab-decode catchsegv torsocks proxychains proxychains4 rlwrap luit sotruss memusage": runner(),
  "pg_virtualenv systemd-inhibit systemd-cat ccache sccache": runner(),
  "dbus-run-session": runner({ reads: "--config-file", runs: "--dbus-daemon" }),
  "ssh-agent": runner({ flags: "-cdDks", values: "-EPt", writes: "-a" }),
  sshpass: runner({ flags: "-ev", values: "-dpP", reads: "-f" }),
  "systemd-run": runner({
    flags: "-dGPqt --user --scope --wait --pty --pipe --quiet --collect",
    values: "-Epu",
    exact: true,
  }),
  "ld.so ld-linux.so.2 ld-linux-x86-64.so.2 ld-linux-aarch64.so.1": runner({
    values: "--argv0",
    guesses: "--library-path --preload --audit",
    exact: true,
  }),
  valgrind: runner({ flags: "-qsv --quiet --tool --leak-check --error-exitcode --track-origins --show-leak-kinds" }),
  heaptrack: runner({ writes: "-o --output" }),
  perf: { subcommands: { "stat record trace": PERF } },
  "gdb lldb": {
    exact: true,
    inOrder: true,
    style: "words",
    flags: "-args -b -batch -n -nh -nx -q -quiet",
    values: "-ex -iex -eval-command -o -p",
    reads: "-x -command -s",
    describe: debug,
  },
  entr: runner({ flags: "-acdnprsz" }, "-s"),
  "msgexec msgfilter": runner({ flags: "--newline --keep-header", reads: "-i --input", writes: "-o --output-file" }),
  capsh: { exact: true, prepare: () => [], describe: capsh },
  "sg newgrp": { risk: "elevates", exact: true, values: "-c", describe: switchGroup },
  "run-parts": { exact: true, flags: "-v --test --list --report", values: "-a --arg --regex", describe: runFolder },
  "start-stop-daemon": {
    flags: "-bKmoqSv --start --stop --background --make-pidfile --oknodo --quiet",
    values: "-anx --exec --name --startas",
    guesses: "-p --pidfile",
    chdir: "-d --chdir",
    describe: startDaemon,
  },
};
