import type { PartialText, PathSet } from "../effects.ts";
import type { Span } from "../syntax/tree.ts";
import type { Argument } from "./call.ts";

export function textArgument(text: string, span: Span): Argument {
  return { kind: "text", text, span };
}

export function unknownArgument(span: Span, many = false): Argument {
  return { kind: "unknown", pieces: ["", ""], many, span };
}

export function pathsArgument(paths: PathSet, many: boolean, span: Span): Argument {
  return paths.kind === "unknown" ? unknownArgument(span, many) : { kind: "paths", paths, many, shown: ["", ""], span };
}

export function textOf(argument: Argument | undefined): string | undefined {
  return argument?.kind === "text" ? argument.text : undefined;
}

export function piecesOf(argument: Argument): PartialText {
  if (argument.kind === "text") return [argument.text];
  return argument.kind === "paths" ? argument.shown : argument.pieces;
}

/** The text that the argument is known to start with. */
export function startOf(argument: Argument): string {
  return argument.kind === "text" ? argument.text : (piecesOf(argument)[0] ?? "");
}

export function isMany(argument: Argument): boolean {
  return argument.kind !== "text" && argument.many;
}

/** The argument without the first `count` characters of its known start. */
export function dropStart(argument: Argument, count: number): Argument {
  const { span } = argument;
  if (argument.kind === "text") return textArgument(argument.text.slice(count), span);
  const [first = "", ...rest] = piecesOf(argument);
  if (rest.length === 0) return textArgument(first.slice(count), span);
  const pieces = [first.slice(count), ...rest];
  return argument.kind === "unknown" ? { ...argument, pieces } : { kind: "unknown", pieces, many: false, span };
}

/** Splits `name=value`, if the name is known. */
export function splitAssignment(argument: Argument): { name: string; value: Argument } | undefined {
  const start = startOf(argument);
  const equals = start.indexOf("=");
  return equals > 0 ? { name: start.slice(0, equals), value: dropStart(argument, equals + 1) } : undefined;
}

/** The words joined by blanks, as `watch` and `ssh` hand them to a shell. */
export function joinWords(words: readonly Argument[], span: Span): Argument {
  const texts = words.map((word) => (word.kind === "unknown" || piecesOf(word).length > 1 ? undefined : startOf(word)));
  return texts.includes(undefined) ? unknownArgument(span) : textArgument(texts.join(" "), span);
}

/** Splits at blanks outside quotes, and removes the quotes. */
export function splitQuoted(text: string): string[] {
  const words = text.match(/(?:[^\s'"]|'[^']*'|"[^"]*")+/g) ?? [];
  return words.map((word) => word.replace(/'([^']*)'|"([^"]*)"/g, "$1$2"));
}

/** Puts `value` in the place of each `placeholder` in `word`, as `find -exec` and `xargs -I` do. */
export function substitute(word: Argument, placeholder: string, value: Argument): Argument {
  const { span } = word;
  if (!piecesOf(word).some((piece) => piece.includes(placeholder))) return word;
  if (word.kind === "text" && word.text === placeholder) return { ...value, span };
  const known = value.kind === "paths" && value.paths.kind === "path" ? value.paths.path : textOf(value);
  if (word.kind === "text" && known !== undefined) return textArgument(word.text.split(placeholder).join(known), span);
  const pieces = piecesOf(word).flatMap((piece) => piece.split(placeholder));
  return { kind: "unknown", pieces, many: isMany(word), span };
}
