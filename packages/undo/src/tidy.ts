import { rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { openBase } from "./base.ts";
import { blobSizes, lines } from "./blobs.ts";
import { isKept } from "./look.ts";
import { openStepFile, openSteps } from "./record.ts";
import { lastState, type State } from "./state.ts";
import { readSteps, removeStep, stepFiles } from "./steps.ts";
import { filesIn, readJson, type Store } from "./store.ts";
import type { Entry } from "./types.ts";

const DAY_MS = 86_400_000;
/** Each call that changes a file adds a pack, and git slows down with their number. */
const MOST_PACKS = 100;

function packFolder(store: Store): string {
  return join(store.folder, "git/objects/pack");
}

function ageOf(file: string): number {
  return Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0);
}

/** Removes what a git that failed or was killed left behind, which on a full disk is the room that was free. */
export function removeLeftovers(store: Store): void {
  const drafts = filesIn(packFolder(store)).filter((file) => !/^pack-\w+\.(?:pack|idx|rev)$/.test(basename(file)));
  const reports = filesIn(join(store.folder, "git")).filter((file) => basename(file).startsWith("fast_import_crash"));
  for (const file of [...drafts, ...reports]) rmSync(file, { force: true });
}

function removeUnusedProjects(store: Store): void {
  for (const folder of filesIn(dirname(store.folder))) {
    const format = join(folder, "format.json");
    if (/^[0-9a-f]{24}$/.test(basename(folder)) && readJson(format) && ageOf(format) > store.limits.days * DAY_MS)
      rmSync(folder, { recursive: true, force: true });
  }
}

function isDue(store: Store): boolean {
  const packs = filesIn(packFolder(store), ".pack");
  return (
    packs.length > MOST_PACKS ||
    filesIn(join(store.folder, "bases"), ".list").length > 4 ||
    stepFiles(store).length > store.limits.steps ||
    ageOf(join(store.folder, "tidied")) > DAY_MS ||
    packs.reduce((sum, pack) => sum + statSync(pack).size, 0) > store.limits.storeBytes
  );
}

/** Removes the bases that no state needs, and returns every entry of the present state and of open steps. */
function entriesInUse(store: Store, oldest: number): Entry[] {
  const open = openSteps(store).filter(({ time }) => time >= oldest);
  const openFiles = new Set(open.map(({ session }) => openStepFile(store, session)));
  for (const file of filesIn(join(store.folder, "sessions"))) if (!openFiles.has(file)) rmSync(file);
  const states: State[] = [lastState(store), ...open.map(({ state }) => state)].flatMap((state) => state ?? []);
  const bases = new Set(states.map(({ base }) => base));
  for (const file of filesIn(join(store.folder, "bases"))) if (!bases.has(basename(file).split(".")[0])) rmSync(file);
  return [
    ...[...bases].flatMap((base) => [...openBase(store, base).all()]),
    ...states.flatMap(({ recent }) => recent),
    ...open.flatMap(({ writtenEntries }) => writtenEntries),
  ].map(([, entry]) => entry);
}

/** Holds the store to its limits, if it is time to. The newest step stays whatever its size. */
export async function tidy(store: Store): Promise<void> {
  if (!isDue(store)) return;
  const { limits } = store;
  const oldest = Date.now() - limits.days * DAY_MS;
  removeLeftovers(store);
  removeUnusedProjects(store);
  const packs = filesIn(packFolder(store));
  const sizes = await blobSizes(store);
  const live = new Set<string>();
  const unheld = (entries: Entry[]): Set<string> =>
    new Set(
      entries.flatMap((entry) => (isKept(entry) && sizes.has(entry.blob) && !live.has(entry.blob) ? entry.blob : [])),
    );
  const sizeOf = (ids: Set<string>): number => [...ids].reduce((sum, id) => sum + (sizes.get(id) ?? 0), 0);

  for (const id of unheld(entriesInUse(store, oldest))) live.add(id);
  let bytes = sizeOf(live);
  for (const [index, step] of readSteps(store).entries()) {
    const ids = unheld(step.changes.flatMap(({ before, after }) => [before, after]));
    bytes += sizeOf(ids);
    // Going well below the limits keeps the next call from tidying again.
    const fits = index === 0 || (bytes <= limits.storeBytes * 0.8 && index < limits.steps * 0.8);
    if (fits && step.time >= oldest) for (const id of ids) live.add(id);
    else removeStep(store, step.id);
  }

  if (live.size < sizes.size || packs.length > MOST_PACKS) {
    const args = ["pack-objects", "--quiet", "--window=0", join(packFolder(store), "pack")];
    const pack = String(await store.git(args, { input: [lines(live)] })).trim();
    // Indexes go first, since git takes one as a promise that its pack is there.
    for (const file of packs.sort((one, other) => Number(other.endsWith(".idx")) - Number(one.endsWith(".idx"))))
      if (!basename(file).includes(pack)) rmSync(file, { force: true });
  }
  writeFileSync(join(store.folder, "tidied"), "");
}
