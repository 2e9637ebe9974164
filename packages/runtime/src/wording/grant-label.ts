import { type Approval, type ApprovalPaths, describeGrant, type Grant, grantPattern } from "@gatehouse/session-store";
import { isSandboxChoice } from "../project/sandbox-choice.ts";

/** What an approval allows, in plain words. */
export function describeApproval(approval: Approval, paths: ApprovalPaths): string {
  return isSandboxChoice(approval)
    ? "edit files and run confined commands, as the preset `sandboxed` does in place of `standard`"
    : describeGrant(approval.grant, paths);
}

type Rules = readonly Approval["rule"][];

export function isProjectFolder(grant: Grant, { resolve, cwd }: ApprovalPaths): boolean {
  return grant.kind === "folder" && grant.path === resolve(cwd);
}

/** The guarded files that an approval of a folder opens, and whether it opens `only` those. */
export function guardedNames(grant: Grant, rules: Rules): { names: string; only: boolean } | undefined {
  const guards = rules.filter(({ surface, pattern }) => /^path(?:_|$)/.test(surface) && /^\*[^ ]/.test(pattern));
  if (grant.kind !== "folder" || guards.length === 0) return undefined;
  const names = new Set(guards.map(({ pattern }) => pattern.replace(/^\*\/| <broken config \w+>$/g, "")));
  return { names: [...names].join(" and "), only: guards.length === rules.length };
}

/** What a grant allows, given the rules whose asks it answers. */
export function describeReach(grant: Grant, rules: Rules, paths: ApprovalPaths): string {
  const has = (surface: string): boolean => rules.some((rule) => rule.surface === surface);
  const plain = describeGrant(grant, paths);
  const guarded = guardedNames(grant, rules);
  if (guarded)
    return guarded.only
      ? plain.replace(" files in ", () => ` ${guarded.names} files in `)
      : `${plain}, ${guarded.names} too`;
  if (has("sandbox_outside")) return `${plain}, outside the sandbox`;
  if (has("sandbox_env")) return `${plain} in confined commands`;
  return has("sandbox_network") ? `${plain}, with the network` : plain;
}

/** The pattern, and what it means: `src/*  (write files in src/)`. It is not yet safe to print. */
export function grantLabel(grant: Grant, rules: Rules, paths: ApprovalPaths): string {
  return `${grantPattern(grant, paths)}  (${describeReach(grant, rules, paths)})`;
}
