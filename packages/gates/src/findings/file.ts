import { externalDirectoryGate } from "../gates/external-directory.ts";
import { historyGate } from "../gates/hazard.ts";
import { pathGate } from "../gates/path.ts";
import { selfProtectionGate } from "../gates/self-protection.ts";
import { skillReadGate } from "../gates/skill.ts";
import { noteWrite, undoGate } from "../gates/undo.ts";
import type { FileAccess, GateContext, GateResult } from "../ports.ts";

/** Judging a file costs far more than walking past it, so it has a limit of its own. */
export const JUDGED_LIMIT = 20_000;

export function hasJudgedEnough({ filesJudged }: GateContext): boolean {
  return filesJudged >= JUDGED_LIMIT;
}

/** Puts one file through the gates that tools and bash share. `own` is what a tool's own rules said of it. */
export function fileFindings(file: FileAccess, context: GateContext, own?: GateResult): GateResult[] {
  context.filesJudged++;
  const gated = [externalDirectoryGate(file, context), pathGate(file, context), own, skillReadGate(file, context)];
  const results = gated.filter((result) => result !== undefined);
  noteWrite(file, context);
  const history = historyGate(file, context);
  if (history) results.push(history);
  const unkept = undoGate(file, results, context);
  if (unkept) results.push(unkept);
  const protection = selfProtectionGate(file, results, context);
  return protection ? [protection, ...results] : results;
}
