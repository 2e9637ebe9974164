import { startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Entry, Table } from "../entry.ts";
import { guessArguments } from "../guess.ts";
import { readInlineCode } from "../inline-code.ts";
import { isDevice } from "../paths.ts";
import type { Use } from "../use.ts";
import { delegate } from "./runners.ts";
import { runScriptFile } from "./shells.ts";

function runInlineCode(use: Use, code: readonly Argument[]): void {
  use.interpreter = true;
  use.action = undefined;
  for (const each of code) readInlineCode(use, each);
}

/** Runs the code given by `codeOptions`, or else a script file, or else standard input. */
export function interpret(use: Use, ...codeOptions: string[]): void {
  use.interpreter = true;
  const code = use.values(...codeOptions);
  const [script, ...args] = use.operands;
  const { stdin } = use.call;
  if (code.length > 0) {
    runInlineCode(use, code);
    guessArguments(use, use.operands);
  } else if (!script || textOf(script) === "-" || isDevice(startOf(script))) {
    runInlineCode(use, stdin.kind === "text" ? [use.word(stdin.text)] : []);
    guessArguments(use, args);
  } else if (script.kind === "unknown" || use.unknownOptions > 0) {
    // The word may be the value of an option, so no approval can rest on it.
    use.action = undefined;
    guessArguments(use, use.operands);
  } else runScriptFile(use, script, args);
}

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

function python(use: Use): void {
  const module = use.value("-m");
  if (!module) {
    interpret(use, "-c");
    return;
  }
  use.action?.push("-m");
  delegate(use, [module, ...use.operands]);
  use.interpreter = true;
}

/** Code that is loaded first is as much a part of the action as the script. */
function addPreloads(use: Use, ...options: string[]): void {
  for (const { name, value } of use.options) {
    if (!options.includes(name)) continue;
    if (value?.kind === "text" && /^[\w@./:-]+$/.test(value.text)) use.action?.push(name, value.text);
    else use.action = undefined;
  }
}

function node(use: Use): void {
  addPreloads(use, "-r", "--require", "--import", "--loader", "--experimental-loader");
  if (!use.has("--test", "--run")) {
    interpret(use, "-e", "-p", "--eval", "--print");
    return;
  }
  use.interpreter = true;
  const task = use.value("--run");
  use.action?.push(...(task ? ["--run", startOf(task)] : ["--test"]));
  guessArguments(use, use.operands);
}

/** With `-n`, `-p` or `-i`, Perl and Ruby read their operands as sed does. */
function lineEditor(use: Use): void {
  addPreloads(use, "-m", "-M", "-r");
  const code = use.values("-e", "-E");
  if (code.length === 0 || !use.has("-n", "-p", "-a", "-i")) {
    interpret(use, "-e", "-E");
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

function simple(codeOptions: string, extra?: Entry): Entry {
  const describe = (use: Use) => interpret(use, ...codeOptions.split(" "));
  return { inOrder: true, style: "words", values: codeOptions, describe, ...extra };
}

/** Programs that run code in a language that is not analysed. */
export const interpreters: Table = {
  "python pypy py": {
    inOrder: true,
    style: "exact",
    about: "-V -h",
    flags: "-3bBdEiIOPqsSuvx",
    values: "-cmWX",
    prepare: endOptionsAfter(/^-[bBdEiIOPqsSuvx]*[cm]/),
    describe: python,
  },
  "node nodejs tsx ts-node": {
    inOrder: true,
    style: "exact",
    about: "-v -h",
    flags: `-ci --check --test --watch --inspect --inspect-brk --no-warnings --trace-warnings --enable-source-maps
      --expose-gc --experimental-strip-types --experimental-transform-types --experimental-vm-modules --no-deprecation
      --max-old-space-size --stack-size --test-only --experimental-test-coverage --cpu-prof --transpile-only --esm`,
    values:
      "-Cep --eval --print --input-type --conditions --run --test-name-pattern --test-reporter --test-concurrency",
    reads: "--env-file --env-file-if-exists --tsconfig",
    guesses: "-r --require --import --loader --experimental-loader",
    prepare: splitPrintEval,
    describe: node,
  },
  perl: {
    inOrder: true,
    about: "-v",
    flags: "-0123456789 -aclnpsStTuUwWX",
    glued: "-CdDFimMx",
    values: "-eEI",
    describe: lineEditor,
  },
  ruby: {
    inOrder: true,
    about: "-v",
    flags: "-0123456789 -acdlnpsSvw",
    glued: "-FiWx",
    values: "-eIr",
    chdir: "-C",
    describe: lineEditor,
  },
  php: simple("-r", { about: "-v", flags: "-f -l -n", values: "-r -d -S -t" }),
  "lua luajit Rscript julia elixir osascript groovy swift expect tclsh": simple("-e -E -c --eval"),
  "jshell jrunscript irb R": { exact: true, describe: (use) => runInlineCode(use, use.call.args), operands: "guess" },
  deno: {
    style: "exact",
    about: "-V",
    subcommands: {
      eval: { flags: "-p --print", describe: (use) => runInlineCode(use, use.operands) },
      run: {
        inOrder: true,
        flags: "-Aq --allow-all --allow-read --allow-write --allow-net --allow-env --allow-run --watch --no-check",
        reads: "-c --config",
        describe: (use) => interpret(use),
      },
      task: { actionOperands: 1 },
      publish: { risk: "publishes" },
    },
  },
};
