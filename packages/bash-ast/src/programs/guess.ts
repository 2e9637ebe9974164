import type { Access, PathSet } from "../effects.ts";
import type { Argument } from "./call.ts";
import { guessAddress } from "./connections.ts";
import { isUrl, pathSet } from "./paths.ts";
import type { Use } from "./use.ts";

const BOTH: readonly Access[] = ["read", "write"];
const LONGEST_PATH = 4096;
const MOST_LITERALS = 5000;

/** Many programs expand `~` themselves, so a guess does too. */
function guessedPaths(use: Use, token: string): PathSet {
  const home = token === "~" || token.startsWith("~/") ? use.context.env("HOME") : undefined;
  return pathSet(use.absolute(home === undefined ? token : home + token.slice(1)));
}

/** Records a word that may be a file. What is computed, a URL or several lines is taken not to be one. */
export function guessFile(use: Use, word: Argument, kinds: readonly Access[] = BOTH): void {
  guessAddress(use, word);
  if (word.kind === "unknown") return;
  const spelled = word.kind === "text" ? word.text : word.shown.join("*");
  const token = spelled.startsWith("file:///") ? spelled.slice("file://".length) : spelled;
  if (token === "" || token === "-" || token.length > LONGEST_PATH || token.includes("\n") || isUrl(token)) return;
  const target = word.kind === "text" ? guessedPaths(use, token) : use.paths(word);
  if (target.kind === "unknown") return;
  if (target.kind === "path" && token.startsWith(".")) use.absolutes.set(word, target.path);
  for (const kind of kinds) use.touch(kind, target, word.span, { guess: { from: "operand", token } });
}

/** The part of a word that may be a file: of `--option=value`, `-I../x`, `@file` or `name=../x`. */
const EMBEDDED = /^(?:-[^=\s]+=@?(.+)|-[a-zA-Z]((?:\.\.|~)?\/.*)|@(.+)|[\w.]+=@?((?:\.\.|~)?\/[^:]*))$/;

/** Treats words as the arguments of an unknown program. */
export function guessArguments(use: Use, words: readonly Argument[], kinds: readonly Access[] = BOTH): void {
  for (const word of words) {
    const text = word.kind === "text" ? word.text : undefined;
    if (!text?.startsWith("-")) guessFile(use, word, kinds);
    const embedded = text && EMBEDDED.exec(text)?.slice(1).find(Boolean);
    if (embedded) guessFile(use, { kind: "text", text: embedded, span: word.span }, kinds);
  }
}

/** Perl puts the mode in front of the name: `open F, "<file"`. */
function dropOpenMode(literal: string): string {
  return literal.replace(/^\+?(?:<|>>?) ?/, "");
}

/**
 * Records the string literals of inline code. Any text between two quotes counts, so that no language's
 * comments, escapes or nested quotes can put the reader out of step.
 */
export function guessLiterals(use: Use, code: Argument): void {
  const pieces = code.kind === "text" ? [code.text] : code.kind === "unknown" ? code.pieces : code.shown;
  const between = pieces.flatMap((piece) => piece.split(/\\?["'`]/).slice(1, -1)).map(dropOpenMode);
  for (const url of new Set(between.filter(isUrl).slice(0, MOST_LITERALS)))
    guessAddress(use, { kind: "text", text: url, span: code.span }, "code");
  const tokens = new Set(
    between.filter((text) => text.length <= LONGEST_PATH && /^[^\s,;:=(){}][^\n;={}]*$/.test(text)),
  );
  if (tokens.size > MOST_LITERALS) {
    use.cannotTell(`the inline code has more than ${MOST_LITERALS} strings`, code.span, "limit");
    return;
  }
  for (const token of tokens) {
    const target = guessedPaths(use, token);
    if (target.kind === "unknown" || isUrl(token)) continue;
    for (const kind of BOTH) use.touch(kind, target, code.span, { guess: { from: "code", token } });
  }
}
