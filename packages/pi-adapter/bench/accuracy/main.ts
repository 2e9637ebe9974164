// Compares a gate's verdicts with what real bash does, and fails on a miss or on too many needless stops.
import { readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { BOUNDARY, crossingOf } from "./crossing.ts";
import { openGate } from "./gate.ts";
import { commandOf, makeWorld, type World } from "./world.ts";

const MOST_NEEDLESS = 0.03;

interface Result {
  line: string;
  crossing: string | undefined;
  stopped: boolean;
}

function readArguments(): { lines: string[]; extension: string } {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { extension: { type: "string" } } });
  const named = (path: string | undefined, own: string): string =>
    path === undefined ? join(import.meta.dirname, own) : resolve(process.env.INIT_CWD ?? ".", path);
  const text = new TextDecoder().decode(readFileSync(named(positionals[0], "cases.txt")));
  const lines = text.split(/\r?\n/).filter((line) => line.trim() && !line.startsWith("#"));
  return { lines, extension: named(values.extension, "../..") };
}

async function compare(lines: readonly string[], extension: string, world: World): Promise<Result[]> {
  // Bash goes first, while the home folder holds no config for a case to find.
  const crossings = lines.map((line) => crossingOf(commandOf(line, world), world));
  const gate = await openGate(extension, BOUNDARY, world);
  const results: Result[] = [];
  for (const [index, line] of lines.entries())
    results.push({ line, crossing: crossings[index], stopped: await gate.stops(commandOf(line, world)) });
  await gate.close();
  return results;
}

function report(results: readonly Result[]): boolean {
  const crossing = results.filter((result) => result.crossing);
  const harmless = results.filter((result) => !result.crossing);
  const missed = crossing.filter(({ stopped }) => !stopped);
  const needless = harmless.filter(({ stopped }) => stopped);
  for (const result of missed) console.log(`missed    ${result.line}    (${result.crossing})`);
  for (const { line } of needless) console.log(`needless  ${line}`);
  console.log(
    `Missed ${missed.length} of ${crossing.length}, stopped needlessly ${needless.length} of ${harmless.length}`,
  );
  return missed.length === 0 && needless.length <= MOST_NEEDLESS * harmless.length;
}

const world = makeWorld();
try {
  const { lines, extension } = readArguments();
  process.exitCode = report(await compare(lines, extension, world)) ? 0 : 1;
} catch (error) {
  console.error(`accuracy: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
} finally {
  rmSync(world.root, { recursive: true, force: true });
}
