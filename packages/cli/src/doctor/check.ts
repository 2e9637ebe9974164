import type { Project } from "@gatehouse/runtime";

/** What a check has found. `note` is something to know, and `fail` something that does not work as it is set up to. */
export interface Diagnosis {
  status: "ok" | "note" | "fail";
  message: string;
  /** A shell command that mends it. */
  mend?: string | undefined;
}

export interface Check {
  name: string;
  /** A throw is reported as a failure. */
  run(project: Project): Diagnosis[] | Promise<Diagnosis[]>;
}
