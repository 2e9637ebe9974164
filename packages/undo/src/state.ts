import { join } from "node:path";
import { hasBase, indexOf, isSettled, openBase, rebase } from "./base.ts";
import { namesIn } from "./git.ts";
import { type Entries, isKept, look } from "./look.ts";
import { childOf, isKeepable, textOf } from "./names.ts";
import { keyOf, readJson, type Store, writeJson } from "./store.ts";
import { indexStamp, trackedButIgnored } from "./tracked.ts";
import type { Entry } from "./types.ts";

/**
 * A whole project at one moment: a base, and what differs from it. Taking a state therefore costs git's look at
 * the disk, and otherwise grows with what has changed, not with the project.
 */
export interface State {
  base?: string | undefined;
  recent: [string, Entry][];
}

interface LastState extends State {
  guardKey: string;
  /** The user's repositories by name, each with the stamp of its index. */
  repositories: [string, string][];
}

const REBASE_FROM_FILES = 200;

function lastFile(store: Store): string {
  return join(store.folder, "last.json");
}

export function lastState(store: Store): LastState | undefined {
  const last = readJson<LastState>(lastFile(store));
  return last && hasBase(store, last.base) ? last : undefined;
}

async function list(store: Store, base: string | undefined, folder: string, args: string[]): Promise<string[]> {
  const tree = join(store.project, textOf(folder));
  const env = { GIT_INDEX_FILE: indexOf(store, base), GIT_WORK_TREE: tree };
  return namesIn(await store.git(["-C", tree, ...args, "-z"], { env })).map((name) => childOf(folder, name));
}

/** Git stops at a nested repository until the index has a file in it. Those that it stops at go to `nested`. */
async function unlisted(store: Store, base: string | undefined, folder: string, nested: string[]): Promise<string[]> {
  let names = await list(store, base, folder, ["ls-files", "--others", "--exclude-standard"]);
  for (const repository of names.filter((name) => name.endsWith("/")).map((name) => name.slice(0, -1))) {
    // A folder can be handed to git only as text.
    if (textOf(repository).includes("\uFFFD")) continue;
    nested.push(repository);
    names = names.concat(await unlisted(store, undefined, repository, nested));
  }
  return names;
}

/** Keeps the project's files as they are now. */
export async function takeState(store: Store): Promise<State> {
  const guardKey = keyOf(store.options.guardKey?.() ?? "");
  const stored = lastState(store);
  const last = stored?.guardKey === guardKey ? stored : undefined;
  let base = last?.base;
  const nested: string[] = [];
  const [changed, others] = await Promise.all([
    base ? list(store, base, "", ["diff-files", "--name-only"]) : [],
    unlisted(store, base, "", nested),
  ]);
  if (others.length > store.limits.projectFiles)
    throw new Error(`the project has more than ${store.limits.projectFiles} files that git does not ignore`);

  const stamps = new Map(last?.repositories);
  const repositories: [string, string][] = [];
  let tracked: string[] = [];
  for (const name of new Set(["", ...stamps.keys(), ...nested])) {
    const stamp = indexStamp(join(store.project, textOf(name)));
    repositories.push([name, stamp]);
    if (stamp && stamp !== stamps.get(name)) tracked = tracked.concat(await trackedButIgnored(store, name));
  }

  const before: Entries = new Map(last?.recent);
  const based = openBase(store, base);
  const names = [...before.keys(), ...changed, ...others, ...tracked.filter((name) => !based.at(name))];
  let recent = await look(
    store,
    names.filter((name) => isKeepable(name) && !store.isOwn(name)),
    { known: (name) => before.get(name), keep: true },
  );
  for (const [name, entry] of recent) if (!entry && !based.at(name)) recent.delete(name);

  const now = Date.now();
  const settled = [...recent].filter(([name, entry]) => (!entry || isKept(entry)) && isSettled(name, entry, now));
  const entersNested = nested.some((folder) => settled.some(([name]) => name.startsWith(`${folder}/`)));
  if (settled.length >= REBASE_FROM_FILES || entersNested) {
    // A file that changes under git's hands can fail this. The state is whole without it.
    ({ base, recent } = await rebase(store, base, recent).catch(() => ({ base, recent })));
  }
  const state = { base, recent: [...recent] };
  writeJson(lastFile(store), { ...state, guardKey, repositories });
  return state;
}

/** What stands at a name in a state. */
export function reader(store: Store, state: State): (name: string) => Entry {
  const recent = new Map(state.recent);
  const base = openBase(store, state.base);
  return (name) => (recent.has(name) ? (recent.get(name) ?? null) : base.at(name));
}

/** Every name at which two states can differ. */
export function namesBetween(store: Store, one: State, other: State): string[] {
  const recent = [...one.recent, ...other.recent].map(([name]) => name);
  if (one.base === other.base) return recent;
  const old = openBase(store, one.base).all();
  for (const [name, entry] of openBase(store, other.base).all()) {
    if (JSON.stringify(old.get(name)) !== JSON.stringify(entry)) recent.push(name);
    old.delete(name);
  }
  return [...recent, ...old.keys()];
}
