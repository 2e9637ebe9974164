import type { Finding, Verdict } from "@gatehouse/gates";
import { gatehouseFiles } from "@gatehouse/policy-loader";
import { compilePolicy, type Policy, type PresetName, type Rule, type Scope } from "@gatehouse/rule-engine";
import type { Project } from "../project.ts";
import type { Projects } from "../replay/projects.ts";
import type { RecordedCall } from "../replay/session-reader.ts";
import { type Candidate, keyOf, mightLiftRule } from "./candidate.ts";
import { MIN_PROMPTS } from "./proposer.ts";

export interface Suggestion extends Candidate {
  /** Prompts that this rule removes on its own. */
  removes: number;
  /** Further prompts that it removes only together with other suggested rules. */
  removesWithOthers: number;
}

/** Where the rules go. A new file must name the preset that held without it. */
interface Target {
  file: string;
  preset: PresetName | undefined;
}

export interface Suggestions extends Target {
  rules: Suggestion[];
  /** Prompts that all the rules remove together. */
  removes: number;
}

interface Sources {
  projects: Projects;
  /** The project whose config would be edited. */
  configured: Project;
  calls: () => AsyncIterable<RecordedCall>;
}

/** Marks a suggested rule where it decides a finding. */
const SUGGESTED = "suggested by gatehouse replay";

/**
 * Replays the sessions again with the rules in place, so that each count is what pasting them gives. A rule that
 * lets through anything it should not, or too little, is dropped, and the rest are measured anew.
 */
export async function measureSuggestions(candidates: readonly Candidate[], sources: Sources): Promise<Suggestions> {
  const target = targetOf(sources.configured);
  const rules = candidates.map((candidate) => ({ ...candidate, removes: 0, removesWithOthers: 0 }));
  const unsafe = new Set<Suggestion>();
  const extended = new WeakMap<Project, { all: Policy; alone: Map<Suggestion, Policy> }>();
  let removes = 0;

  for await (const { call, ...recorded } of rules.length > 0 ? sources.calls() : []) {
    const project = sources.projects.of(recorded);
    // The first pass has reported any call that cannot be judged.
    const before = await project.judge(call).catch(() => undefined);
    if (!before || before.action === "allow") continue;
    let policies = extended.get(project);
    if (!policies) {
      const alone = new Map(rules.map((rule) => [rule, withRules(project.policy, [rule], target)]));
      policies = { all: withRules(project.policy, rules, target), alone };
      extended.set(project, policies);
      for (const rule of rules) if (rule.pattern.endsWith("*") && mightLiftRule(rule, project)) unsafe.add(rule);
    }

    const after = await project.judge(call, policies.all);
    const used = rules.filter((rule) => after.findings.some((finding) => isDecidedBy(finding, rule)));
    for (const rule of used) if (overreaches(rule, before, after)) unsafe.add(rule);
    if (after.action !== "allow") continue;
    removes++;
    let sufficient = used.length === 1 ? used[0] : undefined;
    for (const rule of used) {
      if (!sufficient && (await project.judge(call, policies.alone.get(rule))).action === "allow") sufficient = rule;
    }
    if (sufficient) sufficient.removes++;
    else for (const rule of used) rule.removesWithOthers++;
  }

  const kept = rules.filter((rule) => !unsafe.has(rule) && rule.removes + rule.removesWithOthers >= MIN_PROMPTS);
  if (kept.length < rules.length) return measureSuggestions(kept, sources);
  return { ...target, removes, rules: rules.sort((a, b) => b.removes - a.removes) };
}

export function configOf({ rules, preset }: Suggestions): { preset?: PresetName; permission: object } {
  const mapOf = (surface: string): object =>
    Object.fromEntries(rules.filter((rule) => rule.surface === surface).map(({ pattern }) => [pattern, "allow"]));
  return { preset, permission: Object.fromEntries(rules.map(({ surface }) => [surface, mapOf(surface)])) };
}

function isDecidedBy({ rule }: Finding, candidate: Candidate): boolean {
  return rule.reason === SUGGESTED && keyOf(rule) === keyOf(candidate);
}

/** In the sessions themselves, the rule allows something hazardous, or something that a specific rule stopped. */
function overreaches(rule: Candidate, before: Verdict, after: Verdict): boolean {
  const guarded = before.findings.filter(
    ({ action, hazardous, needsHuman, ask, rule: { pattern } }) =>
      action === "deny" ||
      (action === "ask" &&
        (hazardous || needsHuman || pattern !== "*" || (ask?.subject.kind === "command" && !ask.subject.action))),
  );
  return after.findings.some(
    (now) =>
      now.action === "allow" &&
      isDecidedBy(now, rule) &&
      guarded.some(({ gate, effect, value }) => gate === now.gate && effect === now.effect && value === now.value),
  );
}

/** The last config that may loosen, since an earlier one could be overridden. */
function targetOf({ policy, agentDir, cwd }: Project): Target {
  const file = policy.scopes.findLast(
    ({ origin, tightenOnly, settingsOnly }) => !origin.endsWith("agent") && !tightenOnly && !settingsOnly,
  )?.file;
  if (file !== undefined) return { file, preset: undefined };
  return { file: gatehouseFiles(agentDir, cwd).globalConfig, preset: policy.preset && "standard" };
}

function withRules(policy: Policy, candidates: readonly Candidate[], { file, preset }: Target): Policy {
  const added = ({ origin }: Pick<Scope, "origin">): Rule[] =>
    candidates.map(({ surface, pattern }) => ({ surface, pattern, action: "allow", origin, reason: SUGGESTED }));
  const scopes = policy.scopes.map((scope) =>
    scope.file === file ? { ...scope, rules: [...scope.rules, ...added(scope)] } : scope,
  );
  const origin = "global";
  if (preset) scopes.unshift({ origin, file, preset, rules: added({ origin }), settings: {}, problems: [] });
  return compilePolicy(scopes, policy.paths);
}
