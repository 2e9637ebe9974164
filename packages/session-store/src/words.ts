/** Words as a shell would read them back, so that one with a space or a `*` stays one plain word. */
export function quoteWords(words: readonly string[]): string {
  return words
    .map((word) => (/^[\w@%+=:,./\u00A1-\u1FFF-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(" ");
}

/** Splits typed text at spaces, honouring quotes and backslashes. Nothing is expanded. */
export function splitWords(text: string): { words: string[] } | { error: string } {
  const words: string[] = [];
  let word: string | undefined;
  for (const [piece, single, double, escaped] of text.matchAll(/'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|./gs)) {
    if (piece === "'" || piece === '"') return { error: `A ${piece} is not closed.` };
    if (piece === "*" || piece === "?") return { error: "A wildcard can only be the last word, as in `npm run *`." };
    if (/^[|&;<>()`\n]$/.test(piece)) return { error: "A pattern holds the words of one command, as in `npm run *`." };
    if (piece === " " || piece === "\t") {
      if (word !== undefined) words.push(word);
      word = undefined;
    } else word = (word ?? "") + (single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? escaped ?? piece);
  }
  return { words: word === undefined ? words : [...words, word] };
}
