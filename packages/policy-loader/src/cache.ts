import { lstatSync, statSync } from "node:fs";
import type { Policy } from "@gatehouse/rule-engine";
import { readSmallFile } from "@gatehouse/session-store";
import type { LoadOptions } from "./files.ts";
import { policyFrom } from "./load-policy.ts";
import { asFileText, type FileText } from "./read-text.ts";

/** File times advance in ticks, within which a second edit leaves the same stamp. Some file systems count seconds. */
const FINE_TICK_MS = 20;
const COARSE_TICK_MS = 2000;
const MAX_ENTRIES = 16;

/** Undefined where there is nothing, and null where that cannot be told. */
type Stamp = { ino: number; size: number; ctimeMs: number; mtimeMs: number } | undefined | null;

interface Watched {
  file: string;
  stamp: Stamp;
  /** The stamp was old enough, when the content was read, to show any later edit. */
  settled: boolean;
  text: FileText;
  /** The first name on the way to an absent file that is not there. Many files share one. */
  missing: string | undefined;
}

function stampOf(file: string, stat = statSync): Stamp {
  try {
    return stat(file, { throwIfNoEntry: false });
  } catch {
    return null;
  }
}

function sameStamp(a: Stamp, b: Stamp): boolean {
  if (!a || !b) return false;
  return a.ino === b.ino && a.size === b.size && a.ctimeMs === b.ctimeMs && a.mtimeMs === b.mtimeMs;
}

function sameText(a: FileText, b: FileText): boolean {
  return typeof a === "object" && typeof b === "object" ? a.message === b.message : a === b;
}

function look(file: string): Watched {
  const now = Date.now();
  const stamp = stampOf(file);
  const read = readSmallFile(file);
  const tick = stamp && stamp.ctimeMs % 1000 === 0 ? COARSE_TICK_MS : FINE_TICK_MS;
  // A fault in reading may pass without the file changing.
  const settled = typeof read === "string" && !!stamp && now - stamp.ctimeMs > tick;
  const missing = typeof read === "object" && "missing" in read ? read.missing : undefined;
  return { file, stamp, settled, missing, text: asFileText(read, file) };
}

function areUnchanged(files: readonly Watched[]): boolean {
  const stillMissing: string[] = [];
  return files.every((watched) => {
    const { file, missing, settled, stamp, text } = watched;
    if (missing !== undefined && (stillMissing.includes(missing) || stampOf(missing, lstatSync) === undefined)) {
      stillMissing.push(missing);
      return true;
    }
    if (settled && sameStamp(stamp, stampOf(file))) return true;
    const current = look(file);
    if (!sameText(current.text, text)) return false;
    Object.assign(watched, current);
    return true;
  });
}

type Key = readonly (string | boolean | undefined)[];

function keyOf(options: LoadOptions): Key {
  const { agentDir, cwd, home, tempDir, agentName, projectMayLoosen, configFile, configHome, preset } = options;
  const { trustedFiles = [], secrets = [] } = options;
  const single = [agentDir, cwd, home, tempDir, projectMayLoosen, configFile, configHome, preset, agentName];
  return single.concat(trustedFiles, "", secrets);
}

const sameKey = (a: Key, b: Key): boolean => a.length === b.length && a.every((part, at) => part === b[at]);

/** A `loadPolicy` that returns the same object until a file's content changes, for a few `stat` calls each time. */
export function createPolicyCache(): (options: LoadOptions) => Policy {
  let entries: { key: Key; policy: Policy; files: Watched[] }[] = [];
  return (options) => {
    const key = keyOf(options);
    const entry = entries.find((each) => sameKey(each.key, key));
    if (entry && areUnchanged(entry.files)) return entry.policy;

    const files: Watched[] = [];
    const policy = policyFrom(options, (file) => {
      const watched = look(file);
      files.push(watched);
      return watched.text;
    });
    entries = [{ key, policy, files }, ...entries.filter((each) => each !== entry)].slice(0, MAX_ENTRIES);
    return policy;
  };
}
