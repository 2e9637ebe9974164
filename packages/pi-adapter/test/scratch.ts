import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { Run } from "./drive-pi.ts";
import { GLOBAL_CONFIG, makeWorld, type World } from "./world.ts";

export const ONCE = /once/i;
export const SESSION = /session/i;
/** Pi's arguments for `/back` and `/terminate`. */
export const WITH_CONTROLS: string[] = ["-e", join(import.meta.dirname, "fixtures/controls.ts")];

/** A world with these rules as its global config, removed when the test ends. */
export function scratch(permission: object | undefined, files: Record<string, unknown> = {}): World {
  const world = makeWorld({ ...(permission && { [GLOBAL_CONFIG]: { permission } }), ...files });
  onTestFinished(world.remove);
  return world;
}

/** What became of each call: `ran` or `blocked`, after `asked, ` if it raised a dialog. */
export function outcomes({ calls }: Run): string[] {
  return calls.map(({ dialogs, blocked }) => `${dialogs.length > 0 ? "asked, " : ""}${blocked ? "blocked" : "ran"}`);
}

export function jsonLines(text: string): Record<string, unknown>[] {
  return text.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
}
