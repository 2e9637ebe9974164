/** The longest text that is parsed, in UTF-16 units. */
export const MAX_SOURCE_LENGTH: number = 1024 * 1024;

/** How deep compound commands, substitutions and expansions may nest. */
export const MAX_NESTING = 100;

/** How many commands, words, parts of words and operators one text may have. Text that is read twice counts too. */
export const MAX_TOKENS = 100_000;

/** How many keywords and brackets of compound commands one text may have. This bounds tree-sitter's work. */
export const MAX_KEYWORDS = 10_000;

const CHARACTERS_PER_TOKEN = 64;
const PIECES_PER_TOKEN = 4;

/** Unwinds to the outermost list, which turns it into an `unparsed` node. */
export class LimitError extends Error {}

/** Counts the work of one parse, so that the result does not depend on the clock. */
export class Budget {
  depth = 0;
  private tokens = 0;
  private keywords = 0;

  spendTokens(count: number): void {
    this.tokens += count;
    if (this.tokens > MAX_TOKENS) throw new LimitError(`the text passes the limit of ${MAX_TOKENS} tokens`);
  }

  spendRereading(length: number): void {
    this.spendTokens(length / CHARACTERS_PER_TOKEN);
  }

  /** An escape or the like, which makes no node but is more work than a plain character. */
  spendPieces(count: number): void {
    this.spendTokens(count / PIECES_PER_TOKEN);
  }

  spendKeyword(): void {
    if (++this.keywords > MAX_KEYWORDS) throw new LimitError(`the text passes the limit of ${MAX_KEYWORDS} keywords`);
  }

  descend(): void {
    if (++this.depth > MAX_NESTING) throw new LimitError(`the text passes the limit of ${MAX_NESTING} nesting levels`);
  }

  ascend(): void {
    this.depth--;
  }
}
