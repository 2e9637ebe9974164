import { compileGlob, encode, HOLE, withBareForm } from "../match/glob.ts";
import { GlobIndex } from "../match/glob-index.ts";
import type { Decision, NameQuery, Rule } from "../types.ts";
import { decidedBy, decideUncertain } from "./decision.ts";
import type { Table } from "./table.ts";

interface Entry {
  order: number;
  rule: Rule;
}

/** A pattern as it reads once an agent has made its punctuation underscores. One colon may part server and tool. */
function underscored(pattern: string): string {
  const colon = pattern.indexOf(":");
  return pattern.replace(/[^\w*?]/g, (mark, at) => (at === colon ? mark : "_"));
}

function indexOf(rules: readonly Rule[], spellings: (pattern: string) => string[]): GlobIndex<Entry> {
  const index = new GlobIndex<Entry>();
  for (const [order, rule] of rules.entries())
    for (const pattern of new Set(spellings(rule.pattern).map(encode).flatMap(withBareForm)))
      index.add(compileGlob(pattern), { order, rule });
  return index;
}

/** Judges tools, skills and MCP calls by one surface's rules. */
export function nameJudge({ base, specific }: Table): (query: Omit<NameQuery, "kind" | "surface">) => Decision {
  const exact = indexOf(specific, (pattern) => [pattern]);
  let loose: GlobIndex<Entry> | undefined;
  return ({ values, rewritten, guesses = [] }) => {
    if (rewritten) loose ??= indexOf(specific, (pattern) => [pattern, underscored(pattern)]);
    const index = (rewritten && loose) || exact;
    let best: Entry | undefined;
    for (const value of values) best = index.last(value, best);
    const sure = best?.rule ?? base;
    const possible = guesses
      .flatMap((guess) => index.possible(guess.join(HOLE)))
      .filter(({ order, rule }) => order > (best?.order ?? -1) && rule.action !== "allow" && /[*?]/.test(rule.pattern))
      .sort((a, b) => a.order - b.order)
      .map(({ rule }) => rule);
    return possible.length > 0 ? decideUncertain(sure, possible) : decidedBy(sure);
  };
}
