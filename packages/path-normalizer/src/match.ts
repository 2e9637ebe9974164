import { type Budget, COST } from "./budget.ts";
import { literalOf, type Token } from "./pattern.ts";

export type NameMatcher = (name: string) => boolean;

export interface MatchOptions {
  nocase?: boolean;
  /** A leading dot is matched only by a dot in the pattern. */
  hideDots?: boolean;
}

interface Attempt {
  name: string;
  /** The name as text is compared with it. */
  folded: string;
  hidden: boolean;
  nocase: boolean;
  budget: Budget;
}

/** Matches whole names. It never backtracks, and its work is charged to the budget; past that, nothing matches. */
export function nameMatcher(tokens: readonly Token[], options: MatchOptions, budget: Budget): NameMatcher {
  const { nocase = false, hideDots = false } = options;
  const literal = literalOf(tokens);
  if (literal !== undefined && !nocase) return (name) => name === literal;
  const [first, last] = [tokens[0], tokens.at(-1)];
  const head = first?.kind === "text" ? fold(first.text, nocase) : "";
  const tail = last?.kind === "text" ? fold(last.text, nocase) : "";
  const wildcards = tokens.filter((token) => token.kind !== "text");
  const oneStar = wildcards.length === 1 && wildcards[0]?.kind === "star";
  const middle = tokens.slice(1, -1).find((token) => token.kind === "text");
  const inner = middle ? fold(middle.text, nocase) : "";
  return (name) => {
    const folded = fold(name, nocase);
    if (!folded.startsWith(head) || !folded.endsWith(tail)) return false;
    const hidden = hideDots && name[0] === ".";
    if (oneStar) return folded.length >= head.length + tail.length && !(hidden && head === "");
    if (!folded.includes(inner)) return false;
    const attempt = { name: folded.length === name.length ? name : folded, folded, hidden, nocase, budget };
    return advance(tokens, [0], attempt).at(-1) === folded.length;
  };
}

function fold(text: string, nocase: boolean): string {
  return nocase ? text.toLowerCase() : text;
}

/** Every place in the name that the tokens can reach from these places. Both lists ascend. */
function advance(tokens: readonly Token[], starts: readonly number[], attempt: Attempt): readonly number[] {
  let places = starts;
  for (const token of tokens) {
    if (places.length === 0) break;
    if (!attempt.budget.spend((places.length + 8) * COST.matchStep)) return [];
    places = token.kind === "group" ? advanceGroup(token, places, attempt) : advanceSimple(token, places, attempt);
  }
  return places;
}

function advanceSimple(
  token: Exclude<Token, { kind: "group" }>,
  starts: readonly number[],
  attempt: Attempt,
): number[] {
  if (token.kind === "text") {
    const text = fold(token.text, attempt.nocase);
    return starts.filter((at) => attempt.folded.startsWith(text, at)).map((at) => at + text.length);
  }
  const places = wildcardStarts(starts, attempt);
  if (token.kind === "star") return placesFrom(places[0], attempt.name);
  const ends: number[] = [];
  for (const at of places) {
    const character = attempt.name.slice(at, at + widthAt(attempt.name, at));
    if (character !== "" && token.accepts(character)) ends.push(at + character.length);
  }
  return ends;
}

function advanceGroup(
  { operator, choices }: Extract<Token, { kind: "group" }>,
  starts: readonly number[],
  attempt: Attempt,
): number[] {
  const once = (from: readonly number[]): number[] => {
    if (!attempt.budget.spend(choices.length * (from.length + 50) * COST.matchStep)) return [];
    return choices.flatMap((choice) => advance(choice, from, attempt));
  };
  const ends = new Set(operator === "?" || operator === "*" ? starts : []);
  if (operator === "!") {
    for (const start of wildcardStarts(starts, attempt)) {
      const matched = new Set(once([start]));
      if (!attempt.budget.spend(attempt.name.length * 4 * COST.matchStep)) break;
      for (const end of placesFrom(start, attempt.name)) if (!matched.has(end)) ends.add(end);
    }
  } else {
    let from = starts;
    do {
      from = ascending(new Set(once(from))).filter((end) => !ends.has(end));
      for (const end of from) ends.add(end);
    } while (from.length > 0 && (operator === "*" || operator === "+"));
  }
  return ascending(ends);
}

function wildcardStarts(starts: readonly number[], attempt: Attempt): readonly number[] {
  return attempt.hidden && starts[0] === 0 ? starts.slice(1) : starts;
}

function placesFrom(start: number | undefined, name: string): number[] {
  const places: number[] = [];
  for (let at = start ?? Infinity; at <= name.length; at += widthAt(name, at)) places.push(at);
  return places;
}

function widthAt(name: string, at: number): number {
  return (name.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
}

function ascending(places: ReadonlySet<number>): number[] {
  return [...places].sort((a, b) => a - b);
}
