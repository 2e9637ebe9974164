import { type Budget, backtrackingSteps, COST } from "./budget.ts";
import { loadPicomatch } from "./libraries.ts";
import { escapeText, literalOf, type Piece, parsePattern } from "./pattern.ts";

export type NameMatcher = (name: string) => boolean;

export interface MatchOptions {
  extglob?: boolean;
  nocase?: boolean | undefined;
  /** A leading dot is matched only by a dot in the pattern. */
  hideDots?: boolean;
}

export interface NamePattern {
  /** The name that it stands for, if it has no wildcard. */
  literal: string | undefined;
  matches: NameMatcher;
}

/** The most stars and groups in the pattern for one name. picomatch backtracks, so each one multiplies its time. */
const WILDCARD_LIMIT = 8;
const LENGTH_LIMIT = 4096;
/** Stands for a hidden name's leading dot, since no wildcard of picomatch's matches it. */
const HIDDEN_DOT = "/";
/** Goes before both pattern and name, since picomatch has rules of its own for how a name starts. */
const LEAD = "x";
/** Matches nothing but empty text. It keeps picomatch from reading a wildcard next to a group as a quantifier. */
const GAP = "(?:)";

/** Reads a shell pattern for one name. Matching is charged to the budget, and a pattern past a limit uses it all up. */
export function namePattern(pattern: string, options: MatchOptions, budget: Budget): NamePattern {
  const pieces = pattern.length > LENGTH_LIMIT ? undefined : parsePattern(pattern, options.extglob ?? false);
  const wildcards = pieces ? wildcardsIn(pieces, false) : Infinity;
  if (!pieces || wildcards > WILDCARD_LIMIT) return { literal: undefined, matches: () => budget.spend(Infinity) };
  const literal = literalOf(pieces);
  if (literal !== undefined && !options.nocase) return { literal, matches: (name) => name === literal };

  const texts = options.nocase ? [] : pieces.flatMap((piece) => (piece.kind === "text" ? [piece.text] : []));
  let test: NameMatcher | undefined;
  const matches = (name: string): boolean => {
    // Most names lack the plain text, and so cost nothing however many wildcards there are.
    if (!texts.every((text) => name.includes(text))) return false;
    if (!budget.spend(backtrackingSteps(wildcards, name.length) * COST.matchStep)) return false;
    test ??= compile(pieces, options.nocase ?? false, budget);
    return test(options.hideDots && name[0] === "." ? HIDDEN_DOT + name.slice(1) : name);
  };
  return { literal, matches };
}

/** Infinite for a group that can take exponential time, or a negation that cannot be lifted out. */
function wildcardsIn(pieces: readonly Piece[], isNested: boolean): number {
  let count = 0;
  for (const piece of pieces) {
    if (piece.kind === "star") count++;
    if (piece.kind !== "group") continue;
    const { operator, choices } = piece;
    if (operator === "!" ? isNested : "*+".includes(operator) && !repeatsOneWay(choices)) return Infinity;
    const inner = choices.map((choice) => wildcardsIn(choice, isNested || operator !== "!"));
    count += (operator === "!" ? 2 : 1) + Math.max(...inner);
  }
  return count;
}

/** Whether a text can be cut into these choices in one way at most. */
function repeatsOneWay(choices: readonly Piece[][]): boolean {
  if (choices.length === 1) return choices.flat().every(({ kind }) => kind === "text" || kind === "one");
  const starts = choices.map((choice) => literalOf(choice)?.[0]?.toLowerCase());
  return !starts.includes(undefined) && new Set(starts).size === starts.length;
}

function compile(pieces: readonly Piece[], nocase: boolean, budget: Budget): NameMatcher {
  const at = pieces.findIndex((piece) => piece.kind === "group" && piece.operator === "!");
  const negation = pieces[at];
  if (negation?.kind !== "group") {
    budget.spend(10 * COST.lookup);
    const options = {
      dot: true,
      fastpaths: false,
      flags: nocase ? "isu" : "su",
      literalBrackets: false,
      // `repeatsOneWay` has vetted the groups, which picomatch's own check would turn into plain text.
      maxExtglobRecursion: false,
      nobrace: true,
      strictSlashes: true,
      windows: false,
      // An expression that does not compile must fail, and not quietly match nothing.
      debug: true,
    };
    const expression = loadPicomatch().makeRe(LEAD + globOf(pieces, true), options);
    return (name) => expression.test(LEAD + name);
  }
  // picomatch's `!(a)` looks ahead to the name's end, and so misses names that bash matches. Each cut is tried instead.
  const before = compile(pieces.slice(0, at), nocase, budget);
  const after = compile(pieces.slice(at + 1), nocase, budget);
  const choices = negation.choices.map((choice) => compile(choice, nocase, budget));
  return (name) => {
    const characters = [...name];
    const part = (from: number, to?: number): string => characters.slice(from, to).join("");
    for (let start = name[0] === HIDDEN_DOT ? 1 : 0; start <= characters.length; start++) {
      if (!budget.spend(name.length * COST.matchStep) || !before(part(0, start))) continue;
      for (
        let end = characters.length;
        end >= start && budget.spend(name.length * (1 + choices.length) * COST.matchStep);
        end--
      ) {
        if (after(part(end)) && !choices.some((matches) => matches(part(start, end)))) return true;
      }
    }
    return false;
  };
}

/** A dot may be a hidden name's first only while `mayLead`: bash lets no star go before it. */
function globOf(pieces: readonly Piece[], mayLead: boolean): string {
  const firstStar = pieces.findIndex(({ kind }) => kind === "star");
  const globs = pieces.map((piece, index) => {
    const leads = mayLead && (firstStar < 0 || index < firstStar);
    if (piece.kind === "star") return "*";
    if (piece.kind === "one") return `(?:(?!${escapeText(HIDDEN_DOT)})${piece.glob})`;
    if (piece.kind === "group")
      return `${GAP}${piece.operator}(${piece.choices.map((choice) => GAP + globOf(choice, leads)).join("|")})${GAP}`;
    if (!leads || piece.text[0] !== ".") return escapeText(piece.text);
    return `[${escapeText(`.${HIDDEN_DOT}`)}]${escapeText(piece.text.slice(1))}`;
  });
  return globs.join("");
}
