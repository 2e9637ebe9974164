import { gatehouseFiles } from "@gatehouse/policy-loader";
import { type History, historyReport, readHistory, thisMachine } from "@gatehouse/runtime";
import { ancestors, projectFolder } from "./machine.ts";
import type { LogOptions } from "./options.ts";
import { print, printJson } from "./terminal/output.ts";

const ENTRIES_AMONG_SESSIONS = 20;

/** The sessions of the nearest folder that has any, since the user may stand below the project. */
function historyAround(file: string, folder: string): History {
  const here = readHistory(file, { project: folder });
  if (here.sessions.length > 0 || here.others === 0) return here;
  const all = readHistory(file, {});
  const nearest = ancestors(folder).find((above) => all.sessions.some(({ project }) => project === above));
  const sessions = all.sessions.filter(({ project }) => nearest !== undefined && project === nearest);
  return { ...all, sessions, others: all.sessions.length - sessions.length };
}

export async function log(options: LogOptions): Promise<number> {
  if (!/^[1-9]\d*$/.test(options.last)) throw new Error(`--last takes a number of sessions, not "${options.last}"`);
  const last = Number(options.last);
  const { agentDir, home } = thisMachine();
  const cwd = projectFolder(options.cwd);
  const { session } = options;
  const { reviewLog } = gatehouseFiles(agentDir, cwd);
  const history =
    options.all || session !== undefined ? readHistory(reviewLog, { session }) : historyAround(reviewLog, cwd);
  if (options.json) await printJson({ sessions: history.sessions.slice(-last), problems: history.problems });
  else {
    const entries = session === undefined ? ENTRIES_AMONG_SESSIONS : Infinity;
    await print(historyReport(history, { home, sessions: last, entries }));
  }
  return history.problems.length > 0 ? 1 : 0;
}
