import type { Budget } from "./budget.ts";
import type { Disk, DiskEntry } from "./disk.ts";
import type { Git } from "./git/git.ts";
import type { Resolver } from "./resolver.ts";
import type { Syntax } from "./syntax.ts";

/** What the globs and walks of one normalizer share. */
export interface Context {
  disk: Disk;
  syntax: Syntax;
  resolver: Resolver;
  budget: Budget;
  /** The folders listed so far, by resolved path. */
  listings: Map<string, readonly DiskEntry[]>;
  git: Git;
}
