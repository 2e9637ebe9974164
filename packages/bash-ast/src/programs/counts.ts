import { isMany, textOf } from "./argument.ts";
import type { Use } from "./use.ts";

/** Prints lines that start with a number: by default, one for each operand. */
export function printCounts(use: Use, delimiter: string, several?: boolean): void {
  const counted = { delimiter, several: several ?? (use.operands.length > 1 || use.operands.some(isMany)) };
  use.output = { kind: "unknown", counted };
}

/** Prints each line of standard input up to `delimiter`, or with none its first word. Line numbers count as one word. */
export function printFirstField(use: Use, delimiter?: string): void {
  const { stdin } = use.call;
  const counted = stdin.kind === "unknown" ? stdin.counted : undefined;
  const fits = counted && (delimiter === undefined ? counted.delimiter !== ":" : counted.delimiter === delimiter);
  if (stdin.kind === "token" || (fits && (!counted.several || delimiter === ":"))) use.output = { kind: "token" };
}

/** Follows counts through `head -1` and `tail -1`. */
export function keepOneCount(use: Use): void {
  const { stdin } = use.call;
  if (
    stdin.kind === "unknown" &&
    stdin.counted &&
    /^-(?:n ?)?1$/.test(use.call.args.map((word) => textOf(word) ?? "?").join(" "))
  )
    printCounts(use, stdin.counted.delimiter, false);
}
