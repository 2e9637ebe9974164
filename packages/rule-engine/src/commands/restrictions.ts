import { compileGlob, encode, type Glob, HOLE, mayMatch, ONE, STAR, withBareForm } from "../match/glob.ts";
import { GlobIndex } from "../match/glob-index.ts";
import { PSEUDO_PATTERNS } from "../surfaces.ts";
import type { CommandMeaning, CommandQuery, CommandText, PolicyPaths } from "../types.ts";
import { leadsOf, MeaningPattern } from "./meaning.ts";
import { commandPatterns, leadOf, type Ranked, splitVariables, stagesOf, unglue } from "./pattern.ts";
import { hintsAt } from "./phrase.ts";

/** One way in which a rule can match. */
interface Form extends Ranked {
  pattern: string;
  variables: readonly [name: string, value: Glob][];
  /** The commands that must be piped into it. */
  earlier: readonly Restrictions[];
  /** It has the word `/*` or `~/*`, which all of the project would match once its paths are made absolute. */
  isAboveProject: boolean;
  byMeaning?: MeaningPattern;
}

/** This many letters tell most programs apart, before a command's leads are spelled out. */
const LEAD_START = 2;
const ABOVE_PROJECT = / (?:~|\$HOME|\$\{HOME\})?\/\*(?: |$)/;

/** Whoever denies `rm -rf /*` does not mean `rm -rf dist`. */
function isRelativeOnly({ words, meaning, inner }: CommandText): boolean {
  if (!meaning || inner?.length || words.length > 1 || /[ =][/~]/.test(words[0] ?? "")) return false;
  const files = meaning.operands.filter(({ paths }) => paths?.path !== undefined);
  return files.length > 0 && files.every(({ inProject }) => inProject);
}

function meaningOf(form: Form): MeaningPattern {
  form.byMeaning ??= new MeaningPattern(form.pattern);
  return form.byMeaning;
}

const meaningsOf = ({ meaning, inner = [] }: CommandText): CommandMeaning[] =>
  meaning ? [meaning, ...inner] : [...inner];

/** The ask and deny rules for commands. They see every spelling of a command, and what it means. */
export class Restrictions {
  readonly #byText = new GlobIndex<Form>();
  readonly #byLead = new GlobIndex<Form>();
  readonly #leadStarts = new Set<string>();
  readonly #paths: PolicyPaths;

  constructor(paths: PolicyPaths) {
    this.#paths = paths;
  }

  add({ order, rule }: Ranked): this {
    const stages = stagesOf(rule.pattern);
    const last = stages.pop() ?? "";
    if (stages.length > 0) this.#addStage({ order, rule }, rule.pattern, []);
    const earlier = stages.map((stage) => new Restrictions(this.#paths).#addStage({ order, rule }, stage, [], true));
    return this.#addStage({ order, rule }, last, earlier, earlier.length > 0);
  }

  #addStage({ order, rule }: Ranked, stage: string, earlier: Form["earlier"], inPipe = false): this {
    // `| sh` means `| sh -s` too.
    const spellings = inPipe && /^\w+$/.test(stage) ? [stage, `${stage} -*`] : [stage];
    for (const written of spellings.flatMap((pattern) => commandPatterns({ ...rule, pattern }, this.#paths))) {
      const { variables, command: pattern } = splitVariables(written);
      const values = variables.map(([name, value]): [string, Glob] => [name, compileGlob(value)]);
      const form = { order, rule, pattern, earlier, variables: values, isAboveProject: ABOVE_PROJECT.test(stage) };
      for (const text of withBareForm(unglue(pattern))) this.#byText.add(compileGlob(text), form);
      const lead = leadOf(pattern);
      if (!lead) continue;
      // Any operand can be the one that a pattern names, so only a plain second word narrows the search.
      const glob = compileGlob(lead.replace(/ [^a-z].*| .*[./].*/s, STAR));
      this.#byLead.add(glob, form);
      this.#leadStarts.add(glob.prefix.length < LEAD_START ? "" : glob.prefix.slice(0, LEAD_START));
    }
    return this;
  }

  /** The last rule after `best` that matches one text of the command. */
  lastForText(text: string, command: CommandText | CommandQuery, best: Ranked | undefined): Ranked | undefined {
    const { meaning, inner, interpreter } = command;
    const valuesAreData =
      meaning && !interpreter && !inner?.length && !("role" in command && command.role === "wrapper");
    const accept = (form: Form): boolean =>
      isAfter(form, best) &&
      surroundingsHold(form, command) &&
      !(
        valuesAreData &&
        form.pattern.includes("-") &&
        (!form.pattern.startsWith(STAR) || form.pattern.startsWith(`${STAR} -`)) &&
        meaningOf(form).isOnlyInValue(meaning)
      );
    return this.#byText.last(text, undefined, accept) ?? best;
  }

  /** For each thing that the command means, the last rule that it meets and that `best` is no exception to. */
  lastByMeaning(command: CommandText, best: Ranked | undefined): Ranked[] {
    const meanings = meaningsOf(command).filter(
      ({ names, synonyms = [] }) => this.#mayLead(names[0] ?? "") || synonyms.some((name) => this.#mayLead(name)),
    );
    return meanings.flatMap((meaning) => {
      const tried = new Set<Form>();
      const accept = (form: Form): boolean =>
        !tried.has(form) &&
        tried.add(form) &&
        form.order !== best?.order &&
        meaningOf(form).isPartOf(meaning) &&
        surroundingsHold(form, command) &&
        (!best || form.order > best.order || !isExceptionTo(form, best, meaning));
      return leadsOf(meaning).flatMap((lead) => this.#byLead.last(lead, undefined, accept) ?? []);
    });
  }

  /** False only if no lead can match a text that starts with this name. */
  #mayLead(name: string): boolean {
    return name.length < LEAD_START || this.#leadStarts.has(name.slice(0, LEAD_START)) || this.#leadStarts.has("");
  }

  matches(command: CommandText): boolean {
    const texts = [command.typed, ...[command.words, ...command.loose].map((text) => text.join(HOLE))];
    return (
      texts.some((text) => this.lastForText(text, command, undefined)) ||
      this.lastByMeaning(command, undefined).length > 0
    );
  }

  /** The rules that the command would meet for some values of its unknown parts. */
  possible(texts: readonly string[], command: CommandText): Ranked[] {
    // An unknown word may also be no word at all.
    const variants = new Set(texts.flatMap((text) => [text, text.replace(/ \0(?= |$)/g, "")]));
    const found = [...variants].flatMap((text) =>
      this.#byText
        .possible(text)
        .filter((form) => !isPhrase(form, text) || hintsAt(compileGlob(unglue(form.pattern)), text)),
    );
    for (const meaning of meaningsOf(command).filter(({ uncertain }) => uncertain)) {
      const forms = new Set(leadsOf(meaning).flatMap((lead) => this.#byLead.possible(lead)));
      found.push(...[...forms].filter((form) => meaningOf(form).mayBePartOf(meaning)));
    }
    return found.filter((form) => surroundingsHold(form, command, mayMatch));
  }
}

const isAfter = ({ order }: Ranked, best: Ranked | undefined): boolean => !best || order > best.order;

/**
 * Whether a later rule was written as an exception: it overlaps the restriction as that is spelled, or names its options.
 * `git push origin *` is none to `git push --force *`, although it matches `git push origin a --force`.
 */
function isExceptionTo(form: Form, { rule }: Ranked, meaning: CommandMeaning): boolean {
  if (PSEUDO_PATTERNS.includes(rule.pattern)) return true;
  const later = splitVariables(encode(rule.pattern)).command;
  const spelled = unglue(form.pattern).replaceAll(STAR, HOLE).replaceAll(ONE, HOLE);
  return mayMatch(compileGlob(later), spelled) || new MeaningPattern(later).namesOptionsOf(meaningOf(form), meaning);
}

function isPhrase({ pattern }: Form, text: string): boolean {
  return pattern.startsWith(STAR) && pattern.length > 1 && text.includes(HOLE) && !text.startsWith(HOLE);
}

function surroundingsHold(
  { variables, earlier, isAboveProject }: Form,
  command: CommandText | CommandQuery,
  matches = (glob: Glob, text: string): boolean => glob.matches(text),
): boolean {
  if (isAboveProject && isRelativeOnly(command)) return false;
  for (const [name, glob] of variables) {
    const value = command.variables && Object.hasOwn(command.variables, name) && command.variables[name];
    if (!value || !matches(glob, value.join(HOLE))) return false;
  }
  if (earlier.length === 0) return true;
  let met = 0;
  for (const writer of ("pipedFrom" in command && command.pipedFrom?.()) || [])
    if (earlier[met]?.matches(writer)) met++;
  return met === earlier.length;
}
