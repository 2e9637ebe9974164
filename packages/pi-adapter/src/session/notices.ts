import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { visibleText } from "@gatehouse/gates";
import type { Problem } from "@gatehouse/rule-engine";
import type { Notices } from "@gatehouse/runtime";

type Level = "info" | "warning" | "error";

export interface PiNotices extends Notices {
  say(message: string, level?: Level): void;
  /** Says it unless this session already has. */
  once(message: string, level?: Level): void;
  /** Says those not said yet. An error that was mended and comes back is said again. */
  problems(problems: readonly Problem[]): void;
}

function describeProblem({ position, message, fix }: Problem): string {
  const place = position ? `${position.file}:${position.line}:${position.column}: ` : "";
  return `${place}${message}${fix ? `\n${fix}` : ""}`;
}

/** With no UI, warnings and errors go to standard error, unless a parent session may be drawing there. */
export function createNotices(ctx: ExtensionContext, told: Set<string>, isSubagent: () => boolean): PiNotices {
  let errors: string[] = [];

  function say(message: string, level: Level = "warning"): void {
    const text = `Gatehouse: ${visibleText(message, { multiline: true })}`;
    if (ctx.hasUI) ctx.ui.notify(text, level);
    else if (level !== "info" && !isSubagent()) console.error(text);
  }

  function once(message: string, level?: Level): void {
    if (told.has(message)) return;
    told.add(message);
    say(message, level);
  }

  function problems(all: readonly Problem[]): void {
    const current = all.filter(({ severity }) => severity === "error").map(describeProblem);
    for (const error of errors) if (!current.includes(error)) told.delete(error);
    errors = current;
    // Pi's terminal replaces one plain notice with the next, so they go out together.
    const hints = all.filter(({ severity }) => severity === "notice").map(describeProblem);
    const newHints = hints.filter((hint) => !told.has(hint));
    for (const hint of newHints) told.add(hint);
    if (newHints.length > 0) say(newHints.join("\n"), "info");
    for (const problem of all) if (problem.severity !== "notice") once(describeProblem(problem), problem.severity);
  }

  return { say, once, problems, progress: (message) => once(message, "info") };
}
