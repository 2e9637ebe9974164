import type { Finding, ToolCall, Verdict } from "@gatehouse/gates";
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

/** Prompts that the same rules remove. */
interface Removal {
  rules: readonly Candidate[];
  count: number;
}

/** Replays the sessions once with all the rules in place. Only a call that one of them decides is judged further. */
async function tryRules(
  rules: readonly Candidate[],
  target: Target,
  sources: Sources,
): Promise<{ removals: Removal[]; unsafe: Set<Candidate> }> {
  const unsafe = new Set<Candidate>();
  const removals = new Map<string, Removal>();
  const policies = new WeakMap<Project, Map<Candidate | "all", Policy>>();

  function judgeWith(which: Candidate | "all", call: ToolCall, project: Project): Promise<Verdict> {
    if (!policies.has(project)) {
      for (const rule of rules) if (rule.pattern.endsWith("*") && mightLiftRule(rule, project)) unsafe.add(rule);
    }
    const known = policies.get(project) ?? new Map<Candidate | "all", Policy>();
    const policy = known.get(which) ?? withRules(project.policy, which === "all" ? rules : [which], target);
    policies.set(project, known.set(which, policy));
    return project.judge(call, policy);
  }

  async function neededOf(used: readonly Candidate[], call: ToolCall, project: Project): Promise<readonly Candidate[]> {
    for (const rule of used.length > 1 ? used : []) {
      if ((await judgeWith(rule, call, project)).action === "allow") return [rule];
    }
    return used;
  }

  for await (const { call, ...recorded } of rules.length > 0 ? sources.calls() : []) {
    const project = sources.projects.of(recorded);
    // The first pass has reported any call that cannot be judged.
    const after = await judgeWith("all", call, project).catch(() => undefined);
    const used = rules.filter((rule) => after?.findings.some((finding) => isDecidedBy(finding, rule)));
    if (!after || used.length === 0) continue;
    const before = await project.judge(call);
    if (before.action === "allow") continue;
    for (const rule of used) if (overreaches(rule, before, after)) unsafe.add(rule);
    if (after.action !== "allow") continue;
    const needed = await neededOf(used, call, project);
    const key = needed.map(keyOf).join("\n");
    removals.set(key, { rules: needed, count: (removals.get(key)?.count ?? 0) + 1 });
  }
  return { removals: [...removals.values()], unsafe };
}

/** Drops each rule that removes too little. No two rules overlap, so a prompt that needed a dropped one comes back. */
function worthwhile(rules: readonly Candidate[], all: readonly Removal[]): Pick<Suggestions, "rules" | "removes"> {
  const sum = (some: readonly Removal[]) => some.reduce((total, { count }) => total + count, 0);
  const removals = all.filter((removal) => removal.rules.every((rule) => rules.includes(rule)));
  const of = (rule: Candidate) => removals.filter((removal) => removal.rules.includes(rule));
  const kept = rules.filter((rule) => sum(of(rule)) >= MIN_PROMPTS);
  if (kept.length < rules.length) return worthwhile(kept, removals);

  const counted = rules.map((rule) => {
    const removes = sum(of(rule).filter((removal) => removal.rules.length === 1));
    return { ...rule, removes, removesWithOthers: sum(of(rule)) - removes };
  });
  return { removes: sum(removals), rules: counted.sort((a, b) => b.removes - a.removes) };
}

/** Each count is what pasting the rules gives. A rule that lets through anything that it should not is dropped. */
export async function measureSuggestions(candidates: readonly Candidate[], sources: Sources): Promise<Suggestions> {
  const target = targetOf(sources.configured);
  const { removals, unsafe } = await tryRules(candidates, target, sources);
  const safe = candidates.filter((rule) => !unsafe.has(rule));
  return { ...target, ...worthwhile(safe, removals) };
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
