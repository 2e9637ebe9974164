import type { FileEffect, PathSet, Probe } from "../effects.ts";
import type { Span } from "../syntax/tree.ts";
import { matches } from "./expand/pattern.ts";
import type { Budget } from "./limits.ts";
import {
  asGlob,
  baseName,
  contains,
  escapeGlob,
  fixedRoot,
  type Glob,
  globOrPath,
  normalize,
  parentOf,
  UNKNOWN_PATHS,
  unescapeGlob,
  wildcardIndex,
} from "./paths.ts";

interface Alias {
  /** Resolved. */
  parent: string;
  name: string;
  target: PathSet;
  /** The command that made it, whose own effects do not pass through it. */
  maker: Span;
}

const MAX_HOPS = 16;

/** The real disk, overlaid with what the text may have done to it on any branch so far. */
export class Disk {
  /** Advances with each removal. */
  clock = 0;
  private readonly probe: Probe | undefined;
  private readonly budget: Budget;
  private readonly aliases = new Map<string, Alias>();
  private readonly aliasNames = new Set<string>();
  private readonly removals = new Map<string, { paths: PathSet; at: number }>();
  /** The paths written, and whether that may have left something other than a folder there. */
  private readonly written = new Map<string, boolean>();
  private wroteUnnamed = false;

  constructor(probe: Probe | undefined, budget: Budget) {
    this.probe = probe;
    this.budget = budget;
  }

  /** Grows when a link or a removal is new, so that a loop knows to go round again. */
  get version(): number {
    return this.aliases.size + this.removals.size;
  }

  get hasWrites(): boolean {
    return this.written.size > 0 || this.wroteUnnamed;
  }

  get aliasCount(): number {
    return this.aliases.size;
  }

  resolve(path: string): string {
    this.budget.spendCharacters(this.probe ? 1000 : path.length);
    return this.probe ? this.probe.resolve(path) : normalize(path);
  }

  kind(path: string): ReturnType<Probe["kind"]> {
    this.budget.spendCharacters(1000);
    return this.probe?.kind(path);
  }

  noteWrite({ target, source, removes, program }: FileEffect): void {
    if (target.kind === "path") {
      const path = normalize(target.path);
      this.written.set(path, this.written.get(path) === true || (program !== "mkdir" && !removes));
    }
    this.wroteUnnamed ||= source !== undefined || (target.kind !== "path" && !removes);
  }

  wasWrittenAsFile(path: string): boolean {
    return this.written.get(normalize(path)) === true;
  }

  remove(paths: PathSet): void {
    this.removals.set(JSON.stringify(paths), { paths, at: ++this.clock });
  }

  link(path: string, target: PathSet, maker: Span): void {
    const trimmed = path.replace(/(?<=[^/])\/+$/, "");
    const name = baseName(trimmed);
    this.aliasNames.add(name);
    const alias = { parent: this.resolve(parentOf(trimmed)), name, target, maker };
    this.aliases.set(JSON.stringify(alias), alias);
  }

  /** Whether the path, or a folder above it, may have been removed after the clock showed `since`. */
  mayBeRemoved(path: string, since: number): boolean {
    if (this.clock <= since) return false;
    const spellings = [normalize(path), this.resolve(path)];
    for (const { paths, at } of this.removals.values()) {
      if (at <= since) continue;
      const root = fixedRoot(paths);
      if (root === undefined) return true;
      for (const place of [normalize(root), this.resolve(root)]) {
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
    if (!this.probe || this.wroteUnnamed || this.aliasesOfSet(glob).length > 0) return undefined;
    this.budget.spendCharacters(20_000);
    const found = this.probe.glob(glob);
    if (!found || this.written.size === 0) return found;
    if (glob.globstar || glob.nocase) return undefined;
    const pattern = normalize(glob.pattern).split("/");
    const made = new Set<string>();
    for (const path of this.written.keys()) {
      const names = path.split("/").slice(0, pattern.length);
      this.budget.spendCharacters(path.length);
      const fits = (name: string, index: number): boolean => matches(this.budget, pattern[index] ?? "", name) !== false;
      if (names.length === pattern.length && names.every(fits)) made.add(names.join("/"));
    }
    if (made.size > 0 && /\/\.\.?\//.test(glob.pattern)) return undefined;
    return [...new Set([...found, ...[...made].map((path) => (glob.pattern.endsWith("/") ? `${path}/` : path))])];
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
        if (!usable(alias, rest) || matches(this.budget, name, alias.name) === false) continue;
        if (!this.mayBe(parent, alias.parent, name === "**")) continue;
        const next = extend(alias.target, name === "**" ? `/**${rest}` : rest, paths);
        // Passing one alias twice with as much of the path left is a loop.
        const onward = (other: Alias, left: string): boolean =>
          usable(other, left) && (other !== alias || left.length < rest.length);
        found.push(next, ...this.aliasesOfSet(next, onward, hops + 1));
      }
    }
    return found;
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
    const below = [...this.aliases.values()].filter((alias) => usable(alias, "") && contains(folder, alias.parent));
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
