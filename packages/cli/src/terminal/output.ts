import { once } from "node:events";
import { visibleText } from "@gatehouse/gates";
import { inertJson } from "@gatehouse/runtime";

/** The version of every `--json` shape. Fields may be added under it; none is renamed or removed. */
const JSON_VERSION = 1;

/** Waits for a slow reader, so that output never piles up in memory. */
export async function print(lines: readonly string[]): Promise<void> {
  if (!process.stdout.write(`${lines.join("\n")}\n`)) await once(process.stdout, "drain");
}

export function printJson(fields: object): Promise<void> {
  return print([inertJson({ version: JSON_VERSION, ...fields })]);
}

export function printError(message: string): void {
  process.stderr.write(`gatehouse: ${visibleText(message)}\n`);
}
