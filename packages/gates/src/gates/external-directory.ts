import type { Access } from "@gatehouse/bash-ast";
import type { Rule } from "@gatehouse/rule-engine";
import type { FileAccess, GateContext, GateResult } from "../ports.ts";
import { decideFile, fileResult } from "./file-result.ts";
import { isInfrastructure } from "./infrastructure.ts";
import { isPresetDefault, REPOSITORY, worktreeHolding } from "./repository.ts";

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
export function externalDirectoryGate(file: FileAccess, context: GateContext): GateResult | undefined {
  const { paths } = context;
  if (paths.isInside(file.path) || (DEVICES.has(file.path.spelled) && !file.removes)) return undefined;
  // The name of a link inside the project is no outside path, so only its target meets these rules.
  const { spelled, resolved } = file.path;
  const path = paths.contains(paths.cwd.spelled, spelled) ? { spelled: resolved, resolved } : file.path;
  const decision = decideFile(externalSurface(file.access), { ...file, path }, context);
  const isDefaultAsk = decision.action === "ask" && !decision.needsHuman && isPresetDefault(decision.rule);
  if (isDefaultAsk && file.access !== "write" && worktreeHolding(file.path, paths))
    return fileResult("external-directory", { action: "allow", rule: REPOSITORY }, file, paths);
  const isTargetedDeny = decision.action === "deny" && decision.rule.pattern !== "*";
  if (decision.action === "allow" || isTargetedDeny || !isInfrastructure(file, context))
    return fileResult("external-directory", decision, file, paths);
  const allowed = fileResult("external-directory", { action: "allow", rule: INFRASTRUCTURE }, file, paths);
  allowed.finding.infrastructure = true;
  return allowed;
}
