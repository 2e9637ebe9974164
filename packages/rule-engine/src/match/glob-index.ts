import { type Glob, HOLE, mayMatch } from "./glob.ts";

/** Something with a place in last-match order. */
export interface Ordered {
  order: number;
}

interface Item<T> {
  glob: Glob;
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

/** Globs filed under their literal start or end, so that a lookup meets only those that could match. */
export class GlobIndex<T extends Ordered> {
  readonly #byPrefix: Branch<T> = { items: [] };
  readonly #bySuffix: Branch<T> = { items: [] };

  add(glob: Glob, value: T): void {
    const forward = glob.prefix.length >= glob.suffix.length;
    insert(forward ? this.#byPrefix : this.#bySuffix, 0, { glob, value }, forward);
  }

  /** The latest accepted value whose glob surely matches, or `best` if there is none later than that. */
  last(text: string, best?: T, accept?: (value: T) => boolean): T | undefined {
    const found = lastAlong(this.#byPrefix, text, 0, 1, best, accept);
    return lastAlong(this.#bySuffix, text, text.length - 1, -1, found, accept);
  }

  /** Every value whose glob matches some filling of the text's holes. */
  possible(text: string): T[] {
    const branches = [
      ...reachable(this.#byPrefix, text, 0, 1),
      ...reachable(this.#bySuffix, text, text.length - 1, -1),
    ];
    const values: T[] = [];
    for (const { items } of branches) for (const { glob, value } of items) if (mayMatch(glob, text)) values.push(value);
    return values;
  }
}

/** A leaf grows branches only when it is crowded, so long literals cost no memory. */
function insert<T>(branch: Branch<T>, depth: number, item: Item<T>, forward: boolean): void {
  const key = forward ? item.glob.prefix : item.glob.suffix;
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
