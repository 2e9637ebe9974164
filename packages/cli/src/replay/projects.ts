import { existsSync } from "node:fs";
import type { Problem } from "@gatehouse/rule-engine";
import { openSnapshot, type Project, type ProjectOptions } from "../project.ts";
import { openHooked } from "./hooked-project.ts";
import type { RecordedCall } from "./session-reader.ts";

const MAX_OPEN_PROJECTS = 16;
const MAX_PROBLEMS = 200;

/** Finds the project in which a recorded call is judged. */
export interface Projects {
  of(recorded: Pick<RecordedCall, "cwd" | "agent" | "host">): Project;
  /** Those of every project so far, each once. */
  problems(): Problem[];
}

/** With `fixed`, every call is judged in `cwd`; otherwise only those whose session names no folder. */
export function openProjects(options: ProjectOptions, cwd: string, fixed: boolean): Projects {
  const open = new Map<string, Project>();
  const problems = new Map<string, Problem>();
  return {
    of(recorded) {
      const folder = fixed ? cwd : (recorded.cwd ?? cwd);
      const agentName = options.agentName ?? (options.configFile ? undefined : recorded.agent);
      const key = `${folder}\0${agentName ?? ""}\0${recorded.host?.id}`;
      const known = open.get(key);
      if (known) return known;

      const project = recorded.host
        ? openHooked(recorded.host, folder, options)
        : openSnapshot(folder, { ...options, agentName });
      if (open.size >= MAX_OPEN_PROJECTS) open.clear();
      open.set(key, project);
      for (const problem of [...project.problems, ...(existsSync(folder) ? [] : [missingFolder(folder)])]) {
        if (problems.size < MAX_PROBLEMS) problems.set(JSON.stringify(problem), problem);
      }
      return project;
    },
    problems: () => [...problems.values()],
  };
}

function missingFolder(folder: string): Problem {
  return {
    severity: "warning",
    code: "missing-project",
    message: `A session ran in ${folder}, which does not exist here, so its calls are judged without its files`,
  };
}
