import { mkdirSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { approvalKey, isApproval, storable } from "./approval.ts";
import { formatStored, parseStored, type Stored } from "./file-format.ts";
import { type Fault, MEGABYTE, readSmallFile } from "./small-file.ts";
import type { Approval, Lifetime } from "./types.ts";
import { updateFile } from "./update-file.ts";

/** Room for about 100,000 approvals. */
const MAX_MEGABYTES = 32;

export interface LastingApprovals {
  approvals: readonly { approval: Approval; lifetime: Exclude<Lifetime, "session"> }[];
  /** For the user: why the file grants nothing. */
  problem?: string;
}

/** The approvals that outlast a session. `project` is a project's folder, or undefined for everywhere. */
export interface ApprovalFile {
  /** What holds in this project. It never throws, and reads the file only when it has changed. */
  read(project: string): LastingApprovals;
  /** Rejects, leaving the file as it was, if that is damaged, of a newer version, or cannot be written. */
  add(approvals: readonly Approval[], project: string | undefined): Promise<void>;
  revoke(approval: Approval, project: string | undefined): Promise<void>;
}

/** Opens nothing yet. Any number of processes may share the file, which is made at the first save. */
export function openApprovalFile(file: string): ApprovalFile {
  let last: { stamp: string; stored: Stored | Fault; views: Map<string, LastingApprovals> } | undefined;
  return {
    read(project) {
      const stamp = stampOf(file);
      if (last?.stamp !== stamp) last = { stamp, stored: load(file), views: new Map() };
      const { stored, views } = last;
      if (!(stored instanceof Map)) {
        return { approvals: [], problem: `${file} ${stored.cause}. Its approvals do not hold. ${stored.fix}.` };
      }
      const key = stored.size <= 1 || stored.has(project) ? project : realPath(project);
      const view = views.get(key) ?? viewOf(stored, key);
      views.set(key, view);
      return view;
    },
    async add(approvals, project) {
      if (!approvals.every(isApproval))
        throw new TypeError(`Nothing was saved: ${file} can hold only valid approvals.`);
      let fresh: Approval[] | undefined;
      await change(file, project, (held) => {
        // One that was there at the first attempt and is gone at the next has been revoked meanwhile.
        fresh ??= approvals.filter((approval) => !held.has(approvalKey(approval)));
        for (const approval of fresh) held.set(approvalKey(approval), storable(approval));
      });
      last = undefined;
    },
    async revoke(approval, project) {
      await change(file, project, (held) => held.delete(approvalKey(approval)));
      last = undefined;
    },
  };
}

function viewOf(stored: Stored, project: string): LastingApprovals {
  const here = (stored.get(project) ?? []).map((approval) => ({ approval, lifetime: "project" as const }));
  const everywhere = (stored.get(undefined) ?? []).map((approval) => ({ approval, lifetime: "everywhere" as const }));
  return { approvals: [...here, ...everywhere] };
}

/** `edit` only adds or only removes, so the same count means that there is nothing to write. */
async function change(
  file: string,
  project: string | undefined,
  edit: (held: Map<string, Approval>) => void,
): Promise<void> {
  try {
    const key = project === undefined ? undefined : realPath(project);
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    await updateFile(realPath(file), () => {
      const stored = load(file);
      if (!(stored instanceof Map)) throw new Error(`it ${stored.cause}. ${stored.fix}.`);
      const held = new Map(stored.get(key)?.map((approval) => [approvalKey(approval), approval]));
      const count = held.size;
      edit(held);
      if (held.size === count) return undefined;
      const text = formatStored(stored.set(key, [...held.values()]));
      if (Buffer.byteLength(text) <= MAX_MEGABYTES * MEGABYTE) return text;
      throw new Error(`it would be larger than ${MAX_MEGABYTES} MB. Revoke some approvals.`);
    });
  } catch (cause) {
    throw new Error(`Nothing was saved to ${file}: ${messageOf(cause)}`, { cause });
  }
}

function load(file: string): Stored | Fault {
  const text = readSmallFile(file, MAX_MEGABYTES);
  if (typeof text === "string") return parseStored(text);
  return "missing" in text ? new Map() : text;
}

function stampOf(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "missing";
  } catch (error) {
    return messageOf(error);
  }
}

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    // The approvals of a project that is gone can still be listed and revoked.
    return resolve(path);
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
