import { isOwnConfig, policyNotices } from "./config/notices.ts";
import { mergeSettings } from "./config/settings.ts";
import { PLUMBING } from "./judge/commands.ts";
import { builtin, stricter } from "./judge/decision.ts";
import { NO_HOST_RULE } from "./judge/hosts.ts";
import { heldByLock, lockedParts, locksBeforeDescriptions, withoutLockLifting } from "./judge/locks.ts";
import { Stack } from "./judge/stack.ts";
import { deniesAll, NO_PATH_RULE } from "./judge/table.ts";
import { hasOtherForms } from "./match/folding.ts";
import { nameSieve } from "./match/name-sieve.ts";
import { PathMatcher } from "./match/path-matcher.ts";
import { placeOf } from "./match/path-pattern.ts";
import { buildPreset, type Preset } from "./presets.ts";
import { DIRECTIONAL_SURFACES } from "./surfaces.ts";
import type {
  AskFolding,
  Decision,
  NameSieve,
  Policy,
  PolicyPaths,
  PresetName,
  Query,
  Rule,
  Scope,
  Settings,
} from "./types.ts";

const isBroken = (scope: Scope): boolean => scope.problems.some(({ severity }) => severity === "error");
const restricts = ({ action }: Rule): boolean => action !== "allow";

/** The last preset named, or `standard` if the user has no config file. `chosen` replaces all but an untrusted one. */
function presetOf(scopes: readonly Scope[], chosen: PresetName | undefined): PresetName | undefined {
  const named = scopes.findLast(({ preset, tightenOnly }) => preset && (tightenOnly || !chosen))?.preset;
  return named ?? chosen ?? (scopes.some(isOwnConfig) ? undefined : "standard");
}

/** An untrusted or broken scope never loosens: the policy is the strictest of those with and without it. */
function selections(scopes: readonly Scope[]): (readonly Scope[])[] {
  const upTo = (last: number): Scope[] => scopes.filter(({ tightenOnly }, i) => !tightenOnly || i <= last);
  const byTrust = [upTo(-1), ...scopes.flatMap(({ tightenOnly }, i) => (tightenOnly ? [upTo(i)] : []))];
  return byTrust.flatMap((selection) => {
    const sound = selection.filter((scope) => !isBroken(scope));
    return sound.length > 0 && sound.length < selection.length ? [selection, sound] : [selection];
  });
}

function effectiveRules(scopes: readonly Scope[], preset: Preset | undefined): Rule[] {
  const stated = new Map<string, Rule>();
  for (const { rules, tightenOnly } of scopes) {
    for (const rule of tightenOnly ? rules.filter(restricts) : rules) {
      const key = JSON.stringify([rule.surface, rule.pattern, tightenOnly ?? false, rule.locked ?? false, rule.root]);
      stated.delete(key);
      stated.set(key, rule);
    }
  }
  return [...(preset?.rules ?? []), ...(preset?.edits ? [preset.edits] : []), ...stated.values()];
}

/** Even a plain ask needs a person, because the part that cannot be read may deny it. */
function whileBroken(decision: Decision): Decision {
  const { action, rule } = decision;
  if (action === "deny" || rule === NO_PATH_RULE || rule === NO_HOST_RULE || rule === PLUMBING) return decision;
  return { action: "ask", rule, needsHuman: "broken-config" };
}

/** An allow keeps the rule of the trusted scopes, since what an allow names can lift other guards. */
function tightened(trusted: Decision, other: Decision): Decision {
  return other.action === "allow" ? trusted : stricter(trusted, other);
}

function infrastructureMatcher(patterns: readonly string[], paths: PolicyPaths): PathMatcher {
  const expanded = patterns.map((pattern) => (/[*?]/.test(pattern) ? pattern : `${pattern.replace(/[\\/]$/, "")}/*`));
  const rules = expanded.map((pattern) => builtin("external_directory_read", pattern, "allow"));
  return new PathMatcher(rules, paths);
}

/** A preset that the user picks for the session overrules `"sandbox": false`. */
function withSandbox(
  scopes: readonly Scope[],
  preset: PresetName | undefined,
  chosen: PresetName | undefined,
): Settings {
  const settings = mergeSettings(scopes);
  const stated = scopes.findLast((scope) => !scope.tightenOnly && scope.settings.sandbox !== undefined);
  return { ...settings, sandbox: chosen === "sandboxed" || (stated?.settings.sandbox ?? preset === "sandboxed") };
}

function placesNamedBy(stacks: readonly Stack[], paths: PolicyPaths): ReturnType<Policy["namedPlaces"]> {
  const rules = stacks.flatMap(({ table }) => DIRECTIONAL_SURFACES.flatMap((surface) => table(surface).specific));
  const places = (some: Rule[]): string[] => [...new Set(some.flatMap((rule) => placeOf(rule, paths) || []))];
  return { allowed: places(rules.filter((rule) => !restricts(rule))), guarded: places(rules.filter(restricts)) };
}

const unwalled = (preset: PresetName | undefined): PresetName | undefined =>
  preset === "sandboxed" ? "standard" : preset;

/**
 * Merges scopes, of which the later wins. With no scope, the policy is the `standard` preset.
 * `chosenPreset` takes the place of the preset that the trusted scopes name.
 */
export function compilePolicy(scopes: readonly Scope[], paths: PolicyPaths, chosenPreset?: PresetName): Policy {
  const configs = scopes.filter(({ settingsOnly }) => !settingsOnly);
  const presetNamed = (name: PresetName | undefined): Preset | undefined => name && buildPreset(name, paths);
  const stacks = selections(configs).map((some) => new Stack(some, presetNamed(presetOf(some, chosenPreset)), paths));
  const locks = lockedParts(configs).map((scope) => new Stack([scope], undefined, paths));
  const everyStack = [...stacks, ...locks];
  // An untrusted project's preset is named only where it cannot be mistaken for a loosening.
  const ownPreset = presetOf(
    configs.filter(({ tightenOnly }) => !tightenOnly),
    chosenPreset,
  );
  const preset = presetOf(configs, chosenPreset) === "read-only" ? "read-only" : ownPreset;
  const broken = configs.some(isBroken);
  const settings = withSandbox(withoutLockLifting(scopes), ownPreset, chosenPreset);
  const infrastructure = infrastructureMatcher(settings.piInfrastructureReadPaths, paths);
  const countsOnWalls = chosenPreset === "sandboxed" || configs.some((scope) => scope.preset === "sandboxed");
  let places: ReturnType<Policy["namedPlaces"]> | undefined;
  let bare: Policy | undefined;
  let earlierLocks: Policy[] | undefined;
  let named: PathMatcher | undefined;
  let sieve: NameSieve | undefined;

  const restrictions = (surface: string): Rule[] =>
    // What a command writes meets the rules of the tools that write too.
    (surface === "path_write" ? [surface, "write", "edit"] : [surface]).flatMap((name) =>
      everyStack.flatMap(({ table }) => table(name).specific.filter(restricts)),
    );
  const pathRestrictions = (): Rule[] => [...new Set([...restrictions("path_read"), ...restrictions("path_write")])];
  const specificSurfaces = new Map<string, boolean>();

  const policy: Policy = {
    rules: effectiveRules(configs, presetNamed(preset)),
    problems: policyNotices(scopes, preset),
    broken,
    preset,
    settings,
    scopes,
    paths,
    decide(query) {
      let decision = stacks.map((stack) => stack.decide(query)).reduce(tightened);
      for (const lock of locks) decision = heldByLock(decision, lock.decide(query));
      return broken ? whileBroken(decision) : decision;
    },
    withoutWalls() {
      if (!countsOnWalls) return policy;
      bare ??= compilePolicy(
        scopes.map((scope) => ({ ...scope, preset: unwalled(scope.preset) })),
        paths,
        unwalled(chosenPreset),
      );
      return bare;
    },
    earlierLocks() {
      earlierLocks ??= locksBeforeDescriptions(scopes).map((some) => compilePolicy(some, paths));
      return earlierLocks;
    },
    namedPlaces() {
      places ??= placesNamedBy(everyStack, paths);
      return places;
    },
    deniesTool(name) {
      if (!Object.hasOwn(settings.shellTools, name)) return everyStack.some((stack) => stack.deniesTool(name));
      return everyStack.some((stack) => {
        const own = stack.table(name);
        return stack.deniesTool("bash") || (own.base.surface !== "*" && deniesAll(own));
      });
    },
    isInfrastructure: (absolute, resolve) => infrastructure.last([absolute], { resolve, folder: true }) !== undefined,
    hasSpecificRules(surface) {
      const known = specificSurfaces.get(surface) ?? restrictions(surface).length > 0;
      specificSurfaces.set(surface, known);
      return known;
    },
    namesPath(values, resolve, folds) {
      named ??= new PathMatcher(pathRestrictions(), paths);
      const atLeastForm: AskFolding = () => folds?.() ?? (values.some(hasOtherForms) ? "form" : undefined);
      return named.last(values, { resolve, folds: atLeastForm }) !== undefined;
    },
    nameSieve() {
      sieve ??= nameSieve(pathRestrictions(), paths);
      return sieve;
    },
  };
  return policy;
}

/** What the policy says of one name, file or command, and the rule that says it. */
export function evaluate(policy: Policy, query: Query): Decision {
  return policy.decide(query);
}
