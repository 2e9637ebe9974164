import type { BuildSystemPromptOptions } from "@earendil-works/pi-coding-agent";
import { isUnconfigured } from "@gatehouse/runtime";
import type { Session } from "../session/session.ts";
import { PROMPT_SECTION } from "./wording.ts";

/** Between turns: takes over `bash` if the policy wants a sandbox and one works here, and tells the model of it. */
export async function prepareSandbox(session: Session, prompt?: BuildSystemPromptOptions): Promise<void> {
  const { project, bash, ctx } = session;
  if (!project.policy().settings.sandbox) {
    // A dialog in this turn may offer a sandbox, and the call that it asks about must then run inside.
    const mayOffer = ctx.hasUI && !session.parent() && isUnconfigured(project);
    if (mayOffer || bash.confines() === true) bash.register(project, false);
    return;
  }
  if (!(await project.sandbox.open()).problem) bash.register(project, true);
  const limits = (await project.confining())?.sandbox.limits;
  if (!prompt || !limits) return;
  const here = limits.length > 0 ? `\nBut on this machine: ${limits.join(" ")}` : "";
  prompt.sections = { ...prompt.sections, sandbox: PROMPT_SECTION + here };
}
