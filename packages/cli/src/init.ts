import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { visibleText } from "@gatehouse/gates";
import { gatehouseFiles } from "@gatehouse/policy-loader";
import type { PresetName } from "@gatehouse/rule-engine";
import { thisMachine, withTilde } from "@gatehouse/runtime";
import { openSandbox, type Problem } from "@gatehouse/sandbox";
import { attempt, hasCode, messageOf } from "./errors.ts";
import { projectFolder } from "./machine.ts";
import type { InitOptions } from "./options.ts";
import { print, printJson } from "./terminal/output.ts";

const PRESET_SUMMARIES: Record<PresetName, string> = {
  standard: "Reading in the project is allowed. Edits, other commands, secrets and the outside ask.",
  "read-only": "Reading in the project is allowed. Edits and other commands are denied; secrets and the outside ask.",
  sandboxed:
    "Edits and confined commands are allowed. Secrets, the outside, the network, and destroying or publishing work ask.",
  autonomous: "Anything in the project is allowed. Secrets, the outside, sudo, and destroying or publishing work ask.",
};

/** Why this machine has no sandbox. The config may be for any project, so it is tried in an empty one. */
async function sandboxProblem(tempDir: string): Promise<Problem | undefined> {
  let project: string | undefined;
  try {
    project = mkdtempSync(join(tempDir, "gatehouse-init-"));
    const { sandbox, problem } = await openSandbox({ project });
    await sandbox?.close();
    return problem;
  } catch (error) {
    return { code: "failed", message: messageOf(error) };
  } finally {
    if (project) rmSync(project, { recursive: true, force: true });
  }
}

function sandboxAdvice(preset: PresetName, problem: Problem | undefined): string[] {
  if (preset === "read-only") return [];
  const mend = problem?.mend ? [`To mend that, run: ${problem.mend}`] : [];
  if (preset === "sandboxed")
    return problem
      ? [`Commands will ask as under standard, since there is no sandbox: ${problem.message}.`, ...mend]
      : [];
  if (problem) return problem.mend ? [`The sandboxed preset needs a sandbox, and ${problem.message}.`, ...mend] : [];
  return [
    'A sandbox works on this machine, so "preset": "sandboxed" is recommended:',
    "edits, tests and scripts then need no prompt, and the OS keeps them from your secrets.",
  ];
}

export async function init(options: InitOptions): Promise<number> {
  const { agentDir, home, tempDir } = thisMachine();
  const cwd = projectFolder(options.cwd);
  const { globalConfig, projectConfig } = gatehouseFiles(agentDir, cwd);
  const file = resolve(options.config ?? (options.project ? projectConfig : globalConfig));
  const shown = withTilde(file, home);

  attempt(`cannot create the folder of ${shown}`, () => mkdirSync(dirname(file), { recursive: true }));
  try {
    writeFileSync(file, template(options.preset), { flag: "wx" });
  } catch (error) {
    throw new Error(
      hasCode(error, "EEXIST")
        ? `${shown} already exists, and was left as it is`
        : `cannot write ${shown}: ${messageOf(error)}`,
    );
  }

  const problem = await sandboxProblem(tempDir);
  if (options.json) {
    await printJson({ file, preset: options.preset, recommended: problem ? "standard" : "sandboxed" });
    return 0;
  }
  const lines = [`Wrote ${shown} with the ${options.preset} preset.`, ...sandboxAdvice(options.preset, problem)];
  if (options.project) lines.push("Until Pi trusts this project, the file can only tighten the policy.");
  if (options.agent !== undefined) {
    const agentFile = join(options.project ? join(cwd, ".pi") : agentDir, "agents", `${options.agent}.md`);
    lines.push(`It holds for every agent. Rules for one go under \`permission:\` in ${withTilde(agentFile, home)}.`);
  }
  lines.push("Try it with `gatehouse check 'git push'`, and run `gatehouse lint` after an edit.");
  await print(lines.map((line) => visibleText(line)));
  return 0;
}

function template(preset: PresetName): string {
  return `{
  // ${PRESET_SUMMARIES[preset]}
  "preset": "${preset}",

  // Your rules lie over the preset's: "allow", "ask" or "deny". The last one that matches wins.
  "permission": {
    "bash": {
      // "npm test *": "allow",
      // "git push *": { "action": "deny", "reason": "Open a pull request instead." },
    },
    "path": {
      // "*.env": "deny",
      // "secrets/*": "deny",
    },
    "external_directory_read": {
      // "~/reference/*": "allow",
    }
  },

  // \`gatehouse lint\` fails if one of these calls gets another verdict.
  "examples": [
    { "command": "git status", "expect": "allow" }
  ]
}
`;
}
