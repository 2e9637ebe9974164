import { once } from "node:events";
import { visibleText } from "@gatehouse/gates";

/** The version of every `--json` shape. Fields may be added under it; none is renamed or removed. */
const JSON_VERSION = 1;

/** What `JSON.stringify` leaves as it is, though a terminal would act on it or a reader would end the line there. */
const UNSAFE_IN_JSON = /[\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** Waits for a slow reader, so that output never piles up in memory. */
export async function print(lines: readonly string[]): Promise<void> {
  if (!process.stdout.write(`${lines.join("\n")}\n`)) await once(process.stdout, "drain");
}

export function printJson(fields: object): Promise<void> {
  const text = JSON.stringify({ version: JSON_VERSION, ...fields });
  return print([text.replace(UNSAFE_IN_JSON, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`)]);
}

export function printError(message: string): void {
  process.stderr.write(`gatehouse: ${visibleText(message)}\n`);
}
