import type { Rule } from "@gatehouse/rule-engine";
import type { FileAccess, GateContext, GateResult } from "../ports.ts";
import type { Finding, Verdict } from "../types.ts";
import { phrased } from "../wording/summary.ts";
import { decideFile, fileResult } from "./file-result.ts";

const NOT_KEPT: Rule = { surface: "undo", pattern: "<not-kept>", action: "ask", origin: "builtin" };
/** These touch no file themselves. The calls that a script makes are each judged. */
const FILELESS_TOOLS = new Set(["codemode", "tool_search"]);

/** Whether the rules keep a file's content from the agent, so that undo must not copy it. The path holds no link. */
export function isGuarded(file: string, context: GateContext): boolean {
  const read: FileAccess = { access: "read", path: { spelled: file, resolved: file }, folder: false };
  return ["path_read", "read"].some((surface) => {
    const { rule } = decideFile(surface, read, context);
    return rule.action !== "allow" && rule.pattern !== "*";
  });
}

/** Notes a write in the project for undo. What a program only may write counts too, unless it is a whole folder. */
export function noteWrite(file: FileAccess, { undo, paths }: GateContext): void {
  if (!undo || file.access !== "write" || !paths.isInside(file.path)) return;
  const isProject = file.path.resolved === paths.cwd.resolved;
  if (file.folder && (file.guess || (isProject && !file.removes))) undo.elsewhere = true;
  else undo.written.add(file.path.spelled);
}

/** Whether a finding stands for something whose writes cannot be named. */
function mayWriteAnything({ effect, gate, value }: Finding): boolean {
  return effect === "unresolved" || (effect === "call" && gate !== "skill" && !FILELESS_TOOLS.has(value));
}

/** What undo has to keep, once all of a call has been judged. */
export function writesOf({ findings }: Verdict, { undo }: GateContext): Verdict["writes"] {
  if (!undo) return undefined;
  const elsewhere = undo.elsewhere || findings.some(mayWriteAnything);
  return elsewhere || undo.written.size > 0 ? { paths: [...undo.written], elsewhere } : undefined;
}

/** A rule for this very file already asks about it, or is the user's leave to write it. */
function namesFile({ finding: { gate, action, rule } }: GateResult): boolean {
  const isUsers = rule.origin !== "builtin" && rule.origin !== "preset";
  return gate !== "external-directory" && rule.pattern !== "*" && (action !== "allow" || isUsers);
}

/** Overwriting is free because it can be undone. Where it cannot, it asks. */
export function undoGate(
  file: FileAccess,
  others: readonly GateResult[],
  context: GateContext,
): GateResult | undefined {
  const { undo, paths } = context;
  if (!undo || file.access !== "write" || file.guess || file.removes || file.appends || file.folder) return undefined;
  if (!paths.isInside(file.path) || others.some(namesFile)) return undefined;
  const cause = undo.keeper.wouldLose(file.path.resolved);
  if (cause === undefined) return undefined;
  const result = fileResult("undo", { action: "ask", rule: NOT_KEPT }, file, paths);
  const { phrase } = result.finding;
  if (phrase) Object.assign(result.finding, phrased(phrase.verb, phrase.object, `${phrase.remark}: ${cause}`));
  result.finding.advice = "Write a new file beside it, or leave this to the user.";
  return result;
}
