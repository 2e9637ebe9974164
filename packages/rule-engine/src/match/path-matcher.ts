import type { AskFolding, Folding, PolicyPaths, Rule } from "../types.ts";
import { foldName, hasOtherForms } from "./folding.ts";
import { compileGlob, STAR } from "./glob.ts";
import { GlobIndex } from "./glob-index.ts";
import {
  fold,
  isAbsolute,
  type PathPattern,
  readPathPattern,
  withOptionalFolders,
  withoutFinalSlash,
} from "./path-pattern.ts";

type Resolve = (path: string) => string;

export interface PathLookup {
  folder?: boolean;
  resolve?: Resolve;
  folds?: AskFolding | undefined;
}

interface Entry {
  order: number;
  rule: Rule;
  except: PathMatcher | undefined;
  anchor: { folder: string; rest: string } | undefined;
}

/** Compiling the rules a second time pays only after this many. */
const LOOKUPS_BEFORE_FOLDING = 32;

/** Finds the last of some rules that matches a path. */
export class PathMatcher {
  readonly #paths: PolicyPaths;
  readonly #rules: readonly Rule[];
  readonly #folding: Folding | undefined;
  /** The same rules for disks that fold names, compiled at their first use. */
  readonly #folded: Partial<Record<Folding, PathMatcher>> = {};
  readonly #anywhere = new GlobIndex<Entry>();
  readonly #inProject = new GlobIndex<Entry>();
  /** Absolute patterns by what follows their folder, which is resolved only for a path that ends that way. */
  readonly #byEnding = new GlobIndex<Entry>();
  /** Absolute patterns that end in a wildcard: any path could be in their resolved folder. */
  readonly #openEnded: Entry[] = [];
  readonly #linked = new WeakMap<Resolve, GlobIndex<Entry>>();
  #lookups = 0;

  constructor(rules: readonly Rule[], paths: PolicyPaths, folding?: Folding) {
    this.#paths = paths;
    this.#rules = rules;
    this.#folding = folding;
    for (const [order, rule] of rules.entries()) {
      const exceptions = rule.except?.map((pattern) => ({ ...rule, pattern, except: undefined }));
      const except = exceptions && new PathMatcher(exceptions, paths, folding);
      for (const pattern of withOptionalFolders(rule.pattern))
        this.#add(readPathPattern(pattern, paths, rule.root), { order, rule, except });
    }
  }

  #add({ encoded, inProject, anchor }: PathPattern, ranked: Omit<Entry, "anchor">): void {
    const entry = { ...ranked, anchor };
    (inProject ? this.#inProject : this.#anywhere).add(compileGlob(foldName(encoded, this.#folding)), entry);
    if (!anchor) return;
    const ending = compileGlob(STAR + foldName(anchor.rest, this.#folding));
    if (ending.suffix) this.#byEnding.add(ending, entry);
    else this.#openEnded.push(entry);
  }

  /** `texts` are spellings of one path. */
  last(texts: readonly string[], lookup: PathLookup): Rule | undefined {
    if (this.#rules.length === 0) return undefined;
    // Most paths meet no rule in any letter case, and then the disk need not be asked how it folds.
    const triesFolded = lookup.folds && ++this.#lookups > LOOKUPS_BEFORE_FOLDING && !texts.some(hasOtherForms);
    if (triesFolded && !this.#foldedBy("case").#last(texts, lookup, false)) return undefined;
    const asSpelled = this.#last(texts, lookup);
    if (triesFolded && this.#foldedBy("case").#last(texts, lookup) === asSpelled) return asSpelled;
    const folding = lookup.folds?.();
    return folding ? this.#foldedBy(folding).#last(texts, lookup) : asSpelled;
  }

  #foldedBy(folding: Folding): PathMatcher {
    this.#folded[folding] ??= new PathMatcher(this.#rules, this.#paths, folding);
    return this.#folded[folding];
  }

  #last(texts: readonly string[], lookup: PathLookup, withExceptions = true): Rule | undefined {
    const accept = ({ except }: Entry): boolean => (withExceptions && except ? !except.#last(texts, lookup) : true);
    let best: Entry | undefined;
    for (const spelling of texts) {
      const text = foldName(fold(spelling, this.#paths), this.#folding);
      best = this.#lastForText(text, best, accept, lookup.resolve);
      if (lookup.folder && !text.endsWith("/")) best = this.#lastForText(`${text}/`, best, accept, lookup.resolve);
    }
    return best?.rule;
  }

  #lastForText(
    text: string,
    earlier: Entry | undefined,
    accept: (entry: Entry) => boolean,
    resolve: Resolve | undefined,
  ): Entry | undefined {
    let best = this.#anywhere.last(text, earlier, accept);
    if (!isAbsolute(text, this.#paths)) return this.#inProject.last(text, best, accept);
    if (!resolve) return best;
    if (this.#openEnded.length) best = this.#linkedIndex(resolve).last(text, best, accept);
    return this.#byEnding.last(text, best, (entry) => {
      const moved = this.#throughLinks(entry, resolve);
      return moved !== undefined && compileGlob(moved).matches(text) && accept(entry);
    });
  }

  #linkedIndex(resolve: Resolve): GlobIndex<Entry> {
    let index = this.#linked.get(resolve);
    if (index) return index;
    index = new GlobIndex();
    for (const entry of this.#openEnded) {
      const moved = this.#throughLinks(entry, resolve);
      if (moved !== undefined) index.add(compileGlob(moved), entry);
    }
    this.#linked.set(resolve, index);
    return index;
  }

  /** The entry's pattern in its resolved folder, if that is another one. */
  #throughLinks({ anchor }: Entry, resolve: Resolve): string | undefined {
    if (!anchor) return undefined;
    const target = withoutFinalSlash(fold(resolve(anchor.folder), this.#paths));
    return target === fold(anchor.folder, this.#paths) ? undefined : foldName(target + anchor.rest, this.#folding);
  }
}
