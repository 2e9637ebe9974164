import type { Access } from "@gatehouse/bash-ast";
import type { Rule } from "@gatehouse/rule-engine";
import { isInfrastructure } from "../files/infrastructure.ts";
import type { Draft, Scene, Touch } from "../ports.ts";
import { decideTouch, touchDraft } from "./touch-draft.ts";

const INFRASTRUCTURE: Rule = {
  surface: "external_directory",
  pattern: "<infrastructure>",
  action: "allow",
  origin: "builtin",
};

const DEVICES = new Set(["/dev/null", "/dev/stdin", "/dev/stdout", "/dev/stderr"]);

export function externalSurface(access: Access): string {
  return access === "write" ? "external_directory_write" : "external_directory_read";
}

/** The `external_directory` rules, for a path that resolves to somewhere outside the project. */
export function externalDirectoryGate(touch: Touch, scene: Scene): Draft | undefined {
  const { paths } = scene;
  if (paths.isInside(touch.path) || (DEVICES.has(touch.path.spelled) && !touch.removes)) return undefined;
  // The name of a link inside the project is no outside path, so only its target meets these rules.
  const { spelled, resolved } = touch.path;
  const path = paths.contains(paths.cwd.spelled, spelled) ? { spelled: resolved, resolved } : touch.path;
  const decision = decideTouch(externalSurface(touch.access), { ...touch, path }, scene);
  const isTargetedDeny = decision.action === "deny" && decision.rule.pattern !== "*";
  if (decision.action === "allow" || isTargetedDeny || !isInfrastructure(touch, scene))
    return touchDraft("external-directory", decision, touch, paths);
  const allowed = touchDraft("external-directory", { action: "allow", rule: INFRASTRUCTURE }, touch, paths);
  allowed.finding.infrastructure = true;
  return allowed;
}
