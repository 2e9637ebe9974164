/*
 * picomatch reads quotes, `|`, `+` and bare parentheses as syntax, and bash does not. So a pattern is cut into pieces
 * as bash cuts it, and each piece is respelled in the one way that picomatch cannot mistake.
 */

/** One piece of a shell pattern for a single name. */
export type Piece =
  | { kind: "text"; text: string }
  | { kind: "star" }
  /** `?` or a bracket expression, as picomatch spells it. */
  | { kind: "one"; glob: string }
  /** An extglob: `@(a|b)`, `?(…)`, `*(…)`, `+(…)` or `!(…)`. */
  | { kind: "group"; operator: string; choices: Piece[][] };

const MEMBER = String.raw`\[:\w+:\]|\[=.=\]|\[\..\.\]|\\.`;
const BRACKET = String.raw`\[[!^]?(?:\]|(?![!^\]])|(?<=[!^])(?!\]))(?:${MEMBER}|(?!${MEMBER})[^\]])*\]`;
const TOKEN = new RegExp(String.raw`${BRACKET}|[@?*+!]\(|\\.|.`, "gsu");
const RANGE = new RegExp(`(${MEMBER}|.)(?:-(${MEMBER}|.))?`, "gsu");

/** picomatch's own classes hold ASCII only. */
const CLASSES = new Map([
  ["alnum", "\\p{L}\\p{Nd}"],
  ["alpha", "\\p{L}"],
  ["ascii", "\\p{ASCII}"],
  ["blank", "\\t\\p{Zs}"],
  ["cntrl", "\\p{Cc}"],
  ["digit", "0-9"],
  ["graph", "\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}"],
  ["lower", "\\p{Ll}"],
  ["print", "\\P{Cc}"],
  ["punct", "\\p{P}\\p{S}"],
  ["space", "\\s"],
  ["upper", "\\p{Lu}"],
  ["word", "\\p{L}\\p{Nd}_"],
  ["xdigit", "0-9A-Fa-f"],
]);

/** As in bash, a `[` or a group that is never closed is plain text. */
export function parsePattern(pattern: string, extglob: boolean): Piece[] {
  const open: { before: Piece[]; operator: string; choices: Piece[][] }[] = [];
  let pieces: Piece[] = [];
  for (const token of pattern.match(TOKEN) ?? []) {
    const group = open.at(-1);
    if (/^[@?*+!]\($/.test(token)) {
      if (extglob) {
        open.push({ before: pieces, operator: token.charAt(0), choices: [] });
        pieces = [];
      } else for (const character of token) add(pieces, character);
    } else if (group && token === "|") {
      group.choices.push(pieces);
      pieces = [];
    } else if (group && token === ")") {
      group.before.push({ kind: "group", operator: group.operator, choices: [...group.choices, pieces] });
      pieces = group.before;
      open.pop();
    } else add(pieces, token);
  }
  return open.length > 0 ? parsePattern(pattern, false) : pieces;
}

function add(pieces: Piece[], token: string): void {
  const last = pieces.at(-1);
  if (token === "*") {
    if (last?.kind !== "star") pieces.push({ kind: "star" });
  } else if (token === "?") pieces.push({ kind: "one", glob: bracketGlob("[!]") });
  else if (token.length > 1 && token[0] === "[") pieces.push({ kind: "one", glob: bracketGlob(token) });
  else if (last?.kind === "text") last.text += characterOf(token);
  else pieces.push({ kind: "text", text: characterOf(token) });
}

function characterOf(token: string): string {
  return token.replace(/^\\(?=.)|^\[[=.]|[=.]\]$/gs, "");
}

function bracketGlob(token: string): string {
  const negated = token[1] === "!" || token[1] === "^";
  const members = token.slice(negated ? 2 : 1, -1).replace(RANGE, (_, low: string, high: string | undefined) => {
    if (low.startsWith("[:")) return CLASSES.get(low.slice(2, -2)) ?? "";
    const [from, to] = [characterOf(low), characterOf(high ?? low)];
    if (to.startsWith("[:") || (from.codePointAt(0) ?? 0) > (to.codePointAt(0) ?? 0)) return "";
    return `${escapeText(from)}-${escapeText(to)}`;
  });
  // No name holds a NUL, which keeps an empty set well formed.
  return `[${negated ? "^" : ""}${escapeText("\0")}${members}]`;
}

export function escapeText(text: string): string {
  return text.replace(/[^a-z0-9]/gi, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The name that a pattern with no wildcard stands for. */
export function literalOf(pieces: readonly Piece[]): string | undefined {
  const [first] = pieces;
  if (!first) return "";
  return pieces.length === 1 && first.kind === "text" ? first.text : undefined;
}
