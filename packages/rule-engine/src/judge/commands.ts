import { commandPatterns, separatedWords } from "../match/command-pattern.ts";
import { compileGlob, encode, HOLE, withBareForm } from "../match/glob.ts";
import { GlobIndex } from "../match/glob-index.ts";
import { DESTROYS, PSEUDO_PATTERNS, PUBLISHES, READ_ONLY, UNRESOLVED } from "../surfaces.ts";
import type { CommandQuery, Decision, PolicyPaths, Rule, UnresolvedQuery } from "../types.ts";
import { builtin, decidedBy, decideUncertain, overridden, STRICTNESS } from "./decision.ts";
import type { Table } from "./table.ts";

interface Entry {
  order: number;
  rule: Rule;
}

export const PLUMBING: Rule = builtin("bash", "<plumbing>", "allow");
const WRAPPER = builtin("bash", "<wrapper>", "allow");
const ELEVATES = builtin("bash", "<elevates>", "ask");
const UNPARSED = builtin("bash", UNRESOLVED, "ask");

const startsWithName = ({ rule }: Entry): boolean => !/^[*?]/.test(rule.pattern);

/** Judges commands by the `bash` surface's rules. */
export class CommandJudge {
  readonly #base: Rule;
  readonly #unresolved: Rule | undefined;
  readonly #anyCommand: Decision;
  readonly #allows = new GlobIndex<Entry>();
  readonly #restrictions = new GlobIndex<Entry>();
  /** Allows that spell out an expansion, as `kill $PID` does, which only the typed text can match. */
  readonly #typedAllows = new GlobIndex<Entry>();
  readonly #pseudo = new Map<string, Entry>();

  constructor({ base, specific }: Table, unresolved: Rule | undefined, paths: PolicyPaths) {
    this.#base = base;
    this.#unresolved = unresolved;
    this.#anyCommand = decideUncertain(base, specific);
    for (const [order, rule] of specific.entries()) {
      const entry = { order, rule };
      if (PSEUDO_PATTERNS.includes(rule.pattern)) {
        this.#pseudo.set(rule.pattern, entry);
        continue;
      }
      const index = rule.action === "allow" ? this.#allows : this.#restrictions;
      for (const pattern of commandPatterns(rule, paths)) index.add(compileGlob(pattern), entry);
      if (rule.action === "allow" && /^[^$` *?]+ [^*?]*(?:\$(?!\{?HOME\b)|`)/.test(rule.pattern))
        for (const pattern of withBareForm(encode(rule.pattern))) this.#typedAllows.add(compileGlob(pattern), entry);
    }
  }

  unresolved({ unparsed }: UnresolvedQuery): Decision {
    const decision = overridden(this.#anyCommand, this.#unresolved);
    return unparsed && decision.action === "allow" ? overridden(this.#anyCommand, UNPARSED) : decision;
  }

  command(query: CommandQuery): Decision {
    const words = query.words.join(HOLE);
    const separated = separatedWords(query, words);
    const accept = query.risk === "elevates" ? startsWithName : undefined;
    let real = this.#restrictions.last(words, this.#byProperty(query));
    if (!query.altered) real = this.#allows.last(separated, real, accept);

    // A looser spelling only ever tightens, and only by a rule later than the one that the real words meet.
    const loose = query.loose.map((spelling) => spelling.join(HOLE));
    let sure = real;
    for (const text of query.typed === words ? loose : [...loose, query.typed]) {
      const hit = this.#restrictions.last(text, real);
      if (hit && (!sure || STRICTNESS[hit.rule.action] > STRICTNESS[sure.rule.action])) sure = hit;
    }
    if (!sure && !query.altered) sure = this.#typedAllows.last(query.typed);
    const named = sure?.rule ?? this.#unnamed(query);
    // A catch-all deny is not lifted by an ask that only a looser spelling meets.
    const lifted = !real && named.action === "ask" && this.#unnamed(query).action === "deny";
    const rule = lifted ? this.#base : named;
    if (query.words.length < 2) return decidedBy(rule);

    const possible = [words, ...loose].flatMap((text) => this.#possibleRestrictions(text));
    if (rule.action === "deny" && !query.altered) possible.push(...this.#allows.possible(separated));
    const after = (rule.action === "deny" ? sure : real)?.order ?? -1;
    const rules = possible.filter(({ order }) => order > after).sort((a, b) => a.order - b.order);
    return this.#partlyUnknown(rule, rules);
  }

  #partlyUnknown(sure: Rule, possible: readonly Entry[]): Decision {
    const rules = possible.map(({ rule }) => rule);
    const decision = decideUncertain(sure, rules);
    const inDoubt = decision.action === "ask" && rules.some(({ action }) => action !== sure.action);
    if (!inDoubt || !this.#unresolved) return decision;
    if (this.#unresolved.action === "allow" && sure.action !== "allow") return decision;
    return overridden(decision, this.#unresolved);
  }

  /** An unknown word may also be no word at all. */
  #possibleRestrictions(text: string): Entry[] {
    const without = text.replace(/ \0(?= |$)/g, "");
    const entries = this.#restrictions.possible(text);
    return without === text ? entries : entries.concat(this.#restrictions.possible(without));
  }

  #byProperty({ risk, readOnly, role, altered }: CommandQuery): Entry | undefined {
    const reads = readOnly && !risk && role !== "wrapper";
    const pattern = risk === "destroys" ? DESTROYS : risk === "publishes" ? PUBLISHES : reads ? READ_ONLY : undefined;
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
