import { pathsArgument, textArgument, textOf, unknownArgument } from "./argument.ts";
import type { Argument, Stream } from "./call.ts";
import type { Use } from "./use.ts";

/** Past this many known items, they count as unknown. */
export const MOST_ITEMS = 200;

/** The items of a stream as arguments. With `many`, one argument may stand for several. */
export function itemsOf(use: Use, stream: Stream, separator: RegExp | string | undefined, many: boolean): Argument[] {
  const { span } = use.call;
  if (stream.kind === "none") return [];
  if (stream.kind === "token") return [{ kind: "unknown", pieces: ["", ""], many: false, token: true, span }];
  if (stream.kind === "paths" && (stream.relativeTo === undefined || stream.relativeTo === use.cwd))
    return stream.paths.map((paths) => {
      const item = pathsArgument(paths, many, span);
      return item.kind === "paths" && many && !stream.whole ? { ...item, sifted: true } : item;
    });
  const items = stream.kind === "text" && separator ? stream.text.split(separator).filter(Boolean) : undefined;
  return items && items.length <= MOST_ITEMS
    ? items.map((item) => textArgument(item, span))
    : [unknownArgument(span, many)];
}

/** What is in a file that an option names: known only if that is standard input. */
export function contentsOf(use: Use, file: Argument): Stream {
  return ["-", "/dev/stdin"].includes(textOf(file) ?? "") ? use.call.stdin : { kind: "unknown" };
}

/** Reads the files that standard input names. */
export function readListedFiles(use: Use): void {
  for (const file of listedIn(use, use.word("-"))) use.read(file);
}

/** The files that a list such as that of `tar -T` names. */
export function listedIn(use: Use, list: Argument | undefined): Argument[] {
  if (!list) return [];
  const stream = contentsOf(use, list);
  // Some programs read quotes, escapes and options in such a list.
  if (stream.kind === "text" && /["\\ \t\r]|(?:^|\0)-/m.test(stream.text)) return [unknownArgument(list.span, true)];
  return itemsOf(use, stream, /[\n\0]/, true);
}
