/**
 * A persistent map from slot numbers to the values that are possible there. Setting copies one short path of a
 * trie and merging skips what two tables share, so neither depends on how many entries there are.
 */
export type Table<T> = Node<T> | undefined;

/** `undefined` among them means that the slot may never have been set. */
export type Alternatives<T> = readonly (T | undefined)[];

interface Node<T> {
  readonly children: readonly Table<T>[];
  readonly entry: Alternatives<T>;
}

export const NEVER_SET: Alternatives<never> = [undefined];

// A slot's path is its base-8 digits, lowest first, so a small table is a shallow one.
const BITS = 3;
const MASK = (1 << BITS) - 1;

export function lookUp<T>(table: Table<T>, slot: number): Alternatives<T> {
  let node = table;
  for (let rest = slot; node && rest > 0; rest >>= BITS) node = node.children[rest & MASK];
  return node ? node.entry : NEVER_SET;
}

export function store<T>(table: Table<T>, slot: number, entry: Alternatives<T>): Table<T> {
  if (slot === 0) return { children: table?.children ?? [], entry };
  const children = table ? table.children.slice() : [];
  children[slot & MASK] = store(children[slot & MASK], slot >> BITS, entry);
  return { children, entry: table?.entry ?? NEVER_SET };
}

/** Returns `left` itself if `combine` returned its left entry everywhere. */
export function mergeTables<T>(
  left: Table<T>,
  right: Table<T>,
  combine: (left: Alternatives<T>, right: Alternatives<T>) => Alternatives<T>,
): Table<T> {
  if (left === right) return left;
  const before = left?.entry ?? NEVER_SET;
  const entry = combine(before, right?.entry ?? NEVER_SET);
  let changed = entry !== before;
  const children: Table<T>[] = [];
  const length = Math.max(left?.children.length ?? 0, right?.children.length ?? 0);
  for (let index = 0; index < length; index++) {
    const child = mergeTables(left?.children[index], right?.children[index], combine);
    changed ||= child !== left?.children[index];
    children.push(child);
  }
  return changed ? { children, entry } : left;
}
