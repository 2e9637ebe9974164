import {
  dropStart,
  isMany,
  joinWords,
  splitAssignment,
  splitQuoted,
  startOf,
  textArgument,
  textOf,
} from "../argument.ts";
import type { Argument, Nested } from "../call.ts";
import type { Entry, Table } from "../entry.ts";
import type { Use } from "../use.ts";

/** Runs what follows the wrapper's own `skip` operands. */
export function runOperands(use: Use, skip = 0): void {
  const own = use.operands.slice(0, skip).find(isMany);
  if (own) use.cannotTell(`an argument of \`${use.program}\` is computed, so what it runs is not known`, own.span);
  use.run(use.operands.slice(skip));
  if (use.nested.length === 1) use.output = { kind: "nested" };
}

function wrapper(options: Entry, skip = 0): Entry {
  return { wrapper: true, inOrder: true, describe: (use) => runOperands(use, skip), ...options };
}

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
  const names = use.values("-u", "--unset").map(textOf);
  const clears = bare || use.has("-i", "--ignore-environment");
  const split = use.value("-S", "--split-string");
  if (split || names.includes(undefined)) {
    use.cannotTell("the arguments of `env` are computed or split in a way that is not followed", split?.span);
    if (split?.kind === "text") use.runScript(split);
  }
  if (runWithAssignments(use, use.operands.slice(bare ? 1 : 0), clears ? "all" : names.flatMap((name) => name ?? [])))
    return;
  // With no command it prints the environment, secrets and all.
  use.role = "program";
  use.acted = true;
  use.action = undefined;
}

function sudo(use: Use): void {
  if (use.has("-e", "--edit") || use.program === "sudoedit") for (const operand of use.operands) use.write(operand);
  else if (!use.has("-s", "-i", "--shell", "--login")) runWithAssignments(use, use.operands);
  else {
    if (use.has("-i", "--login")) use.cwd = undefined;
    runWithAssignments(use, use.operands.length > 0 ? use.operands : [use.word("sh")]);
  }
}

function su(use: Use): void {
  if (use.has("-l", "--login") || textOf(use.operands[0]) === "-") use.cwd = undefined;
  const script = use.value("-c", "--command");
  if (script) use.runScript(script);
  else use.run(use.has("-u", "--user") ? use.operands : [use.word("sh")]);
}

function flock(use: Use): void {
  const [lock, first, script] = use.operands;
  if (!first) return;
  use.write(lock);
  // The lock file is an effect of its own, so the wrapper adds nothing else.
  use.acted = use.unknownOptions > 0;
  if (script && ["-c", "--command"].includes(startOf(first))) use.runScript(script);
  else runOperands(use, 1);
}

function watch(use: Use): void {
  if (use.has("-x", "--exec")) use.run(use.operands);
  else use.runScript(joinWords(use.operands, use.call.span));
}

/** With `-p`, these change a running process and run nothing. */
function runUnlessAboutProcess(skip: number): (use: Use) => void {
  return (use) => {
    if (use.has("-p", "--pid")) {
      use.role = "program";
      use.acted = true;
    } else runOperands(use, skip);
  };
}

function script(use: Use): void {
  const [log = use.word("typescript"), ...command] = use.operands;
  const given = use.value("-c", "--command");
  use.write(log);
  if (given) use.runScript(given);
  else use.run(command.length > 0 ? command : [use.word("sh")]);
}

function changesRoot(use: Use): void {
  use.cannotTell(`\`${use.program}\` runs a command with another view of the disk`);
  runOperands(use, use.program === "chroot" ? 1 : 0);
}

const ELEVATES: Entry = { wrapper: true, inOrder: true, risk: "elevates", exact: true };

function elevating(describe: (use: Use) => void): (use: Use) => void {
  return (use) => {
    use.acted = true;
    describe(use);
  };
}

/** Programs that run another command. */
export const wrappers: Table = {
  "timeout gtimeout": wrapper(
    { flags: "-fpv --foreground --preserve-status --verbose", values: "-ks --kill-after --signal" },
    1,
  ),
  env: wrapper({
    flags: "-0iv --ignore-environment --null --debug --block-signal --default-signal --ignore-signal",
    values: "-Su --split-string --unset",
    chdir: "-C --chdir",
    prepare: splitString,
    describe: env,
  }),
  "cross-env": wrapper({ describe: (use) => void runWithAssignments(use, use.operands) }),
  nice: wrapper({ flags: "-0123456789", values: "-n --adjustment" }),
  "nohup chronic unbuffer busybox toybox": wrapper({}),
  time: wrapper({
    flags: "-ahlpqv --append --portability --quiet --verbose",
    values: "-f --format",
    writes: "-o --output",
  }),
  stdbuf: wrapper({ values: "-eio --error --input --output" }),
  setsid: wrapper({ flags: "-cfw --ctty --fork --wait" }),
  caffeinate: wrapper({ flags: "-dimsu", values: "-tw" }),
  ionice: wrapper({
    flags: "-t --ignore",
    values: "-cnp --class --classdata --pid",
    describe: runUnlessAboutProcess(0),
  }),
  taskset: wrapper({ flags: "-acp --all-tasks --cpu-list --pid", describe: runUnlessAboutProcess(1) }),
  chrt: wrapper({ flags: "-abfioprRv --batch --fifo --idle --other --rr --pid", describe: runUnlessAboutProcess(1) }),
  prlimit: wrapper({ flags: "--as --core --cpu --fsize --nofile --nproc --stack", glued: "-cfnstuv" }),
  "xvfb-run": wrapper({ flags: "-al --auto-servernum", values: "-nsw --server-args --server-num", writes: "-e" }),
  "strace ltrace": wrapper({
    flags: "-cCfFiqrtTvxyzZ",
    values: "-aePsS --trace",
    writes: "-o --output",
    describe(use) {
      // `-o '|command'` pipes the trace.
      for (const output of use.values("-o", "--output"))
        if (/^[|!]/.test(startOf(output))) use.runHelper(dropStart(output, 1));
      runOperands(use);
    },
  }),
  flock: wrapper({
    flags: "-eFnosux --shared --exclusive --unlock --nonblock --nb --close --no-fork --verbose",
    values: "-Ew --timeout --wait --conflict-exit-code",
    commandVariables: "SHELL",
    describe: flock,
  }),
  watch: wrapper({
    flags: "-bcegptwx --beep --color --differences --errexit --chgexit --precise --no-title --no-wrap --exec",
    glued: "-d",
    values: "-nq --interval --equexit",
    describe: watch,
  }),
  script: {
    wrapper: true,
    flags: "-aefFkq --append --return --flush --quiet",
    values: "-c --command",
    commandVariables: "SHELL",
    describe: script,
  },
  hyperfine: {
    flags: "-iN --ignore-failure --show-output",
    values: "-mMnruw --warmup --runs --min-runs --max-runs --command-name --time-unit --style",
    writes: "--export-json --export-csv --export-markdown",
    runs: "-cpsS --prepare --setup --cleanup --conclude --shell --reference",
    describe(use) {
      for (const operand of use.operands) use.runScript(operand);
    },
  },
  "chroot nsenter unshare bwrap firejail proot": wrapper({ describe: changesRoot }),
  "sudo sudoedit": {
    ...ELEVATES,
    flags: `-AbBeEHikKlnPsSv --askpass --background --edit --preserve-env --set-home --login --list --non-interactive
      --shell --stdin --validate --reset-timestamp`,
    values: "-CgprtTuU --close-from --group --prompt --role --type --command-timeout --user --other-user",
    chdir: "-D --chdir",
    describe: elevating(sudo),
  },
  "doas pkexec run0": { ...ELEVATES, flags: "-Lns", values: "-u --user", describe: elevating(sudo) },
  "su runuser": {
    ...ELEVATES,
    inOrder: false,
    flags: "-lmpP --login --preserve-environment --pty",
    values: "-cgGsu --command --group --shell --user",
    describe: elevating(su),
  },
};
