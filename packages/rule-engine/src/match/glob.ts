/*
 * Patterns are first encoded, with control characters for their wildcards, so that text put into them
 * afterwards (a home folder, a link's target) stays literal even if it holds `*` or `?`.
 */
export const STAR = "\u0003";
export const ONE = "\u0002";
/** In a text: an unknown stretch. No path or argument can hold this character. */
export const HOLE = "\u0000";

export interface Glob {
  /** The stretches between stars. */
  pieces: readonly string[];
  /** The literal text before the first wildcard, and after the last. */
  prefix: string;
  suffix: string;
  /** Whether the text matches, whatever its holes stand for. */
  matches(text: string): boolean;
}

export function encode(pattern: string): string {
  return pattern.replace(/\*+/g, STAR).replaceAll("?", ONE);
}

export function isCatchAll(pattern: string): boolean {
  return pattern === "*" || /^\*+$/.test(pattern);
}

/** A final ` *` also matches the bare command. */
export function withBareForm(encoded: string): string[] {
  return encoded.endsWith(` ${STAR}`) ? [encoded, encoded.slice(0, -2)] : [encoded];
}

export function compileGlob(encoded: string): Glob {
  const pieces = encoded.split(STAR);
  const literals = encoded.replaceAll(ONE, STAR).split(STAR);
  return {
    pieces,
    prefix: literals[0] ?? "",
    suffix: literals.at(-1) ?? "",
    matches: encoded.includes(ONE) ? matcherWithSingles(pieces) : literalMatcher(pieces),
  };
}

/** For a pattern as the user wrote it, on a text that is all known. */
export function wildcardMatches(pattern: string, text: string): boolean {
  return /[*?]/.test(pattern) ? compileGlob(encode(pattern)).matches(text) : pattern === text;
}

/** Each piece takes its earliest place and keeps it, so nothing backtracks. */
function literalMatcher(pieces: readonly string[]): Glob["matches"] {
  const first = pieces[0] ?? "";
  if (pieces.length === 1) return (text) => text === first;
  const last = pieces.at(-1) ?? "";
  const middle = pieces.slice(1, -1);
  return (text) => {
    if (!text.startsWith(first) || !text.endsWith(last)) return false;
    let at = first.length;
    for (const piece of middle) {
      const found = text.indexOf(piece, at);
      if (found < 0) return false;
      at = found + piece.length;
    }
    return at <= text.length - last.length;
  };
}

/** The same way, with one expression for each piece. None of them has a repetition. */
function matcherWithSingles(pieces: readonly string[]): Glob["matches"] {
  const expressions = pieces.map((piece, i) => {
    const source = piece.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replaceAll(ONE, "[^\\0]");
    return new RegExp(i === pieces.length - 1 ? `${source}$` : source, i === 0 ? "uy" : "ug");
  });
  return (text) => {
    let at = 0;
    for (const expression of expressions) {
      expression.lastIndex = at;
      if (!expression.test(text)) return false;
      at = expression.lastIndex;
    }
    return true;
  };
}

/** Whether some filling of the text's holes matches. */
export function mayMatch(glob: Glob, text: string): boolean {
  const known = text.split(HOLE);
  if (known.length === 1) return glob.matches(text);
  const head = [...(known[0] ?? "").slice(0, 2 * (glob.pieces[0]?.length ?? 0))];
  const first = [...(glob.pieces[0] ?? "")];
  if (glob.pieces.length === 1) return fitsInto(first, known);
  // With a star on one side and a hole on the other, each can take up the other's middle.
  const last = [...(glob.pieces.at(-1) ?? "")].reverse();
  const tail = last.length ? [...(known.at(-1) ?? "").slice(-2 * last.length)].reverse() : [];
  return agree(first, head) && agree(last, tail);
}

function agree(pattern: readonly string[], text: readonly string[], from = 0): boolean {
  return text.every((char, i) => {
    const wanted = pattern[from + i];
    return wanted === undefined || wanted === ONE || wanted === char;
  });
}

/** Whether the known pieces can be laid, in order, over a pattern that has no star. */
function fitsInto(pattern: readonly string[], known: readonly string[]): boolean {
  let at = 0;
  for (const [i, piece] of known.entries()) {
    if (piece.length > 2 * pattern.length) return false;
    const chars = [...piece];
    const latest = pattern.length - chars.length;
    if (i === known.length - 1) return at <= latest && agree(pattern, chars, latest);
    while (i > 0 && at <= latest && !agree(pattern, chars, at)) at++;
    if (at > latest || !agree(pattern, chars, at)) return false;
    at += chars.length;
  }
  return true;
}
