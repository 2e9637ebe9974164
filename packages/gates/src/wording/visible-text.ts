/** Controls, format characters (the bidirectional ones among them), line separators and lone surrogates. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}]/gu;
const NAMES = new Map([
  ["\n", "\\n"],
  ["\r", "\\r"],
  ["\t", "\\t"],
]);

function spellOut(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const hex = code.toString(16);
  return NAMES.get(character) ?? (code < 0x100 ? `\\x${hex.padStart(2, "0")}` : `\\u{${hex}}`);
}

/** Text that is safe to print: whatever could move the cursor, recolour or reorder it is written as an escape. */
export function visibleText(text: string, { multiline = false }: { multiline?: boolean } = {}): string {
  return text.replace(INVISIBLE, (character) => (multiline && character === "\n" ? character : spellOut(character)));
}
