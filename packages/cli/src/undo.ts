import { visibleText } from "@gatehouse/gates";
import {
  chooseStep,
  describePlan,
  filesOf,
  NO_STEPS,
  openProject,
  type ProjectUndo,
  stepLine,
  undoneLines,
} from "@gatehouse/runtime";
import { ancestors, projectFolder } from "./machine.ts";
import type { UndoOptions } from "./options.ts";
import { print, printJson } from "./terminal/output.ts";
import { confirms } from "./terminal/questions.ts";

type Steps = Awaited<ReturnType<ProjectUndo["steps"]>>;

/** The nearest folder in which a session has changed files, since the user may stand below it. */
async function nearest(folder: string): Promise<{ undo: ProjectUndo; steps: Steps; cwd: string } | undefined> {
  for (const cwd of ancestors(folder)) {
    const { undo } = openProject({ cwd });
    const steps = await undo.steps();
    if (steps.length > 0) return { undo, steps, cwd };
  }
  return undefined;
}

function stepJson(step: Steps[number]): object {
  const { id, time, session, calls, undoes, unfinished } = step;
  return { id, time: new Date(time).toISOString(), session, calls, undoes, unfinished, changes: filesOf(step) };
}

/** Exits with 0 only if all of the step has been undone. */
export async function undo(operand: string | undefined, options: UndoOptions): Promise<number> {
  const folder = projectFolder(options.cwd);
  const found = await nearest(folder);
  const { json, yes, overwrite = false } = options;
  const place = found && found.cwd !== folder ? [visibleText(`In ${found.cwd}:`)] : [];
  if (operand === "list") {
    if (json) await printJson({ project: found?.cwd ?? folder, steps: found?.steps.map(stepJson) ?? [] });
    else await print(found ? [...place, ...found.steps.map(stepLine)] : [NO_STEPS]);
    return 0;
  }
  const step = found && chooseStep(found.steps, operand);
  if (!step) throw new Error(NO_STEPS);

  const plan = await found.undo.plan(step);
  const { lines, plain, conflicts } = describePlan(plan, Number.POSITIVE_INFINITY);
  const planned = plan.changes.map(({ path, outcome }) => ({ path, outcome }));
  if (!json) await print([...place, ...lines]);
  if (!json && conflicts > 0)
    await print([overwrite ? "What changed again since is overwritten too." : "--overwrite puts those back too."]);
  if (!yes && plain + (overwrite ? conflicts : 0) > 0) {
    if (json) await printJson({ step: stepJson(step), plan: planned });
    if (json || !process.stdin.isTTY) throw new Error("nothing was changed: add --yes to undo this step");
    if (!(await confirms("Undo this step?"))) return 1;
  }
  const undone = await found.undo.undo(plan, overwrite);
  if (json)
    await printJson({
      step: stepJson(step),
      plan: planned,
      undo: undone.step && stepJson(undone.step),
      left: undone.left,
    });
  else await print(undoneLines(undone, "gatehouse undo", Number.POSITIVE_INFINITY));
  return undone.left.length > 0 ? 1 : 0;
}
