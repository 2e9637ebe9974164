const MAX_SHOWN = 80;

/** A user's value inside a message: as JSON, on one line, with nothing that a terminal would act on. */
export function show(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  const short = value.length > MAX_SHOWN ? `${value.slice(0, MAX_SHOWN)}…` : value;
  return JSON.stringify(short).replace(
    /[\p{Cc}\p{Cf}\u2028\u2029]/gu,
    (char) => `\\u${(char.codePointAt(0) ?? 0).toString(16).padStart(4, "0")}`,
  );
}

/** Edits between two words, where swapping neighbours is one. */
function distance(a: string, b: string): number {
  let before: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const change = (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const skip = Math.min(previous[j] ?? 0, row[j - 1] ?? 0) + 1;
      row.push(Math.min(change, skip, swapped ? (before[j - 2] ?? 0) + 1 : change));
    }
    [before, previous] = [previous, row];
  }
  return previous[b.length] ?? 0;
}

/** The candidate that `word` is most likely a slip for. Case and separators count for nothing. */
export function closest(word: string, candidates: readonly string[]): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_\s]/g, "");
  const typed = plain(word);
  let best: { candidate: string; edits: number } | undefined;
  for (const candidate of candidates) {
    const wanted = plain(candidate);
    const allowed = wanted.length < 3 ? 0 : wanted.length < 8 ? 1 : 2;
    if (Math.abs(typed.length - wanted.length) > allowed) continue;
    const edits = distance(typed, wanted);
    if (edits <= allowed && (!best || edits < best.edits)) best = { candidate, edits };
  }
  return best?.candidate;
}

/** "Did you mean …?", or else the valid choices. */
export function suggest(word: unknown, choices: readonly string[]): string {
  const meant = typeof word === "string" ? closest(word, choices) : undefined;
  return meant ? `Did you mean ${show(meant)}?` : `Use one of ${choices.map(show).join(", ")}`;
}
