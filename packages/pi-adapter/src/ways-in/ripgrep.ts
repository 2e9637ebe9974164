import { spawn } from "node:child_process";
import { once } from "node:events";
import { normalize, sep } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import type { GrepToolInput } from "@earendil-works/pi-coding-agent";
import { fieldOf } from "@gatehouse/runtime";

/** A line that matches, or stands near one that does. */
export interface FoundLine {
  /** From the searched folder, with forward slashes. */
  file: string;
  number: number;
  text: string;
  isMatch: boolean;
}

/** ripgrep gives what is not UTF-8 in base64. */
function decoded(field: unknown): string {
  const plain = fieldOf(field, "text");
  return typeof plain === "string" ? plain : Buffer.from(String(fieldOf(field, "bytes") ?? ""), "base64").toString();
}

function lineIn(event: unknown): FoundLine | undefined {
  const [type, data] = [fieldOf(event, "type"), fieldOf(event, "data")];
  const number = fieldOf(data, "line_number");
  if ((type !== "match" && type !== "context") || typeof number !== "number") return undefined;
  const file = normalize(decoded(fieldOf(data, "path"))).replaceAll(sep, "/");
  return { file, number, text: decoded(fieldOf(data, "lines")).replace(/\r?\n?$/, ""), isMatch: type === "match" };
}

export function contextOf({ context = 0 }: GrepToolInput): number {
  return Math.min(Math.max(Math.floor(context), 0), Number.MAX_SAFE_INTEGER);
}

function argumentsFor(input: GrepToolInput): string[] {
  return [
    ...["--no-config", "--json", "--line-number", "--hidden", `--context=${contextOf(input)}`],
    ...(input.ignoreCase ? ["--ignore-case"] : []),
    ...(input.literal ? ["--fixed-strings"] : []),
    ...(input.glob ? [`--glob=${input.glob.replace(/^(!?)(?:\.\/)+/, "$1")}`] : []),
    ...["--", input.pattern, "."],
  ];
}

/** Searches a folder as Pi's grep tool does. To stop reading ends the search. */
export async function* search(
  program: string,
  folder: string,
  input: GrepToolInput,
  signal: AbortSignal | undefined,
): AsyncGenerator<FoundLine> {
  const child = spawn(program, argumentsFor(input), { cwd: folder, signal, stdio: ["ignore", "pipe", "pipe"] });
  const ended = Promise.all([once(child, "close"), text(child.stderr)]);
  // A reader that stops early never waits for it.
  ended.catch(() => {});
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      signal?.throwIfAborted();
      const found = lineIn(JSON.parse(line));
      if (found) yield found;
    }
    const [[code], complaint] = await ended;
    if (code !== 0 && code !== 1) throw new Error(complaint.trim() || `ripgrep exited with code ${code}`);
  } finally {
    child.kill();
    child.stdout.destroy();
  }
}
