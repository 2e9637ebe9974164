import { piecesOf, startOf, textOf } from "./argument.ts";
import type { Argument, Handling } from "./call.ts";
import { guessArguments } from "./guess.ts";
import { readCodeHazards } from "./hazards/code.ts";
import { readVerbs } from "./hazards/verbs.ts";
import { readInlineCode } from "./inline-code.ts";
import { isDevice } from "./paths.ts";
import type { Use } from "./use.ts";

/** Notes where the program's code comes from. */
export function takesCode(use: Use, ...sources: NonNullable<Handling["code"]>): void {
  use.handling.code = [...(use.handling.code ?? []), ...sources];
}

/** Runs a file whose contents cannot be seen. */
export function runScriptFile(use: Use, script: Argument, args: readonly Argument[]): void {
  use.read(script);
  takesCode(use, use.paths(script));
  guessArguments(use, args);
  const name = textOf(script);
  if (/^https?:\/\//i.test(startOf(script)))
    use.cannotTell("it runs code that the same command downloads", script.span);
  readVerbs(use, args, "unknown", name ?? "");
  use.extendAction(name);
}

export function runInlineCode(use: Use, code: readonly Argument[]): void {
  use.interpreter = true;
  use.action = undefined;
  for (const each of code) {
    readInlineCode(use, each);
    readCodeHazards(use, piecesOf(each).join("$x"));
    const known = piecesOf(each).join("");
    if (each.kind === "unknown" && known.trim() === "") takesCode(use, "computed");
    else if (/(?<![.\w])(?:exec|eval)\b/.test(known)) takesCode(use, "input");
  }
}

/** Runs the code that options give, or else a script file, or else standard input. */
export function interpret(use: Use): void {
  use.interpreter = true;
  const code = use.valuesOfKind("code");
  const [script, ...args] = use.operands;
  const { stdin } = use.call;
  if (code.length > 0) {
    runInlineCode(use, code);
    guessArguments(use, use.operands);
  } else if (!script || textOf(script) === "-" || isDevice(startOf(script))) {
    runInlineCode(use, stdin.kind === "text" ? [use.word(stdin.text)] : []);
    takesCode(use, script && startOf(script).startsWith("/dev/fd/") ? "computed" : "input");
    guessArguments(use, args);
  } else if (script.kind === "unknown" || use.unknownOptions > 0) {
    // The word may be the value of an option, so no approval can rest on it.
    use.action = undefined;
    takesCode(use, ...use.operands.slice(0, use.unknownOptions + 1).map((word) => use.paths(word)));
    if (use.operands.length <= use.unknownOptions && !/\.\w+$/.test(startOf(script))) takesCode(use, "input");
    else if (textOf(use.operands.at(-1)) === "-") takesCode(use, "input");
    guessArguments(use, use.operands);
    readVerbs(use, args, "unknown", startOf(script));
  } else runScriptFile(use, script, args);
}
