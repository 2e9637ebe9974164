import type { Budget } from "../limits.ts";

/** A literal character, `*`, or a test of one character. */
type Token = string | typeof STAR | ((char: string) => boolean);

const STAR = 0;

/** Only ASCII text is ever tested against these. */
const CLASSES = new Map([
  ["alpha", /[a-z]/i],
  ["alnum", /[a-z\d]/i],
  ["digit", /\d/],
  ["xdigit", /[\da-f]/i],
  ["upper", /[A-Z]/],
  ["lower", /[a-z]/],
  ["space", /\s/],
  ["blank", /[ \t]/],
  ["punct", /[!-/:-@[-`{-~]/],
  ["word", /\w/],
]);

/** Undefined for what is not modelled: extended globs, rare bracket forms, and text that depends on the locale. */
function compile(budget: Budget, pattern: string, text: string): Token[] | undefined {
  budget.spendCharacters(pattern.length * 4 + text.length);
  if (/[?*+@!]\(/.test(pattern) || (/[?[]/.test(pattern) && /[\u0080-\uffff]/.test(text))) return undefined;
  const tokens: Token[] = [];
  for (let index = 0; index < pattern.length; index++) {
    const char = pattern.charAt(index);
    if (char === "\\") tokens.push(pattern.charAt(++index) || "\\");
    else if (char === "?") tokens.push(() => true);
    else if (char === "*") {
      if (tokens.at(-1) !== STAR) tokens.push(STAR);
    } else if (char === "[") {
      const bracket = readBracket(budget, pattern, index);
      if (!bracket) return undefined;
      tokens.push(bracket.token);
      index = bracket.end;
    } else tokens.push(char);
  }
  return tokens;
}

function readBracket(budget: Budget, pattern: string, start: number): { token: Token; end: number } | undefined {
  const negated = pattern[start + 1] === "!" || pattern[start + 1] === "^";
  const first = start + (negated ? 2 : 1);
  const tests: ((char: string) => boolean)[] = [];
  for (let index = first; index < pattern.length; index++) {
    budget.spendElements(1);
    if (pattern[index] === "]" && index > first) {
      const token = (char: string): boolean => {
        budget.spendCharacters(tests.length);
        return tests.some((test) => test(char)) !== negated;
      };
      return { token, end: index };
    }
    if (pattern[index] === "[" && /[:.=]/.test(pattern.charAt(index + 1))) {
      const name = /^\[:(\w+):\]/.exec(pattern.slice(index, index + 12))?.[1] ?? "";
      const members = CLASSES.get(name);
      if (!members) return undefined;
      tests.push((char) => members.test(char));
      index += name.length + 3;
      continue;
    }
    const low = pattern.charAt(pattern[index] === "\\" ? ++index : index);
    const range = pattern[index + 1] === "-" && index + 2 < pattern.length && pattern[index + 2] !== "]";
    if (range) index += pattern[index + 2] === "\\" ? 3 : 2;
    const high = range ? pattern.charAt(index) : low;
    tests.push((char) => low <= char && char <= high);
  }
  return { token: "[", end: start };
}

/** The lengths of all matches that begin at `start`, shortest first. All ways are tried at once, with no backtracking. */
function lengths(budget: Budget, tokens: readonly Token[], text: string, start: number, direction = 1): number[] {
  const found: number[] = [];
  let active = tokens[0] === STAR ? [0, 1] : [0];
  for (let length = 0; active.length > 0; length++) {
    if (active.at(-1) === tokens.length) found.push(length);
    const char = text[start + length * direction];
    if (char === undefined) break;
    budget.spendCharacters(active.length * 2 + 2);
    const next: number[] = [];
    for (const position of active) {
      const token = tokens[position];
      if (token !== STAR && token !== char && !(typeof token === "function" && token(char))) continue;
      const reached = token === STAR ? position : position + 1;
      if (reached > (next.at(-1) ?? -1)) next.push(reached);
      if (tokens[reached] === STAR && reached + 1 > (next.at(-1) ?? -1)) next.push(reached + 1);
    }
    active = next;
  }
  return found;
}

/** Whether a shell pattern matches all of the text; undefined if that cannot be told. */
export function matches(budget: Budget, pattern: string, text: string): boolean | undefined {
  const tokens = compile(budget, pattern, text);
  return tokens && lengths(budget, tokens, text, 0).at(-1) === text.length;
}

/** `${x#p}`, `${x##p}`, `${x%p}` and `${x%%p}`. */
export function trim(budget: Budget, operator: string, pattern: string, text: string): string | undefined {
  const tokens = compile(budget, pattern, text);
  if (!tokens) return undefined;
  const fromEnd = operator.startsWith("%");
  const found = fromEnd
    ? lengths(budget, tokens.reverse(), text, text.length - 1, -1)
    : lengths(budget, tokens, text, 0);
  const length = found.at(operator.length === 2 ? -1 : 0) ?? 0;
  return fromEnd ? text.slice(0, text.length - length) : text.slice(length);
}

/** `${x/p/r}`, `${x//p/r}`, `${x/#p/r}` and `${x/%p/r}`. */
export function replace(
  budget: Budget,
  operator: string,
  pattern: string,
  text: string,
  replacement: (match: string) => string,
): string | undefined {
  const tokens = compile(budget, pattern, text);
  if (!tokens) return undefined;
  if (operator === "/%") {
    const length = lengths(budget, tokens.reverse(), text, text.length - 1, -1).at(-1);
    return length === undefined
      ? text
      : text.slice(0, text.length - length) + replacement(text.slice(text.length - length));
  }
  let result = "";
  let copied = 0;
  for (let start = 0; start < Math.max(text.length, 1); start++) {
    const length = lengths(budget, tokens, text, start).at(-1);
    if (length !== undefined && (pattern !== "" || operator === "/#")) {
      const inserted = replacement(text.slice(start, start + length));
      budget.spendCharacters(inserted.length);
      result += text.slice(copied, start) + inserted;
      copied = start + length;
      start = Math.max(start, copied - 1);
      if (operator !== "//") break;
    }
    if (operator === "/#") break;
  }
  return result + text.slice(copied);
}
