import { externalDirectoryGate } from "../gate/external-directory-gate.ts";
import { pathGate } from "../gate/path-gate.ts";
import { selfProtectionGate } from "../gate/self-protection-gate.ts";
import { skillReadGate } from "../gate/skill-gate.ts";
import type { Draft, Scene, Touch } from "../ports.ts";

/** Puts one file through the gates that tools and bash share. `own` is what a tool's own rules said of it. */
export function judgeTouch(touch: Touch, scene: Scene, own?: Draft): Draft[] {
  const gated = [externalDirectoryGate(touch, scene), pathGate(touch, scene), own, skillReadGate(touch, scene)];
  const drafts = gated.filter((result) => result !== undefined);
  const protection = selfProtectionGate(touch, drafts, scene);
  return protection ? [protection, ...drafts] : drafts;
}
