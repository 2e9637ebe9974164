import { piecesOf, startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Entry, Table } from "../entry.ts";
import { guessArguments } from "../guess.ts";
import { sendCommand } from "../hazards/sent.ts";
import { readVerbs } from "../hazards/verbs.ts";
import { readOther } from "../inline-code.ts";
import { interpret } from "../interpreting.ts";
import type { Use } from "../use.ts";
import { FETCHES, GROUP, PUBLISHES } from "./common.ts";
import { NPX } from "./runners.ts";

/** npm keeps the options before `--` for itself, so `--dry-run` there does not reach the script. */
function runScript(use: Use): void {
  const separator = use.operands.findIndex((word) => startOf(word) === "--");
  const isPassed = (word: Argument, at: number): boolean =>
    use.program !== "npm" || !startOf(word).startsWith("-") || (separator >= 0 && at >= separator);
  const [name, ...args] = use.operands;
  // Bun runs a file this way too.
  if (name && /\.[cm]?[jt]sx?$/.test(startOf(name))) readVerbs(use, args, "unknown", startOf(name));
  else readVerbs(use, use.operands.filter(isPassed), "task");
}

const RUNS_SCRIPT: Entry = { inOrder: true, actionOperands: 1, operands: "guess", describe: runScript };
const LOOKS: Entry = {
  readOnly: true,
  flags: "-a|--all -l|--long -p|--parseable --json --prod --dev",
  values: "--depth --omit",
  operands: "text",
};

const SHARED: Table = {
  "run|run-script|rum|urn": RUNS_SCRIPT,
  "publish|publis|publi|publ|pub|pu deprecate dist-tag owner access": PUBLISHES,
  unpublish: { risk: "destroys", needs: "credentials" },
  "login|adduser logout whoami token": { needs: "credentials" },
  "config cache store pm": { ...GROUP, verbs: "none" },
  "create init": { inOrder: true, forms: [{ ifOperands: "some", ...FETCHES, operands: "command" }] },
};

/** `pnpm tsc` runs a script of that name or else the program, so a rule on the program holds too. */
const ANY_SCRIPT: Entry = {
  shortFor: "run",
  describe(use) {
    guessArguments(use, use.operands);
    const [name, ...args] = use.shortForms.at(-1) ?? use.call.args;
    if (!name) return;
    const words = [name, ...args].map(piecesOf);
    use.looseCommands.push(words);
    if (/^(?:rimraf|del-cli)$/.test(startOf(name))) sendCommand(use, [name, ...args], "here");
    if (name.kind === "text") use.innerCommands.push({ ...readOther(use, name.text, args), words });
  },
};

/** Where `bun` is given code or a file in place of a subcommand, it is an interpreter. */
function bun(use: Use): void {
  const [first] = use.operands;
  if (first && !use.has("--eval", "--print") && !/^-$|[./]/.test(startOf(first))) return;
  interpret(use);
  use.operands = [];
}

function bunRun(use: Use): void {
  if (textOf(use.operands[0]) === "-") interpret(use);
  else runScript(use);
}

function readLocation(use: Use): void {
  if (textOf(use.value("--location")) === "global") use.command.imply("--global");
}

const PNPM_EXEC: Entry = { flags: "-c|--shell-mode", values: "--package", operands: "command", shellMode: "-c" };
const YARN_EXEC: Entry = { flags: "-q|--quiet", values: "-p|--package", operands: "command" };

/** Package managers for JavaScript. */
export const nodePackages: Table = {
  // npm publish # => publishes; needs credentials
  npm: {
    style: "exact",
    about: "-v",
    flags: `-E|--save-exact -D|--save-dev -O|--save-optional -P|--save-prod -S|--save -f|--force -y|--yes
      --workspaces|--ws --if-present --no-audit --no-fund --json`,
    values: "-w|--workspace",
    harmless: "-s|--silent -q|--quiet --loglevel=values -C|--prefix=chdir",
    widens: "-g|--global --location=values",
    acts: "--registry=values",
    subcommands: {
      ...SHARED,
      // npm ls # => read-only
      "ls|list ll explain|why root prefix": LOOKS,
      "view|info|show|v outdated search": {
        ...LOOKS,
        ...FETCHES,
        // A package may also be named by a URL, a repository or a folder.
        plainOperands: /^(?:@[\w.-]+\/)?\w[\w.-]*(?:@[\w.^~<>=*-]+)?$/,
      },
      // npm install ms # => may read or write ms; needs the network
      // npm install -g ms # => may read or write ms; needs the network; approved alone
      "install|i|add|in|ins|inst|isntall ci|clean-install install-test|it update|up|upgrade audit dedupe ping": {
        ...FETCHES,
        operands: "guess",
        describe: readLocation,
      },
      "uninstall|un|remove|rm|r|unlink": { operands: "guess", describe: readLocation },
      "test|t|tst start stop restart": { shortFor: "run" },
      "exec|x": NPX,
    },
  },
  pnpm: {
    style: "exact",
    about: "-v",
    flags: "-r|--recursive -w|--workspace-root --parallel --stream --if-present",
    values: "-F|--filter --workspace-concurrency",
    harmless: "-s|--silent --reporter=values --loglevel=values -C|--dir|--prefix=chdir",
    widens: "-g|--global",
    subcommands: {
      ...SHARED,
      // pnpm exec cat f # => reads f; starts cat
      exec: PNPM_EXEC,
      dlx: { ...PNPM_EXEC, ...FETCHES },
      "install|i add update|up|upgrade fetch audit outdated view|info": {
        ...FETCHES,
        flags: "-D|--save-dev|--dev -E|--save-exact -L|--latest -O|--save-optional",
      },
      "remove|rm|uninstall|un ls|list why": {},
      "*": ANY_SCRIPT,
    },
  },
  yarn: {
    loadsProject: ".yarnrc.yml .yarnrc",
    style: "exact",
    harmless: "-s|--silent --cwd=chdir",
    // With no subcommand, it installs.
    forms: [{ ifOperands: "none", ...FETCHES }],
    subcommands: {
      ...SHARED,
      exec: YARN_EXEC,
      dlx: { ...YARN_EXEC, ...FETCHES },
      npm: { subcommands: { publish: PUBLISHES } },
      workspace: { inOrder: true, actionOperands: 2, takesVerbs: true },
      // yarn add ms # => may read or write ms; needs the network
      "install add upgrade|up outdated audit info": {
        ...FETCHES,
        flags: "-D|--dev -E|--exact -O|--optional -P|--peer",
      },
      remove: {},
      global: { ...FETCHES, exact: true },
      "*": ANY_SCRIPT,
    },
  },
  // bun a.ts # => reads a.ts; runs any code
  bun: {
    style: "exact",
    about: "-v",
    flags: "-b|--bun --silent --watch --hot --smol",
    values: "-F|--filter",
    code: "-e|--eval -p|--print",
    reads: "--env-file",
    guesses: "-r|--preload",
    harmless: "--cwd=chdir",
    widens: "-g|--global",
    describe: bun,
    subcommands: {
      ...SHARED,
      "install|i add|a update outdated": { ...FETCHES, flags: "-d|-D|--dev -E|--exact -f|--force" },
      run: { ...RUNS_SCRIPT, operands: "guess", describe: bunRun },
      x: NPX,
      exec: { describe: (use) => use.runHelper(use.operands[0] ?? use.word("")) },
    },
  },
  // turbo run build # => may read or write build
  "turbo nx lerna changeset": { loadsProject: "node_modules", subcommands: { run: RUNS_SCRIPT, publish: PUBLISHES } },
};
