import { statSync } from "node:fs";
import type { Policy } from "@gatehouse/rule-engine";
import type { LoadOptions } from "./files.ts";
import { policyFrom } from "./load-policy.ts";
import { errorCode, type FileText, readText } from "./read-text.ts";

/** File times advance in ticks, within which a second edit leaves the same stamp. Some file systems count seconds. */
const FINE_TICK_MS = 20;
const COARSE_TICK_MS = 2000;
const MAX_ENTRIES = 16;

type Stamp = { ino: number; size: number; ctimeMs: number; mtimeMs: number } | string | undefined;

interface Watched {
  file: string;
  stamp: Stamp;
  /** The stamp was old enough, when the content was read, to show any later edit. */
  settled: boolean;
  text: FileText;
}

function stampOf(file: string): Stamp {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch (error) {
    return errorCode(error);
  }
}

function sameStamp(a: Stamp, b: Stamp): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  return a.ino === b.ino && a.size === b.size && a.ctimeMs === b.ctimeMs && a.mtimeMs === b.mtimeMs;
}

function sameText(a: FileText, b: FileText): boolean {
  return typeof a === "object" && typeof b === "object" ? a.message === b.message : a === b;
}

function look(file: string): Watched {
  const now = Date.now();
  const stamp = stampOf(file);
  const text = readText(file);
  const tick = typeof stamp === "object" && stamp.ctimeMs % 1000 === 0 ? COARSE_TICK_MS : FINE_TICK_MS;
  // A fault in reading may pass without the file changing.
  const settled = typeof text !== "object" && (typeof stamp !== "object" || now - stamp.ctimeMs > tick);
  return { file, stamp, settled, text };
}

function isUnchanged(watched: Watched): boolean {
  if (watched.settled && sameStamp(watched.stamp, stampOf(watched.file))) return true;
  const current = look(watched.file);
  if (!sameText(current.text, watched.text)) return false;
  Object.assign(watched, current);
  return true;
}

/** A `loadPolicy` that returns the same object until a file's content changes, for a few `stat` calls each time. */
export function createPolicyCache(): (options: LoadOptions) => Policy {
  const entries = new Map<string, { policy: Policy; files: Watched[] }>();
  return (options) => {
    const { agentDir, cwd, home, tempDir, agentName, projectMayLoosen, configFile } = options;
    const key = [agentDir, cwd, home, tempDir, projectMayLoosen, configFile, agentName].join("\0");
    const entry = entries.get(key);
    if (entry?.files.every(isUnchanged)) return entry.policy;

    const files: Watched[] = [];
    const policy = policyFrom(options, (file) => {
      const watched = look(file);
      files.push(watched);
      return watched.text;
    });
    if (entries.size >= MAX_ENTRIES) entries.clear();
    entries.set(key, { policy, files });
    return policy;
  };
}
