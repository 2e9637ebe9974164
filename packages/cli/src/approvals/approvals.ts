import { visibleText } from "@gatehouse/gates";
import {
  approvalLines,
  describeApproval,
  type Granted,
  listGranted,
  openProject,
  type Project,
  plural,
} from "@gatehouse/runtime";
import { grantPattern } from "@gatehouse/session-store";
import { projectFolder } from "../machine.ts";
import type { ApprovalsOptions } from "../options.ts";
import { print, printJson } from "../terminal/output.ts";
import { printRules } from "./print-rules.ts";

/** Lists the lasting approvals that hold in a project, revokes some, or prints them as rules. */
export async function approvals(action: string, chosen: readonly string[], options: ApprovalsOptions): Promise<number> {
  // As rules, they must lift nothing that the project's files say, whether those are trusted now or later.
  const project = openProject({ cwd: projectFolder(options.cwd), isTrusted: () => true, trustedFiles: () => "all" });
  const problem = project.approvals.problem();
  if (problem) throw new Error(problem);
  if (action !== "revoke" && (chosen.length > 0 || options.all))
    throw new Error("only `approvals revoke` takes a choice of approvals");
  const granted = listGranted(project.approvals.list(), project.paths);
  if (action === "rules") await printRules(project, options);
  else if (action === "revoke") await revoke(options.all ? granted : pick(granted, chosen), project, options);
  else if (options.json)
    await printJson({ approvals: granted.map((one, at) => ({ number: at + 1, ...json(one, project) })) });
  else if (granted.length === 0) await print(["No lasting approvals hold in this project."]);
  else
    await print([
      ...approvalLines(project.approvals.list(), project.paths),
      "",
      "Take one back with `gatehouse approvals revoke NUMBER`.",
    ]);
  return 0;
}

function pick(granted: readonly Granted[], chosen: readonly string[]): Granted[] {
  if (chosen.length === 0)
    throw new Error("name what to revoke: numbers or patterns from `gatehouse approvals`, or --all");
  const picked = chosen.flatMap((choice) => {
    const found = granted.filter(({ pattern, text }, at) => [pattern, text, String(at + 1)].includes(choice));
    if (found.length === 0)
      throw new Error(`no approval is \`${choice}\`, so nothing was revoked (see \`gatehouse approvals\`)`);
    return found;
  });
  return [...new Set(picked)];
}

async function revoke(picked: readonly Granted[], project: Project, options: ApprovalsOptions): Promise<void> {
  for (const held of picked.flatMap((one) => one.held)) await project.approvals.revoke(held);
  if (options.json) await printJson({ revoked: picked.map((one) => json(one, project)) });
  else
    await print([
      `Revoked ${plural(picked.length, "approval")}.`,
      ...picked.map(({ pattern }) => `  ${visibleText(pattern)}`),
    ]);
}

function json({ held }: Granted, { paths }: Project): object {
  const [first] = held;
  return {
    pattern: first && grantPattern(first.approval.grant, paths),
    description: first && describeApproval(first.approval, paths),
    lifetime: first?.lifetime,
    answers: held.map(({ approval: { rule } }) => ({ surface: rule.surface, pattern: rule.pattern })),
  };
}
