import { splitAssignment, startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Entry, Table } from "../entry.ts";
import { guessArguments } from "../guess.ts";
import { isRehearsal } from "../hazards/rehearsal.ts";
import { readVerbs } from "../hazards/verbs.ts";
import { mayRun } from "../inline-code.ts";
import { rewriteBelow } from "../operands.ts";
import { isDevice } from "../paths.ts";
import { delegate } from "../running.ts";
import type { Use } from "../use.ts";
import { DESTROYS, FETCHES, GROUP, PUBLISHES } from "./common.ts";
import { asPythonScript, delegateAfterSeparator, UV_RUN_OPTIONS } from "./runners.ts";

const MOST_TASKS = 50;

/** The action names every target, so that approving `make lint` does not approve `make deploy`. */
function make(use: Use): void {
  const fromInput = use.values("--file").some((file) => startOf(file) === "-" || isDevice(startOf(file)));
  if (fromInput || use.has("--eval")) use.cannotTell("the rules given to `make` are not followed");
  guessArguments(use, use.operands.filter(splitAssignment));
  for (const file of use.values("--file")) use.extendAction("-f", textOf(file));
  for (const operand of use.operands) {
    const text = textOf(operand);
    mayRun(use, /(?:^\w+!=|^SHELL=|\$\(shell )(.*)/s.exec(text ?? "")?.[1]);
    // A variable may replace any command of a recipe.
    if (text === undefined || /^(?:\.?SHELL\w*|\w+!)=|\$[({]|[;`|&]/.test(text)) use.action = undefined;
    else if (!/=|^\d+$/.test(text)) use.action?.push(text);
  }
  eachTask(use);
}

/** Tasks come in any number, as in `make build deploy`. */
function eachTask(use: Use): void {
  if (use.has("--dry-run") || isRehearsal(use.operands)) return;
  for (const task of use.operands.slice(0, MOST_TASKS)) readVerbs(use, [task], "task");
}

/** What follows `--` goes to rustfmt. */
function cargoFmt(use: Use): void {
  if (!use.call.args.some((word) => textOf(word) === "--check")) rewriteBelow(use, use.word("."), "*.rs");
  guessArguments(use, use.operands);
}

function dropToolchain(args: readonly Argument[]): readonly Argument[] {
  return args[0] && startOf(args[0]).startsWith("+") ? args.slice(1) : args;
}

const GO_BUILD: Entry = {
  flags: "-a -n -v -x -race -cover -trimpath -json -short -failfast -benchmem -c -u -buildvcs",
  values: `-p -tags -ldflags -gcflags -mod -run -skip -bench -benchtime -count -timeout -parallel -cpu -list -fuzz
    -fuzztime -shuffle -covermode -coverpkg -vet`,
  guesses: "-o -coverprofile -cpuprofile -memprofile -trace -modfile -overlay",
  runs: "-exec -toolexec -vettool",
};

function goRun(use: Use): void {
  const [program, ...args] = use.operands;
  if (program) readVerbs(use, args, "unknown", startOf(program));
}

/** What follows `--` goes to the program that was built. */
function cargoRun(use: Use): void {
  if (use.command.isNamed("cargo run")) readVerbs(use, use.operands.slice(use.separator), "unknown", "");
}

function goEnv(use: Use): void {
  const [only, ...rest] = use.operands;
  // These settings may hold a password.
  if (!only || use.operands.some((name) => !/^(?!GOPROXY|GOAUTH)\w+$/.test(textOf(name) ?? ""))) use.acted = true;
  const value = only && rest.length === 0 && use.options.length === 0 && use.context.env(startOf(only));
  if (value) use.printLines([value]);
}

function uvRun(use: Use): void {
  const python = use.has("-m", "--module") ? [use.word("python"), use.word("-m"), ...use.operands] : undefined;
  const script = asPythonScript(use.operands);
  const before = use.action && [...use.action];
  delegate(use, python ?? script ?? use.operands);
  // The action is spelled as it was typed, without the `python` that stood in.
  if (before && (python ?? script)) use.action?.splice(before.length, 1);
}

/** `cmake -E` has portable versions of common commands. */
function cmakeTool(use: Use): void {
  const [mode, tool, ...rest] = use.call.args;
  if (textOf(mode) !== "-E") return;
  const name = textOf(tool) ?? "";
  use.action = undefined;
  if (name === "env" || name === "time") use.run([use.word(name), ...rest]);
  else if (name === "chdir") use.run([use.word("env"), use.word("-C"), ...rest]);
  else {
    guessArguments(use, rest);
    const packs = name.startsWith("copy_directory") ? rest.slice(0, -1) : name === "tar" ? rest.slice(2) : [];
    for (const folder of packs) use.read(folder, { links: "follow" });
  }
}

const TASK_RUNNER: Entry = {
  flags: "-n|--dry-run",
  chdir: "-d|--dir|--working-directory",
  reads: "-f|--justfile --taskfile",
  subcommands: {},
};

const PIP_LOOKS: Entry = {
  readOnly: true,
  flags: "-f|--files -v|--verbose --all --local --user",
  values: "--format",
  operands: "text",
};
const MACHINE_WIDE = "--user --system --break-system-packages";
const PIP: Table = {
  uninstall: { flags: "-y|--yes", widens: MACHINE_WIDE },
  "sync compile index": { ...FETCHES, widens: MACHINE_WIDE },
  "list show freeze check": PIP_LOOKS,
  "install download wheel": {
    ...FETCHES,
    flags: "-q|--quiet -U|--upgrade",
    widens: MACHINE_WIDE,
    reads: "-c|--constraint -r|--requirement",
    guesses: "-e|--editable -t|--target",
  },
};

/** Build tools, task runners and the package managers of other languages. What they run is in files, out of sight. */
export const buildTools: Table = {
  // make -C src lint # => lists src; may read or write src
  "make|gmake": {
    about: "-v",
    flags: `-d -B|--always-make -e|--environment-overrides -i|--ignore-errors -k|--keep-going -n|--just-print|--dry-run
      -p|--print-data-base -q|--question -r|--no-builtin-rules -R|--no-builtin-variables -s|--silent -S|--no-keep-going
      -t|--touch -w|--print-directory --no-print-directory`,
    glued: "-lO -j|--jobs",
    values: "-oW -E|--eval",
    reads: "-f|--file|--makefile",
    guesses: "-I|--include-dir",
    harmless: "-C|--directory=chdir",
    describe: make,
  },
  // just lint # => no files
  "just task mage": TASK_RUNNER,
  // rake db:create db:drop # => may read or write db:drop; destroys
  rake: { ...TASK_RUNNER, describe: eachTask },
  cargo: {
    style: "exact",
    about: "-V",
    subcommandHelp: true,
    harmless: "-q|--quiet -v|--verbose --locked --frozen --offline -C=chdir --color=values",
    values: "-Z",
    guesses: "--manifest-path --target-dir",
    widens: "--config=guesses",
    prepare: dropToolchain,
    subcommands: {
      // cargo publish # => publishes; needs credentials
      "publish yank owner": PUBLISHES,
      "version locate-project": { readOnly: true, flags: "--workspace", values: "--message-format" },
      // cargo fetch # => needs the network
      "fetch update add search vendor generate-lockfile info": FETCHES,
      install: { ...FETCHES, flags: "-f|--force" },
      fmt: { flags: "--all --check", values: "-p|--package", describe: cargoFmt },
      // cargo test # => no files
      "build|b check|c test|t run|r bench clippy doc|d tree": {
        flags: "-r|--release",
        values: "-F|--features -j|--jobs -p|--package --bin --test --target",
        operands: "guess",
        describe: cargoRun,
      },
    },
  },
  go: {
    style: "words",
    harmless: "-C=chdir",
    subcommands: {
      // go vet ./src # => may read or write src
      "build test vet generate list": GO_BUILD,
      "install get": { ...GO_BUILD, ...FETCHES },
      run: { ...GO_BUILD, inOrder: true, actionOperands: 1, operands: "guess", describe: goRun },
      // go mod download # => needs the network
      mod: { subcommands: { "download tidy vendor": FETCHES } },
      "work tool": GROUP,
      // go env GOPATH # => read-only
      env: { readOnly: true, flags: "-json", acts: "-u -w", describe: goEnv },
      version: { readOnly: true, flags: "-m -v", operands: "read" },
      help: { readOnly: true, operands: "text" },
    },
  },
  mix: {
    loadsProject: "mix.exs",
    subcommands: {
      "hex.publish": PUBLISHES,
      "deps.get deps.update": FETCHES,
      // mix ecto.drop # => destroys
      "ecto.drop ecto.reset": DESTROYS,
      "run eval": { exact: true },
      do: { exact: true, operands: "guess", describe: eachTask },
      release: {},
      cmd: { operands: "command" },
    },
  },
  mise: {
    style: "exact",
    about: "-V",
    flags: "-q|--quiet -v|--verbose -y|--yes --raw --silent",
    values: "-E|--env -j|--jobs",
    chdir: "-C|--cd",
    subcommands: {
      "install|i use|u upgrade|up": { ...FETCHES, widens: "-g|--global" },
      "run|r": { inOrder: true, flags: "-f -c|--continue-on-error -n|--dry-run", actionOperands: 1, takesVerbs: true },
      // mise exec -- cat f # => reads f; starts cat
      "exec|x": {
        runs: "-c|--command",
        operands: "text",
        forms: [{ unlessOption: "-c", describe: delegateAfterSeparator }],
      },
    },
  },
  uv: {
    style: "exact",
    about: "-V",
    subcommandHelp: true,
    harmless: "-n|--no-cache -q|--quiet -v|--verbose --offline --directory=chdir",
    guesses: "--project",
    subcommands: {
      // uv run cat f # => reads f; starts cat
      run: { ...UV_RUN_OPTIONS, inOrder: true, describe: uvRun },
      // uv sync # => needs the network
      "sync lock add remove build": FETCHES,
      tool: {
        subcommands: { "install upgrade": FETCHES, run: { ...UV_RUN_OPTIONS, ...FETCHES, operands: "command" } },
      },
      pip: { subcommands: PIP },
      "python cache": GROUP,
      publish: PUBLISHES,
    },
  },
  // pip install -r f # => reads f; needs the network
  // pip list # => read-only
  pip: { about: "-V", harmless: "-q|--quiet -v|--verbose", subcommands: PIP },
  // twine upload f # => may read or write f; publishes; needs credentials
  "twine flit": { subcommands: { "upload publish": PUBLISHES } },
  // gem push f # => may read or write f; publishes; needs credentials
  gem: { subcommands: { "push yank": PUBLISHES, "install update fetch": FETCHES } },
  // semantic-release # => publishes; needs credentials
  "semantic-release release-it np gh-pages": { ...PUBLISHES, flags: "--dry-run" },
  // vsce publish # => publishes; needs credentials
  "vsce ovsx jsr": { subcommands: { publish: PUBLISHES } },
  // mvn clean deploy # => may read or write deploy; publishes; needs credentials
  "mvn mvnw gradle gradlew": {
    about: "-v -version",
    loadsProject: ".mvn gradle.properties",
    subcommands: {},
    // Goals come in any number, as in `mvn clean deploy`.
    forms: [
      { ifOperand: /(?:^|:)(?:deploy|publish(?!ToMavenLocal)\w{0,200})$|^release:/, ...PUBLISHES },
      { ifOperand: /^(?:flyway:?clean|liquibase:?dropall)$/i, risk: "destroys" },
    ],
  },
  // cmake -E cat f # => may read or write f; approved alone
  cmake: {
    style: "words",
    prepare: (args) => (textOf(args[0]) === "-E" ? [] : args),
    operands: "guess",
    describe: cmakeTool,
  },
  // ctags -R src # => may read or write src; lists all of src (following links)
  "ctags etags ctags-universal": {
    flags: "-R|--recurse",
    guesses: "-fo",
    operands: "guess",
    describe(use) {
      if (use.has("--recurse")) for (const folder of use.operandsOrHere()) use.list(folder, { links: "follow" });
    },
  },
  // java -jar f # => may read or write f
  java: {
    about: "-version",
    style: "words",
    inOrder: true,
    flags: "-jar -ea",
    guesses: "-cp -classpath",
    takesVerbs: true,
    actionOperands: 1,
  },
  dotnet: {
    subcommands: {
      // dotnet nuget push f # => may read or write f; publishes; needs credentials
      nuget: { subcommands: { push: PUBLISHES } },
      "restore add": FETCHES,
      publish: {},
      tool: { subcommands: { "install update uninstall": { ...FETCHES, widens: "-g|--global" } } },
    },
  },
  // rustup run stable cat f # => reads f; starts cat
  rustup: {
    subcommands: { run: { operands: ["text", "command"] }, "install update toolchain component target": FETCHES },
  },
  // cc -c f # => may read or write f
  "cc gcc c++ g++ clang clang++": {
    operands: "guess",
    describe(use) {
      const { args } = use.call;
      const at = args.findIndex((word) => textOf(word) === "-wrapper");
      if (at >= 0) mayRun(use, textOf(args[at + 1])?.replaceAll(",", " "));
    },
  },
  // rustc f # => may read or write f
  rustc: { about: "-V -vV" },
  // composer install # => needs the network
  composer: {
    loadsProject: "composer.json",
    subcommands: { "install|i update|u require|r create-project": FETCHES, global: { ...FETCHES, exact: true } },
  },
  "flutter dart": {
    subcommands: {
      // flutter pub get # => needs the network
      pub: { subcommands: { "get add upgrade": FETCHES, global: { ...FETCHES, exact: true }, publish: PUBLISHES } },
    },
  },
  // bazel build # => no files
  bazel: { loadsProject: "tools/bazel", subcommands: {} },
  // cabal build # => no files
  "cabal stack zig pre-commit": { subcommands: {} },
  // Listed so that `--version` and `--help` are known to be harmless.
  // tsc --version # => read-only
  "tsc ninja javac mypy shellcheck golangci-lint": {},
  // pytest --help # => no files
  pytest: {
    loadsProject: true,
    style: "exact",
    flags: `-s -l|--showlocals -q|--quiet -v|--verbose -x|--exitfirst --collect-only|--co --disable-warnings
      --failed-first|--ff --last-failed|--lf --new-first|--nf --stepwise|--sw`,
    values: "-kmr -n|--numprocesses -W|--pythonwarnings",
    guesses: "-p -c|--config-file -o|--override-ini",
  },
};
