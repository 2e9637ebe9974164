import type { ToolCallEvent } from "@earendil-works/pi-coding-agent";
import type { Session } from "../session/session.ts";

/** A script's /tmp is the session's own. A file tool that names something there gets it, and is judged as ever. */
export function shareTempFile({ project }: Session, { input }: ToolCallEvent): void {
  const state = project.sandbox.state();
  if (state && !state.problem && "path" in input && typeof input.path === "string")
    state.sandbox.shareTemp(project.gatekeeper.toolPath(input.path));
}
