#!/usr/bin/env node
import module from "node:module";

// Node 22 and later keep the compiled code of whatever is loaded from here on.
module.enableCompileCache?.();

const args = process.argv.slice(2);
// The hook runs at each of an agent's calls, and has no options to parse.
const isHook = args[0] === "hook" && !args.includes("--help") && !args.includes("-h");
process.exitCode = isHook
  ? await (await import("./agents/hook.ts")).hook(args.slice(1))
  : await (await import("./main.ts")).main(args);

// Once the output is out there is nothing to wait for, and tearing down the parser in good order takes time.
process.stdout.write("", (error) => error || process.stderr.write("", () => process.exit()));
