import { draft } from "../draft.ts";
import type { Draft, Scene, Touch } from "../ports.ts";
import { decideTouch, touchDraft } from "./touch-draft.ts";

/** The rules of one of Pi's file tools, which match its path and are approved by folder. */
export function fileToolGate(tool: string, touch: Touch, scene: Pick<Scene, "rules" | "paths">): Draft {
  return touchDraft("tool", decideTouch(tool, touch, scene), touch, scene.paths);
}

/** The rules of any other tool. Their patterns meet its path if it has one; it is approved by name. */
export function toolGate(tool: string, touch: Touch | undefined, scene: Pick<Scene, "rules" | "paths">): Draft {
  const decision = touch
    ? decideTouch(tool, touch, scene)
    : scene.rules.decide({ kind: "name", surface: tool, values: [tool] });
  const summary = `calls the tool ${tool}`;
  return draft(decision, { gate: "tool", effect: "call", value: tool, summary }, () => ({ kind: "name", name: tool }));
}
