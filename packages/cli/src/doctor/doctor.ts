import { visibleText } from "@gatehouse/gates";
import type { Project } from "@gatehouse/runtime";
import { messageOf } from "../errors.ts";
import { projectFolder } from "../machine.ts";
import type { CommonOptions } from "../options.ts";
import { openAsPi, projectOptions } from "../project.ts";
import { print, printJson } from "../terminal/output.ts";
import { painterFor } from "../terminal/style.ts";
import { AGENT_CHECKS } from "./agents.ts";
import type { Check, Diagnosis } from "./check.ts";
import { piCheck } from "./pi.ts";
import { approvalsCheck, configCheck, sandboxCheck, undoCheck } from "./project.ts";

const CHECKS: readonly Check[] = [piCheck, ...AGENT_CHECKS, configCheck, approvalsCheck, sandboxCheck, undoCheck];
const COLOURS = { ok: "allow", note: "notice", fail: "error" } as const;

async function diagnose({ name, run }: Check, project: Project): Promise<({ name: string } & Diagnosis)[]> {
  try {
    return (await run(project)).map((diagnosis) => ({ name, ...diagnosis }));
  } catch (error) {
    return [{ name, status: "fail", message: `It could not be checked: ${messageOf(error)}` }];
  }
}

/** Says what works here, and how to mend the rest. It changes nothing. */
export async function doctor(options: CommonOptions): Promise<number> {
  const { project } = openAsPi(projectFolder(options.cwd), projectOptions(options));
  const checks = (await Promise.all(CHECKS.map((check) => diagnose(check, project)))).flat();
  await project.sandbox.close();
  const isOk = checks.every(({ status }) => status !== "fail");
  if (options.json) await printJson({ ok: isOk, checks });
  else {
    const paint = painterFor(process.stdout);
    const width = Math.max(...checks.map(({ name }) => name.length));
    await print(
      checks.flatMap(({ name, status, message, mend }) => [
        `${paint(COLOURS[status], status.padEnd(4))}  ${name.padEnd(width)}  ${visibleText(message)}`,
        ...(mend ? [`${" ".repeat(width + 8)}${paint("faint", "run:")} ${visibleText(mend)}`] : []),
      ]),
    );
  }
  return isOk ? 0 : 1;
}
