import type { FileEffect, PathSet, Probe, TreeFilter } from "../effects.ts";
import {
  asGlob,
  baseName,
  contains,
  escapeGlob,
  fixedRoot,
  type Glob,
  globOrPath,
  joinPath,
  normalize,
  parentOf,
  trimSlashes,
  UNKNOWN_PATHS,
  unescapeGlob,
  wildcardIndex,
} from "../paths.ts";
import type { Span } from "../syntax/tree.ts";
import { matches } from "./expand/pattern.ts";
import type { Budget } from "./limits.ts";

interface Alias {
  /** Resolved. */
  parent: string;
  name: string;
  target: PathSet;
  /** The command that made it, whose own effects do not pass through it. */
  maker: Span;
  /** `climb`: the old name of a moved folder, which only matters to paths that leave it through `..`. */
  kind: "link" | "copy" | "climb";
}

const MAX_HOPS = 16;
const LONGEST_PATH = 4096;
/** What a look at the disk and a listing cost, in characters. */
const LOOKUP_COST = 500;
const LISTING_COST = 20_000;

/** The real disk, overlaid with what the text may have done to it on any branch so far. */
export class Disk {
  /** Advances with each removal. */
  clock = 0;
  /** Something has run that may write, so the disk may no longer be as the probe sees it. */
  mayHaveChanged = false;
  /** The files and folders that the text fills from another machine. */
  readonly downloads: Map<string, PathSet> = new Map();
  /** Text from another machine has gone into a pipe or a variable, so any unknown text may be that. */
  hasDownloadedText = false;
  /** Sets whose names are printed in full or after `./`. */
  readonly prefixed: WeakSet<PathSet> = new WeakSet();
  /** The programs of the Python environments that the text activates. */
  readonly activatedPrograms: Set<string> = new Set();
  private readonly probe: Probe | undefined;
  private readonly budget: Budget;
  private readonly aliases = new Map<string, Alias>();
  private readonly aliasNames = new Set<string>();
  private readonly removals = new Map<string, { paths: PathSet; at: number; roots?: string[] }>();
  /** The paths written: whether a file may be there now, and whether new names may lie below. */
  private readonly written = new Map<string, { file: boolean; deep: boolean }>();
  /** The shell's own globs and their matches. Writing to those makes no new names, and they are listed only once. */
  private readonly expanded = new Map<PathSet, { names?: readonly string[] | undefined }>();
  private readonly listings = new Map<string, readonly string[] | undefined>();

  constructor(probe: Probe | undefined, budget: Budget) {
    this.probe = probe;
    this.budget = budget;
  }

  /** Grows with the first change, and when a link, a removal or a download is new. */
  get version(): number {
    return (
      this.aliases.size +
      this.removals.size +
      this.downloads.size +
      this.activatedPrograms.size +
      Number(this.mayHaveChanged) +
      Number(this.hasDownloadedText)
    );
  }

  get hasWrites(): boolean {
    return this.written.size > 0;
  }

  get aliasCount(): number {
    return this.aliases.size;
  }

  resolve(path: string): string {
    this.budget.spendCharacters(LOOKUP_COST + path.length * 8);
    return this.probe && path.length <= LONGEST_PATH ? this.probe.resolve(path) : normalize(path);
  }

  kind(path: string): ReturnType<Probe["kind"]> {
    this.budget.spendCharacters(LOOKUP_COST + path.length * 8);
    return path.length <= LONGEST_PATH ? this.probe?.kind(path) : undefined;
  }

  noteGlob(glob: PathSet): void {
    this.expanded.set(glob, {});
  }

  noteWrite({ target, source, removes, folder }: FileEffect): void {
    this.mayHaveChanged = true;
    if (!source && (removes || this.expanded.has(target))) return;
    const path = normalize(fixedRoot(target) ?? "/");
    const old = this.written.get(path);
    const file = old?.file === true || (target.kind === "path" && !folder);
    this.written.set(path, { file, deep: old?.deep === true || target.kind !== "path" || source !== undefined });
  }

  wasWritten(path: string): boolean {
    return this.written.has(normalize(path));
  }

  wasWrittenAsFile(path: string): boolean {
    return this.written.get(normalize(path))?.file === true;
  }

  remove(paths: PathSet): void {
    this.removals.set(JSON.stringify(paths), { paths, at: ++this.clock });
  }

  link(path: string, target: PathSet, maker: Span, kind: Alias["kind"]): void {
    const trimmed = trimSlashes(path);
    const name = baseName(trimmed);
    this.aliasNames.add(name);
    const alias = { parent: this.resolve(parentOf(trimmed)), name, target, maker, kind };
    this.aliases.set(JSON.stringify(alias), alias);
  }

  /** The links that are `from` or that the text made below it, as the rests of their paths, if `to` is in another folder. */
  linksDisplaced(from: string, to: string): string[] {
    const trimmed = trimSlashes(from);
    const parent = this.resolve(parentOf(trimmed));
    if (parent === this.resolve(parentOf(to))) return [];
    const entry = joinPath(parent, baseName(trimmed));
    this.budget.spendElements(this.aliases.size * 4);
    const made = [...this.aliases.values()].flatMap(({ kind, parent, name }) =>
      kind === "link" ? joinPath(parent, name) : [],
    );
    const onDisk = !/^\.\.?$/.test(baseName(trimmed)) && this.resolve(trimmed) !== entry ? [entry] : [];
    return [...made, ...onDisk].filter((link) => contains(entry, link)).map((link) => link.slice(entry.length));
  }

  /** A test of whether the set, or a folder in it, may hold a resolved path. */
  memberTest(paths: PathSet): (path: string) => boolean {
    const root = fixedRoot(paths);
    if (root === undefined) return () => true;
    const place = this.resolve(root);
    const start = paths.kind === "tree" ? paths.root : paths;
    return (path) => contains(place, path) && this.reaches(start, path.slice(place.length));
  }

  /** The written paths that the set may hold and that match `odd`. */
  writtenAmong(paths: PathSet, odd: RegExp): string[] {
    this.budget.spendElements(this.written.size);
    const found = [...this.written.keys()].filter((path) => odd.test(path));
    if (found.length === 0) return [];
    const holds = this.memberTest(paths);
    return found.filter((path) => holds(this.resolve(path)));
  }

  /** Whether the path, or a folder above it, may have been removed after the clock showed `since`. */
  mayBeRemoved(path: string, since: number): boolean {
    if (this.clock <= since) return false;
    const spellings = [normalize(path), this.resolve(path)];
    this.budget.spendElements(this.removals.size * 2);
    for (const removal of this.removals.values()) {
      const { paths, at } = removal;
      if (at <= since) continue;
      const root = fixedRoot(paths);
      if (root === undefined) return true;
      removal.roots ??= [normalize(root), this.resolve(root)];
      for (const place of removal.roots) {
        const below = spellings.filter((spelling) => contains(place, spelling));
        if (below.some((spelling) => this.reaches(paths, spelling.slice(place.length)))) return true;
      }
    }
    return false;
  }

  /** Whether a set may hold what lies at `rest` below its fixed root, or a folder above that. */
  private reaches(paths: PathSet, rest: string): boolean {
    if (paths.kind === "tree") return paths.filter.only !== "files" && this.reaches(paths.root, rest);
    if (paths.kind !== "glob" || paths.globstar || paths.nocase) return true;
    const first = paths.pattern.split("/").find((name) => wildcardIndex(name) >= 0);
    if (first === undefined || paths.pattern.includes("/..")) return true;
    const name = rest.split("/").find(Boolean);
    return name !== undefined && matches(this.budget, first, name) !== false;
  }

  /** The names that a glob may match by now, or undefined if they cannot be listed. */
  glob(glob: Glob): readonly string[] | undefined {
    const memory = this.expanded.get(glob) ?? {};
    if (!("names" in memory)) memory.names = this.list(glob);
    return memory.names;
  }

  /** What a walk finds on the real disk that matches `odd`. */
  find(folder: string, filter: TreeFilter, odd: RegExp): readonly string[] | undefined {
    const key = JSON.stringify([folder, filter, odd.source]);
    if (!this.listings.has(key)) {
      this.budget.spendCharacters(LISTING_COST);
      this.listings.set(key, this.probe?.find?.(folder, filter, odd));
    }
    return this.listings.get(key);
  }

  private list(glob: Glob): readonly string[] | undefined {
    if (!this.probe || this.aliasesOfSet(glob).length > 0) return undefined;
    const key = JSON.stringify(glob);
    if (!this.listings.has(key)) {
      this.budget.spendCharacters(LISTING_COST);
      this.listings.set(key, this.probe.glob(glob));
    }
    const found = this.listings.get(key);
    if (!found || this.written.size === 0) return found;
    if (glob.globstar || glob.nocase)
      return this.writtenAmong(glob, /^/).length > 0 || this.writtenAbove(glob) ? undefined : found;
    const pattern = normalize(glob.pattern).split("/");
    const fits = (name: string, index: number): boolean => matches(this.budget, pattern[index] ?? "", name) !== false;
    const made = new Set(found);
    this.budget.spendElements(found.length);
    for (const [path, { deep }] of this.written) {
      const names = path === "/" ? [""] : path.split("/", pattern.length);
      if (!names.every(fits) || (names.length < pattern.length && !deep)) continue;
      if (names.length < pattern.length || /\/\.\.?\//.test(glob.pattern)) return undefined;
      made.add(names.join("/") + (glob.pattern.endsWith("/") ? "/" : ""));
    }
    return [...made];
  }

  private writtenAbove(glob: Glob): boolean {
    const root = normalize(fixedRoot(glob) ?? "/");
    return [...this.written].some(([path, { deep }]) => deep && contains(path, root));
  }

  /** The other files that an effect reaches through what the text has linked, moved or copied. */
  aliasesOf(effect: FileEffect): readonly PathSet[] {
    if (this.aliases.size === 0) return [];
    const made = ({ maker }: Alias): boolean => maker.start <= effect.span.start && effect.span.end <= maker.end;
    const usable = (alias: Alias, rest: string): boolean => !made(alias) && !(effect.removes && rest === "");
    return this.aliasesOfSet(effect.target, usable);
  }

  aliasesOfSet(paths: PathSet, usable: (alias: Alias, rest: string) => boolean = () => true, hops = 0): PathSet[] {
    if (this.aliases.size === 0 || paths.kind === "unknown") return [];
    if (hops > MAX_HOPS) return [UNKNOWN_PATHS];
    if (paths.kind === "tree") {
      const roots = [...this.aliasesOfSet(paths.root, usable, hops), ...this.linksBelow(paths, usable)];
      return roots.map((root) => (root.kind === "unknown" ? root : { ...paths, root }));
    }
    const found: PathSet[] = [];
    const names = (paths.kind === "path" ? escapeGlob(paths.path) : paths.pattern).split("/");
    for (const [index, name] of names.entries()) {
      if (wildcardIndex(name) < 0 && !this.aliasNames.has(unescapeGlob(name))) continue;
      this.budget.spendElements(this.aliases.size + names.length);
      const parent = names.slice(0, index).join("/") || "/";
      const rest = ["", ...names.slice(index + 1)].join("/");
      for (const alias of this.aliases.values()) {
        if (alias.kind === "climb" && !/\/\.\.(?:\/|$)/.test(rest)) continue;
        if (!usable(alias, rest) || matches(this.budget, name, alias.name) === false) continue;
        if (!this.mayBe(parent, alias.parent, name === "**")) continue;
        const next = extend(alias.target, name === "**" ? `/**${rest}` : rest, paths);
        if (alias.kind === "copy" && rest !== "" && this.passesDisplacedLink(alias, next)) found.push(UNKNOWN_PATHS);
        // Passing one alias twice with as much of the path left is a loop.
        const onward = (other: Alias, left: string): boolean =>
          usable(other, left) && (other !== alias || left.length < rest.length);
        found.push(next, ...this.aliasesOfSet(next, onward, hops + 1));
      }
    }
    return found;
  }

  /** A link that leads out of a folder leads elsewhere once that folder has another parent. */
  private passesDisplacedLink({ target, parent }: Alias, inside: PathSet): boolean {
    if (target.kind !== "path" || this.resolve(parentOf(trimSlashes(target.path))) === parent) return false;
    const folder = this.resolve(target.path);
    const paths =
      inside.kind === "path" ? [inside.path] : inside.kind === "glob" ? (this.probe?.glob(inside) ?? []) : [];
    return paths.some(
      (path) => contains(normalize(target.path), normalize(path)) && !contains(folder, this.resolve(path)),
    );
  }

  private mayBe(pattern: string, folder: string, orAbove: boolean): boolean {
    const root = this.resolve(fixedRoot({ kind: "glob", pattern }) ?? "/");
    return orAbove || wildcardIndex(pattern) >= 0 ? contains(root, folder) : root === folder;
  }

  private linksBelow(
    tree: Extract<PathSet, { kind: "tree" }>,
    usable: (alias: Alias, rest: string) => boolean,
  ): PathSet[] {
    const root = fixedRoot(tree);
    if (root === undefined || (tree.filter.links ?? "skip") === "skip") return [];
    const folder = this.resolve(root);
    this.budget.spendElements(this.aliases.size * 8);
    const below = [...this.aliases.values()].filter(
      (alias) => alias.kind !== "climb" && usable(alias, "") && contains(folder, alias.parent),
    );
    return below.map(({ target }) => target);
  }
}

/** The set with a glob's remaining components added. */
function extend(target: PathSet, rest: string, like: PathSet): PathSet {
  if (rest === "") return target;
  const glob = asGlob(target);
  if (!glob) return UNKNOWN_PATHS;
  return globOrPath({ ...(like.kind === "glob" ? like : {}), ...glob, pattern: glob.pattern + rest });
}
