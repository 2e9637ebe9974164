import { draft } from "../draft.ts";
import type { Draft, Rules, Scene, Touch } from "../ports.ts";

export function skillGate(name: string, rules: Pick<Rules, "decide">): Draft {
  return draft(
    rules.decide({ kind: "name", surface: "skill", values: [name] }),
    { gate: "skill", effect: "call", value: name, summary: `uses the skill ${name}` },
    () => ({ kind: "name", name }),
  );
}

/** A skill's folder, or its file where that stands alone or in a folder that holds the whole project. */
export function skillExtent(file: string, { paths }: Pick<Scene, "paths">): string {
  const folder = paths.resolve(file.replace(/[\\/]SKILL\.md$/, "")).resolved;
  return paths.contains(folder, paths.cwd.resolved) ? paths.resolve(file).resolved : folder;
}

/** Reading a skill's files is using the skill. */
export function skillReadGate(touch: Touch, scene: Scene): Draft | undefined {
  if (touch.access !== "read" || touch.guess) return undefined;
  const { paths, places, rules } = scene;
  const skill = places.skills.find(({ file }) => paths.contains(skillExtent(file, scene), touch.path.resolved));
  if (!skill) return undefined;
  const result = skillGate(skill.name, rules);
  if (touch.span) result.finding.span = touch.span;
  return result;
}
