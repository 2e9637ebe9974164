import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { HARD_INPUTS } from "../../gates/test/hard-inputs.ts";
import { commandsOf } from "./commands.ts";
import { costOfHook } from "./hook.ts";
import { costInPi, costOfCheck } from "./hosts.ts";
import { largeRepository } from "./large.ts";
import { costOfSuggesting } from "./replay.ts";

const files = process.argv.slice(2, 3).map((file) => resolve(process.env.INIT_CWD ?? ".", file));

function measure(kind: string, argument = ""): string {
  const args = ["--expose-gc", join(import.meta.dirname, "measure.ts"), kind, argument, ...files];
  return execFileSync(process.execPath, args, { encoding: "utf8" }).trim();
}

function report(name: string, figures: string): void {
  console.log(`${name.padEnd(52)}${figures}`);
}

try {
  report("Commands (judged, never run)", String(commandsOf(files[0]).length));
} catch (error) {
  console.error(`bench: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
report("Machine", `${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}`);
report("A decision with 20 rules", measure("decisions", "20"));
report("A decision with 1,000 rules", measure("decisions", "1000"));
report("Heap after 10,000, 50,000 and 100,000 calls", measure("memory"));
report("A script of 20, 200 and 2,000 lines", measure("growth"));
report("Added to a confined command, in 100 files", measure("sandbox", "100"));
report("Added to a confined command, in 50,000 files", measure("sandbox", "50000"));
report("A call with undo, in 5,000 files", measure("undo", "5000"));
report("A call with undo, in 100,000 files", measure("undo", "100000"));
report("gatehouse check", costOfCheck());
report("gatehouse replay --suggest, 100,000 calls", costOfSuggesting(commandsOf(files[0])));
report("Added to Pi", await costInPi());
costOfHook(report);
console.log("\nHard inputs, each the first call of a fresh process:");
for (const name of Object.keys(HARD_INPUTS)) report(`  ${name}`, measure("hard", name));
console.log("\nA repository with 100,000 tracked files and 200,000 in node_modules, under `autonomous`:");
await largeRepository(report);
