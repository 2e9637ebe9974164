import type { Context } from "../context.ts";
import { gitPlaces } from "../repository.ts";
import { asPrefix } from "../syntax.ts";
import { listFiles } from "./list.ts";
import { type IndexNames, treeOf } from "./names.ts";
import type { GitRun } from "./run.ts";

/** Past this, looking through them all costs more than asking git about a few. A split or sparse index hides its size. */
const MOST_NAMES = 20_000;

/** The index that each git was last asked about. */
const lastAsked = new WeakMap<GitRun, { stamp: string; found: IndexNames | undefined }>();

/**
 * All tracked files of a working tree, or undefined if they are many or git does not say. The index alone decides which
 * they are, so git is asked again only once that file has changed.
 */
export function indexNames(root: string, context: Context): IndexNames | undefined {
  if (!context.indexes.has(root)) context.indexes.set(root, readIndexNames(root, context));
  return context.indexes.get(root);
}

function readIndexNames(root: string, context: Context): IndexNames | undefined {
  const { disk, git, syntax } = context;
  const [entry, own = entry] = gitPlaces(root, context);
  if (!disk.git || own === undefined || git.isPointedElsewhere) return undefined;
  const index = `${asPrefix(own, syntax)}index`;
  const stamp = disk.stamp?.(index);
  if (stamp === undefined) return undefined;
  const last = lastAsked.get(disk.git);
  if (last?.stamp === stamp) return last.found;

  const paths = listFiles("tracked", { folder: root, files: [] }, git);
  if (!Array.isArray(paths) || disk.stamp?.(index) !== stamp) return undefined;
  const found = paths.length <= MOST_NAMES ? { names: treeOf(paths), count: paths.length } : undefined;
  lastAsked.set(disk.git, { stamp, found });
  return found;
}
