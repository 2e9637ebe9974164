/** How many entries one normalizer looks at, over all of its walks and globs. */
export const WALK_LIMIT = 250_000;

/** What other work counts for, in entries, so that no shape of tree or pattern is much slower than another. */
export const COST = { folder: 3, lookup: 3, git: 3000, matchStep: 0.01, again: 0.33 } as const;

/** What one entry counts for in a folder with this path. Long paths count more, to bound memory. */
export function entryCost(folder: string): number {
  return 1 + (folder.length >> 8);
}

/** The work that is left. It is counted, not timed, so that a busy machine gives the same answer. */
export class Budget {
  #left = WALK_LIMIT;

  /** False once the limit is passed. */
  spend(entries: number): boolean {
    this.#left -= entries;
    return this.#left >= 0;
  }

  get exhausted(): boolean {
    return this.#left < 0;
  }
}
