/** One piece of a shell pattern for a single name. */
export type Token =
  | { kind: "text"; text: string }
  | { kind: "star" }
  /** `?` or a bracket expression. */
  | { kind: "one"; accepts: (character: string) => boolean }
  /** An extglob: `@(a|b)`, `?(…)`, `*(…)`, `+(…)` or `!(…)`. */
  | { kind: "group"; operator: string; choices: Token[][] };

export interface PatternOptions {
  extglob?: boolean;
  nocase?: boolean;
}

const MAX_GROUP_DEPTH = 32;
const ANY: Token = { kind: "one", accepts: () => true };

// Written as text, because building a Unicode class takes long enough to show at start-up.
const CLASSES = new Map([
  ["alnum", "[\\p{L}\\p{Nd}]"],
  ["alpha", "\\p{L}"],
  ["ascii", "[\\0-\\x7f]"],
  ["blank", "[\\t\\p{Zs}]"],
  ["cntrl", "\\p{Cc}"],
  ["digit", "[0-9]"],
  ["graph", "[^\\p{Cc}\\s]"],
  ["lower", "\\p{Ll}"],
  ["print", "\\P{Cc}"],
  ["punct", "[\\p{P}\\p{S}]"],
  ["space", "\\s"],
  ["upper", "\\p{Lu}"],
  ["word", "[\\p{L}\\p{Nd}_]"],
  ["xdigit", "[0-9A-Fa-f]"],
]);

/** Reads a pattern. As in bash, a `[` or a group that is never closed is plain text. */
export function parsePattern(pattern: string, { extglob, nocase }: PatternOptions): Token[] {
  const characters = [...pattern];
  const open: { before: Token[]; operator: string; choices: Token[][] }[] = [];
  let tokens: Token[] = [];
  let bracketsClose = true;
  for (let at = 0; at < characters.length; at++) {
    const character = characters[at] ?? "";
    const bracket: Bracket | undefined =
      character === "[" && bracketsClose ? parseBracket(characters, at + 1, nocase) : undefined;
    // Searching again from each later `[` would take quadratic time.
    if (character === "[" && !bracket && characters.length - at > 256) bracketsClose = false;
    const group = open.at(-1);
    if (bracket) {
      tokens.push(bracket.token);
      at = bracket.end;
    } else if (extglob && characters[at + 1] === "(" && "@?*+!".includes(character) && open.length < MAX_GROUP_DEPTH) {
      open.push({ before: tokens, operator: character, choices: [] });
      tokens = [];
      at++;
    } else if (group && character === "|") {
      group.choices.push(tokens);
      tokens = [];
    } else if (group && character === ")") {
      group.before.push({ kind: "group", operator: group.operator, choices: [...group.choices, tokens] });
      tokens = group.before;
      open.pop();
    } else if (character === "*") {
      if (tokens.at(-1)?.kind !== "star") tokens.push({ kind: "star" });
    } else if (character === "?") tokens.push(ANY);
    else addText(tokens, character === "\\" ? (characters[++at] ?? "\\") : character);
  }
  return open.length > 0 ? parsePattern(pattern, { nocase }) : tokens;
}

function addText(tokens: Token[], text: string): void {
  const last = tokens.at(-1);
  if (last?.kind === "text") last.text += text;
  else tokens.push({ kind: "text", text });
}

interface Bracket {
  token: Token;
  /** The place of the closing `]`. */
  end: number;
}

function parseBracket(characters: readonly string[], start: number, nocase = false): Bracket | undefined {
  const negated = characters[start] === "!" || characters[start] === "^";
  const first = negated ? start + 1 : start;
  const code = (character = ""): number => (nocase ? character.toLowerCase() : character).codePointAt(0) ?? -1;
  const ranges: [number, number][] = [];
  const classes: RegExp[] = [];
  const accepts = (character: string): boolean => {
    const point = code(character);
    const listed = ranges.some(([low, high]) => low <= point && point <= high);
    return (listed || classes.some((named) => named.test(character))) !== negated;
  };
  for (let at = first; at < characters.length; at++) {
    if (characters[at] === "]" && at > first) return { token: { kind: "one", accepts }, end: at };
    const named =
      characters[at] === "[" && /^\[(?::(\w+):|=(.)=|\.(.)\.)\]/.exec(characters.slice(at, at + 12).join(""));
    if (named) at += named[0].length - 1;
    if (named && named[1] !== undefined) {
      classes.push(new RegExp(CLASSES.get(named[1]) ?? "[]", "u"));
      continue;
    }
    const low = code(named ? (named[2] ?? named[3]) : characters[characters[at] === "\\" ? ++at : at]);
    if (characters[at + 1] === "-" && characters[at + 2] !== "]") {
      at += characters[at + 2] === "\\" ? 3 : 2;
      ranges.push([low, code(characters[at])]);
    } else ranges.push([low, low]);
  }
  return undefined;
}

/** The name that a pattern with no wildcard stands for. */
export function literalOf(tokens: readonly Token[]): string | undefined {
  const [first] = tokens;
  if (!first) return "";
  return tokens.length === 1 && first.kind === "text" ? first.text : undefined;
}
