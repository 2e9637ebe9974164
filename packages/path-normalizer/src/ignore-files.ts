import { COST } from "./budget.ts";
import type { Context } from "./context.ts";
import type { DiskEntry } from "./disk.ts";
import { type IgnoreRules, ignoreRules, linesInForce, namesPath } from "./ignore-rules.ts";
import { asPrefix, parentOf } from "./syntax.ts";

/** The ignore files that hold in one folder, strongest first. */
export interface Ignores {
  inRepository: boolean;
  layers: readonly Layer[];
}

interface Layer {
  rank: number;
  lines: readonly string[];
  rules: IgnoreRules;
  /** The way from the ignore file's folder to this one: empty, or with a slash at its end. */
  way: string;
}

const GIT_EXCLUDE = ".git/info/exclude";
/** As in ripgrep and fd, the kind of file counts before its nearness, and a program's own file beats all of these. */
const WEAKEST_FIRST = [GIT_EXCLUDE, ".gitignore", ".ignore"];
const GIT_RANKS = 2;

export const NO_IGNORES: Ignores = { inRepository: false, layers: [] };

/**
 * What a walk's root inherits from the folders above it. For programs that read `.ignore`, a line that names a path,
 * such as `src/secret`, is left out: ripgrep 13 fails to match those when it is given a subfolder, and reads the file.
 */
export function ignoresAbove(root: string, files: readonly string[], context: Context): Ignores {
  const { inRepository, layers } = inheritedBy(root, files, context);
  if (!files.includes(".ignore")) return { inRepository, layers };
  const reliable = layers.map((layer) => {
    const lines = layer.lines.filter((line) => line[0] === "!" || !namesPath(line));
    return { ...layer, lines, rules: ignoreRules(lines, context.budget) };
  });
  return { inRepository, layers: reliable };
}

function inheritedBy(root: string, files: readonly string[], context: Context): Ignores {
  const { syntax, resolver, budget } = context;
  const parent = parentOf(root, syntax);
  if (parent === root || !budget.spend(COST.lookup * (files.length + 1))) return NO_IGNORES;
  const prefix = asPrefix(parent, syntax);
  const has = (name: string): boolean => resolver.entryKind(prefix + name) !== undefined;
  const ignores = withFilesOf(prefix, has, inheritedBy(parent, files, context), files, context);
  return ignoresBelow(ignores, root.slice(prefix.length));
}

/** Adds a folder's own ignore files to those that it inherits. */
export function ignoresIn(
  prefix: string,
  entries: readonly DiskEntry[],
  inherited: Ignores,
  files: readonly string[],
  context: Context,
): Ignores {
  return withFilesOf(prefix, (name) => entries.some((entry) => entry.name === name), inherited, files, context);
}

export function ignoresBelow(ignores: Ignores, name: string): Ignores {
  if (ignores.layers.length === 0) return ignores;
  return { ...ignores, layers: ignores.layers.map((layer) => ({ ...layer, way: `${layer.way}${name}/` })) };
}

/** True if an entry is ignored, false if a `!` line keeps it, and undefined if no line matches. */
export function isIgnored({ layers }: Ignores, name: string, isFolder: boolean): boolean | undefined {
  for (const { rules, way } of layers) {
    const ignored = rules(way + name, isFolder);
    if (ignored !== undefined) return ignored;
  }
  return undefined;
}

function withFilesOf(
  prefix: string,
  has: (name: string) => boolean,
  inherited: Ignores,
  files: readonly string[],
  { disk, syntax, budget }: Context,
): Ignores {
  const startsRepository = files.includes(".gitignore") && has(".git");
  const inRepository = startsRepository || inherited.inRepository;
  const present = files.filter((file) => (inRepository || file !== ".gitignore") && has(file));
  if (startsRepository) present.push(GIT_EXCLUDE);
  if (present.length === 0) return inherited;

  const own = present.map((file): Layer => {
    budget.spend(3 * COST.lookup);
    const lines = linesInForce(
      disk.readText(prefix + file.replaceAll("/", syntax.separator)) ?? "",
      !files.includes(".ignore"),
    );
    const rank = WEAKEST_FIRST.includes(file) ? WEAKEST_FIRST.indexOf(file) : WEAKEST_FIRST.length;
    return { rank, lines, rules: ignoreRules(lines, budget), way: "" };
  });
  // An outer repository's files do not hold inside a nested one.
  const kept = inherited.layers.filter(({ rank }) => !startsRepository || rank >= GIT_RANKS);
  return { inRepository, layers: [...own, ...kept].sort((a, b) => b.rank - a.rank) };
}
