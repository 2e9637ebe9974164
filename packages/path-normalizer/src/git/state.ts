import type { Context } from "../context.ts";
import { workingTreeOf } from "../repository.ts";
import { below, parentOf } from "../syntax.ts";
import { type Listing, listFiles } from "./list.ts";

/** Where git is asked about a resolved path, and the pathspec that names it there. */
function placeOf(path: string, context: Context): { folder: string; pathspecs: string[] } | undefined {
  const { syntax } = context;
  const folder = workingTreeOf(parentOf(path, syntax), context);
  const rest = folder === undefined ? undefined : below(folder, path, syntax);
  return folder && rest ? { folder, pathspecs: [`:(literal)${syntax.withSlashes(rest)}`] } : undefined;
}

const holdsAny = (listing: Listing): boolean | undefined => (Array.isArray(listing) ? listing.length > 0 : undefined);

export function isTracked(path: string, context: Context): boolean | undefined {
  const place = placeOf(path, context);
  if (!place) return undefined;
  // The index may spell a name in another case than the disk does.
  const pathspecs = place.pathspecs.map((spec) => spec.replace("literal", "literal,icase"));
  return holdsAny(listFiles("tracked", { ...place, pathspecs, files: [] }, context.git));
}

/** All that is there is in the index, and is the same on the disk. */
export function canRestore(path: string, context: Context): boolean | undefined {
  const place = placeOf(path, context);
  if (!place) return false;
  const options = ["-z", "-v", "--stage", "--modified", "--others"];
  const result = context.git.compare(place.folder, ["ls-files", ...options, "--", ...place.pathspecs]);
  if (result?.status !== 0) return undefined;
  // Only `H` is a file that git watches and finds unchanged. A submodule's contents are in another repository.
  const entries = result.stdout.split("\0").slice(0, -1);
  return entries.length > 0 && entries.every((entry) => /^H (?!160000)/.test(entry));
}
