// "Work in a sandbox in this project" is kept as an approval, so it is saved, listed and revoked as the others are.
import { compilePolicy, type Policy, type Scope } from "@gatehouse/rule-engine";
import type { Approval } from "@gatehouse/session-store";

/** No rule has this surface, so to a release that does not know it, it is a valid approval that answers nothing. */
export const SANDBOX_CHOICE: Approval = {
  rule: { surface: "preset", pattern: "standard" },
  grant: { kind: "name", name: "sandbox", prefix: false },
};

export function isSandboxChoice({ rule, grant }: Approval): boolean {
  return rule.surface === "preset" && rule.pattern === "standard" && grant.kind === "name" && grant.name === "sandbox";
}

/** Whether `sandboxed` may take the preset's place. A top-level `"*"` is a word on edits too, which that would lift. */
export function yieldsToSandbox({ preset, broken, scopes }: Policy): boolean {
  return (
    preset === "standard" &&
    !broken &&
    scopes.every(({ rules, settings }) => settings.sandbox !== false && rules.every(({ surface }) => surface !== "*"))
  );
}

const compiled = new WeakMap<Policy, Policy>();

/** The same configs over the `sandboxed` preset. */
export function asSandboxed(policy: Policy): Policy {
  const sandboxed = compiled.get(policy) ?? compilePolicy(policy.scopes, policy.paths, "sandboxed");
  compiled.set(policy, sandboxed);
  return sandboxed;
}

const WALLS: Scope = { origin: "global", settingsOnly: true, rules: [], problems: [], settings: { sandbox: true } };
const walled = new WeakMap<Policy, Policy>();

/** A config that has its own word on what runs unasked keeps it. It still runs confined, unless it says otherwise. */
export function withChosenSandbox(policy: Policy): Policy {
  if (yieldsToSandbox(policy)) return asSandboxed(policy);
  if (policy.settings.sandbox) return policy;
  const confined = walled.get(policy) ?? compilePolicy([WALLS, ...policy.scopes], policy.paths);
  walled.set(policy, confined);
  return confined;
}
