import type { Access } from "@gatehouse/bash-ast";
import type { Draft, Scene, Touch } from "../ports.ts";
import { formsOf, touchDraft } from "./touch-draft.ts";

export function pathSurface(access: Access): string {
  return access === "write" ? "path_write" : "path_read";
}

/** The `path` rules, which hold for every tool. Listing a file shows only its name, so it passes. */
export function pathGate(touch: Touch, { rules, paths }: Pick<Scene, "rules" | "paths">): Draft | undefined {
  if (touch.access === "list" && !touch.folder) return undefined;
  const decision = rules.decidePath({
    surface: pathSurface(touch.access),
    forms: formsOf(touch, paths),
    folder: touch.folder,
    ...(touch.access === "write" && touch.editor !== undefined && { editor: touch.editor }),
  });
  return touchDraft("path", decision, touch, paths);
}
