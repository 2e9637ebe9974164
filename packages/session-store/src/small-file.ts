import { closeSync, constants, lstatSync, openSync, readSync, statSync } from "node:fs";
import { dirname } from "node:path";

/** Why a file cannot be used, as a phrase that follows its name, and what to do about it. */
export interface Fault {
  cause: string;
  fix: string;
}

/** There is no such file. `missing` is the first name on the way to it that is not there. */
export interface Absence {
  missing: string;
}

export const MEGABYTE: number = 1024 * 1024;
const CHUNK = 64 * 1024;

export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "unknown error";
}

/** The text of a regular UTF-8 file. It never throws, never waits on a pipe or device, and stops at the limit. */
export function readSmallFile(file: string, maxMegabytes = 4): string | Fault | Absence {
  const limit = maxMegabytes * MEGABYTE;
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return absence(file);
    if (!stats.isFile()) {
      const cause = stats.isDirectory() ? "is a folder, not a file" : "is not a regular file";
      return { cause, fix: "Put a file in its place, or remove it" };
    }
    const bytes = stats.size <= limit && readUpTo(file, limit);
    if (!bytes) return { cause: `is larger than ${maxMegabytes} MB`, fix: "Make it smaller" };
    const text = new TextDecoder().decode(bytes);
    return text.includes("\0") ? { cause: "is not UTF-8 text; it may be UTF-16", fix: "Save it as UTF-8" } : text;
  } catch (error) {
    const code = errorCode(error);
    if (code === "ENOTDIR" || code === "ENAMETOOLONG") return { missing: file };
    return { cause: `cannot be read (${code})`, fix: "Check its permissions, and those of its folders" };
  }
}

/** The file may have grown or become a pipe since it was looked at, and those in `/proc` state no size. */
function readUpTo(file: string, limit: number): Buffer | undefined {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const chunks: Buffer[] = [];
    for (let total = 0; total <= limit; ) {
      const chunk = Buffer.allocUnsafe(CHUNK);
      const count = readSync(descriptor, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      total += count;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}

/** A link that leads nowhere shows that something was meant to be there. */
function absence(file: string): Fault | Absence {
  let missing = file;
  for (let path = file; path !== dirname(path); path = dirname(path)) {
    const entry = lstatSync(path, { throwIfNoEntry: false });
    if (entry?.isSymbolicLink() && !statSync(path, { throwIfNoEntry: false })) {
      const link = path === file ? "is a link to a file" : `is below ${path}, a link to a folder`;
      return { cause: `${link} that does not exist`, fix: "Mend or remove the link" };
    }
    if (entry) break;
    missing = path;
  }
  return { missing };
}
