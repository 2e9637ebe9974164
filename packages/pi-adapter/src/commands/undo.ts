import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { chooseStep, describePlan, isUndoOn, NO_STEPS, stepLine, undoneLines } from "@gatehouse/runtime";
import type { PermissionsView } from "./view.ts";

/** Pi cuts a tall dialog at the bottom, options included. */
const FILES_SHOWN = 8;
const STEPS_SHOWN = 20;
const CONFIRM = "Undo";
const CANCEL = "Cancel";

/** `/permissions undo [list | NUMBER]` */
export async function undo(view: PermissionsView, words: readonly string[], ctx: ExtensionContext): Promise<string> {
  if (words.length > 1) throw new Error("/permissions undo takes `list`, or one number from that list.");
  const { undo } = view.project;
  const steps = await undo.steps();
  if (words[0] === "list" && steps.length > 0) {
    const older = steps.length > STEPS_SHOWN ? " `gatehouse undo list` shows older ones." : "";
    return [...steps.slice(0, STEPS_SHOWN).map(stepLine), `\`/permissions undo NUMBER\` undoes one.${older}`].join(
      "\n",
    );
  }
  const step = steps.length > 0 && chooseStep(steps, words[0], view.sessionId);
  if (!step)
    return isUndoOn(view.project.policy()) ? NO_STEPS : 'Undo is off. `"undo": true` in your config switches it on.';

  const plan = await undo.plan(step);
  const { lines, plain, conflicts } = describePlan(plan, FILES_SHOWN);
  if (plain + conflicts === 0) return [...lines, "There is nothing to undo."].join("\n");
  if (!ctx.hasUI) return [...lines, `Nobody can confirm here. Run \`gatehouse undo ${step.id}\`.`].join("\n");
  if (!ctx.isIdle()) throw new Error("The agent is still working. Stop it or let it finish, and then undo.");

  // Only files that the dialog names may be overwritten.
  const overwrite = conflicts > 0 && conflicts < FILES_SHOWN ? ["Overwrite the later changes too"] : [];
  const options = plain > 0 ? [CONFIRM, ...overwrite, CANCEL] : [CANCEL, ...overwrite];
  const more = conflicts >= FILES_SHOWN || plain + conflicts > FILES_SHOWN;
  const all = more ? [`\`gatehouse undo ${step.id}\` shows them all.`] : [];
  const answer = await ctx.ui.select([...lines, ...all].join("\n"), options);
  if (answer === undefined || answer === CANCEL || !options.includes(answer)) return "Nothing was changed.";
  const undone = await undo.undo(plan, answer !== CONFIRM);
  return undoneLines(undone, "/permissions undo", STEPS_SHOWN).join("\n");
}
