export { diskWith } from "./assumed-files.ts";
export { WALK_LIMIT } from "./budget.ts";
export type { Disk, DiskEntry, EntryKind } from "./disk.ts";
export { diskKeepingListings } from "./kept-listings.ts";
export {
  getPathPolicyValues,
  type NormalizerOptions,
  normalizePathForComparison,
  PathNormalizer,
} from "./normalizer.ts";
export { olderPiPaths, type PathBase, piPaths } from "./pi-paths.ts";
export type {
  Flavor,
  GitQuestion,
  GlobOptions,
  PathPolicyValues,
  Repository,
  ResolvedPath,
  Sieve,
  WalkEntry,
  WalkFilter,
} from "./types.ts";
