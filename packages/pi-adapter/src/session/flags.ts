import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { PRESET_NAMES, type PresetName } from "@gatehouse/rule-engine";
import type { Notices } from "@gatehouse/runtime";
import { presetNamed } from "./mode.ts";

export const AUTO_APPROVE_FLAG = "auto-approve";
const MODE_FLAG = "permissions";

export function registerFlags(pi: ExtensionAPI): void {
  pi.registerFlag(AUTO_APPROVE_FLAG, { type: "boolean", description: "Answer Gatehouse's asks with yes; denies hold" });
  pi.registerFlag(MODE_FLAG, {
    type: "string",
    description: `Gatehouse's preset for this run: ${PRESET_NAMES.join(", ")}`,
  });
}

/** A misspelt name may have meant a stricter preset than the config's, so it gets the strictest. */
export function flaggedMode(pi: ExtensionAPI): PresetName | undefined {
  const name = pi.getFlag(MODE_FLAG);
  return name === undefined ? undefined : (presetNamed(name) ?? "read-only");
}

export function warnOfFlags(pi: ExtensionAPI, notices: Notices): void {
  // Pi takes the word after any extension's flag as its value, so `pi -p --auto-approve "Fix it"` would do nothing.
  const flag = `--${AUTO_APPROVE_FLAG}`;
  if (process.argv.some((word, index) => process.argv[index - 1] === flag && !/^[-@]/.test(word))) {
    notices.once(`Pi drops the argument that follows \`${flag}\`. Put the flag after your prompt.`);
  }
  const name = pi.getFlag(MODE_FLAG);
  if (name !== undefined && !presetNamed(name)) {
    notices.once(
      `\`--${MODE_FLAG} ${name}\` names no preset, so this session is read-only. Use one of: ${PRESET_NAMES.join(", ")}.`,
    );
  }
}
