import type { Step } from "@gatehouse/undo";

export const NO_STEPS = "No call has changed files in this project since undo began to keep them.";

/** The step with the number that the user typed. With none, the session's newest, or else the project's. */
export function chooseStep(steps: readonly Step[], typed: string | undefined, session?: string): Step | undefined {
  if (typed === undefined) return steps.find((step) => step.session === session) ?? steps[0];
  const step = steps.find(({ id }) => String(id) === typed);
  if (!step) throw new Error(`There is no step "${typed}". Give \`list\`, or a number from that list.`);
  return step;
}
