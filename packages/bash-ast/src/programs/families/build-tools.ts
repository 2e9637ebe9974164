import { splitAssignment, startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Entry, Table } from "../entry.ts";
import { guessArguments } from "../guess.ts";
import { mayRun } from "../inline-code.ts";
import { isDevice } from "../paths.ts";
import type { Use } from "../use.ts";
import { asPythonScript, delegate, delegateAfterSeparator, runner, UV_RUN_OPTIONS } from "./runners.ts";

const PUBLISHES: Entry = { risk: "publishes" };
const GROUP: Entry = { actionOperands: 1 };

/** The action names every target, so that approving `make lint` does not approve `make deploy`. */
function make(use: Use): void {
  const fromInput = use
    .values("-f", "--file", "--makefile")
    .some((file) => startOf(file) === "-" || isDevice(startOf(file)));
  if (fromInput || use.has("-E", "--eval")) use.cannotTell("the rules given to `make` are not followed");
  guessArguments(use, use.operands.filter(splitAssignment));
  for (const file of use.values("-f", "--file", "--makefile"))
    if (file.kind === "text") use.action?.push("-f", file.text);
    else use.action = undefined;
  for (const operand of use.operands) {
    const text = textOf(operand);
    mayRun(use, /(?:^\w+!=|^SHELL=|\$\(shell )(.*)/s.exec(text ?? "")?.[1]);
    // A variable may replace any command of a recipe.
    if (text === undefined || /^(?:\.?SHELL\w*|\w+!)=|\$[({]|[;`|&]/.test(text)) use.action = undefined;
    else if (!/=|^\d+$/.test(text)) use.action?.push(text);
  }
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

const PIP_LOOKS: Entry = {
  readOnly: true,
  flags: "-fv --files --verbose --all --local --user",
  values: "--format",
  operands: "text",
};
const PIP: Table = {
  "list show freeze check": PIP_LOOKS,
  "install download wheel": {
    flags: "-qU --quiet --upgrade --user",
    reads: "-cr --constraint --requirement",
    guesses: "-et --editable --target",
  },
};

function formatter(options: Entry, ...writing: string[]): Entry {
  return {
    readOnly: true,
    ...options,
    acts: writing.join(" "),
    describe(use) {
      const filter = { include: ["*.go"] };
      for (const operand of use.operands) {
        use.read(operand, filter);
        if (use.has(...writing)) guessArguments(use, [operand], ["write"]);
      }
    },
  };
}

/** Build tools, task runners and the package managers of other languages. What they run is in files, out of sight. */
export const buildTools: Table = {
  "make gmake": {
    about: "-v",
    flags: "-BdeiknpqrRsStw --always-make --dry-run --just-print --keep-going --silent --jobs --no-print-directory",
    glued: "-jlO",
    values: "-EoW --eval",
    reads: "-f --file --makefile",
    guesses: "-I --include-dir",
    chdir: "-C --directory",
    describe: make,
  },
  "just task rake mage": { chdir: "-d --dir --working-directory", reads: "-f --justfile --taskfile", subcommands: {} },
  cargo: {
    style: "exact",
    about: "-V",
    subcommandHelp: true,
    flags: "-qv --quiet --verbose --locked --frozen --offline",
    values: "-Z --color",
    guesses: "--manifest-path --target-dir --config",
    chdir: "-C",
    prepare: dropToolchain,
    describe(use) {
      if (use.has("--config")) use.action = undefined;
    },
    subcommands: {
      "publish yank owner": PUBLISHES,
      "version locate-project": { readOnly: true, flags: "--workspace", values: "--message-format" },
      "build check test run bench clippy fmt doc tree": {
        values: "-Fjp --features --jobs --package --bin --test --target",
      },
    },
  },
  go: {
    style: "words",
    chdir: "-C",
    subcommands: {
      "build test vet install generate get list": GO_BUILD,
      run: { ...GO_BUILD, inOrder: true, actionOperands: 1 },
      "mod work tool": GROUP,
      env: { readOnly: true, flags: "-json", acts: "-u -w", describe: goEnv },
      version: { readOnly: true, flags: "-m -v", operands: "read" },
      help: { readOnly: true, operands: "text" },
    },
  },
  gofmt: formatter({ style: "words", flags: "-d -e -l -s", values: "-r", writes: "-cpuprofile" }, "-w"),
  mix: {
    subcommands: {
      "hex.publish": PUBLISHES,
      "ecto.drop ecto.reset": { risk: "destroys" },
      "run eval do": { exact: true },
      cmd: runner(),
    },
  },
  mise: {
    style: "exact",
    about: "-V",
    flags: "-qvy --quiet --verbose --yes --raw --silent",
    values: "-Ej --env --jobs",
    chdir: "-C --cd",
    subcommands: {
      "run r": { inOrder: true, flags: "-cfn --continue-on-error --dry-run", actionOperands: 1 },
      "exec x": {
        runs: "-c --command",
        describe: (use) => (use.has("-c", "--command") ? undefined : delegateAfterSeparator(use)),
      },
    },
  },
  uv: {
    style: "exact",
    about: "-V",
    subcommandHelp: true,
    flags: "-nqv --no-cache --quiet --verbose --offline",
    guesses: "--project",
    chdir: "--directory",
    subcommands: {
      run: { ...UV_RUN_OPTIONS, inOrder: true, describe: uvRun },
      tool: { subcommands: { run: runner(UV_RUN_OPTIONS) } },
      pip: { subcommands: PIP },
      "python cache": GROUP,
      publish: PUBLISHES,
    },
  },
  pip: { about: "-V", flags: "-qv --quiet --verbose", subcommands: PIP },
  "twine flit": { subcommands: { "upload publish": PUBLISHES } },
  gem: { subcommands: { "push yank": PUBLISHES } },
  "vsce ovsx jsr": { subcommands: { publish: PUBLISHES } },
  "mvn mvnw gradle gradlew": {
    about: "-v -version",
    subcommands: {},
    describe(use) {
      // Goals come in any number, as in `mvn clean deploy`.
      if (
        use.operands.some((goal) =>
          /(?:^|:)(?:deploy|publish(?!ToMavenLocal)\w*)$|^release:/.test(startOf(goal).slice(0, 200)),
        )
      )
        use.risk = "publishes";
    },
  },
  cmake: {
    style: "words",
    prepare: (args) => (textOf(args[0]) === "-E" ? [] : args),
    operands: "guess",
    describe: cmakeTool,
  },
  "ctags etags ctags-universal": {
    flags: "-R --recurse",
    guesses: "-fo",
    operands: "guess",
    describe(use) {
      if (use.has("-R", "--recurse")) for (const folder of use.operandsOrHere()) use.list(folder, { links: "follow" });
    },
  },
  java: {
    about: "-version",
    style: "words",
    inOrder: true,
    flags: "-jar -ea",
    guesses: "-cp -classpath",
    actionOperands: 1,
  },
  dotnet: { subcommands: { nuget: { subcommands: { push: PUBLISHES } } } },
  rustup: { subcommands: { run: { inOrder: true, describe: (use) => delegate(use, use.operands.slice(1)) } } },
  "cc gcc c++ g++ clang clang++": {
    operands: "guess",
    describe(use) {
      const { args } = use.call;
      const at = args.findIndex((word) => textOf(word) === "-wrapper");
      if (at >= 0) mayRun(use, textOf(args[at + 1])?.replaceAll(",", " "));
    },
  },
  rustc: { about: "-V -vV" },
  "bazel composer cabal stack zig flutter dart pre-commit": { subcommands: {} },
  // Listed so that `--version` and `--help` are known to be harmless.
  "tsc ninja javac pytest ruff mypy shellcheck golangci-lint": {},
};
