import { normalize } from "../../paths.ts";
import { piecesOf, startOf, textArgument, textOf, unknownArgument } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Table } from "../entry.ts";
import { runScriptFile } from "../interpreting.ts";
import { isDevice } from "../paths.ts";
import { NO_INPUT, type Use } from "../use.ts";

/** `+x` and `+o name` turn settings off, which never lets a script reach more. */
function dropPlusOptions(args: readonly Argument[]): readonly Argument[] {
  const end = args.findIndex(
    (word, index) => !/^[-+]/.test(startOf(word)) && !/^[-+]\w*[oO]$/.test(textOf(args[index - 1]) ?? ""),
  );
  return args.map((word, index) =>
    (end < 0 || index < end) && word.kind === "text" && /^\+\w+$/.test(word.text)
      ? textArgument(`-${word.text.slice(1).replace("O", "o")}`, word.span)
      : word,
  );
}

/** Puts the `-O` settings in front of the script, since they change what its globs match. */
function withSettings(use: Use, script: Argument): Argument {
  const names = use.values("-O").map(textOf);
  if (names.length === 0 || script.kind !== "text") return script;
  if (!names.every((name) => name && /^\w+$/.test(name))) return unknownArgument(script.span);
  return textArgument(`shopt -s ${names.join(" ")}\n${script.text}`, script.span);
}

/** To an ask or a deny, `bash x.sh` is `./x.sh`. */
function spellAsProgram(use: Use, script: Argument, args: readonly Argument[]): void {
  const path = use.path(script);
  if (path === undefined || script.kind !== "text") return;
  const plain = script.text.replace(/^\.\//, "");
  for (const name of [plain, ...(/^\.*\//.test(plain) ? [] : [`./${plain}`]), normalize(path)])
    use.looseCommands.push([[name], ...args.map(piecesOf)]);
}

function shell(use: Use): void {
  use.interpreter = true;
  const operands = textOf(use.operands[0]) === "-" ? use.operands.slice(1) : use.operands;
  const [first, ...args] = operands;
  const { stdin, span } = use.call;
  const name = textOf(first) ?? "";

  if (use.has("-n") && !use.has("-i") && !use.call.args.some((word) => startOf(word).startsWith("+"))) {
    // It only checks the syntax.
    use.readOnly = true;
    if (!use.has("-c")) use.read(first);
  } else if (first && !use.has("-c", "-s") && !isDevice(name)) {
    if (first.kind === "unknown") use.cannotTell(`the script given to \`${use.program}\` is computed`, first.span);
    runScriptFile(use, first, args);
    spellAsProgram(use, first, args);
  } else {
    use.role = "wrapper";
    use.readOnly = true;
    use.action = undefined;
    use.output = { kind: "nested" };
    if (use.has("-c")) use.runScript(withSettings(use, first ?? use.word("")), args);
    else {
      const onInput = use.has("-s") || !first || name === "/dev/stdin";
      const known = onInput && (stdin.kind === "text" || stdin.kind === "none");
      const script = known ? use.word(stdin.kind === "text" ? stdin.text : "") : unknownArgument(span);
      const positional = use.has("-s") || !first ? [use.word(use.program), ...operands] : operands;
      use.runScript(withSettings(use, script), positional, { stdin: known ? NO_INPUT : stdin });
    }
  }
}

function foreignShell(use: Use): void {
  use.interpreter = true;
  const [script, ...args] = use.operands;
  if (script && use.options.length + use.unknownOptions === 0 && /\.\w+$/.test(startOf(script)))
    runScriptFile(use, script, args);
  else use.cannotTell(`the language of \`${use.program}\` is not understood`);
}

function tmux(use: Use): void {
  if (use.call.args.some((word) => textOf(word)?.endsWith(";") || startOf(word).includes("#("))) {
    use.cannotTell("the further commands given to `tmux` are not followed");
  }
}

function tmuxRuns(use: Use): void {
  const [first, ...rest] = use.operands;
  if (first && rest.length === 0) use.runScript(first, [], { stdin: NO_INPUT });
  else use.run(use.operands, { stdin: NO_INPUT });
}

/** Shells, and what starts one. */
export const shells: Table = {
  // bash -c 'cat f' # => reads f; runs cat f; read-only; runs any code
  "bash rbash sh dash ash zsh ksh mksh": {
    inOrder: true,
    flags: "-abBcCeEfhHikmnpPstTux -l|--login -r|--restricted -v|--verbose --noprofile --norc --posix --noediting",
    values: "-oO",
    acts: "--rcfile=reads --init-file=reads",
    prepare: dropPlusOptions,
    describe: shell,
  },
  // fish -c 'cat f' # => may read or write cat f; unresolved; runs any code; approved alone
  "fish csh tcsh nu pwsh powershell cmd": { inOrder: true, describe: foreignShell },
  tmux: {
    about: "-V",
    needs: "credentials",
    ownOptions: true,
    flags: "-2Culv",
    values: "-L",
    guesses: "-S",
    runs: "-c",
    acts: "-f=guesses",
    describe: tmux,
    subcommands: {
      "list-sessions|ls list-windows|lsw list-panes|lsp list-clients has-session|has": {
        readOnly: true,
        flags: "-as",
        values: "-fFt",
        operands: "text",
      },
      "capture-pane|capturep": { flags: "-aCeJNpPq", values: "-bESt", operands: "text" },
      // tmux new-session -d 'cat f' # => reads f; runs cat f; needs credentials
      "new-session|new new-window|neww split-window|splitw respawn-pane run-shell|run": {
        inOrder: true,
        flags: "-AabdDEhkPSv",
        values: "-eFlnpstxy",
        chdir: "-c",
        describe: tmuxRuns,
      },
      // What the keys do depends on the program that gets them.
      "send-keys|send": { flags: "-FHlMRX", values: "-Nt", operands: "text" },
    },
  },
};
