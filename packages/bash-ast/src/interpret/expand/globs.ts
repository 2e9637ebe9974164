import type { PathSet } from "../../effects.ts";
import {
  asGlob,
  baseName,
  escapeGlob,
  type Glob,
  globOrPath,
  isAbsolute,
  joinPath,
  rebase,
  UNKNOWN_PATHS,
  wildcardIndex,
} from "../../paths.ts";
import type { Span } from "../../syntax/tree.ts";
import { rangeFollowsLocale } from "../dialects/dialect.ts";
import { MAX_ALTERNATIVES, Option } from "../state.ts";
import type { Step } from "../step.ts";
import { concat, type Item, isEmpty, known, type Names, one, partialText, textOf, type Value } from "../value.ts";
import { assigned } from "../variables.ts";
import { joinSegments, type RawField, type Segment } from "./fields.ts";
import { matches } from "./pattern.ts";

/** The most names that a glob is spelled out into. */
const MAX_NAMES = MAX_ALTERNATIVES - 1;

/** Pathname expansion. A glob stays one symbolic item unless its names matter. */
export function expandGlob(step: Step, { segments, many }: RawField, span: Span): Item[] {
  const isWild = ({ piece, quoted }: Segment): boolean => !quoted && typeof piece === "string" && /[*?[(]/.test(piece);
  const plain: Item[] = [{ value: joinSegments(segments), many }];
  if (step.state.options & Option.noglob || !segments.some(isWild)) return plain;
  const concrete = segments.map(({ piece, quoted }) => ({
    piece: typeof piece === "object" && piece.kind === "names" ? (pickName(step, piece) ?? piece) : piece,
    quoted: quoted || typeof piece === "object",
  }));
  const spelled = concrete
    .map(({ piece, quoted }) => (typeof piece === "string" ? globText(piece, quoted) : "x"))
    .join("");
  const extended = (step.state.options & (Option.extglob | Option.sourced)) !== 0 && hasExtendedGlob(spelled);
  if (!extended && wildcardIndex(spelled) < 0) return plain;

  step.analysis.budget.spendGlob();
  step.analysis.budget.spendCharacters(1000 + spelled.length * 8);
  const value = joinSegments(concrete);
  const text = textOf(value);
  const paths = globPaths(step, concrete, many, extended);
  const { options, cwd } = step.state;
  const relativeTo = isAbsolute(partialText(value)[0] ?? "", step.analysis.context.flavor) ? undefined : cwd;
  const globbed = text !== undefined;
  const names: Names = { kind: "names", paths, relativeTo, several: false, globbed, shown: partialText(value) };
  if (options & Option.failglob) step.mayAbort();
  step.analysis.disk.noteGlob(paths);
  if (text !== undefined && paths.kind === "glob") {
    if (cannotMatch(step, paths, text)) return options & Option.nullglob ? [] : [one(value)];
    if (options & Option.nullglob && !step.analysis.disk.glob(paths)?.length && !step.either()) return [];
  }
  const items: Item[] = [{ value: paths.kind === "unknown" && text === undefined ? value : [names], many: true }];
  const climbing = options & Option.globDots && paths.kind === "glob" && climb(step, paths);
  if (climbing) items.push({ value: [{ ...names, paths: globOrPath(climbing), globbed: false }], many: true });
  step.globs ??= [];
  step.globs.push({ paths, span });
  return items;
}

/** Words such as `--include=*.ts` and `https://host/?q` are globs too, but of nothing. */
function cannotMatch(step: Step, glob: Glob, text: string): boolean {
  const { disk, context } = step.analysis;
  if (text.startsWith("-")) return !context.probe || !disk.glob(glob)?.length;
  if (/^[a-z][a-z\d+.-]+:\/\/(?!.*\.\.)/i.test(text)) return true;
  // With no such folder the word can only be itself, as the route in `gh api /repos/a/b?page=2` is.
  const top = /^\/[\w-]+(?=\/)/.exec(text)?.[0];
  return top !== undefined && context.probe !== undefined && !disk.kind(top) && disk.glob(glob)?.length === 0;
}

/** The glob with `..` for each component that could match it. */
function climb(step: Step, glob: Glob): Glob | undefined {
  const climbs = (name: string): boolean => name.startsWith(".") && matches(step.analysis.budget, name, "..") !== false;
  const pattern = glob.pattern
    .split("/")
    .map((name) => (climbs(name) ? ".." : name))
    .join("/");
  return pattern === glob.pattern ? undefined : { ...glob, pattern };
}

function globText(text: string, quoted: boolean): string {
  return quoted ? escapeGlob(text) : text;
}

function hasExtendedGlob(pattern: string): boolean {
  return /[?*+@!]\(/.test(pattern.replace(/\\./gs, "x"));
}

/** Escapes what other glob dialects give a meaning, and widens each extended glob to `*`. */
function simplify(pattern: string, extended: boolean): string {
  let depth = 0;
  const widened = !extended
    ? pattern
    : pattern.replace(/\\.|[?*+@!]\(|./gs, (token) => {
        if (/^[?*+@!]\($/.test(token) || (depth > 0 && token === "(")) return depth++ === 0 ? "*" : "";
        if (depth === 0) return token;
        if (token === ")") depth--;
        return "";
      });
  return widened.replace(/\\.|\[!|[{}()!+@|]/gs, (token) => (token.length === 1 ? `\\${token}` : token));
}

function globPaths(step: Step, segments: readonly Segment[], many: boolean, extended: boolean): PathSet {
  const glob = globOf(step, segments, many);
  if (!glob) return UNKNOWN_PATHS;
  const { options } = step.state;
  const ignoring = assigned(step, "GLOBIGNORE")?.items[0];
  // Groups stay as they are only where bash is sure to read them so, and each lies within one name.
  const exact = extended && options & Option.extglob && !/[{}]|\([^()]*(?:\/|$)/.test(glob.pattern);
  const result = { ...glob, pattern: exact ? glob.pattern : simplify(glob.pattern, extended) };
  if (
    options & Option.dotglob ||
    (ignoring && !isEmpty(ignoring.value)) ||
    (extended && /[(|]\\?\./.test(glob.pattern))
  ) {
    result.dotglob = true;
  }
  if (options & Option.globstar) result.globstar = true;
  if (
    options & Option.nocaseglob ||
    segments.some(
      ({ piece, quoted }) => !quoted && typeof piece === "string" && rangeFollowsLocale(step.frame.shell, piece),
    )
  )
    result.nocase = true;
  return globOrPath(result);
}

/** An absolute pattern for the word, with `*` for each token and number. Undefined if anything else is not known. */
function globOf(step: Step, segments: readonly Segment[], many: boolean): Glob | undefined {
  const { flavor } = step.analysis.context;
  let glob: Glob | undefined;
  let pattern = "";
  for (const { piece, quoted } of segments) {
    if (typeof piece === "string")
      pattern += globText(quoted && flavor === "win32" ? piece.replaceAll("\\", "/") : piece, quoted);
    else if (piece.kind === "token" || piece.kind === "number") pattern += pattern.endsWith("*") ? "" : "*";
    else {
      // A list of names may be empty, and then the rest of the word stands alone.
      if (piece.kind !== "names" || piece.several || (many && !piece.globbed)) return undefined;
      const inner = asGlob(pattern === "" ? pathsOfNames(step, piece) : piece.paths);
      if (!inner) return undefined;
      const folder = piece.relativeTo === undefined ? "" : escapeGlob(joinPath(piece.relativeTo, ""));
      const relative = inner.pattern.startsWith(folder) ? inner.pattern.slice(folder.length) : inner.pattern;
      // A program may print such a name with `./` before it.
      const mayBeDotted = relative.startsWith("**") || (piece.paths.kind === "tree" && !relative.includes("/"));
      if (pattern !== "" && !pattern.endsWith("/") && mayBeDotted) return undefined;
      pattern += pattern === "" ? inner.pattern : relative;
      glob = { ...glob, ...inner };
    }
  }
  const { cwd } = step.state;
  if (isAbsolute(pattern, flavor)) return { ...glob, kind: "glob", pattern };
  return cwd === undefined ? undefined : { ...glob, kind: "glob", pattern: joinPath(escapeGlob(cwd), pattern) };
}

/** The files that a word with gaps in it may name. */
export function pathsOfValue(step: Step, { value, many }: Item): PathSet {
  const glob = globOf(
    step,
    value.map((piece) => ({ piece, quoted: true })),
    many,
  );
  return glob ? globOrPath(glob) : UNKNOWN_PATHS;
}

/** What relative names mean in the present working directory. */
export function pathsOfNames(step: Step, { paths, relativeTo, globbed }: Names): PathSet {
  const { cwd } = step.state;
  if (relativeTo === undefined || relativeTo === cwd) return paths;
  // A program may have printed the names in full.
  return globbed || step.either() ? rebase(withEntriesNamed(step, paths), relativeTo, cwd) : paths;
}

/** The entries of one folder with their names as the filter, which is all that is left of them in another folder. */
function withEntriesNamed(step: Step, paths: PathSet): PathSet {
  const { disk } = step.analysis;
  if (paths.kind !== "tree" || paths.root.kind !== "path" || paths.filter.maxDepth !== 1) return paths;
  // `find` sets no `skipHidden`, and may print the folder itself. With `include`, the names may be another folder's.
  if (paths.filter.skipHidden === undefined || paths.filter.include) return paths;
  const glob = disk.mayHaveChanged ? undefined : asGlob(paths);
  const include = (glob && disk.glob(glob)?.map(baseName)) ?? [];
  const isFew = include.length > 0 && include.length <= MAX_NAMES && include.every((name) => /^[\w. -]+$/.test(name));
  return isFew ? { ...paths, filter: { ...paths.filter, include } } : paths;
}

/** The words that a glob expands to, as bash spells them, if a probe can list them. */
function listNames(step: Step, { paths, relativeTo, globbed, shown, several }: Names): string[] | undefined {
  if (!globbed || several || paths.kind !== "glob" || step.generalizing) return undefined;
  const found = step.analysis.disk.glob(paths);
  if (!found || found.length > MAX_NAMES) return undefined;
  const folder = relativeTo === undefined ? "" : joinPath(relativeTo, "");
  return found.length === 0
    ? [shown.join("")]
    : found.map((path) => (path.startsWith(folder) ? path.slice(folder.length) : path));
}

/** One of the names, and the same one throughout the command. */
function pickName(step: Step, names: Names): string | undefined {
  const listed = listNames(step, names);
  return listed && step.choose(listed, names.paths);
}

/** The value with a concrete name in place of each glob's, where a probe can supply one. */
export function concretize(step: Step, value: Value): Value {
  if (!value.some((piece) => typeof piece === "object" && piece.kind === "names")) return value;
  return concat(
    value.map((piece) => {
      const name = typeof piece === "object" && piece.kind === "names" ? pickName(step, piece) : undefined;
      return name === undefined ? [piece] : known(name);
    }),
  );
}

/** The item as the concrete words that it stands for, where a probe can supply them. */
export function spellOut<T extends Item>(step: Step, item: T): T[] {
  const [names] = item.value;
  if (!item.many) return [{ ...item, value: concretize(step, item.value) }];
  const listed =
    item.value.length === 1 && typeof names === "object" && names.kind === "names" && listNames(step, names);
  return listed ? listed.map((name) => ({ ...item, value: known(name), many: false })) : [item];
}
