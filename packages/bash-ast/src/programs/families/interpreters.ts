import { piecesOf, startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Entry, Table } from "../entry.ts";
import { guessArguments } from "../guess.ts";
import { readVerbs } from "../hazards/verbs.ts";
import { interpret, runInlineCode } from "../interpreting.ts";
import { delegate } from "../running.ts";
import type { Use } from "../use.ts";
import { PUBLISHES } from "./common.ts";

/** Ends the options after the first that matches: the rest belongs to the module or the code. */
function endOptionsAfter(pattern: RegExp): Entry["prepare"] {
  return (args) => {
    const at = args.findIndex((word) => pattern.test(startOf(word)));
    const option = args[at];
    const scriptFirst = args.slice(0, at).some((word) => /\.py$|^-$/.test(startOf(word)));
    if (!option || scriptFirst) return args;
    return args.toSpliced(at + (/[cm]$/.test(startOf(option)) ? 2 : 1), 0, {
      kind: "text",
      text: "--",
      span: option.span,
    });
  };
}

/** Modules that are the same act as the program of their name. */
const PYTHON_TOOLS = new Set(["pytest", "mypy", "ruff", "black", "isort", "flake8", "pylint", "pyright", "coverage"]);

function runModule(use: Use): void {
  const words = [...use.values("-m").slice(-1), ...use.operands];
  if (use.hasOnly("-m") && use.unknownOptions === 0 && PYTHON_TOOLS.has(textOf(words[0]) ?? "")) {
    use.plainWords = words.map(piecesOf);
    use.action &&= [];
  } else use.action?.push("-m");
  delegate(use, words);
  use.interpreter = true;
}

function runTestsOrTask(use: Use): void {
  use.interpreter = true;
  const task = use.value("--run");
  if (task) readVerbs(use, [task, ...use.operands], "task");
  use.action?.push(...(task ? ["--run", startOf(task)] : ["--test"]));
  guessArguments(use, use.operands);
}

/** With `-n`, `-p` or `-i`, Perl and Ruby read their operands as sed does. */
function lineEditor(use: Use): void {
  const code = use.valuesOfKind("code");
  if (code.length === 0 || !use.has("-n", "-p", "-a", "-i")) {
    interpret(use);
    return;
  }
  runInlineCode(use, code);
  for (const operand of use.operands) {
    // Perl opens `command|` as a pipe.
    const piped = use.program.startsWith("perl") && textOf(operand)?.trimEnd().endsWith("|");
    if (piped) use.runHelper(use.word(startOf(operand).trimEnd().slice(0, -1)));
    use.read(operand);
    if (use.has("-i")) use.write(operand);
  }
}

/** `-pe 'code'` is `-p -e 'code'` to Node, although `-p` alone takes the code. */
function splitPrintEval(args: readonly Argument[]): readonly Argument[] {
  return args.map((word) => (word.kind === "text" && word.text === "-pe" ? { ...word, text: "-p" } : word));
}

/** Programs that run code in a language that is not analysed. */
export const interpreters: Table = {
  // python -c 'open("g")' # => may read or write g; runs any code; approved alone
  "python|py pypy": {
    inOrder: true,
    style: "exact",
    about: "-V -h",
    flags: "-3bBdEiIOPqsSuvx",
    values: "-mWX",
    code: "-c",
    prepare: endOptionsAfter(/^-[bBdEiIOPqsSuvx]*[cm]/),
    operands: "script",
    forms: [{ ifOption: "-m", operands: "text", describe: runModule }],
  },
  // node -e 'fs.readFileSync("g")' # => may read or write g; runs any code; approved alone
  "node|nodejs tsx ts-node": {
    inOrder: true,
    style: "exact",
    about: "-v -h",
    flags: `-i -c|--check --test --watch --inspect --inspect-brk --no-warnings --trace-warnings --enable-source-maps
      --expose-gc --experimental-strip-types --experimental-transform-types --experimental-vm-modules --no-deprecation
      --max-old-space-size --stack-size --test-only --experimental-test-coverage --cpu-prof --transpile-only --esm`,
    values: `-C|--conditions --input-type --run --test-name-pattern --test-reporter
      --test-concurrency`,
    reads: "--env-file --env-file-if-exists --tsconfig",
    guesses: "-r|--require --import --loader|--experimental-loader",
    code: "-e|--eval -p|--print",
    prepare: splitPrintEval,
    operands: "script",
    actionOptions: "--require --import --loader",
    forms: [{ ifOption: "--test --run", operands: "text", describe: runTestsOrTask }],
  },
  // perl -pi -e s/1/2/ f # => reads f; writes f; runs any code; approved alone
  perl: {
    inOrder: true,
    about: "-v",
    flags: "-0123456789 -aclnpsStTuUwWX",
    glued: "-CdDFimMx",
    values: "-I",
    code: "-eE",
    actionOptions: "-m -M",
    describe: lineEditor,
  },
  // ruby -ne print f # => reads f; runs any code; approved alone
  ruby: {
    inOrder: true,
    about: "-v",
    flags: "-0123456789 -acdlnpsSvw",
    glued: "-FiWx",
    values: "-Ir",
    code: "-e",
    chdir: "-C",
    actionOptions: "-r",
    describe: lineEditor,
  },
  // php f # => reads f; runs any code
  php: { style: "words", about: "-v", flags: "-f -l -n", values: "-d -S -t", code: "-r", operands: "script" },
  // lua f # => reads f; runs any code
  "lua luajit Rscript julia elixir osascript groovy swift expect tclsh": {
    style: "words",
    code: "-e -E -c --eval",
    operands: "script",
  },
  // jshell f # => may read or write f; runs any code; approved alone
  "jshell jrunscript irb R": { exact: true, describe: (use) => runInlineCode(use, use.call.args), operands: "guess" },
  deno: {
    style: "exact",
    about: "-V",
    subcommands: {
      eval: { flags: "-p|--print", describe: (use) => runInlineCode(use, use.operands) },
      // deno run f # => reads f; runs any code
      run: {
        flags: "-q -A|--allow-all --allow-read --allow-write --allow-net --allow-env --allow-run --watch --no-check",
        reads: "-c|--config",
        operands: "script",
      },
      task: { actionOperands: 1, takesVerbs: true },
      publish: PUBLISHES,
      "install|i add cache outdated": { needs: "network", widens: "-g|--global" },
      uninstall: { widens: "-g|--global" },
    },
  },
};
