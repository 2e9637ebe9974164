import { MAX_KEYWORDS, MAX_NESTING, MAX_SOURCE_LENGTH, MAX_TOKENS } from "../syntax/limits.ts";

/** Bounds on the work spent on one text. Past one, there is an `unresolved` effect with the cause `limit`. */
export const LIMITS = {
  /** The length of a text, in UTF-16 units. */
  length: MAX_SOURCE_LENGTH as number,
  /** Commands, words, parts of words and operators in one text. */
  tokens: MAX_TOKENS as number,
  /** Keywords and brackets of compound commands in one text. */
  keywords: MAX_KEYWORDS as number,
  /** Compound commands, substitutions and expansions written inside one another. */
  depth: MAX_NESTING as number,
  /** Commands interpreted. A command counts once for each pass of a loop and each possible value or folder. */
  steps: 20_000,
  /** Commands, substitutions, wrappers and expressions inside one another. */
  nesting: 200,
  /** Function calls in progress at once. */
  recursion: 24,
  /** Working directories and sets of shell options that are possible at one point. */
  states: 256,
  /** Words made by expansion, in all. */
  words: 50_000,
  /** Characters made by expansion or compared with a pattern, in all. */
  characters: 16_000_000,
  /** Characters of nested scripts, as given to `eval` or `bash -c`, in all. */
  scripts: 200_000,
  /** Distinct variables, functions, aliases and new folders. */
  names: 20_000,
  /** Commands and files reported, in all. */
  effects: 15_000,
  /** Globs expanded, in all. */
  globs: 4_000,
} as const;

type Limit = Exclude<keyof typeof LIMITS, "length" | "tokens" | "keywords" | "depth">;

const UNITS: Record<Limit, string> = {
  steps: "interpreted commands",
  nesting: "levels of nesting",
  recursion: "nested function calls",
  states: "possible working directories and shell states",
  words: "expanded words",
  characters: "characters of expansion",
  scripts: "characters of nested scripts",
  names: "variable names",
  effects: "commands and files",
  globs: "globs",
};

export class LimitReached extends Error {
  constructor(limit: Limit) {
    super(`the command passes the limit of ${String(LIMITS[limit]).replace(/\B(?=(\d{3})+$)/g, ",")} ${UNITS[limit]}`);
  }
}

/** What handling one element of a list costs, in characters. */
const ELEMENT_COST = 8;

/** Counts work, so that a busy machine gives the same answer as an idle one. */
export class Budget {
  private steps = 0;
  private words = 0;
  private characters = 0;
  private scripts = 0;
  private effects = 0;
  private globs = 0;
  private depth = 0;

  step(): void {
    if (++this.steps > LIMITS.steps) throw new LimitReached("steps");
  }

  spendEffect(): void {
    if (++this.effects > LIMITS.effects) throw new LimitReached("effects");
  }

  spendGlob(): void {
    if (++this.globs > LIMITS.globs) throw new LimitReached("globs");
  }

  spendWords(count: number): void {
    if (this.words + count > LIMITS.words) throw new LimitReached("words");
    this.words += count;
  }

  spendCharacters(count: number): void {
    this.characters += count;
    if (this.characters > LIMITS.characters) throw new LimitReached("characters");
  }

  spendElements(count: number): void {
    this.spendCharacters(count * ELEMENT_COST);
  }

  spendScript(length: number): void {
    this.scripts += length;
    if (this.scripts > LIMITS.scripts) throw new LimitReached("scripts");
  }

  enter(): void {
    if (++this.depth > LIMITS.nesting) throw new LimitReached("nesting");
  }

  leave(): void {
    this.depth--;
  }

  /** Starts again at the top level after a limit was passed. False if no work is left to go on with. */
  recover(): boolean {
    this.depth = 0;
    this.steps += 100;
    return this.steps < LIMITS.steps && this.characters < LIMITS.characters && this.effects < LIMITS.effects;
  }

  /** So much is spent that loops should give up precision to finish sooner. */
  get runningLow(): boolean {
    return this.steps > LIMITS.steps / 10;
  }
}
