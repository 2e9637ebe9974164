import { Allows } from "../commands/allows.ts";
import { type Ranked, separated, separatedWords, unglue } from "../commands/pattern.ts";
import { Restrictions } from "../commands/restrictions.ts";
import { HOLE } from "../match/glob.ts";
import { DESTROYS, EDITS, PSEUDO_PATTERNS, PUBLISHES, READ_ONLY, SECRETS, UNRESOLVED } from "../surfaces.ts";
import type { CommandQuery, Decision, PolicyPaths, Rule, UnresolvedQuery } from "../types.ts";
import { builtin, decidedBy, decideUncertain, overridden, STRICTNESS } from "./decision.ts";
import type { Table } from "./table.ts";

export const PLUMBING: Rule = builtin("bash", "<plumbing>", "allow");
const WRAPPER = builtin("bash", "<wrapper>", "allow");
const ELEVATES = builtin("bash", "<elevates>", "ask");
const UNPARSED = builtin("bash", UNRESOLVED, "ask");

const RISK_PATTERNS = { destroys: DESTROYS, publishes: PUBLISHES, reveals: SECRETS, elevates: undefined };

const hasUnknownValue = ({ variables }: CommandQuery): boolean =>
  variables !== undefined && Object.values(variables).some(({ length }) => length > 1);

const stricterHit = (first: Ranked | undefined, second: Ranked | undefined): Ranked | undefined =>
  second && (!first || STRICTNESS[second.rule.action] > STRICTNESS[first.rule.action]) ? second : first;

/** Judges commands by the `bash` surface's rules. */
export class CommandJudge {
  readonly #base: Rule;
  readonly #unresolved: Rule | undefined;
  readonly #anyCommand: Decision;
  readonly #allows: Allows;
  readonly #restrictions: Restrictions;
  readonly #pseudo = new Map<string, Ranked>();

  constructor({ base, specific }: Table, unresolved: Rule | undefined, paths: PolicyPaths) {
    this.#base = base;
    this.#unresolved = unresolved;
    this.#anyCommand = decideUncertain(base, specific);
    this.#allows = new Allows(paths);
    this.#restrictions = new Restrictions(paths);
    for (const [order, rule] of specific.entries()) {
      if (PSEUDO_PATTERNS.includes(rule.pattern)) this.#pseudo.set(rule.pattern, { order, rule });
      else (rule.action === "allow" ? this.#allows : this.#restrictions).add({ order, rule });
    }
  }

  unresolved({ unparsed }: UnresolvedQuery): Decision {
    const decision = overridden(this.#anyCommand, this.#unresolved);
    return unparsed && decision.action === "allow" ? overridden(this.#anyCommand, UNPARSED) : decision;
  }

  command(query: CommandQuery): Decision {
    const words = query.words.join(HOLE);
    const same = query.sameAs?.map(separated) ?? [];
    const real = this.#lastForAct(query, words, same);

    // A looser spelling only ever tightens, and only by a rule later than the one that the real words meet.
    const loose = query.loose.map((spelling) => spelling.join(HOLE));
    for (const text of same) loose.push(unglue(text));
    const texts = query.typed === words ? loose : [...loose, query.typed];
    let sure = real;
    for (const text of texts) sure = stricterHit(sure, this.#restrictions.lastForText(text, query, real));
    for (const hit of this.#restrictions.lastByMeaning(query, real)) sure = stricterHit(sure, hit);
    sure ??= this.#allows.lastForTyped(query);
    const named = sure?.rule ?? this.#unnamed(query);
    // A catch-all deny is not lifted by an ask that only a looser spelling meets.
    const lifted = !real && named.action === "ask" && this.#unnamed(query).action === "deny";
    const rule = lifted ? this.#base : named;
    if (query.words.length < 2 && !hasUnknownValue(query)) return decidedBy(rule);

    const possible = this.#restrictions.possible([words, ...loose], query);
    if (rule.action === "deny" && query.words.length > 1)
      possible.push(...this.#allows.possible(separatedWords(query, words), query));
    const after = (rule.action === "deny" ? sure : real)?.order ?? -1;
    const rules = possible.filter(({ order }) => order > after).sort((a, b) => a.order - b.order);
    return this.#partlyUnknown(rule, rules);
  }

  /** The last rule for the command's own words, or a later allow for the same act in other words. */
  #lastForAct(query: CommandQuery, words: string, same: readonly string[]): Ranked | undefined {
    const restriction = this.#restrictions.lastForText(words, query, this.#byProperty(query));
    if (this.#allows.isEmpty) return restriction;
    const apart = separatedWords(query, words);
    let last = this.#allows.lastByMeaning(query, this.#allows.lastForText(apart, query, restriction));
    for (const text of same) {
      // A rule against the very words that were left out, such as `git -C *`, is not lifted by leaving them out.
      const isForSpelling =
        restriction &&
        !PSEUDO_PATTERNS.includes(restriction.rule.pattern) &&
        (this.#restrictions.lastForText(unglue(text), { ...query, meaning: undefined }, undefined)?.order ?? -1) <
          restriction.order;
      if (!isForSpelling) last = this.#allows.lastForText(text, query, last);
    }
    return last;
  }

  #partlyUnknown(sure: Rule, possible: readonly Ranked[]): Decision {
    const rules = possible.map(({ rule }) => rule);
    const decision = decideUncertain(sure, rules);
    const inDoubt = decision.action === "ask" && rules.some(({ action }) => action !== sure.action);
    if (!inDoubt || !this.#unresolved) return decision;
    if (this.#unresolved.action === "allow" && sure.action !== "allow") return decision;
    return overridden(decision, this.#unresolved);
  }

  #byProperty({ risk, readOnly, onlyEdits, role, altered }: CommandQuery): Ranked | undefined {
    const reads = readOnly && !risk && role !== "wrapper";
    const harmless = reads ? READ_ONLY : onlyEdits && !risk ? EDITS : undefined;
    const pattern = risk ? RISK_PATTERNS[risk] : harmless;
    const entry = pattern && this.#pseudo.get(pattern);
    if (!entry) return undefined;
    if (entry.rule.action === "allow") return altered ? undefined : entry;
    return reads && role === "plumbing" && entry.rule.action === "ask" ? undefined : entry;
  }

  /** The rule for a command that no specific rule matches. */
  #unnamed({ role, risk, spelledOutBy }: CommandQuery): Rule {
    const denied = this.#base.action === "deny";
    if (risk === "elevates") return denied ? this.#base : ELEVATES;
    if (role === "wrapper") return WRAPPER;
    if (spelledOutBy) return spelledOutBy;
    return role === "plumbing" && !denied ? PLUMBING : this.#base;
  }
}
