import { statSync } from "node:fs";
import { resolve } from "node:path";
import { groundsOf, redact, statementsOf, visibleText } from "@gatehouse/gates";
import { type Example, lintPolicy, type Problem } from "@gatehouse/rule-engine";
import { plural, shorten } from "@gatehouse/runtime";
import { toolCall } from "./check/call.ts";
import { messageOf } from "./errors.ts";
import { problemJson } from "./json-shapes.ts";
import { projectFolder } from "./machine.ts";
import type { LintOptions } from "./options.ts";
import { readPiSettings } from "./pi/settings.ts";
import { openSnapshot, type Project, projectOptions } from "./project.ts";
import { print, printJson } from "./terminal/output.ts";
import { renderProblem } from "./terminal/problems.ts";
import { painterFor } from "./terminal/style.ts";
import { displayPath } from "./terminal/text.ts";

export async function lint(options: LintOptions): Promise<number> {
  const cwd = projectFolder(options.cwd);
  // The policy is under test, so the result must not depend on what this machine's user has trusted or approved.
  const opening = { ...projectOptions(options), trust: true, lastingApprovals: false };
  const project = openSnapshot(cwd, opening);
  const { policy } = project;
  const isFolder = (path: string): boolean => isExistingFolder(resolve(cwd, path));
  const found = new Set([...lintPolicy(policy, { isFolder, cwd }), ...project.problems, ...trustNotices(project)]);

  // While a config is broken every allow is an ask, so its examples would only repeat the error.
  const examples = policy.broken ? [] : policy.settings.examples;
  const failures: Problem[] = [];
  for (const example of examples) {
    // An example of a folder above is written for that folder.
    const folder = policy.scopes.find(({ settings }) => settings.examples?.includes(example))?.root ?? cwd;
    const assumedFiles = example.files?.map((file) => absolute(file, folder, project.home));
    const isPlain = folder === cwd && !assumedFiles;
    failures.push(
      ...(await runExample(example, isPlain ? project : openSnapshot(folder, { ...opening, assumedFiles }))),
    );
  }

  const problems = [...found, ...failures];
  const count = (severity: Problem["severity"]): number => problems.filter((p) => p.severity === severity).length;
  const isOk = count("error") === 0 && !(options.strict && count("warning") > 0);
  const files = policy.scopes.flatMap(({ file }) => file ?? []);
  const passed = examples.length - failures.length;
  if (options.json) {
    await printJson({
      ok: isOk,
      files,
      problems: problems.map(problemJson),
      examples: { passed, failed: failures.length, skipped: policy.settings.examples.length - examples.length },
    });
  } else {
    const paint = painterFor(process.stdout);
    const parts = [plural(count("error"), "error"), plural(count("warning"), "warning")];
    if (examples.length > 0) parts.push(`${passed} of ${plural(examples.length, "example")} passed`);
    else if (policy.settings.examples.length > 0) parts.push("examples not run");
    const summary =
      files.length > 0
        ? `${files.map((file) => displayPath(file, project)).join(", ")}: ${parts.join(", ")}`
        : "There is no config, so the standard preset applies. `gatehouse init` writes one.";
    await print([...problems.flatMap((problem) => [...renderProblem(problem, paint), ""]), visibleText(summary)]);
  }
  return isOk ? 0 : 1;
}

/** It keeps a final slash, which marks a folder. */
function absolute(file: string, folder: string, home: string): string {
  return (
    resolve(
      folder,
      file.replace(/^~(?=\/)/, () => home),
    ) + (file.endsWith("/") ? "/" : "")
  );
}

async function runExample(example: Example, project: Project): Promise<Problem[]> {
  const text = "command" in example ? example.command : `${example.tool} ${JSON.stringify(example.input)}`;
  const failure = (outcome: string, fix: string): Problem[] => {
    const message = `Expected ${example.expect} for \`${shorten(text, 200)}\`, but ${outcome}`;
    return [{ severity: "error", code: "failed-example", message, fix, position: example.position }];
  };
  try {
    const call =
      "command" in example ? toolCall("bash", { command: example.command }) : toolCall(example.tool, example.input);
    const { action, findings } = redact(await project.judge(call));
    if (action === example.expect) return [];
    const [first] = statementsOf(findings, project.home);
    const grounds = first && groundsOf(first);
    const cause = first ? `: it ${first.summary}${grounds ? ` (${grounds})` : ""}` : "";
    return failure(`got ${action}${cause}`, `Change the rules, or set "expect" to "${action}"`);
  } catch (error) {
    return failure(`it cannot be judged: ${messageOf(error)}`, "Correct the example");
  }
}

function trustNotices(project: Project): Problem[] {
  const own = project.policy.scopes.find(({ origin, tightenOnly }) => origin.startsWith("project") && !tightenOnly);
  if (!own?.file || readPiSettings(project, project.cwd, false).trusted) return [];
  return [
    {
      severity: "notice",
      code: "linted-as-trusted",
      message: "Checked as if the project were trusted. Until it is, this file can only make decisions stricter",
      position: { file: own.file, line: 1, column: 1 },
    },
  ];
}

function isExistingFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
