import { join } from "node:path";
import { onTestFinished } from "vitest";
import { bash, type Run } from "./drive-pi.ts";
import type { ScriptedCall } from "./scripted-model.ts";
import { GLOBAL_CONFIG, makeWorld, PI_CLI, type World } from "./world.ts";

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

/** A call that runs a second Pi with no UI, as subagent extensions do. The two share the scripted model's queue. */
export function spawnChild(world: World, flags = ""): ScriptedCall {
  world.put(
    "project/child.sh",
    `"${process.execPath}" "${PI_CLI}" --mode json --no-session ${flags} -p go > ../child.jsonl`,
  );
  return bash("sh child.sh");
}

export function jsonLines(text: string): Record<string, unknown>[] {
  return text.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
}
