import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { closingLines } from "@gatehouse/runtime";
import type { Guard } from "./ways-in/guard.ts";

const HOW_TO_TRUST = "Trust it in Pi's terminal, or pass `--approve`.";

/** Follows whether the user is there, and ends the run of a model that goes round in a circle. */
export function watchRun(pi: ExtensionAPI, guardOf: (ctx: ExtensionContext) => Guard): void {
  // An extension that keeps the agent going is not the user.
  pi.on("input", ({ source }, ctx) => {
    if (source !== "extension") guardOf(ctx).decider.userSpoke();
  });

  // A blocked call's `terminate` does not work beside other calls or in a script. An abort at the call would cancel
  // its siblings, and lose what the model is told.
  pi.on("turn_end", (_event, ctx) => {
    const { session, decider } = guardOf(ctx);
    const stop = decider.takeStop();
    if (stop === undefined) return;
    session.notices.say(stop);
    ctx.abort();
  });
}

/** Any key shows that the user is back. Pi drops the listener with the session. */
export function watchKeys({ session: { ctx }, decider }: Guard): void {
  if (ctx.mode === "tui") ctx.ui.onTerminalInput(() => void decider.attendance.returned());
}

/** With no UI, nobody has seen what was blocked. A subagent's output is its parent's to read. */
export function sumUp({ session, decider }: Guard): void {
  if (session.ctx.hasUI || session.parent()) return;
  for (const line of closingLines(session.project, decider.tally, HOW_TO_TRUST)) console.error(line);
}
