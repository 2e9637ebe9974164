import { COST } from "./budget.ts";
import type { Context } from "./context.ts";
import { type Ignores, isIgnored } from "./ignore-files.ts";
import { overrideRules } from "./ignore-rules.ts";
import { type NameMatcher, namePattern } from "./match.ts";
import type { WalkFilter } from "./types.ts";

/** The folder that an entry is in, as the filters see it. */
export interface Surroundings {
  /** As spelled, with a separator at its end. */
  prefix: string;
  /** The way to it from the base of `overrides`: empty, or with a slash at its end. */
  fromBase: string;
  ignores: Ignores;
}

/** `pass` is a folder that is walked through, but is not itself what the program is after. */
export type Selection = (folder: Surroundings, name: string, isFolder: boolean) => "take" | "pass" | "skip";

type EntryTest = (prefix: string, name: string) => boolean;

export function compileSelection(filter: WalkFilter, context: Context): Selection {
  const { budget } = context;
  const included = filter.include?.length ? anyOf(filter.include, filter.ignoreCase ?? false, context) : undefined;
  const excluded = anyOf(filter.exclude ?? [], false, context);
  const excludedFolder = anyOf(
    filter.excludeFolders?.map((glob) => glob.replace(/(?<=.)\/$/, "")) ?? [],
    false,
    context,
  );
  const globs = filter.overrides?.globs ?? [];
  const overrides = globs.length > 0 ? overrideRules(globs, budget) : undefined;
  const onlyOverridden = globs.some((glob) => /^[^!#]/.test(glob));

  return (folder, name, isFolder) => {
    if ((isFolder ? excludedFolder : excluded)(folder.prefix, name)) return "skip";
    const override = overrides?.(folder.fromBase + name, isFolder);
    if (override !== undefined) return override ? "take" : "skip";
    if (isIgnored(folder.ignores, name, isFolder) ?? (filter.skipHidden && name[0] === ".")) return "skip";
    if (!onlyOverridden && (!included || included(folder.prefix, name))) return "take";
    return isFolder ? "pass" : "skip";
  };
}

function anyOf(globs: readonly string[], nocase: boolean, { budget, syntax }: Context): EntryTest {
  if (globs.length === 0) return () => false;
  const matcher = (glob = ""): NameMatcher => namePattern(glob, { nocase }, budget).matches;
  const tests = globs.map((glob): EntryTest => {
    budget.spend(COST.lookup);
    const segments = glob.split("/");
    const last = matcher(segments.pop());
    if (segments.length === 0) return (_, name) => last(name);
    const folders = segments.map(matcher).reverse();
    return (prefix, name) => {
      if (!last(name)) return false;
      budget.spend(prefix.length * COST.matchStep);
      const names = prefix.split(syntax.separator).reverse().slice(1);
      return folders.length <= names.length && folders.every((matches, index) => matches(names[index] ?? ""));
    };
  });
  return (prefix, name) => budget.spend(tests.length * 5 * COST.matchStep) && tests.some((test) => test(prefix, name));
}
