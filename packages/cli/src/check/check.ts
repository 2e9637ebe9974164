import { redact, type ToolCall } from "@gatehouse/gates";
import { isRecord } from "@gatehouse/runtime";
import { attempt } from "../errors.ts";
import { problemJson, verdictJson } from "../json-shapes.ts";
import { projectFolder } from "../machine.ts";
import type { CheckOptions } from "../options.ts";
import { openSnapshot, projectOptions } from "../project.ts";
import { print, printJson } from "../terminal/output.ts";
import { changesVerdicts, warnOf } from "../terminal/problems.ts";
import { painterFor } from "../terminal/style.ts";
import { EXIT_CODES, toolCall } from "./call.ts";
import { renderVerdict } from "./render.ts";
import { widthMeasure } from "./snippet.ts";
import { checkStream } from "./stream.ts";

const COLUMNS_WITHOUT_TERMINAL = 120;

export async function check(command: string | undefined, options: CheckOptions): Promise<number> {
  if (command !== undefined && (options.tool !== undefined || options.input !== undefined)) {
    throw new Error("give either a command, or --tool with --input, but not both");
  }
  const cwd = projectFolder(options.cwd);
  const opening = { ...projectOptions(options), triesSandbox: true };
  if (command === "-") return checkStream(cwd, opening);

  const call = command === undefined ? callOf(options) : toolCall("bash", { command });
  const project = openSnapshot(cwd, opening);
  const verdict = redact(await project.judge(call).finally(project.close));
  const problems = [...project.problems, ...project.unconfined()];
  if (options.json) {
    await printJson({ ...verdictJson(verdict), problems: problems.map(problemJson) });
  } else {
    warnOf(problems.filter(changesVerdicts));
    const layout = {
      paint: painterFor(process.stdout),
      columns: process.stdout.columns || COLUMNS_WITHOUT_TERMINAL,
      widthOf: await widthMeasure(verdict.command ?? ""),
    };
    await print(renderVerdict(verdict, project, layout));
  }
  return EXIT_CODES[verdict.action];
}

function callOf({ tool, input = "{}" }: CheckOptions): ToolCall {
  if (tool === undefined) throw new Error("give a command in quotes, --tool with --input, or - to read JSON lines");
  const value: unknown = attempt("--input is not valid JSON", () => JSON.parse(input));
  if (!isRecord(value)) throw new Error(`--input must be a JSON object, such as '{"path":"README.md"}'`);
  return toolCall(tool, value);
}
