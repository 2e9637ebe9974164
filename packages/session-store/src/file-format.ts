import { isApproval, isRecord } from "./approval.ts";
import type { Fault } from "./small-file.ts";
import type { Approval } from "./types.ts";

const VERSION = 1;

/** Approvals by resolved project folder. Those under `undefined` hold everywhere. */
export type Stored = Map<string | undefined, readonly Approval[]>;

export function parseStored(text: string): Stored | Fault {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    // The parser's own message quotes the file, which may hold commands with secrets.
    return damaged("it is not valid JSON");
  }
  if (!isRecord(data) || typeof data.version !== "number") return damaged("it has no `version`");
  if (data.version > VERSION) {
    return { cause: `is from a newer Gatehouse (format ${data.version})`, fix: "Update Gatehouse to use it" };
  }
  const { version, everywhere = [], projects = {} } = data;
  if (version !== VERSION) return damaged(`there is no format ${version}`);
  if (!isRecord(projects)) return damaged("`projects` is not an object");

  const stored: Stored = new Map();
  const lists: [string | undefined, unknown][] = [[undefined, everywhere], ...Object.entries(projects)];
  for (const [project, list] of lists) {
    const name = JSON.stringify(project ?? "everywhere");
    if (!Array.isArray(list)) return damaged(`${name} is not a list`);
    const invalid = list.findIndex((item) => !isApproval(item));
    if (invalid >= 0) return damaged(`item ${invalid + 1} of ${name} is not an approval`);
    stored.set(project, list);
  }
  return stored;
}

function damaged(how: string): Fault {
  return { cause: `is damaged: ${how}`, fix: "Mend it or delete it" };
}

export function formatStored(stored: Stored): string {
  const projects = Object.fromEntries(
    [...stored].filter(([project, list]) => project !== undefined && list.length > 0),
  );
  return `${JSON.stringify({ version: VERSION, everywhere: stored.get(undefined) ?? [], projects }, null, 2)}\n`;
}
