import { piecesOf, startOf, textOf } from "../argument.ts";
import type { Entry, Table } from "../entry.ts";
import { guessArguments } from "../guess.ts";
import type { Use } from "../use.ts";
import { interpret } from "./interpreters.ts";
import { delegate, NPX, runner } from "./runners.ts";

const PUBLISHES: Entry = { risk: "publishes" };
const RUNS_SCRIPT: Entry = { inOrder: true, actionOperands: 1 };
const LOOKS: Entry = {
  readOnly: true,
  flags: "-alp --all --json --long --parseable --prod --dev",
  values: "--depth --omit",
  operands: "text",
};

const SHARED: Table = {
  "run run-script": RUNS_SCRIPT,
  "publish publis publi publ pub pu deprecate dist-tag owner access": PUBLISHES,
  unpublish: { risk: "destroys" },
  "config cache store pm": { actionOperands: 1 },
  "create init": {
    inOrder: true,
    describe: (use) => (use.operands.length > 0 ? delegate(use, use.operands) : undefined),
  },
};

/** `pnpm tsc` runs a script of that name or else the program, so a rule on the program holds too. */
const ANY_SCRIPT: Entry = {
  describe(use) {
    guessArguments(use, use.operands);
    use.looseCommands.push((use.shortForms.at(-1) ?? use.call.args).map(piecesOf));
  },
};

/** Where `bun` is given code or a file in place of a subcommand, it is an interpreter. */
function bun(use: Use): void {
  const [first] = use.operands;
  if (first && !use.has("-e", "-p", "--eval", "--print") && !/^-$|[./]/.test(startOf(first))) return;
  interpret(use, "-e", "-p", "--eval", "--print");
  use.operands = [];
}

/** Package managers for JavaScript. */
export const nodePackages: Table = {
  npm: {
    style: "exact",
    about: "-v",
    flags:
      "-DEgsy --global --silent --quiet --workspaces --ws --if-present --yes --save-dev --no-audit --no-fund --json",
    values: "-w --workspace --loglevel --registry",
    chdir: "-C --prefix",
    acts: "--registry",
    subcommands: {
      ...SHARED,
      "ls list ll explain why root prefix": LOOKS,
      "view info show v outdated search": {
        ...LOOKS,
        describe(use) {
          // A package may also be named by a URL, a repository or a folder.
          if (!use.operands.every((name) => /^(?:@[\w.-]+\/)?\w[\w.-]*(?:@[\w.^~<>=*-]+)?$/.test(textOf(name) ?? "")))
            use.acted = true;
        },
      },
      "exec x": NPX,
    },
  },
  pnpm: {
    style: "exact",
    about: "-v",
    flags: "-grsw --global --recursive --silent --workspace-root --parallel --stream --if-present",
    values: "-F --filter --reporter --loglevel --workspace-concurrency",
    chdir: "-C --dir --prefix",
    subcommands: {
      ...SHARED,
      "exec dlx": runner({ flags: "-c --shell-mode", values: "--package" }, "-c", "--shell-mode"),
      "install i add remove update ls list why": {},
      "*": ANY_SCRIPT,
    },
  },
  yarn: {
    style: "exact",
    flags: "-s --silent",
    chdir: "--cwd",
    subcommands: {
      ...SHARED,
      "exec dlx": runner({ flags: "-q --quiet", values: "-p --package" }),
      npm: { subcommands: { publish: PUBLISHES } },
      workspace: { inOrder: true, actionOperands: 2 },
      "install add remove": {},
      "*": ANY_SCRIPT,
    },
  },
  bun: {
    style: "exact",
    about: "-v",
    flags: "-b --bun --silent --watch --hot --smol",
    values: "-eFp --eval --print --filter",
    reads: "--env-file",
    guesses: "-r --preload",
    chdir: "--cwd",
    describe: bun,
    subcommands: { ...SHARED, x: NPX, exec: { describe: (use) => use.runHelper(use.operands[0] ?? use.word("")) } },
  },
  "turbo nx lerna changeset": { subcommands: { run: RUNS_SCRIPT, publish: PUBLISHES } },
};
