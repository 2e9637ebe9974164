import type { CommandQuery, PolicyPaths, Rule } from "../types.ts";
import { encode, HOLE, withBareForm } from "./glob.ts";

/** Stands for a space inside a word, which the space of an allow pattern must not match. */
const INNER_SPACE = "\u0001";
const QUOTED = /"([^"]*)"|'([^']*)'|\\([ "'$()])/g;
const HOME = /(?<=^|[ =])(?:~|\$HOME|\$\{HOME\})(?=[/ ]|$)/g;

const glue = (word: string): string => word.replaceAll(" ", INNER_SPACE);
const unglue = (text: string): string => text.replaceAll(INNER_SPACE, " ");

function unquote(text: string): string {
  return text.replace(QUOTED, (_, double?: string, single?: string, escaped?: string) =>
    glue(double ?? single ?? escaped ?? ""),
  );
}

/** The home folder as a command's words may hold it. Git Bash has two spellings. */
function homeSpellings({ home, flavor }: PolicyPaths): string[] {
  if (flavor === "posix") return [home];
  const slashed = home.replaceAll("\\", "/");
  return [home, slashed, slashed.replace(/^([a-z]):/i, (_, drive: string) => `/${drive.toLowerCase()}`)];
}

/** The encoded patterns that a bash rule stands for. An allow's are for `separatedWords`, the others' for plain text. */
export function commandPatterns({ pattern, action }: Rule, paths: PolicyPaths): string[] {
  const written = encode(pattern);
  if (!/["'\\~$]/.test(pattern)) return withBareForm(written);
  const expanded = [written, unquote(written)].flatMap((text) =>
    homeSpellings(paths).map((home) => text.replace(HOME, () => glue(home))),
  );
  const variants = action === "allow" ? expanded : [written, ...expanded.map(unglue)];
  return [...new Set(variants.flatMap(withBareForm))];
}

/** The command's words, in which only the spaces between words are spaces: `git "status -s"` has one. */
export function separatedWords({ argv, typed }: CommandQuery, words: string): string {
  if (argv) return argv.map((word) => glue(word.join(HOLE))).join(" ");
  if (!/["'\\]/.test(typed)) return words;
  let separated = "";
  let at = 0;
  for (const word of unquote(typed).split(/\s+/)) {
    const found = words.indexOf(unglue(word), at);
    // An expansion changed this word, so the typed text no longer tells where the later ones are.
    if (found < 0) break;
    separated += words.slice(at, found) + word;
    at = found + word.length;
  }
  return separated + words.slice(at);
}
