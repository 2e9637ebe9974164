import { type Glob, HOLE, mayMatch, ONE } from "./glob.ts";

/** Something with a place in last-match order. */
export interface Ordered {
  order: number;
}

interface Item<T> {
  glob: Glob;
  /** The literal text that it is filed under. */
  key: string;
  value: T;
}

interface Branch<T> {
  items: Item<T>[];
  next?: Map<number, Branch<T>>;
}

const HOLE_CODE = HOLE.charCodeAt(0);
/** Bounds the depth of the tries; a longer literal is checked by the glob itself. */
const MAX_KEY = 256;
const MAX_LEAF = 4;
/** Past this many globs under one start or end, the next is filed under a text from its middle, which is slower to find. */
const MAX_SHARED = 8;
/** Filing a glob costs about as much as trying it this often, and a short process makes fewer lookups. */
const SCANS_BEFORE_FILING = 32;

/** Globs filed under their literal start, end or middle, so that a lookup meets only those that could match. */
export class GlobIndex<T extends Ordered> {
  readonly #byPrefix: Branch<T> = { items: [] };
  readonly #bySuffix: Branch<T> = { items: [] };
  readonly #byMiddle: Branch<T> = { items: [] };
  readonly #middleItems: Item<T>[] = [];
  readonly #uses = new Map<string, number>();
  readonly #unfiled: Item<T>[] = [];
  #isEmpty = true;
  #crowding = 0;
  #lookups = 0;

  /** The most globs that share one place, and so are all tried by a lookup that gets there. */
  get crowding(): number {
    this.#fileAll();
    return this.#crowding;
  }

  get isEmpty(): boolean {
    return this.#isEmpty;
  }

  add(glob: Glob, value: T): void {
    this.#isEmpty = false;
    this.#unfiled.push({ glob, key: "", value });
  }

  #fileAll(): void {
    for (const item of this.#unfiled.splice(0)) this.#file(item);
  }

  #file({ glob, value }: Item<T>): void {
    const uses = (key: string): number => this.#uses.get(key) ?? 0;
    const forward = glob.prefix.length >= glob.suffix.length;
    const end = forward ? glob.prefix : glob.suffix;
    const texts = uses(end) < MAX_SHARED ? [] : glob.pieces.flatMap((piece) => piece.split(ONE)).filter(Boolean);
    const key = texts.reduce((rarest, text) => (uses(text) < uses(rarest) ? text : rarest), end);
    this.#uses.set(key, uses(key) + 1);
    this.#crowding = Math.max(this.#crowding, uses(key));
    const item = { glob, key, value };
    if (key === end) insert(forward ? this.#byPrefix : this.#bySuffix, 0, item, forward);
    else {
      insert(this.#byMiddle, 0, item, true);
      this.#middleItems.push(item);
    }
  }

  /** The latest accepted value whose glob surely matches, or `best` if there is none later than that. */
  last(text: string, best?: T, accept?: (value: T) => boolean): T | undefined {
    if (this.#isEmpty) return best;
    if (this.#unfiled.length > 0 && ++this.#lookups > SCANS_BEFORE_FILING) this.#fileAll();
    let found = this.#unfiled.length > 0 ? lastAlong({ items: this.#unfiled }, text, 0, 1, best, accept) : best;
    found = lastAlong(this.#byPrefix, text, 0, 1, found, accept);
    for (let at = 0; at < text.length && this.#middleItems.length > 0; at++)
      found = lastAlong(this.#byMiddle, text, at, 1, found, accept);
    return lastAlong(this.#bySuffix, text, text.length - 1, -1, found, accept);
  }

  /** Every value whose glob matches some filling of the text's holes. */
  possible(text: string): T[] {
    this.#fileAll();
    const branches = [
      ...reachable(this.#byPrefix, text, 0, 1),
      ...reachable(this.#bySuffix, text, text.length - 1, -1),
      { items: this.#middleItems },
    ];
    const values: T[] = [];
    for (const { items } of branches) for (const { glob, value } of items) if (mayMatch(glob, text)) values.push(value);
    return values;
  }
}

/** A leaf grows branches only when it is crowded, so long literals cost no memory. */
function insert<T>(branch: Branch<T>, depth: number, item: Item<T>, forward: boolean): void {
  const { key } = item;
  if (branch.next && depth < key.length) {
    const code = key.charCodeAt(forward ? depth : key.length - 1 - depth);
    const child = branch.next.get(code) ?? { items: [] };
    branch.next.set(code, child);
    insert(child, depth + 1, item, forward);
    return;
  }
  branch.items.push(item);
  if (branch.next || branch.items.length <= MAX_LEAF || depth >= MAX_KEY) return;
  branch.next = new Map();
  for (const crowded of branch.items.splice(0)) insert(branch, depth, crowded, forward);
}

function lastAlong<T extends Ordered>(
  root: Branch<T>,
  text: string,
  start: number,
  step: number,
  earlier: T | undefined,
  accept: ((value: T) => boolean) | undefined,
): T | undefined {
  let best = earlier;
  let branch: Branch<T> | undefined = root;
  for (let at = start; branch; at += step) {
    for (let i = branch.items.length - 1; i >= 0; i--) {
      const item = branch.items[i];
      if (!item || (best && item.value.order <= best.order)) continue;
      // A middle text is looked for at every place in the text, so the whole glob is tried only where it stands.
      if (start > 0 && step > 0 && !text.startsWith(item.key, start)) continue;
      if (item.glob.matches(text) && (!accept || accept(item.value))) best = item.value;
    }
    branch = at >= 0 && at < text.length ? branch.next?.get(text.charCodeAt(at)) : undefined;
  }
  return best;
}

/** The branches along the known text and, from a hole on, all below. */
function reachable<T>(root: Branch<T>, text: string, start: number, step: number): Branch<T>[] {
  const along: Branch<T>[] = [];
  let branch: Branch<T> | undefined = root;
  for (let at = start; branch; at += step) {
    if (text.charCodeAt(at) === HOLE_CODE) {
      const below = [branch];
      for (const { next } of below) if (next) below.push(...next.values());
      return along.concat(below);
    }
    along.push(branch);
    branch = branch.next?.get(text.charCodeAt(at));
  }
  return along;
}
