import { type Approval, type ApprovalPaths, describeGrant, type Grant, grantPattern } from "@gatehouse/session-store";
import { isSandboxChoice } from "../project/sandbox-choice.ts";
import { groupBy } from "./group-by.ts";

/** What an approval allows, in plain words. */
export function describeApproval(approval: Approval, paths: ApprovalPaths): string {
  return isSandboxChoice(approval)
    ? "edit files and run confined commands, as the preset `sandboxed` does in place of `standard`"
    : describeGrant(approval.grant, paths);
}

type Rules = readonly Approval["rule"][];

/** Whether a name that is approved under this rule is that of a secret variable. */
export function isForVariable({ surface, pattern }: Approval["rule"]): boolean {
  return surface === "sandbox_env" || pattern.startsWith("<secrets>");
}

function isProjectFolder(grant: Grant, { resolve, cwd }: ApprovalPaths): boolean {
  return grant.kind === "folder" && grant.path === resolve(cwd);
}

/** A grant's pattern for a person, which is `./*` for the project's folder. */
export function shownPattern(grant: Grant, paths: ApprovalPaths): string {
  return isProjectFolder(grant, paths) ? "./*" : grantPattern(grant, paths);
}

/** The guarded files that an approval of a folder opens, and whether it opens `only` those. */
export function guardedNames(grant: Grant, rules: Rules): { names: string; only: boolean } | undefined {
  const guards = rules.filter(({ surface, pattern }) => /^path(?:_|$)/.test(surface) && /^\*[^ ]/.test(pattern));
  if (grant.kind !== "folder" || guards.length === 0) return undefined;
  const names = new Set(guards.map(({ pattern }) => pattern.replace(/^\*\/| <broken config \w+>$/g, "")));
  return { names: [...names].join(" and "), only: guards.length === rules.length };
}

/** A grant, and the rules whose asks it answers. */
export interface Answering {
  grant: Grant;
  rules: Rules;
}

function filesReach({ grant, rules }: Answering, paths: ApprovalPaths): string {
  const by = "passedBy" in grant ? grant.passedBy : undefined;
  const limit = by === undefined ? "" : `, only as ${by === "search" ? "a search" : `\`${by}\``} passes over them`;
  if (grant.kind === "path") return `${grant.recursive ? "it and what is in it" : "only this path"}${limit}`;
  const guarded = guardedNames(grant, rules);
  // Not "this project", which names a lifetime in the choices that this text stands in.
  const files = `files ${isProjectFolder(grant, paths) ? "in the working folder" : "there"}`;
  return `${!guarded ? files : guarded.only ? `${guarded.names} ${files}` : `${files}, ${guarded.names} too`}${limit}`;
}

/** What a grant's pattern leaves unsaid. */
export function reachOf(answering: Answering, paths: ApprovalPaths): string {
  const { grant, rules } = answering;
  const has = (surface: string): boolean => rules.some((rule) => rule.surface === surface);
  const place = has("sandbox_outside") ? ", outside the sandbox" : has("sandbox_network") ? ", with the network" : "";
  switch (grant.kind) {
    case "folder":
    case "path":
      return filesReach(answering, paths);
    case "prefix":
      return `${grant.readOnly ? "only uses that read" : "any use that is not destructive"}${place}`;
    case "exact":
      return `this exact command${place}`;
    case "host":
      return grant.below ? "connect to these hosts" : "connect to this host";
    case "name":
      if (rules.some(isForVariable)) return "commands may use its value";
      return `${grant.prefix ? "any name that starts so" : "any use of it"}${place}`;
  }
}

/**
 * Each pattern with what it means: `src/*  (read and write files there)`. Grants that differ only in their direction
 * share a label. The labels are not yet safe to print.
 */
export function grantLabels(all: readonly Answering[], paths: ApprovalPaths): string[] {
  const parts = all.map((each) => ({
    pattern: shownPattern(each.grant, paths),
    reach: reachOf(each, paths),
    access: "access" in each.grant ? [each.grant.access] : [],
  }));
  return groupBy(parts, ({ pattern, reach }) => [pattern, reach]).map((same) => {
    const [{ pattern, reach }] = same;
    const given = new Set(same.flatMap(({ access }) => access));
    const verbs = [given.has("read") ? "read" : given.has("list") && "list", given.has("write") && "write"].filter(
      Boolean,
    );
    return `${pattern}  (${verbs.length > 0 ? `${verbs.join(" and ")} ` : ""}${reach})`;
  });
}
