import type { Entry, OptionLists } from "./entry.ts";

const KINDS = [
  "flags",
  "glued",
  "values",
  "pairs",
  "reads",
  "nameLists",
  "writes",
  "guesses",
  "chdir",
  "runs",
  "code",
] as const;
const MARKS = ["harmless", "edits", "acts", "widens", "destroys"] as const;

/** One option as an entry declares it. */
export interface OptionSpec {
  /** Every spelling. */
  names: readonly string[];
  kind: (typeof KINDS)[number];
  mark: (typeof MARKS)[number] | undefined;
}

/** An entry's options, with those that it shares with its parents. */
export interface Grammar {
  /** By each spelling. */
  specs: ReadonlyMap<string, OptionSpec>;
  style: NonNullable<Entry["style"]>;
  /** Some option writes or runs something, so a computed option might too. */
  mayAct: boolean;
  mayWiden: boolean;
}

function specsIn(word: string, list: keyof OptionLists, style: Grammar["style"]): OptionSpec[] {
  const mark = MARKS.find((each) => each === list);
  const [spellings = "", value = "flags"] = mark ? word.split("=") : [word, list];
  const kind = KINDS.find((each) => each === value);
  if (!kind) throw new Error(`\`${word}\` does not end in the name of a list of options`);
  const sharesDash = style !== "words" && !spellings.startsWith("--") && !spellings.includes("|");
  if (sharesDash) return [...spellings.slice(1)].map((letter) => ({ names: [`-${letter}`], kind, mark }));
  return [{ names: spellings.split("|"), kind, mark }];
}

/** The options that an entry itself declares. */
export function declaredOptions(lists: OptionLists, style: Grammar["style"]): OptionSpec[] {
  return [...KINDS, ...MARKS].flatMap((list) =>
    (lists[list]?.match(/\S+/g) ?? []).flatMap((word) => specsIn(word, list, style)),
  );
}

const grammars = new WeakMap<Entry, { parent: Grammar | undefined; grammar: Grammar }>();

export function grammarOf(entry: Entry, parent?: Grammar): Grammar {
  const cached = grammars.get(entry);
  if (cached && cached.parent === parent) return cached.grammar;
  const style = entry.style ?? parent?.style ?? "gnu";
  const specs = new Map(parent?.specs);
  for (const spec of declaredOptions(entry, style)) for (const name of spec.names) specs.set(name, spec);
  const mayAct = Boolean(parent?.mayAct || entry.writes || entry.runs || entry.edits || entry.acts || entry.destroys);
  const grammar = { specs, style, mayAct, mayWiden: Boolean(parent?.mayWiden || entry.widens) };
  grammars.set(entry, { parent, grammar });
  return grammar;
}
