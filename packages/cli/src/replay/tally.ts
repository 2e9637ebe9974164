export interface Counted<T> {
  item: T;
  count: number;
}

/**
 * Counts items by key in bounded memory. When it is full, the rarer half is forgotten: frequent items survive, and
 * their counts are then lower bounds.
 */
export class Tally<T> {
  /** Everything that was added, forgotten or not. */
  total = 0;
  /** Nothing has been forgotten. */
  complete = true;
  #entries = new Map<string, Counted<T>>();
  readonly #capacity: number;

  constructor(capacity = 4000) {
    this.#capacity = capacity;
  }

  /** Returns the key's count. */
  add(key: string, item: T): number {
    this.total++;
    const known = this.#entries.get(key);
    if (known) return ++known.count;
    if (this.#entries.size >= this.#capacity) {
      // Among equals the newer stay, so that an item that starts late can still build up its count.
      const ranked = [...this.#entries].sort(([, a], [, b]) => a.count - b.count);
      this.#entries = new Map(ranked.slice(Math.ceil(this.#capacity / 2)));
      this.complete = false;
    }
    // A slice of a string keeps the whole string alive, and a copy does not.
    this.#entries.set(structuredClone(key), { item: structuredClone(item), count: 1 });
    return 1;
  }

  /** Most frequent first. */
  ranked(): Counted<T>[] {
    return [...this.#entries.values()].sort((a, b) => b.count - a.count);
  }
}
