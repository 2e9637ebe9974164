import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync } from "node:fs";
import { delimiter, dirname, isAbsolute } from "node:path";
import type { Problem } from "@gatehouse/rule-engine";
import { isUndoOn, type Project, plural, withTilde } from "@gatehouse/runtime";
import { installCommand, shellWord } from "@gatehouse/sandbox";
import { ancestors, canonical, contains } from "../machine.ts";
import { changesVerdicts } from "../terminal/problems.ts";
import { displayPath } from "../terminal/text.ts";
import type { Check, Diagnosis } from "./check.ts";

const OLDEST_GIT = "2.32";

export function isOlder(version: string, than: string): boolean {
  return version.localeCompare(than, "en", { numeric: true }) < 0;
}

/** A failure, if this user can neither write in a folder nor make it. */
function unwritable(folder: string, consequence: string, { home }: Project): Diagnosis[] {
  const existing = ancestors(folder).find(existsSync) ?? folder;
  try {
    accessSync(existing, constants.W_OK | constants.X_OK);
    return [];
  } catch {
    const word = shellWord(existing);
    const mend = contains(home, existing) ? `sudo chown "$USER" ${word} && chmod u+rwx ${word}` : undefined;
    return [{ status: "fail", message: `${withTilde(existing, home)} cannot be written, so ${consequence}.`, mend }];
  }
}

function configProblem({ severity, message, fix, position }: Problem, project: Project): Diagnosis {
  const place = position ? `${displayPath(position.file, project)}:${position.line}:${position.column}: ` : "";
  return { status: severity === "error" ? "fail" : "note", message: `${place}${message}.${fix ? ` ${fix}.` : ""}` };
}

export const configCheck: Check = {
  name: "config",
  run(project) {
    const { scopes, problems, preset, broken } = project.policy();
    const files = scopes.flatMap(({ file }) => (file ? displayPath(file, project) : []));
    const mode = preset ? `The mode is ${preset}` : "Only your own rules hold";
    const summary: Diagnosis = broken
      ? { status: "fail", message: "Until the errors are fixed, every call asks.", mend: "gatehouse lint" }
      : { status: "ok", message: `${mode}, with ${files.join(", ") || "no config"}.` };
    return [...problems.filter(changesVerdicts).map((problem) => configProblem(problem, project)), summary];
  },
};

export const approvalsCheck: Check = {
  name: "approvals",
  run(project) {
    const { approvals, files } = project;
    const problem = approvals.problem();
    const mend = `mv ${shellWord(files.approvals)} ${shellWord(`${files.approvals}.damaged`)}`;
    if (problem) return [{ status: "fail", message: problem, mend: /is damaged/.test(problem) ? mend : undefined }];
    const failures = unwritable(dirname(files.approvals), "no approval or log line is saved", project);
    const message = `${plural(approvals.list().length, "lasting approval")} in this project.`;
    return failures.length > 0 ? failures : [{ status: "ok", message }];
  },
};

export const sandboxCheck: Check = {
  name: "sandbox",
  async run(project) {
    const isWanted = project.policy().settings.sandbox;
    const state = await project.sandbox.open();
    if (state.problem) {
      const lead = isWanted ? "The policy wants commands confined, and they are not" : "Commands cannot be confined";
      return [
        { status: isWanted ? "fail" : "note", message: `${lead}: ${state.problem.message}.`, mend: state.problem.mend },
      ];
    }
    const { backend, limits } = state.sandbox;
    const use = isWanted ? "Commands are confined." : 'It is off here: "preset": "sandboxed" turns it on.';
    return [
      { status: "ok", message: `${backend} passed its trial. ${use}` },
      ...limits.map((message): Diagnosis => ({ status: "note", message })),
    ];
  },
};

/** The version of the git that undo would use: never one from the project. */
function gitVersion({ cwd, tempDir }: Project): string | undefined {
  const PATH = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !contains(cwd, canonical(folder)))
    .join(delimiter);
  const { stdout } = spawnSync("git", ["--version"], {
    cwd: tempDir,
    env: { PATH: PATH || "/dev/null" },
    encoding: "utf8",
  });
  return /\d+(\.\d+)+/.exec(stdout ?? "")?.[0];
}

export const undoCheck: Check = {
  name: "undo",
  run(project) {
    if (!isUndoOn(project.policy())) return [{ status: "note", message: 'It is off: "undo": true turns it on.' }];
    const version = gitVersion(project);
    if (version === undefined || isOlder(version, OLDEST_GIT)) {
      const found = version ? `this is git ${version}` : "there is none on the PATH outside the project";
      return [
        { status: "fail", message: `It needs git ${OLDEST_GIT} or later, and ${found}.`, mend: installCommand("git") },
      ];
    }
    const failures = unwritable(project.undo.store, "nothing can be undone", project);
    return failures.length > 0 ? failures : [{ status: "ok", message: `It is on, with git ${version}.` }];
  },
};
