import { isRecord } from "@gatehouse/runtime";
import { readSmallFile } from "@gatehouse/session-store";
import type { ParseError } from "jsonc-parser";
import type { Fields } from "../agents/agent.ts";
import { loadJsonc } from "../libraries.ts";

export interface SettingsFile {
  /** Without a byte order mark. Undefined if there is no file. */
  text: string | undefined;
  value: Fields;
}

/** Throws for a file that the agent could not use either. Neither agent takes comments or a last comma. */
export function readSettings(file: string): SettingsFile {
  const text = readSmallFile(file);
  if (typeof text !== "string") {
    if ("missing" in text) return { text: undefined, value: {} };
    throw new Error(`${file} ${text.cause}. ${text.fix}.`);
  }
  if (text.trim() === "") return { text, value: {} };
  const errors: ParseError[] = [];
  const { parse, printParseErrorCode } = loadJsonc();
  const value: unknown = parse(text, errors, { disallowComments: true });
  const [error] = errors;
  if (error) {
    const line = text.slice(0, error.offset).split("\n").length;
    const cause = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    const fix =
      "The agent ignores such a file, hooks and all. Mend it: JSON has no comments, and no comma after a last item.";
    throw new Error(`${file}:${line} is not valid JSON (${cause}). ${fix}`);
  }
  if (!isRecord(value)) throw new Error(`${file} does not hold a JSON object.`);
  return { text, value };
}

/** The settings that the agent takes from a file, which are none if it cannot be used. */
export function peekJson(file: string): Fields {
  try {
    return readSettings(file).value;
  } catch {
    return {};
  }
}
