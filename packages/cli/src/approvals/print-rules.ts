import { visibleText } from "@gatehouse/gates";
import type { Policy } from "@gatehouse/rule-engine";
import type { Project } from "@gatehouse/runtime";
import { oneLine } from "@gatehouse/runtime";
import { grantPattern } from "@gatehouse/session-store";
import type { ApprovalsOptions } from "../options.ts";
import { print, printJson } from "../terminal/output.ts";
import { displayPath } from "../terminal/text.ts";
import { asRules, type StatedRule } from "./as-rules.ts";

function configOf(rules: readonly StatedRule[], policy: Policy): object {
  const surfaces = new Map<string, Map<string, unknown>>();
  for (const { surface, pattern, action, only } of rules) {
    const patterns = surfaces.get(surface) ?? new Map<string, unknown>();
    // Of two approvals for one command, the wider stands.
    if (only !== "read-only" || !patterns.has(pattern)) patterns.set(pattern, only ? { action, only } : action);
    surfaces.set(surface, patterns);
  }
  const permission = Object.fromEntries(
    [...surfaces].map(([surface, patterns]) => [surface, Object.fromEntries(patterns)]),
  );
  // A first config that names no preset would switch `standard` off, and its guard on secrets with it.
  const isImplied = policy.preset && !policy.scopes.some(({ preset }) => preset);
  return { ...(isImplied && { preset: policy.preset }), permission };
}

/** Prints a config for the approvals that hold everywhere, one for the project's, and those that no rule can say. */
export async function printRules(project: Project, options: ApprovalsOptions): Promise<void> {
  const { paths, files } = project;
  const policy = project.configuredPolicy();
  if (policy.broken)
    throw new Error("a config has an error, so what a rule would lift cannot be told (see `gatehouse lint`)");
  const controls = project.gatekeeper.controlPaths({ policy }).map(({ path }) => path);
  const setting = { policy, cwd: paths.resolve(paths.cwd), home: paths.resolve(paths.home), controls };
  const converted = project.approvals.list().map(({ approval, lifetime }) => ({
    file: lifetime === "project" ? files.projectConfig : files.globalConfig,
    pattern: grantPattern(approval.grant, paths),
    ...asRules(approval, setting, lifetime === "project"),
  }));
  const configs = [files.globalConfig, files.projectConfig].flatMap((file) => {
    const rules = converted.flatMap((one) => (one.file === file && "rules" in one ? one.rules : []));
    return rules.length > 0 ? [{ file, config: configOf(rules, policy) }] : [];
  });
  const kept = converted.flatMap((one) => ("kept" in one ? [{ pattern: one.pattern, cause: one.kept }] : []));
  if (options.json) return printJson({ configs, kept });
  const lines = [
    ...configs.flatMap(({ file, config }) => [
      `// For ${displayPath(file, project)}, after the rules that it has:`,
      ...JSON.stringify(config, null, 2).split("\n"),
    ]),
    ...kept.map(({ pattern, cause }) => `// Stays an approval: ${oneLine(pattern)} (${cause})`),
  ];
  await print(
    lines.length > 0 ? lines.map((line) => visibleText(line)) : ["// No lasting approvals hold in this project."],
  );
}
