import type { FileAccess, GateContext, GateResult, Rules } from "../ports.ts";
import { gateResult } from "./result.ts";

export function skillGate(name: string, rules: Pick<Rules, "decide">): GateResult {
  return gateResult(
    rules.decide({ kind: "name", surface: "skill", values: [name] }),
    { gate: "skill", effect: "call", value: name, summary: `uses the skill ${name}` },
    () => ({ kind: "name", name }),
  );
}

/** A skill's folder, or its file where that stands alone or in a folder that holds the whole project. */
export function skillExtent(file: string, { paths }: Pick<GateContext, "paths">): string {
  const folder = paths.resolve(file.replace(/[\\/]SKILL\.md$/, "")).resolved;
  return paths.contains(folder, paths.cwd.resolved) ? paths.resolve(file).resolved : folder;
}

/** Reading a skill's files is using the skill. */
export function skillReadGate(file: FileAccess, context: GateContext): GateResult | undefined {
  if (file.access !== "read" || file.guess) return undefined;
  const { paths, places, rules } = context;
  const skill = places.skills.find((known) => paths.contains(skillExtent(known.file, context), file.path.resolved));
  if (!skill) return undefined;
  const result = skillGate(skill.name, rules);
  if (file.span) result.finding.span = file.span;
  return result;
}
