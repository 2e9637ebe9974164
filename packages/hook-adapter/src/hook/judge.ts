import { sep } from "node:path";
import type { Finding, ToolCall, Verdict } from "@gatehouse/gates";
import type { Policy } from "@gatehouse/rule-engine";
import type { Project } from "@gatehouse/runtime";
import { quoteWords } from "@gatehouse/session-store";
import type { Translation } from "../agents/agent.ts";
import { textOf } from "../agents/fields.ts";
import { inWorktrees } from "./worktrees.ts";

const ORDER = ["deny", "ask", "allow"];

/** One verdict for the calls that make up one use of a tool. */
function joinVerdicts([first, ...rest]: readonly Verdict[]): Verdict {
  if (!first) throw new Error("there is no call to judge");
  if (rest.length === 0) return first;
  const all = [first, ...rest];
  const findings = all.flatMap((one) => one.findings).sort((a, b) => ORDER.indexOf(a.action) - ORDER.indexOf(b.action));
  const writes = all.flatMap((one) => one.writes ?? []);
  // At most one of the calls is shell text, and the findings' spans stand in it.
  const command = all.find((one) => one.command !== undefined)?.command;
  return {
    action: findings[0]?.action ?? "deny",
    tool: first.tool,
    findings,
    usesEnvironment: all.some((one) => one.usesEnvironment),
    ...(command !== undefined && { command }),
    ...(writes.length > 0 && {
      writes: {
        paths: [...new Set(writes.flatMap(({ paths }) => paths))],
        elsewhere: writes.some((one) => one.elsewhere),
      },
    }),
  };
}

/** A hook cannot take lines out of a search's result, so the guarded files that it would reach count as read. */
function searched(call: ToolCall, project: Project): ToolCall[] {
  const { files, isWhole } = project.withheldFiles(call);
  if (isWhole) return files.length > 0 ? [{ tool: "read", input: { paths: files } }] : [];
  const command = `rg --hidden -e . -- ${quoteWords([textOf(call.input.path) ?? "."])}`;
  return [{ tool: "bash", input: { command }, cwd: call.cwd }];
}

/** The agent tells its model to keep notes in these folders, so a preset's ask about the outside is not meant for them. */
function allowingNotes(verdict: Verdict, notes: readonly string[], { paths }: Project): Verdict {
  if (verdict.action !== "ask" || (verdict.tool !== "write" && verdict.tool !== "edit")) return verdict;
  const isNote = ({ gate, rule, ask, needsHuman }: Finding): boolean => {
    const path = ask?.subject.kind === "path" && !needsHuman ? ask.subject.path : "";
    const isDefault = rule.origin === "preset" && rule.pattern === "*" && gate !== "self-protection";
    return isDefault && notes.some((folder) => path.startsWith(paths.resolve(folder) + sep));
  };
  if (!verdict.findings.every((finding) => finding.action === "allow" || isNote(finding))) return verdict;
  const findings = verdict.findings.map(({ ask: _, ...rest }): Finding => ({ ...rest, action: "allow" }));
  return { ...verdict, action: "allow", findings };
}

/** The verdict on one use of a tool. `notes` are the session's folders for notes. */
export async function judgeCalls(
  calls: readonly ToolCall[],
  project: Project,
  notes: readonly string[],
  policy?: Policy,
): Promise<Verdict> {
  const verdicts: Verdict[] = [];
  for (const call of calls.flatMap((one) => (one.tool === "grep" ? [one, ...searched(one, project)] : [one]))) {
    const verdict = allowingNotes(await project.judge(call, { policy }), call.input.paths ? [] : notes, project);
    verdicts.push(verdict, ...(await inWorktrees(call, verdict, project, policy)));
  }
  return joinVerdicts(verdicts);
}

/** A tool that only steers the conversation has no calls, unless a rule names it. */
export function callsOf({ calls }: Translation, name: string, { rules }: Policy): readonly ToolCall[] {
  return calls.length === 0 && rules.some(({ surface }) => surface === name) ? [{ tool: name, input: {} }] : calls;
}
