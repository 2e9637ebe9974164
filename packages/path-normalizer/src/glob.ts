import { COST, entryCost } from "./budget.ts";
import type { Context } from "./context.ts";
import type { DiskEntry } from "./disk.ts";
import { listFolder } from "./list-folder.ts";
import { type NamePattern, namePattern } from "./match.ts";
import { asPrefix } from "./syntax.ts";
import type { GlobOptions } from "./types.ts";

/** A folder that the pattern has reached. `spelled` is empty or ends in a slash. */
interface Place {
  spelled: string;
  resolved: string;
}

interface Segment extends NamePattern {
  /** `**`, with `globstar` set. */
  deep: boolean;
}

/** The sorted matches, as bash 5.2 expands the pattern with `extglob` set, or undefined past the limit. */
export function expandGlob(pattern: string, options: GlobOptions, context: Context): string[] | undefined {
  const segments = parseSegments(pattern, options, context);
  const firstWild = segments.findIndex(({ literal }) => literal === undefined);
  const fixed = segments.splice(0, firstWild < 0 ? segments.length - 1 : firstWild);
  const start = fixed.map(({ literal }) => `${literal}/`).join("");
  if (context.resolver.kind(start) !== "folder") return [];

  const foldersOnly = segments.at(-1)?.literal === "";
  const steps = segments
    .filter(({ literal }) => literal !== "")
    .filter(({ deep }, index, all) => !(deep && all[index + 1]?.deep));
  const last = foldersOnly ? undefined : steps.pop();
  let places: Place[] = [{ spelled: start, resolved: context.resolver.resolve(start).resolved }];
  for (const step of steps) {
    if (places.length === 0) break;
    places = step.deep ? foldersBelow(places, options, context) : enter(places, step, context);
  }

  let matches: string[];
  if (!last) matches = places.map(({ spelled }) => spelled);
  else if (last.deep) matches = everythingBelow(places, segments.length === 1, options, context);
  else matches = select(places, last, context).map(({ place, entry }) => place.spelled + entry.name);
  return context.budget.exhausted ? undefined : [...new Set(matches)].filter(Boolean).sort();
}

function parseSegments(
  pattern: string,
  { globstar = false, nocase, dotglob }: GlobOptions,
  { budget }: Context,
): Segment[] {
  // An escaped slash is still a separator.
  const texts = pattern.replace(/\\(.)/gs, (pair, character) => (character === "/" ? "/" : pair)).split("/");
  return texts.map((text) => {
    const name = namePattern(text, { extglob: true, nocase, hideDots: !dotglob }, budget);
    return { ...name, deep: globstar && text === "**" };
  });
}

function list(place: Place, context: Context): readonly DiskEntry[] {
  const { entries, cost } = listFolder(place.resolved, place.spelled, context);
  return context.budget.spend(entries.length * cost) ? entries : [];
}

/** A name with no wildcard is looked up, not listed: it may be `..`, or be in a folder that cannot be read. */
function lookUp(place: Place, name: string, { resolver, syntax, budget }: Context): DiskEntry[] {
  if (!budget.spend(COST.lookup + entryCost(place.spelled))) return [];
  const kind = name === "." || name === ".." ? "link" : resolver.entryKind(asPrefix(place.resolved, syntax) + name);
  return kind ? [{ name, isDirectory: () => kind === "folder", isSymbolicLink: () => kind === "link" }] : [];
}

function select(
  places: readonly Place[],
  { matches, literal }: Segment,
  context: Context,
): { place: Place; entry: DiskEntry }[] {
  return places.flatMap((place) => {
    const entries =
      literal === undefined
        ? list(place, context).filter(({ name }) => matches(name))
        : lookUp(place, literal, context);
    return entries.map((entry) => ({ place, entry }));
  });
}

function enter(places: readonly Place[], segment: Segment, context: Context): Place[] {
  return select(places, segment, context).flatMap(({ place, entry }) => folderAt(place, entry, context) ?? []);
}

function folderAt(place: Place, entry: DiskEntry, { resolver, syntax, budget }: Context): Place | undefined {
  const spelled = `${place.spelled}${entry.name}/`;
  const path = asPrefix(place.resolved, syntax) + entry.name;
  if (entry.isDirectory()) return { spelled, resolved: path };
  if (!entry.isSymbolicLink() || !budget.spend(COST.lookup) || resolver.kind(path) !== "folder") return undefined;
  return { spelled, resolved: resolver.resolve(path).resolved };
}

/** Calls `visit` for all that `**` reaches. It reaches links, but does not go on through them. */
function descend(
  places: readonly Place[],
  { dotglob }: GlobOptions,
  context: Context,
  visit: (place: Place, entry: DiskEntry) => void,
): void {
  const pending = [...places];
  for (let place = pending.pop(); place; place = pending.pop()) {
    for (const entry of list(place, context)) {
      if (!dotglob && entry.name[0] === ".") continue;
      visit(place, entry);
      const folder = entry.isDirectory() && folderAt(place, entry, context);
      if (folder) pending.push(folder);
    }
  }
}

function foldersBelow(places: readonly Place[], options: GlobOptions, context: Context): Place[] {
  const found = new Map(places.map((place) => [place.spelled, place]));
  descend(places, options, context, (place, entry) => {
    const folder = folderAt(place, entry, context);
    if (folder) found.set(folder.spelled, folder);
  });
  return [...found.values()];
}

/** A last `**` matches its own folder too, which keeps its slash only if no wildcard led to it. */
function everythingBelow(
  places: readonly Place[],
  keepSlash: boolean,
  options: GlobOptions,
  context: Context,
): string[] {
  const found = places.map(({ spelled }) => (keepSlash ? spelled : spelled.slice(0, -1)));
  descend(places, options, context, (place, entry) => found.push(place.spelled + entry.name));
  return found;
}
