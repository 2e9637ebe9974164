import type { Context } from "./context.ts";
import { parentOf } from "./syntax.ts";

/** The nearest `.git` at or above a resolved folder, then the git folder and the common folder that it names. */
export function gitPlaces(folder: string, context: Context): string[] {
  const { disk, resolver, syntax } = context;
  const entry = syntax.normalize(".git", folder);
  const kind = resolver.kind(entry);
  if (kind === undefined) {
    const parent = parentOf(folder, syntax);
    return parent === folder ? [] : gitPlaces(parent, context);
  }
  const named = kind === "file" ? /^gitdir: (.+)/.exec(disk.readText(entry) ?? "")?.[1] : undefined;
  if (named === undefined) return [entry];
  const own = syntax.normalize(named, folder);
  const common = disk.readText(syntax.normalize("commondir", own))?.trim();
  return common ? [entry, own, syntax.normalize(common, own)] : [entry, own];
}
