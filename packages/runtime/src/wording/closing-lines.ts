import type { Scope } from "@gatehouse/rule-engine";
import type { Tally } from "../decide/tally.ts";
import { maskSecrets } from "../log/mask-secrets.ts";
import type { Project } from "../project/project.ts";
import { formatCount, oneLine, plural, withTilde } from "./text.ts";

const KINDS_SHOWN = 5;

function hasIgnoredAllows({ tightenOnly, settingsOnly, preset, rules }: Scope): boolean {
  if (!tightenOnly || settingsOnly) return false;
  return (preset !== undefined && preset !== "read-only") || rules.some(({ action }) => action === "allow");
}

/** What to print when a run with no UI ends: nothing, unless a call was blocked. Secrets are masked, as in the log. */
export function closingLines(project: Project, { calls, blocked, kinds }: Tally, howToTrust: string): string[] {
  if (blocked === 0) return [];
  const { scopes, settings } = project.policy();
  const shown = [...kinds].sort(([, a], [, b]) => b - a).slice(0, KINDS_SHOWN);
  const rest = shown.reduce((left, [, count]) => left - count, blocked);
  const untrusted = scopes.filter(hasIgnoredAllows).flatMap(({ file }) => file ?? []);
  const files = untrusted.map((file) => oneLine(withTilde(file, project.home), 300)).join(" and ");
  // An agent's own question about trust covers only its config in the folder where it starts.
  const advice = untrusted.includes(project.files.projectConfig)
    ? howToTrust
    : "Copy those that you want into your own config.";
  return [
    `Gatehouse blocked ${formatCount(blocked)} of ${plural(calls, "tool call")}:`,
    ...shown.map(([kind, count]) => `  ${oneLine(maskSecrets(kind))}${count > 1 ? ` (${count} times)` : ""}`),
    ...(rest > 0 ? [`  and ${formatCount(rest)} more`] : []),
    ...(files ? [`The allows in ${files} were ignored, because the project is not trusted. ${advice}`] : []),
    ...(settings.permissionReviewLog ? ["`gatehouse log`, or `/permissions log` in a session, has the details."] : []),
  ];
}
