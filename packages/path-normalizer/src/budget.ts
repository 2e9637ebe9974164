/** How many entries one normalizer looks at, over all of its walks and globs. */
export const WALK_LIMIT = 250_000;

/** What other work counts for, in entries, so that no shape of tree or pattern is much slower than another. */
export const COST = {
  folder: 3,
  lookup: 3,
  git: 2000,
  matchStep: 0.002,
  again: 0.33,
  /** The share that is left of each cost in a walk that looks only for some names. */
  sifted: 0.15,
} as const;

/** What one entry counts for in a folder with this path. Long paths count more, to bound memory. */
export function entryCost(folder: string): number {
  return 1 + (folder.length >> 8);
}

/** The most steps that an expression can backtrack through: the ways to place all its wildcards but one. */
export function backtrackingSteps(wildcards: number, length: number): number {
  let ways = 1;
  for (let placed = 1; placed < wildcards; placed++) ways *= (length + placed) / placed;
  return ways;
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
