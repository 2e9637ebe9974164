import { compileGlob, encode, type Glob, HOLE, ONE, STAR, withBareForm } from "../match/glob.ts";
import { GlobIndex } from "../match/glob-index.ts";
import type { CommandMeaning, CommandQuery, PolicyPaths } from "../types.ts";
import { leadsOf, MeaningPattern } from "./meaning.ts";
import { climbsOut, endsInSuchPaths, type PathEnding, pathEndingOf } from "./path-ending.ts";
import { commandPatterns, leadOf, type Ranked, separated, splitVariables } from "./pattern.ts";

/** One way in which a rule can match. */
interface Form extends Ranked {
  pattern: string;
  variables: ReadonlyMap<string, Glob>;
  ending: PathEnding | undefined;
  /** Its other words that are a folder and a wildcard, as in `cp docs/* *`. */
  folders: readonly Glob[];
  byMeaning?: MeaningPattern;
}

const NO_VARIABLES: Form["variables"] = new Map();
const SPELLS_EXPANSION = /^[^$` *?]+ [^*?]*(?:\$(?!\{?HOME\b)|`)/;

/** The allow rules for commands. They cover the act that they name, and no more. */
export class Allows {
  readonly #byText = new GlobIndex<Form>();
  readonly #byLead = new GlobIndex<Form>();
  /** Allows that spell out an expansion, as `kill $PID` does, which only the typed text can match. */
  readonly #byTyped = new GlobIndex<Ranked>();
  readonly #paths: PolicyPaths;

  constructor(paths: PolicyPaths) {
    this.#paths = paths;
  }

  get isEmpty(): boolean {
    return this.#byText.isEmpty;
  }

  add({ order, rule }: Ranked): void {
    for (const written of commandPatterns(rule, this.#paths)) {
      const { variables, command: pattern } = splitVariables(written);
      const values = variables.length
        ? new Map(variables.map(([name, value]) => [name, compileGlob(value)]))
        : NO_VARIABLES;
      const paths = pattern
        .split(" ")
        .slice(0, -1)
        .filter((word) => word.includes(`/${STAR}`));
      const form = {
        order,
        rule,
        pattern,
        variables: values,
        ending: pathEndingOf(pattern),
        folders: paths.map(compileGlob),
      };
      for (const text of withBareForm(pattern)) this.#byText.add(compileGlob(text), form);
      const lead = leadOf(pattern);
      if (lead && pattern.includes(" -")) this.#byLead.add(compileGlob(lead), form);
    }
    if (!rule.only && SPELLS_EXPANSION.test(rule.pattern))
      for (const text of withBareForm(encode(rule.pattern))) this.#byTyped.add(compileGlob(text), { order, rule });
  }

  /** The last rule after `best` that covers these words of the command. */
  lastForText(text: string, query: CommandQuery, best: Ranked | undefined): Ranked | undefined {
    return this.#byText.last(text, undefined, (form) => covers(form, text, query, best)) ?? best;
  }

  /** The last rule after `best` that has the command's very options, in another order or spelling. */
  lastByMeaning(query: CommandQuery, best: Ranked | undefined): Ranked | undefined {
    const { meaning, argv } = query;
    if (!meaning || !argv || meaning.options.length === 0) return best;
    const accept = (form: Form): boolean => {
      form.byMeaning ??= new MeaningPattern(form.pattern);
      if (!form.byMeaning.isAllOf(meaning) || !accountsFor(meaning, argv)) return false;
      const options = form.pattern.split(" ").filter((word) => word.startsWith("-"));
      const operands = meaning.operands.map(({ text }) => text);
      const respelled = separated([...[...meaning.names, ...options].map((word) => [word]), ...operands]);
      return covers(form, respelled, query, best);
    };
    return this.#byLead.last(leadsOf(meaning)[0] ?? "", undefined, accept) ?? best;
  }

  lastForTyped({ typed, altered }: CommandQuery): Ranked | undefined {
    return altered ? undefined : this.#byTyped.last(typed);
  }

  /** The rules that may cover the command, depending on its unknown parts. */
  possible(text: string, query: CommandQuery): Ranked[] {
    return this.#byText.possible(text).filter((form) => admits(form, query));
  }
}

/** The command is the named program itself, and its meaning leaves none of its words out. */
function accountsFor({ names, options, operands }: CommandMeaning, argv: NonNullable<CommandQuery["argv"]>): boolean {
  if (argv[0]?.join(HOLE) !== names[0]) return false;
  const known = new Set(
    [...options.flatMap(({ value }) => (value ? [value] : [])), ...operands.map(({ text }) => text)].map((text) =>
      text.join(HOLE),
    ),
  );
  return argv.filter((word) => !word[0]?.startsWith("-") && !known.has(word.join(HOLE))).length <= names.length;
}

function admits({ rule, pattern, variables }: Form, query: CommandQuery): boolean {
  if (query.risk === "elevates" && (pattern[0] === STAR || pattern[0] === ONE)) return false;
  if (rule.only && !(query.ordinary && (rule.only === "ordinary" || query.readOnly))) return false;
  if (rule.only && query.leastWords && rule.pattern.replace(/ \*$/, "").split(" ").length < query.leastWords)
    return false;
  if (query.altered && !(query.alteredBy?.length && query.alteredBy.every((name) => variables.has(name)))) return false;
  for (const [name, glob] of variables) {
    const value = query.variables && Object.hasOwn(query.variables, name) && query.variables[name];
    if (!value || !glob.matches(value.join(HOLE))) return false;
  }
  return true;
}

function covers(form: Form, text: string, query: CommandQuery, best: Ranked | undefined): boolean {
  if ((best && form.order <= best.order) || !admits(form, query)) return false;
  const leaves = (folder: Glob): boolean =>
    text.split(" ").some((word) => folder.matches(word) && climbsOut(word, folder));
  return !form.folders.some(leaves) && (!form.ending || endsInSuchPaths(form.ending, text, query));
}
