#!/usr/bin/env node
import module from "node:module";
import { runBundledHook } from "./agents/load-hook.ts";

async function run(args: readonly string[]): Promise<number> {
  if (args[0] === "hook" && !args.includes("--help") && !args.includes("-h")) return runBundledHook(args.slice(1));
  // Node 22 and later keep the compiled code of whatever is loaded from here on.
  module.enableCompileCache?.();
  return (await import("./main.ts")).main(args);
}

process.exitCode = await run(process.argv.slice(2));

// Once the output is out there is nothing to wait for, and tearing down the parser in good order takes time.
process.stdout.write("", (error) => error || process.stderr.write("", () => process.exit()));
