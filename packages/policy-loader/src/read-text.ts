import type { Problem } from "@gatehouse/rule-engine";
import { type Absence, type Fault, readSmallFile } from "@gatehouse/session-store";
import { fileError } from "./document.ts";

/** A file's text, why it cannot be had, or undefined if there is no such file. */
export type FileText = string | Problem | undefined;

/** Reads a config or settings file. A pipe, a device, a dangling link or over 4 MB is refused at once. */
export function readText(file: string): FileText {
  return asFileText(readSmallFile(file), file);
}

export function asFileText(read: string | Fault | Absence, file: string): FileText {
  if (typeof read === "string") return read;
  if ("missing" in read) return undefined;
  return fileError("unreadable-file", `The file ${read.cause}`, read.fix, { file, line: 1, column: 1 });
}
