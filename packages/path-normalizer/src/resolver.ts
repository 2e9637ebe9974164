import type { Disk, EntryKind } from "./disk.ts";
import { asPrefix, below, parentOf, type Syntax } from "./syntax.ts";
import type { ResolvedPath } from "./types.ts";

/** Above what any kernel follows for one path (Linux 40, Windows 63), so only a path that cannot be opened stops. */
const MAX_LINKS = 64;
const CLIMBS = /\/\.\.(?:\/|$)/;

/** Where a path has led so far: a place that exists, then the names below it that do not. */
interface Position {
  existing: string;
  missing: string[];
  links: number;
}

/** Follows links as the kernel does, and remembers each lookup. */
export class Resolver {
  readonly #disk: Disk;
  readonly #syntax: Syntax;
  readonly #base: string;
  readonly #paths = new Map<string, ResolvedPath>();
  readonly #kinds = new Map<string, EntryKind | undefined>();
  readonly #targets = new Map<string, string | undefined>();

  constructor(disk: Disk, syntax: Syntax, base: string) {
    this.#disk = disk;
    this.#syntax = syntax;
    this.#base = base;
  }

  resolve(path: string): ResolvedPath {
    let known = this.#paths.get(path);
    if (!known) {
      // Windows drops `..` before it looks at the disk.
      known =
        this.#syntax.flavor === "posix" && CLIMBS.test(path) ? this.#resolveClimbing(path) : this.#resolvePlain(path);
      this.#paths.set(path, known);
    }
    return known;
  }

  resolveEntry(path: string): ResolvedPath {
    const { flavor, separator } = this.#syntax;
    const followed = this.resolve(path);
    // `link/`, `link/.` and `link/..` all go through the link.
    if (/(?:^|\/)\.{0,2}$/.test(this.#syntax.withSlashes(path))) return followed;
    const { spelled } = followed;
    const folder = this.resolve(
      flavor === "posix" ? `${path.slice(0, path.lastIndexOf("/") + 1)}.` : parentOf(spelled, this.#syntax),
    );
    const entry = asPrefix(folder.resolved, this.#syntax) + spelled.slice(spelled.lastIndexOf(separator) + 1);
    return this.entryKind(entry) === "link" ? { spelled, resolved: entry } : followed;
  }

  entryKind(path: string): EntryKind | undefined {
    if (!this.#kinds.has(path)) this.#kinds.set(path, this.#disk.entryKind(path));
    return this.#kinds.get(path);
  }

  /** What a path leads to. A link that is still there after resolving is a loop, and leads to nothing. */
  kind(path: string): Exclude<EntryKind, "link"> | undefined {
    const kind = this.entryKind(this.resolve(path).resolved);
    return kind === "link" ? undefined : kind;
  }

  #resolvePlain(path: string): ResolvedPath {
    const spelled = this.#syntax.normalize(path, this.#base);
    const rest =
      this.#disk.exactNames && this.#syntax.flavor === "posix" ? below(this.#base, spelled, this.#syntax) : undefined;
    if (rest) {
      // Going on from the project's folder takes one lookup for each name, and these also tell each one's kind.
      const at: Position = { existing: this.resolve(this.#base).resolved, missing: [], links: 0 };
      this.#follow(at, rest);
      return { spelled, resolved: this.#pathAt(at) };
    }
    return { spelled, resolved: this.#realPath(spelled) ?? this.#resolveMissing(spelled) };
  }

  #resolveMissing(path: string): string {
    // Usually only the last name is missing: a new file, or a word that is no file at all.
    const parent = parentOf(path, this.#syntax);
    const folder = this.#paths.get(parent)?.resolved ?? this.#realPath(parent);
    if (folder !== undefined && this.entryKind(path) === undefined) {
      return parent === path
        ? path
        : asPrefix(folder, this.#syntax) + path.slice(asPrefix(parent, this.#syntax).length);
    }
    const at: Position = { existing: "", missing: [], links: 0 };
    this.#follow(at, path);
    return this.#pathAt(at);
  }

  #resolveClimbing(path: string): ResolvedPath {
    const at: Position = { existing: "/", missing: [], links: 0 };
    let spelled: { name: string; link: boolean }[] = [];
    for (const name of (path[0] === "/" ? path : `${this.#base}/${path}`).split("/")) {
      if (name === "" || name === ".") continue;
      const links = at.links;
      this.#step(at, name);
      if (name !== "..") spelled.push({ name, link: at.links > links });
      else if (spelled.pop()?.link) {
        // The parent of a link's target has no spelling but its real one.
        const names = this.#pathAt(at).split("/").filter(Boolean);
        spelled = names.map((real) => ({ name: real, link: false }));
      }
    }
    return { spelled: `/${spelled.map(({ name }) => name).join("/")}`, resolved: this.#pathAt(at) };
  }

  #follow(at: Position, target: string): void {
    const syntax = this.#syntax;
    let rest = syntax.flavor === "win32" ? syntax.normalize(target, at.existing || this.#base) : target;
    if (syntax.flavor === "win32" || rest[0] === "/") {
      at.existing = syntax.root(rest);
      rest = rest.slice(at.existing.length);
    }
    for (const name of rest.split(syntax.separator)) if (name !== "" && name !== ".") this.#step(at, name);
  }

  #step(at: Position, name: string): void {
    if (name === "..") {
      // A missing folder may be made before the path is used, so what follows it still counts.
      if (at.missing.pop() === undefined) at.existing = parentOf(at.existing, this.#syntax);
      return;
    }
    const path = asPrefix(at.existing, this.#syntax) + name;
    const kind = at.missing.length === 0 ? this.entryKind(path) : undefined;
    const target = kind === "link" && at.links < MAX_LINKS ? this.#target(path) : undefined;
    if (target !== undefined) {
      at.links++;
      this.#follow(at, target);
    } else if (kind === undefined || kind === "link") at.missing.push(name);
    else at.existing = path;
  }

  #target(link: string): string | undefined {
    if (!this.#targets.has(link)) this.#targets.set(link, this.#disk.readLink(link));
    return this.#targets.get(link);
  }

  #pathAt({ existing, missing }: Position): string {
    const stored = this.#disk.exactNames ? existing : (this.#realPath(existing) ?? existing);
    return missing.length === 0 ? stored : asPrefix(stored, this.#syntax) + missing.join(this.#syntax.separator);
  }

  #realPath(path: string): string | undefined {
    const real = this.#disk.realPath(path);
    return real !== undefined && this.#syntax.flavor === "win32" ? this.#syntax.normalize(real, this.#base) : real;
  }
}
