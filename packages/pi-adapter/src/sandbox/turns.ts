import type { BuildSystemPromptOptions } from "@earendil-works/pi-coding-agent";
import type { Session } from "../session/session.ts";
import { PROMPT_SECTION } from "./wording.ts";

/** Between turns: takes over `bash` if the policy wants a sandbox and one works here, and tells the model of it. */
export async function prepareSandbox({ project, bash }: Session, prompt?: BuildSystemPromptOptions): Promise<void> {
  if (!project.policy().settings.sandbox) {
    if (bash.confines() === true) bash.register(project, false);
    return;
  }
  if (!(await project.sandbox.open()).problem) bash.register(project, true);
  const isConfined = (await project.confining()) !== undefined;
  if (prompt && isConfined) prompt.sections = { ...prompt.sections, sandbox: PROMPT_SECTION };
}
