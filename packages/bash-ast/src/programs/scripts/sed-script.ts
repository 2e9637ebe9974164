import { noEffects, type ScriptEffects, skipDelimited } from "./script-effects.ts";

const BETWEEN_COMMANDS = /[\s;]*/y;
const BLANKS = /[ \t]*/y;
const LINE_ADDRESS = /[\d$+~ \t]*/y;
const ADDRESS_FLAGS = /[IM \t]*/y;
const NEGATION = /[! \t]*/y;
const REST_OF_LINE = /[^\n]*/y;
const LABEL = /[ \t]*[^\s;#}]*/y;
const NUMBER = /[ \t]*\d*/y;
const SUBSTITUTE_FLAGS = /[gpiImMe\d \t]*/y;

/** Reads a sed script as GNU sed does, in one pass. */
export function readSedScript(script: string): ScriptEffects {
  const effects = noEffects();
  let at = 0;

  function take(pattern: RegExp): string {
    pattern.lastIndex = at;
    const text = pattern.exec(script)?.[0] ?? "";
    at += text.length;
    return text;
  }

  function delimited(delimiter: string | undefined, regex?: "sed"): void {
    const end = delimiter === undefined ? -1 : skipDelimited(script, at, delimiter, regex);
    if (end < 0) effects.understood = false;
    at = end < 0 ? script.length : end;
  }

  function address(): void {
    take(BLANKS);
    if (script[at] === "\\") at++;
    else if (script[at] !== "/") {
      take(LINE_ADDRESS);
      return;
    }
    delimited(script[at++], "sed");
    take(ADDRESS_FLAGS);
  }

  function fileName(): string {
    take(BLANKS);
    return take(REST_OF_LINE);
  }

  /** The text of `a`, `i`, `c` and `e`, which goes on after an escaped newline. */
  function text(): string {
    const start = at;
    while (at < script.length && script[at] !== "\n") at += script[at] === "\\" ? 2 : 1;
    return script.slice(start, at).trim();
  }

  function substitution(): void {
    const delimiter = script[at++];
    delimited(delimiter, "sed");
    delimited(delimiter);
    if (take(SUBSTITUTE_FLAGS).includes("e")) effects.runs.push(undefined);
    if (script[at] !== "w") return;
    at++;
    effects.writes.push(fileName());
  }

  function command(name: string): void {
    if (name === "s") substitution();
    else if (name === "y") {
      const delimiter = script[at++];
      delimited(delimiter);
      delimited(delimiter);
    } else if (name === "e") {
      // Alone, it runs the line that is being edited.
      const shell = text();
      effects.runs.push(shell === "" || shell.includes("\\") ? undefined : shell);
    } else if ("rR".includes(name)) effects.reads.push(fileName());
    else if ("wW".includes(name)) effects.writes.push(fileName());
    else if ("aic".includes(name)) text();
    else if (":btTv".includes(name)) take(LABEL);
    else if ("lLqQ".includes(name)) take(NUMBER);
    else if (name === "#") take(REST_OF_LINE);
    else if (!"{}=dDFgGhHnNpPxz".includes(name)) effects.understood = false;
  }

  for (take(BETWEEN_COMMANDS); at < script.length && effects.understood; take(BETWEEN_COMMANDS)) {
    address();
    if (script[at] === ",") {
      at++;
      address();
    }
    take(NEGATION);
    command(script[at++] ?? "?");
  }
  return effects;
}
