// What a person or a model is told of a call: one statement for each file or command, however many gates object to it.
import type { Action, Rule } from "@gatehouse/rule-engine";
import type { Finding, Phrase } from "../types.ts";
import { describeRule } from "./describe-rule.ts";
import { isAboutFile, sentenceOf } from "./summary.ts";

/** The findings about one thing, in words. They are not yet safe to print. */
export interface Statement {
  action: Action;
  /** "reads and writes ~/other/.env, outside the project, which may hold secrets" */
  summary: string;
  /** Why that matters, where the summary does not say and no rule of the user's decides. */
  why: string | undefined;
  /** The user's own rules that decide, each with its file and line. */
  rules: string[];
  /** What the authors of those rules wrote. */
  reason: string | undefined;
  advice: string | undefined;
  findings: readonly [Finding, ...Finding[]];
}

/** How remarks start, in the order in which they read well. Those that start alike are joined. */
const LEADS = [", which ", ", and connects to ", ", and may connect to "];

/** For a verb, the one that says all that it does. */
const WIDER_VERBS = new Map(
  Object.entries({
    lists: "reads",
    changes: "writes",
    "may read": "reads",
    "may write": "writes",
    "may list": "lists",
  }),
);

const distinct = <T>(items: readonly (T | undefined)[]): T[] =>
  [...new Set(items)].filter((item) => item !== undefined);

function listed(items: readonly string[], last = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export function isUsersRule({ origin }: Pick<Rule, "origin">): boolean {
  return origin !== "preset" && origin !== "builtin";
}

function verbOf(phrases: readonly Phrase[]): string {
  const all = distinct(phrases.map(({ verb }) => verb));
  const verbs = all.filter((verb) => !all.includes(WIDER_VERBS.get(verb) ?? ""));
  const guesses = verbs.filter((verb) => verb.startsWith("may ")).map((verb) => verb.slice("may ".length));
  const sure = verbs
    .filter((verb) => !verb.startsWith("may "))
    .sort((a, b) => Number(b === "reads") - Number(a === "reads"));
  return listed(guesses.length > 0 ? [...sure, `may ${listed(guesses, "or")}`] : sure);
}

function remarkOf(phrases: readonly Phrase[]): string {
  const remarks = distinct(phrases.map(({ remark }) => remark));
  const rank = (remark: string): number => Number(remark.startsWith(",")) + Number(remark.includes(", wh"));
  const plain = remarks.filter((remark) => !LEADS.some((lead) => remark.startsWith(lead)));
  const joined = LEADS.map((lead) => {
    const rests = remarks.filter((remark) => remark.startsWith(lead)).map((remark) => remark.slice(lead.length));
    return rests.length > 0 ? lead + listed(rests) : "";
  });
  return [...plain.sort((a, b) => rank(a) - rank(b)), ...joined].join("");
}

function merged(phrases: readonly Phrase[]): Phrase {
  return {
    verb: verbOf(phrases),
    // Of `a`, `files in a` and `a and what is in it`, the longest covers the others.
    object: phrases.reduce((longest, { object }) => (object.length > longest.length ? object : longest), ""),
    remark: remarkOf(phrases),
    aside: phrases.find(({ aside }) => aside)?.aside,
    more: phrases.reduce((most, { more = 0 }) => Math.max(most, more), 0),
  };
}

/** What holds whatever else is said. */
function pressingReason({ action, rule, needsHuman, effect }: Finding): string | undefined {
  if (needsHuman === "broken-config") return "a config file has an error, so nothing runs unasked";
  if (needsHuman === "might-be-denied" && effect !== "run") return "it could be something that the rules deny";
  if (action === "deny" && rule.origin === "preset" && rule.pattern === "*")
    return "the read-only preset allows only reading";
  return action === "ask" && effect === "network" ? "it can then reach any host" : undefined;
}

/** What a preset's rule or a default stands for. */
function usualReason({ gate, effect, rule }: Finding): string | undefined {
  if (rule.pattern === "<destroys>") return "it can destroy work";
  if (rule.pattern === "<secrets>" && effect === "run") return "it prints secrets";
  if (rule.pattern === "<publishes>") return "it publishes work";
  if (rule.pattern !== "*" || effect === "unresolved" || gate === "sandbox") return undefined;
  if (rule.origin === "builtin") return "no rule allows it";
  if (gate === "bash") return "it may do more than read";
  if (gate === "path") return "edits need approval";
  return effect === "call" ? "what it does cannot be checked" : undefined;
}

function statementOf(findings: Statement["findings"], home: string | undefined): Statement {
  const [first] = findings;
  const phrases = findings.flatMap(({ phrase }) => phrase ?? []);
  const phrase = phrases.length > 0 ? merged(phrases) : undefined;
  // While a config is broken, the rule that is at hand may well be an allow.
  const deciding = findings.filter(({ action, rule }) => action === "allow" || rule.action !== "allow");
  const rules = distinct(deciding.map(({ rule }) => (isUsersRule(rule) ? describeRule(rule, home) : undefined)));
  const needsReason = first.action !== "allow" && rules.length === 0 && !phrase?.remark;
  const sentences = (texts: (string | undefined)[]): string | undefined => distinct(texts).join(" ") || undefined;
  return {
    action: first.action,
    summary: phrase ? sentenceOf(phrase) : first.summary,
    why: distinct([...findings.map(pressingReason), ...(needsReason ? findings.map(usualReason) : [])])[0],
    rules,
    reason: sentences(findings.map(({ rule }) => rule.reason)),
    advice: sentences(findings.map(({ advice }) => advice)),
    findings,
  };
}

function subjectOf(finding: Finding): string {
  const { phrase, summary, value } = finding;
  if (!phrase) return `text ${summary}`;
  return isAboutFile(finding) ? `file ${value}` : `${phrase.verb} ${phrase.object}`;
}

/** The statements for some findings, in their order. With `home`, a config's path starts with `~`. */
export function statementsOf(findings: readonly Finding[], home?: string): Statement[] {
  const groups = new Map<string, [Finding, ...Finding[]]>();
  for (const finding of findings) {
    const key = `${finding.action} ${subjectOf(finding)}`;
    const group = groups.get(key);
    if (group) group.push(finding);
    else groups.set(key, [finding]);
  }
  return [...groups.values()].map((group) => statementOf(group, home));
}

/** A statement's grounds in one text: the plain reason, and the user's rules by name. */
export function groundsOf({ why, rules }: Statement): string | undefined {
  const named = rules.length > 0 ? `${rules.length > 1 ? "rules" : "rule"}: ${listed(rules)}` : undefined;
  return distinct([why, named]).join("; ") || undefined;
}
