import type { Approval, Grant } from "./types.ts";

const ABSOLUTE = /^(?:\/|\\\\|[a-z]:[\\/])/i;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Checks a value that comes from a file or from another process. */
export function isApproval(value: unknown): value is Approval {
  if (!isRecord(value) || !isRecord(value.rule)) return false;
  return typeof value.rule.surface === "string" && typeof value.rule.pattern === "string" && isGrant(value.grant);
}

function isGrant(grant: unknown): boolean {
  if (!isRecord(grant)) return false;
  switch (grant.kind) {
    case "folder":
    case "path": {
      const { path, access, recursive, passedBy } = grant;
      return (
        (recursive === undefined || recursive === true) &&
        (passedBy === undefined || typeof passedBy === "string") &&
        typeof path === "string" &&
        ABSOLUTE.test(path) &&
        (access === "read" || access === "write" || access === "list")
      );
    }
    case "prefix": {
      const { words, readOnly } = grant;
      if (!Array.isArray(words) || words.length === 0) return false;
      return words.every((word) => typeof word === "string") && typeof readOnly === "boolean";
    }
    case "exact":
      return typeof grant.text === "string" && typeof grant.digest === "string";
    case "host":
      return typeof grant.host === "string" && typeof grant.below === "boolean";
    case "name":
      return typeof grant.name === "string" && typeof grant.prefix === "boolean";
    default:
      return false;
  }
}

/** Equal for equal approvals, whatever the order of their keys. */
export function approvalKey({ rule, grant }: Approval): string {
  return JSON.stringify([rule.surface, rule.pattern, grant.kind, ...grantFields(grant)]);
}

function grantFields(grant: Grant): unknown[] {
  switch (grant.kind) {
    case "folder":
      return [grant.path, grant.access, grant.passedBy];
    case "path":
      return [grant.path, grant.access, grant.recursive, grant.passedBy];
    case "prefix":
      return [grant.words, grant.readOnly];
    case "exact":
      return [grant.text, grant.digest];
    case "host":
      return [grant.host, grant.below];
    case "name":
      return [grant.name, grant.prefix];
  }
}

/** Callers may pass a whole policy rule, of which only the surface and the pattern are stored. */
export function storable({ rule, grant }: Approval): Approval {
  return { rule: { surface: rule.surface, pattern: rule.pattern }, grant };
}
