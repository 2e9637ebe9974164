import type { Context } from "../context.ts";
import { gitPlaces } from "../repository.ts";
import { listFiles } from "./list.ts";
import { type IndexNames, treeOf } from "./names.ts";
import type { GitRun } from "./run.ts";

/** Past this, looking through them all costs more than asking git about a few. A split or sparse index hides its size. */
const MOST_NAMES = 20_000;

/** The index that each git was last asked about. */
const lastAsked = new WeakMap<GitRun, { bytes: Buffer; found: IndexNames | undefined }>();

/**
 * All tracked files of a working tree, or undefined if they are many or git does not say. The index alone decides which
 * they are, so git is asked again only once its bytes differ.
 */
export function indexNames(root: string, context: Context): IndexNames | undefined {
  if (!context.indexes.has(root)) context.indexes.set(root, readIndexNames(root, context));
  return context.indexes.get(root);
}

function readIndexNames(root: string, context: Context): IndexNames | undefined {
  const { disk, git, syntax } = context;
  if (!disk.git || git.isPointedElsewhere) return undefined;
  const [entry, own = entry] = gitPlaces(root, context);
  const readIndex = (): Buffer | undefined => (own ? disk.readBytes?.(syntax.normalize("index", own)) : undefined);
  const bytes = readIndex();
  if (!bytes) return undefined;
  const last = lastAsked.get(disk.git);
  if (last?.bytes.equals(bytes)) return last.found;

  const paths = listFiles("tracked", { folder: root, files: [] }, git);
  if (!Array.isArray(paths) || !readIndex()?.equals(bytes)) return undefined;
  const found = paths.length <= MOST_NAMES ? { names: treeOf(paths), count: paths.length } : undefined;
  lastAsked.set(disk.git, { bytes, found });
  return found;
}
