import { homedir } from "node:os";
import { visibleText } from "@gatehouse/gates";
import type { Problem } from "@gatehouse/rule-engine";
import { type Paint, painterFor } from "./style.ts";
import { displayPath } from "./text.ts";

/** `file:line:column: severity: message`, the form that editors and CI logs turn into a link. */
export function renderProblem({ severity, code, message, fix, position }: Problem, paint: Paint): string[] {
  const place = position ? `${linkTo(position.file)}:${position.line}:${position.column}: ` : "";
  const head = `${paint("strong", visibleText(place))}${paint(severity, severity)}: ${visibleText(message)}`;
  return [`${head} ${paint("faint", `[${code}]`)}`, ...(fix ? [`  fix: ${visibleText(fix)}`] : [])];
}

/** Other notices are advice, which `lint` gives. */
export function changesVerdicts({ severity, code }: Problem): boolean {
  return severity !== "notice" || code === "project-tightens-only";
}

export function warnOf(problems: readonly Problem[]): void {
  for (const problem of problems) {
    process.stderr.write(`${renderProblem(problem, painterFor(process.stderr)).join("\n")}\n`);
  }
}

function linkTo(file: string): string {
  const home = homedir();
  try {
    return displayPath(file, { cwd: process.cwd(), home });
  } catch {
    // The current folder was deleted.
    return file;
  }
}
