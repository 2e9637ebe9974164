import { lstatSync, readFileSync, statSync } from "node:fs";
import type { Problem } from "@gatehouse/rule-engine";
import { fileError } from "./document.ts";

const MAX_BYTES = 4 * 1024 * 1024;

export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "unknown error";
}

/** A file's text, why it cannot be had, or undefined if there is no such file. */
export type FileText = string | Problem | undefined;

export function readText(file: string): FileText {
  const unreadable = (message: string, fix: string): Problem =>
    fileError("unreadable-file", message, fix, { file, line: 1, column: 1 });
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) {
      const dangling = lstatSync(file, { throwIfNoEntry: false });
      return dangling && unreadable("This is a link to a file that does not exist", "Mend or remove the link");
    }
    // Reading a pipe would never end.
    if (!stats.isFile())
      return unreadable(
        `This is ${stats.isDirectory() ? "a folder, " : ""}not a file`,
        "Put a file in its place, or remove it",
      );
    if (stats.size > MAX_BYTES) return unreadable("The file is larger than 4 MB", "Make it smaller");
    const text = new TextDecoder().decode(readFileSync(file));
    return text.includes("\0") ? unreadable("The file is not UTF-8 text; it may be UTF-16", "Save it as UTF-8") : text;
  } catch (error) {
    const code = errorCode(error);
    if (code === "ENOTDIR" || code === "ENAMETOOLONG") return undefined;
    return unreadable(`The file cannot be read (${code})`, "Check its permissions, and those of its folders");
  }
}
