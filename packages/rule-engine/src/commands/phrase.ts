import { type Glob, HOLE } from "../match/glob.ts";

/** Shorter than this, what a phrase and a text have in common is chance. */
const MIN_SHARED = 3;

/**
 * Whether the known text gives cause to think that a pattern such as `*DROP TABLE*` matches. Any unknown stretch could
 * hold a phrase, so it counts only if the text has a piece of the pattern, or begins or ends one beside that stretch.
 */
export function hintsAt({ pieces }: Glob, text: string): boolean {
  const known = text.split(HOLE);
  return pieces.some((piece) => {
    if (piece.trim().length >= MIN_SHARED && text.includes(piece)) return true;
    for (let length = MIN_SHARED; length < piece.length; length++) {
      const [start, end] = [piece.slice(0, length), piece.slice(-length)];
      const isBeside = (part: string, at: number): boolean =>
        (at < known.length - 1 && part.endsWith(start)) || (at > 0 && part.startsWith(end));
      if (known.some(isBeside)) return true;
    }
    return false;
  });
}
