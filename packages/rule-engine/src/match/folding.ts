import type { Folding } from "../types.ts";

/** Whether a text could be written in another Unicode form. */
export function hasOtherForms(text: string): boolean {
  return /\P{ASCII}/u.test(text);
}

/** One text for all that a disk takes for the same name. The way through upper case joins `ſ` with `s`. */
export function foldName(text: string, folding: Folding | undefined): string {
  if (!folding) return text;
  if (!hasOtherForms(text)) return folding === "case" ? text.toLowerCase() : text;
  // A sigma is lowered by what follows it, which in a pattern may be a wildcard.
  return (folding === "case" ? text.toUpperCase().toLowerCase().replaceAll("ς", "σ") : text).normalize("NFC");
}
