import { readSmallFile, type SessionEntry } from "@gatehouse/session-store";
import { appendLine } from "../log/append-line.ts";
import { jsonLinesOf } from "../unknown.ts";
import type { SessionStore } from "./ports.ts";

export function memoryStore(): SessionStore {
  const entries: SessionEntry[] = [];
  return { read: () => entries, append: (entry) => void entries.push(entry) };
}

/**
 * For a host that starts anew at each call: one entry a line, which any number of processes may append. Reading
 * throws if the file cannot be used. Give the file to the gates as `sessionFile`, so that writing it asks.
 */
export function fileStore(file: string): SessionStore {
  return {
    read() {
      const text = readSmallFile(file);
      if (typeof text === "string") return jsonLinesOf(text);
      if ("missing" in text) return [];
      throw new Error(`${file} ${text.cause}`);
    },
    append: (entry) => appendLine(file, JSON.stringify(entry)),
  };
}
