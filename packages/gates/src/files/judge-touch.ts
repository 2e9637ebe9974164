import { externalDirectoryGate } from "../gate/external-directory-gate.ts";
import { pathGate } from "../gate/path-gate.ts";
import { selfProtectionGate } from "../gate/self-protection-gate.ts";
import { skillReadGate } from "../gate/skill-gate.ts";
import type { Draft, Scene, Touch } from "../ports.ts";

/** Judging a file costs far more than walking past it, so it has a limit of its own. */
export const JUDGED_LIMIT = 20_000;

export function hasJudgedEnough({ filesJudged }: Scene): boolean {
  return filesJudged >= JUDGED_LIMIT;
}

/** Puts one file through the gates that tools and bash share. `own` is what a tool's own rules said of it. */
export function judgeTouch(touch: Touch, scene: Scene, own?: Draft): Draft[] {
  scene.filesJudged++;
  const gated = [externalDirectoryGate(touch, scene), pathGate(touch, scene), own, skillReadGate(touch, scene)];
  const drafts = gated.filter((result) => result !== undefined);
  const protection = selfProtectionGate(touch, drafts, scene);
  return protection ? [protection, ...drafts] : drafts;
}
