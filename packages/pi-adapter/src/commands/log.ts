import { historyReport, readHistory } from "@gatehouse/runtime";
import type { PermissionsView } from "./view.ts";

export const LOG_OPERANDS: readonly string[] = ["session", "all"];

/** This project's latest sessions, since whoever comes back has often started a new one. */
export function log({ project, sessionId }: PermissionsView, words: readonly string[]): string {
  const [scope] = words;
  if (words.length > 1 || (scope && !LOG_OPERANDS.includes(scope))) throw new Error("log takes session or all.");
  const isOne = scope === "session";
  const history = readHistory(project.files.reviewLog, {
    project: scope ? undefined : project.paths.resolve(project.cwd),
    session: isOne ? sessionId : undefined,
  });
  const lines = historyReport(history, {
    home: project.home,
    sessions: 3,
    entries: isOne ? 50 : 8,
    current: sessionId,
  });
  if (!project.policy().settings.permissionReviewLog) lines.push("`permissionReviewLog` is off, so nothing is added.");
  return lines.join("\n");
}
