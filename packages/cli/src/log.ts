import { gatehouseFiles } from "@gatehouse/policy-loader";
import { historyReport, readHistory, thisMachine } from "@gatehouse/runtime";
import { projectFolder } from "./machine.ts";
import type { LogOptions } from "./options.ts";
import { print, printJson } from "./terminal/output.ts";

const ENTRIES_AMONG_SESSIONS = 20;

export async function log(options: LogOptions): Promise<number> {
  if (!/^[1-9]\d*$/.test(options.last)) throw new Error(`--last takes a number of sessions, not "${options.last}"`);
  const last = Number(options.last);
  const { agentDir, home } = thisMachine();
  const cwd = projectFolder(options.cwd);
  const { session } = options;
  const project = options.all || session !== undefined ? undefined : cwd;
  const history = readHistory(gatehouseFiles(agentDir, cwd).reviewLog, { project, session });
  if (options.json) await printJson({ sessions: history.sessions.slice(-last), problems: history.problems });
  else {
    const entries = session === undefined ? ENTRIES_AMONG_SESSIONS : Infinity;
    await print(historyReport(history, { home, sessions: last, entries }));
  }
  return history.problems.length > 0 ? 1 : 0;
}
