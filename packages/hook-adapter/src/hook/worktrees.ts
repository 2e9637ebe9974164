// Claude Code checks the project out again in .claude/worktrees/NAME, for a session or a subagent. From the project's
// root, a rule such as "db/*" would not meet the files there.
import { join, relative, resolve } from "node:path";
import type { Finding, ToolCall, Verdict } from "@gatehouse/gates";
import type { Policy } from "@gatehouse/rule-engine";
import type { Project } from "@gatehouse/runtime";
import { textOf } from "../agents/fields.ts";

const WORKTREE = /\.claude[\\/]worktrees[\\/]([\w.+-]+)/g;
/** Each costs another judgement. */
const MOST_WORKTREES = 16;

/** Those that a call runs in or names. */
function worktreesOf({ cwd, input }: ToolCall, root: string): string[] {
  const places = [cwd, textOf(input.path)].map((path) => relative(root, resolve(root, cwd ?? ".", path ?? ".")));
  const text = [...places, textOf(input.command)].join("\n");
  const names = new Set(Array.from(text.matchAll(WORKTREE), ([, name = ""]) => name));
  if (names.size > MOST_WORKTREES) throw new Error(`the call names more than ${MOST_WORKTREES} worktrees`);
  return [...names].map((name) => join(root, ".claude", "worktrees", name));
}

function isByPathRule({ action, gate, effect, rule }: Finding): boolean {
  const isOnFile = (gate === "path" || gate === "tool") && ["read", "write", "list"].includes(effect);
  return action !== "allow" && isOnFile && rule.pattern !== "*";
}

/** What the rules for paths object to, beyond `verdict`, when they start from the worktrees that the call reaches. */
export async function inWorktrees(
  call: ToolCall,
  verdict: Verdict,
  project: Project,
  policy?: Policy,
): Promise<Verdict[]> {
  const isKnown = ({ value, effect, action }: Finding): boolean =>
    verdict.findings.some(
      (one) => one.value === value && one.effect === effect && one.action === action && isByPathRule(one),
    );
  const verdicts: Verdict[] = [];
  for (const cwd of worktreesOf(call, project.cwd)) {
    const there = await project.judge({ ...call, cwd: call.cwd ?? project.cwd }, { cwd, policy });
    const findings = there.findings.filter((finding) => isByPathRule(finding) && !isKnown(finding));
    if (findings[0]) verdicts.push({ ...verdict, action: findings[0].action, findings });
  }
  return verdicts;
}
