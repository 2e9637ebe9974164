import { redact, type ToolCall } from "@gatehouse/gates";
import { isRecord } from "@gatehouse/runtime";
import { messageOf } from "../errors.ts";
import { readJsonLines } from "../json-lines.ts";
import { problemJson, verdictJson } from "../json-shapes.ts";
import { projectFolder } from "../machine.ts";
import { openSnapshot, type ProjectOptions } from "../project.ts";
import { printJson } from "../terminal/output.ts";
import { EXIT_CODES, toolCall } from "./call.ts";

/**
 * Answers each line of standard input with one line. The exit code is 1 after a bad line, and else that of the
 * strictest verdict. An edit to the policy applies from the next line on, as it does in Pi.
 */
export async function checkStream(cwd: string, options: ProjectOptions): Promise<number> {
  let strictest = 0;
  let failed = false;
  let project = openSnapshot(cwd, options);
  for await (const entry of readJsonLines(process.stdin)) {
    const echo = { line: entry.line, id: "value" in entry ? idOf(entry.value) : undefined };
    try {
      if ("error" in entry) throw new Error(entry.error);
      const folder = folderOf(entry.value) ?? cwd;
      if (folder !== project.cwd) await project.close();
      project = folder === project.cwd ? project.reload() : openSnapshot(folder, options);
      const verdict = redact(await project.judge(callOf(entry.value)));
      strictest = Math.max(strictest, EXIT_CODES[verdict.action]);
      const problems = [...project.problems, ...project.unconfined()].map(problemJson);
      await printJson({ ...echo, ...verdictJson(verdict), problems });
    } catch (error) {
      failed = true;
      await printJson({ ...echo, error: messageOf(error) });
    }
  }
  await project.close();
  return failed ? 1 : strictest;
}

function idOf({ id }: Record<string, unknown>): string | number | undefined {
  return typeof id === "string" || typeof id === "number" ? id : undefined;
}

function folderOf({ cwd }: Record<string, unknown>): string | undefined {
  if (cwd === undefined) return undefined;
  if (typeof cwd !== "string") throw new Error('"cwd" must be a string');
  return projectFolder(cwd, '"cwd"');
}

function callOf({ tool, input, command }: Record<string, unknown>): ToolCall {
  if (command !== undefined && input === undefined && (tool ?? "bash") === "bash") return toolCall("bash", { command });
  if (command === undefined && typeof tool === "string" && isRecord(input)) return toolCall(tool, input);
  throw new Error('expected {"tool": NAME, "input": {…}} or {"command": TEXT}');
}
