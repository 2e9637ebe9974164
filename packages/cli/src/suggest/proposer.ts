import type { Finding, Verdict } from "@gatehouse/gates";
import type { Project } from "../project.ts";
import { type Counted, Tally } from "../replay/tally.ts";
import { type Candidate, keyOf } from "./candidate.ts";
import { commandRules } from "./command-rules.ts";
import { nameRule, pathRule } from "./other-rules.ts";

const MAX_RULES = 8;
const MAX_RULES_PER_PROMPT = 3;
/** One prompt is no habit. */
export const MIN_PROMPTS = 2;

export interface Proposer {
  add(verdict: Verdict, project: Project): Promise<void>;
  choose(): Candidate[];
}

/** Collects, for each prompt that rules could safely remove, the set of rules that it would take. */
export function createProposer(): Proposer {
  const needs = new Tally<Candidate[]>();
  const commandRule = commandRules();

  async function ruleFor(finding: Finding, verdict: Verdict, project: Project): Promise<Candidate | undefined> {
    const subject = finding.ask?.subject;
    if (subject?.kind === "command") return finding.effect === "run" ? commandRule(subject, project) : undefined;
    if (subject?.kind === "path") return pathRule(finding, subject, verdict, project);
    // The user wrote a rule in order to be asked about hosts.
    if (subject?.kind === "host") return undefined;
    return subject && nameRule(finding, subject.name, project);
  }

  return {
    async add(verdict, project) {
      const asks = verdict.findings.filter(({ action }) => action === "ask");
      if (verdict.action !== "ask" || !asks.every(isOrdinary)) return;
      const rules = new Map<string, Candidate>();
      for (const finding of asks) {
        const rule = await ruleFor(finding, verdict, project);
        if (!rule || rules.set(keyOf(rule), rule).size > MAX_RULES_PER_PROMPT) return;
      }
      needs.add([...rules.keys()].sort().join("\n"), [...rules.values()]);
    },
    choose: () => chooseRules(needs.ranked()),
  };
}

/** Asked only for want of a rule. Whoever wrote a specific ask, such as one for secrets, meant it. */
function isOrdinary({ hazardous, needsHuman, rule, gate }: Finding): boolean {
  return !hazardous && !needsHuman && rule.pattern === "*" && gate !== "self-protection";
}

/** Greedy: each round takes the rules that remove the most further prompts per rule. */
function chooseRules(needs: readonly Counted<Candidate[]>[]): Candidate[] {
  const chosen = new Map<string, Candidate>();
  const isCovered = (rule: Candidate): boolean => [...chosen.values()].some((other) => includes(other, rule));
  for (;;) {
    const gains = new Map<string, Counted<Candidate[]>>();
    for (const { item, count } of needs) {
      const missing = item.filter((rule) => !isCovered(rule));
      if (missing.length === 0 || chosen.size + missing.length > MAX_RULES) continue;
      const key = missing.map(keyOf).sort().join("\n");
      gains.set(key, { item: missing, count: count + (gains.get(key)?.count ?? 0) });
    }
    const [best] = [...gains.values()]
      .filter(({ count }) => count >= MIN_PROMPTS)
      .sort((a, b) => b.count / b.item.length - a.count / a.item.length);
    if (!best) return [...chosen.values()];
    for (const rule of best.item) {
      if (isCovered(rule)) continue;
      for (const [key, other] of chosen) if (includes(rule, other)) chosen.delete(key);
      chosen.set(keyOf(rule), rule);
    }
  }
}

function includes(wide: Candidate, narrow: Candidate): boolean {
  if (wide.surface !== narrow.surface) return false;
  if (!wide.pattern.endsWith("*")) return wide.pattern === narrow.pattern;
  return `${narrow.pattern} `.startsWith(wide.pattern.slice(0, -1));
}
