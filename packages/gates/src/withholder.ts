import { externalDirectoryGate } from "./gate/external-directory-gate.ts";
import { pathGate } from "./gate/path-gate.ts";
import { skillReadGate } from "./gate/skill-gate.ts";
import { fileToolGate } from "./gate/tool-gate.ts";
import { toolTouch } from "./judge-tool.ts";
import type { Draft, Scene, Touch } from "./ports.ts";
import type { ToolCall } from "./types.ts";

function objections(touch: Touch, scene: Scene): Draft[] {
  const shared = [pathGate(touch, scene), externalDirectoryGate(touch, scene), fileToolGate("grep", touch, scene)];
  // A rule that keeps a particular file from the read tool would be pointless if grep printed the file.
  const read = fileToolGate("read", touch, scene);
  const skill = skillReadGate(touch, scene);
  return [
    ...shared,
    read.finding.rule.pattern === "*" ? undefined : read,
    skill?.finding.action === "deny" ? skill : undefined,
  ].filter((result): result is Draft => result !== undefined && result.finding.rule.action !== "allow");
}

/** Which files' lines must stay out of a `grep` result: those guarded by a rule that the call did not already pass. */
export function createWithholder(
  { input }: ToolCall,
  scene: Scene,
  isApproved: (draft: Draft) => boolean,
): (file: string) => boolean {
  const root = toolTouch("read", (typeof input.path === "string" && input.path) || ".", scene.paths);
  const passed = objections(root, scene).filter(
    ({ finding }) => finding.gate !== "tool" || finding.rule.surface !== "read",
  );
  const hasPassed = ({ finding }: Draft): boolean => passed.some((other) => other.finding.rule === finding.rule);
  return (file) =>
    objections({ access: "read", path: scene.paths.resolve(file), folder: false }, scene).some(
      (result) => result.finding.action === "deny" || !(hasPassed(result) || isApproved(result)),
    );
}
