import type { RunEffect } from "@gatehouse/bash-ast";
import type { Rule } from "@gatehouse/rule-engine";
import { digestOf } from "../call/shell-text.ts";
import type { FileAccess, GateContext, GateResult } from "../ports.ts";
import type { Finding, Verdict } from "../types.ts";
import { excerpt } from "../wording/summary.ts";
import { decideFile, fileResult } from "./file-result.ts";
import { gateResult } from "./result.ts";
import { controlsAgentRule } from "./self-protection.ts";

const NOT_KEPT: Rule = { surface: "undo", pattern: "<not-kept>", action: "ask", origin: "builtin" };
/** These touch no file themselves. The calls that a script makes are each judged. */
const FILELESS_TOOLS = new Set(["codemode", "tool_search"]);
const OWN_COMMAND = /(?:^|[\\/])gatehouse(?:\.\w+|@.*)?$|@gatehouse[\\/]cli\b|\bcli[\\/]dist[\\/]bin\.js$/i;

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
  result.finding.summary += `: ${cause}`;
  result.finding.advice = "Write a new file beside it, or leave this to the user.";
  return result;
}

/** `gatehouse undo` rewrites files that no gate sees, and is the user's way to overrule the agent. */
export function undoCommandGate(run: RunEffect): GateResult | undefined {
  if (run.readOnly || run.role !== "program") return undefined;
  const start = run.words.findIndex((word) => OWN_COMMAND.test(word.join("")));
  if (start < 0) return undefined;
  const [verb, operand] = run.words.slice(start + 1).filter((word) => word.length > 1 || !word[0]?.startsWith("-"));
  const isUndo = verb !== undefined && (verb.length > 1 ? start === 0 : verb[0] === "undo");
  // A word after an option may be that option's value.
  const lists = operand !== undefined && run.words[start + 2] === operand && operand.join("*") === "list";
  const wantsHelp = run.words[start + 2]?.join("*") === "--help";
  if (!isUndo || lists || wantsHelp) return undefined;
  const { text, span, words, cwd } = run;
  const summary = `runs ${excerpt(text)}, which can put back earlier files`;
  return gateResult(
    { action: "ask", rule: controlsAgentRule("gatehouse undo") },
    {
      gate: "self-protection",
      effect: "run",
      value: text,
      summary,
      span,
      needsHuman: "controls-agent",
      hazardous: true,
    },
    () => ({ kind: "command", text, digest: digestOf([words, cwd]), words: [], readOnly: false }),
  );
}
