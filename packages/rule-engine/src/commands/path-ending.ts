import { posix } from "node:path";
import { compileGlob, type Glob, HOLE, ONE, STAR } from "../match/glob.ts";
import type { CommandQuery } from "../types.ts";
import { unglue } from "./pattern.ts";

/** Bounds the work on a long command whose pattern has a wildcard before its path too. */
const MAX_STARTS = 64;

/** The path that a pattern ends in, and what comes before it. */
export interface PathEnding {
  head: Glob | undefined;
  headLength: number | undefined;
  path: Glob;
}

/** For patterns such as `rm -rf docs/*` and `rm *.tmp`. */
export function pathEndingOf(pattern: string): PathEnding | undefined {
  const words = pattern.split(" ");
  const last = words.pop() ?? "";
  const isPath = (last.includes("/") || last.startsWith(`${STAR}.`)) && (last.includes(STAR) || last.includes(ONE));
  if (!isPath || last.startsWith("-") || (words.length === 0 && last.startsWith(STAR))) return undefined;
  const head = words.join(" ");
  return {
    head: head ? compileGlob(head) : undefined,
    headLength: head.includes(STAR) ? undefined : words.length,
    path: compileGlob(unglue(last)),
  };
}

/** Whether each operand from the pattern's path on is such a path, which its wildcard alone does not make sure of. */
export function endsInSuchPaths({ head, headLength, path }: PathEnding, text: string, query: CommandQuery): boolean {
  const { meaning, interpreter } = query;
  const spelled = text.split(" ");
  const words = spelled.map(unglue);
  const operands = new Map(meaning?.operands.map((operand) => [operand.text.join(HOLE), operand]));
  const values = new Set(meaning?.options.map(({ value }) => value?.join(HOLE)));

  const isSuchPath = (word: string): boolean => {
    const { paths, guess, also = [] } = operands.get(word) ?? {};
    // `topic/a:main` is pushed to `main`, which `topic/*` does not name.
    const isRefspec = !paths && word.includes(":") && !path.pieces.some((piece) => piece.includes(":"));
    if (isRefspec && !also.every((target) => path.matches(target))) return false;
    return path.matches(word) && !climbsOut(word, path) && (paths?.kind !== "unknown" || guess === true);
  };
  const isNoOperand = (word: string, at: number): boolean => {
    const operand = operands.get(word);
    if (!operand) return word.startsWith("-") || values.has(word);
    const mayBeValue = meaning?.uncertain && /^-(?:\w|-[^=]+)$/.test(words[at - 1] ?? "");
    return !!mayBeValue && (!operand.paths || operand.guess === true);
  };
  // What follows a script are its own arguments.
  const lastOther =
    interpreter || !head ? -1 : words.findLastIndex((word, at) => !isSuchPath(word) && !isNoOperand(word, at));
  const starts = (at: number, headEnd: number): boolean =>
    at > lastOther && isSuchPath(words[at] ?? "") && (!head || head.matches(spelled.slice(0, headEnd).join(" ")));
  if (headLength !== undefined) {
    // The star of `rm *.tmp` takes in options too.
    const isPassed = (word: string, at: number): boolean =>
      path.pieces[0] === "" && (interpreter ? word.startsWith("-") : isNoOperand(word, at));
    return starts(
      words.findIndex((word, at) => at >= headLength && !isPassed(word, at)),
      headLength,
    );
  }
  for (let at = lastOther + 1; at < words.length && at <= lastOther + MAX_STARTS; at++) if (starts(at, at)) return true;
  return false;
}

/** Whether a `..` where the pattern has its wildcard leads out of what the pattern names. */
export function climbsOut(word: string, { prefix }: Glob): boolean {
  if (!word.includes("..") || !prefix.includes("/")) return false;
  return /^\.\.(?:\/|$)/.test(posix.normalize(word.slice(prefix.lastIndexOf("/") + 1)));
}
