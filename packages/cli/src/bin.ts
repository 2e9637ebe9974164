#!/usr/bin/env node
import module from "node:module";

// Node 22 and later keep the compiled code of whatever is loaded from here on.
module.enableCompileCache?.();

const { main } = await import("./main.ts");
process.exitCode = await main(process.argv.slice(2));

// Once the output is out there is nothing to wait for, and tearing down the parser in good order takes time.
process.stdout.write("", (error) => error || process.stderr.write("", () => process.exit()));
