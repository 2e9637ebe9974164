import { PRESET_NAMES } from "@gatehouse/rule-engine";
import { DEFAULT_MODE, presetNamed } from "../session/mode.ts";
import type { PermissionsView } from "./view.ts";

export const MODE_OPERANDS: readonly string[] = [...PRESET_NAMES, DEFAULT_MODE];

export function mode(view: PermissionsView, words: readonly string[]): string {
  const name = words.join(" ");
  const choices = MODE_OPERANDS.join(", ");
  if (name && !MODE_OPERANDS.includes(name)) throw new Error(`There is no mode "${name}". Use one of: ${choices}.`);
  if (name) view.pickMode(presetNamed(name));

  const picked = view.pickedMode();
  const { preset, rules } = view.project.policy();
  const inForce = picked ?? preset;
  const allows = rules.filter(({ origin, action }) => origin !== "preset" && action === "allow").length;
  return [
    inForce
      ? `The mode is ${inForce}${picked ? ", for this session and its subagents" : ""}.`
      : "No preset is in force, only your own rules.",
    !picked &&
      preset !== view.project.configuredPolicy().preset &&
      "You chose it for this project: /permissions revoke sandbox ends that.",
    picked && preset !== picked && `A config of this project tightens it to ${preset}.`,
    picked &&
      (allows > 0
        ? "Your own rules lie over it, and so do their allows: see /permissions rules."
        : "Your own rules still hold."),
    !name && `/permissions mode NAME picks one of: ${choices}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
