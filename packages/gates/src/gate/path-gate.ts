import type { Access } from "@gatehouse/bash-ast";
import { STRICTNESS } from "../draft.ts";
import type { Draft, Scene, Touch } from "../ports.ts";
import { decideTouch, touchDraft } from "./touch-draft.ts";

export function pathSurface(access: Access): string {
  return access === "write" ? "path_write" : "path_read";
}

/** The `path` rules, which hold for every tool. Listing a file shows only its name, so it passes. */
export function pathGate(touch: Touch, scene: Pick<Scene, "rules" | "paths">): Draft | undefined {
  const { access, folder, reach } = touch;
  if (access === "list" && !folder) return undefined;
  const surface = pathSurface(access);
  let decision = decideTouch(surface, touch, scene);
  // `dir/*` guards the files in a folder. A listing opens none, and a walk is denied only for one that it reaches.
  const isWalked = access === "read" && reach !== undefined;
  if (access === "list" ? decision.action !== "allow" : isWalked && decision.action === "deny") {
    const itself = decideTouch(surface, { ...touch, folder: false }, scene);
    if (STRICTNESS[itself.action] < STRICTNESS[decision.action]) decision = itself;
  }
  return touchDraft("path", decision, touch, scene.paths);
}
