import type { NameSieve, PolicyPaths, Rule } from "../types.ts";
import { compileGlob, encode, STAR } from "./glob.ts";
import { GlobIndex, type Ordered } from "./glob-index.ts";

const ENTRY: Ordered = { order: 0 };
const MOST_HINTS = 100;
const NOT_ASCII = /[^ -~]/;

/** At least as loose as any disk's folding. */
function loosely(text: string): string {
  return text.normalize("NFKC").toUpperCase().toLowerCase();
}

/**
 * A pattern's last plain text is either in a file's name, or in its folder, where it then matches every name alike.
 * So a name is worth a full lookup only if it holds one of those texts.
 */
export function nameSieve(rules: readonly Rule[], { flavor }: PolicyPaths): NameSieve {
  const [texts, patterns] = [new GlobIndex<Ordered>(), new GlobIndex<Ordered>()];
  const seen = new Set<string>();
  const starts = new Set<string>();
  let takesAll = false;
  for (const { pattern } of rules) {
    patterns.add(compileGlob(encode(pattern)), ENTRY);
    const name = pattern.split(flavor === "win32" ? /[\\/]/ : "/").at(-1) ?? "";
    const text = name.split(/[*?]/).findLast(Boolean) ?? "";
    // A last `?` counts the characters of a name, and so tells apart names that hold no text of the pattern's.
    takesAll ||= /\?[*?]*$/.test(name);
    const glob = STAR + loosely(text) + (name.endsWith("*") ? STAR : "");
    if (text !== "" && !seen.has(glob)) texts.add(compileGlob(glob), ENTRY);
    seen.add(glob);
    if (text !== "") starts.add(loosely(text).slice(0, 4).replace(/\W/g, "\\$&"));
  }
  // One expression is quicker than the index, as long as it is short.
  const hint = new RegExp(starts.size > MOST_HINTS ? "" : [NOT_ASCII.source, ...starts].join("|"), "i");
  return {
    mayMatch: (name) =>
      takesAll || (hint.test(name) && (NOT_ASCII.test(name) || texts.last(name.toLowerCase()) !== undefined)),
    plainName: "\u0001",
    lookupCost: patterns.crowding,
  };
}
