import { posix } from "node:path";
import { encode, HOLE, STAR } from "../match/glob.ts";
import type { CommandQuery, PartialText, PolicyPaths, Rule } from "../types.ts";

/** Stands for a space inside a word, which the space of an allow pattern must not match. */
const INNER_SPACE = "\u0001";
const QUOTED = /"([^"]*)"|'([^']*)'|\\([ "'$()])/g;
const HOME = /(?<=^|[ =])(?:~|\$HOME|\$\{HOME\})(?=[/ ]|$)/g;

const glue = (word: string): string => (word.includes(" ") ? word.replaceAll(" ", INNER_SPACE) : word);
export const unglue = (text: string): string => text.replaceAll(INNER_SPACE, " ");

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

/** A rule of a folder above names its relative paths from there. */
function fromRoot(text: string, root: string): string {
  const isRelative = (word: string): boolean => /^[\w.][^:=]*\//.test(word);
  return text.replace(/[^ ]+/g, (word) => (isRelative(word) ? posix.join(glue(root), word) : word));
}

/** Some disks run `Rscript`, `rscript` and `rscript.exe` alike, and a command is also spelled in that plain way. */
function withPlainProgram(text: string): string {
  return text.replace(/^[\w.+-]+(?=$|[^\w.+=/-])/, (name) => name.toLowerCase().replace(/\.(?:exe|cmd)$/, ""));
}

/** The encoded patterns that a bash rule stands for. Only the spaces between words are spaces. */
export function commandPatterns({ pattern, action, root }: Rule, paths: PolicyPaths): string[] {
  const written = encode(pattern);
  const expanded = /["'\\~$]/.test(pattern)
    ? [written, unquote(written)].flatMap((text) =>
        homeSpellings(paths).map((home) => text.replace(HOME, () => glue(home))),
      )
    : [written];
  if (action === "allow") return [...new Set(expanded)];
  const rooted = root === undefined ? [] : expanded.map((text) => fromRoot(text, root));
  return [...new Set([written, ...expanded, ...expanded.map(withPlainProgram), ...rooted])];
}

/** The commands of a pattern that is written for a pipe, or just the one. */
export function stagesOf(pattern: string): string[] {
  if (!pattern.includes("|")) return [pattern];
  const masked = pattern.replace(QUOTED, (quoted) => "x".repeat(quoted.length));
  if (/\|\||&&/.test(masked)) return [pattern];
  let start = 0;
  const stages = masked.split("|").map(({ length }) => {
    const stage = pattern.slice(start, start + length);
    start += length + 1;
    return stage.replace(/^&/, "").trim();
  });
  return stages.every(Boolean) ? stages : [pattern];
}

/** The variables that an encoded pattern sets before its command, each with the pattern for its value. */
export function splitVariables(pattern: string): { variables: [name: string, value: string][]; command: string } {
  const lead = /^(?:[A-Za-z_]\w*=[^ ]* +)+(?=[^ ])/.exec(pattern)?.[0];
  if (!lead) return { variables: [], command: pattern };
  const variables = [...lead.matchAll(/(\w+)=([^ ]*)/g)].map(([, name = "", value = ""]): [string, string] => [
    name,
    unglue(value),
  ]);
  return { variables, command: pattern.slice(lead.length) };
}

/** The words that a pattern starts with before any option or wildcard, as a pattern for whatever starts with them. */
export function leadOf(pattern: string): string | undefined {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the encoded wildcards
  const lead = /^[\w.+][^\u0001-\u0003]*?(?= -| ?[\u0001-\u0003]|$)/.exec(pattern)?.[0];
  return lead === undefined ? undefined : lead.split(" ", 2).join(" ") + STAR;
}

export function separated(argv: readonly PartialText[]): string {
  return argv.map((word) => glue(word.join(HOLE))).join(" ");
}

/** The command's words, in which only the spaces between words are spaces: `git "status -s"` has one. */
export function separatedWords({ argv, typed }: CommandQuery, words: string): string {
  if (argv) return separated(argv);
  if (!/["'\\]/.test(typed)) return words;
  let result = "";
  let at = 0;
  for (const word of unquote(typed).split(/\s+/)) {
    const found = words.indexOf(unglue(word), at);
    // An expansion changed this word, so the typed text no longer tells where the later ones are.
    if (found < 0) break;
    result += words.slice(at, found) + word;
    at = found + word.length;
  }
  return result + words.slice(at);
}

/** A rule, and its place in last-match order. */
export interface Ranked {
  order: number;
  rule: Rule;
}
