import type { ParsedCommand } from "../effects.ts";
import { baseName } from "../paths.ts";
import { piecesOf, startOf, textArgument } from "./argument.ts";
import type { Argument } from "./call.ts";
import { guessFile, guessLiterals } from "./guess.ts";
import type { Use } from "./use.ts";

/** What is seen of commands in other languages is a bonus, so past these bounds the rest is passed over. */
const MOST_COMMANDS = 100;
const LONGEST_COMMAND = 2000;
const DEEPEST = 4;

const SHELL_WORD = /[;&|()`\n<>]|(?:[^\s;&|()`<>'"]|'[^']*'|"[^"]*")+/g;
const BEFORE_COMMAND = /^(?:\w+=.*|if|then|else|elif|do|while|until|exec|command|eval|[!{<>])$/;

function simpleCommands(script: string): string[][] {
  const commands: string[][] = [[]];
  for (const word of script.slice(0, LONGEST_COMMAND).match(SHELL_WORD) ?? []) {
    const current = commands.at(-1) ?? [];
    if (/^[;&|()`\n]$/.test(word)) commands.push([]);
    else if (current.length > 0 || !BEFORE_COMMAND.test(word))
      current.push(word.replace(/'([^']*)'|"([^"]*)"/g, "$1$2"));
  }
  return commands;
}

/** How another program would read these arguments. It adds no effects. */
export function readOther(use: Use, name: string, args: readonly Argument[]): ParsedCommand {
  if (use.context.glimpsed) return { names: [name], options: [], operands: [], uncertain: true };
  return use.describeOther({ ...use.call, name, args }, { ...use.context, cwd: use.cwd, glimpsed: true }).command;
}

function mayRunWords(use: Use, [name, ...rest]: readonly string[], depth: number): void {
  if (!name || depth > DEEPEST || use.looseCommands.length >= MOST_COMMANDS) return;
  const args = rest.map((text) => use.word(text));
  use.looseCommands.push([[baseName(name)], ...args.map(piecesOf)]);
  const call = { name, args, stdin: { kind: "none" as const }, span: use.call.span };
  const inner = use.describeOther(call, { ...use.context, cwd: use.cwd, env: () => undefined, glimpsed: true });
  for (const each of inner.connections) if (each.host !== undefined) use.connections.push({ ...each, guess: "code" });
  use.innerCommands.push({ ...inner.command, words: [[name], ...args.map(piecesOf)] }, ...inner.innerCommands);
  for (const each of inner.looseArgs) use.looseCommands.push([[baseName(name)], ...each]);
  for (const each of inner.looseCommands ?? []) use.looseCommands.push(each);
  for (const nested of inner.nested)
    if (nested.kind === "command") mayRunWords(use, nested.words.map(startOf), depth + 1);
    else for (const words of simpleCommands(startOf(nested.script))) mayRunWords(use, words, depth + 1);
}

/** Notes shell text that may run. It needs no allow rule, but the deny and ask rules that name its commands hold. */
export function mayRun(use: Use, script: string | undefined): void {
  if (!script || use.context.glimpsed || use.looseCommands.length >= MOST_COMMANDS) return;
  for (const words of simpleCommands(script)) mayRunWords(use, words, 0);
}

const STRING = String.raw`(?:"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'|\x60[^\x60]{0,2000}\x60)`;
const STRINGS = new RegExp(STRING, "g");
const RUNNING = new RegExp(
  String.raw`\b(?:system|[pP]open|exec(?:File)?(?:Sync)?|exec[lv]p?|spawn(?:Sync)?|shell_exec|passthru|os\.execute|` +
    String.raw`subprocess\.\w{1,20}|check_output|check_call)[( ]\s{0,40}((?:\[?\s{0,40}f?${STRING},?\s{0,40}){1,20})`,
  "g",
);
const OPENING = new RegExp(
  String.raw`\b(?:open|Path|listdir|scandir|os\.(?:walk|chdir|remove)|mkdir|makedirs|rmtree|unlink|readdir|` +
    String.raw`(?:write|append)File|createWriteStream)(?:Sync)?\((${STRING})[,)]`,
  "g",
);

const unquote = (literal: string): string => literal.slice(1, -1).replace(/\\(["'\\])/g, "$1");

/** Records what the string literals of inline code show: files that they name, and commands that they are run as. */
export function readInlineCode(use: Use, code: Argument): void {
  guessLiterals(use, code);
  if (use.context.glimpsed) return;
  const guessOperands = (words: readonly string[]): void => {
    for (const word of words)
      if (/^(?:~|\.\.)\/|^[\w./-]*\.\w+$/.test(word)) guessLiterals(use, textArgument(`"${word}"`, code.span));
  };
  const text = piecesOf(code).join("\n");
  const quoted = /^(?:perl|ruby|php)/.test(use.program)
    ? (text.match(/`[^`]*`|(?<=\bqx|%x)[({][^)}]{0,200}[)}]/g) ?? [])
    : [];
  if (/^(?:tclsh|expect)/.test(use.program))
    for (const [, command] of text.matchAll(/\b(?:exec|spawn) ([^\]\n]+)/g)) mayRun(use, command);
  const calls = [...text.matchAll(RUNNING)].map(([, list = ""]) => (list.match(STRINGS) ?? []).map(unquote));
  for (const literals of [...calls, ...quoted.map((each) => [unquote(each)])].slice(0, MOST_COMMANDS)) {
    const commands = literals.length === 1 ? simpleCommands(literals[0] ?? "") : [literals];
    for (const words of commands.slice(0, MOST_COMMANDS)) {
      mayRunWords(use, words, 0);
      guessOperands(words.slice(1));
    }
  }
  // What is handed straight to a file function is a path, whether or not the file exists.
  const opened = new Set([...text.matchAll(OPENING)].map(([, literal = ""]) => unquote(literal)));
  for (const path of [...opened].slice(0, MOST_COMMANDS))
    if (!/[${}]/.test(path) && /^\.\.|^[/~]|\.\w+$/.test(path)) guessFile(use, textArgument(path, code.span));
}
