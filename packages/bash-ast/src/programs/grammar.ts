/**
 * Options, separated by blanks, each with its spellings joined by `|`: `"-r|-R|--recursive -f|--force"`. Short ones
 * with no other spelling may share a dash, so `"-abc"` names three. An entry declares each option in one list only.
 */
type OptionList = string;

/** Options that are flags unless they end in the name of the list that their value belongs in: `"--rcfile=reads"`. */
type MarkedOptionList = string;

/** An entry's options, by what their value is and by what giving them changes. */
export interface OptionLists {
  /** No value. A long one may still be given `=value`. */
  flags?: OptionList;
  /** The value, if any, is glued on, as in `sed -i.bak`. */
  glued?: OptionList;
  /** The value is no file. */
  values?: OptionList;
  /** Two values, as in `jq --arg name value`. */
  pairs?: OptionList;
  /** The value is a file that is read. */
  reads?: OptionList;
  /** The value is a file that names further files to read. */
  nameLists?: OptionList;
  /** The value is a file that is written. */
  writes?: OptionList;
  /** The value may be a file. */
  guesses?: OptionList;
  /** The value is the folder to work in. */
  chdir?: OptionList;
  /** The value is a shell command. */
  runs?: OptionList;
  /** The value is code in the program's own language, run in place of a `script` operand. */
  code?: OptionList;

  /** Before a subcommand, these leave it the same act: `git --no-pager log` is `git log`. */
  harmless?: MarkedOptionList;
  /** These make it write the files that `describe` says. */
  edits?: MarkedOptionList;
  /** These end read-only status. */
  acts?: MarkedOptionList;
  /** These reach further than an approval of the program's other uses meant to, as `npm install --global` does. */
  widens?: MarkedOptionList;
  /** These make the call destructive. */
  destroys?: MarkedOptionList;
}

/** How an entry's options are spelled, and which there are. */
export interface Syntax extends OptionLists {
  /**
   * `gnu`, the default, has clusters and abbreviations; `exact` has no abbreviations; `words` is `-name value`.
   * With `own` nothing is parsed, and `describe` reads the call's arguments if they matter.
   */
  style?: "gnu" | "exact" | "words" | "own";
}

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
  style: NonNullable<Syntax["style"]>;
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

const grammars = new WeakMap<Syntax, { parent: Grammar | undefined; grammar: Grammar }>();

export function grammarOf(entry: Syntax, parent?: Grammar): Grammar {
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
