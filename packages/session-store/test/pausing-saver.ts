// A process that stops itself just before its first call of one `fs` function in a save: pausing-saver.ts FILE FUNCTION
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { openApprovalFile } from "../src/index.ts";
import { approvalOf } from "./subjects.ts";

const [file = "", name = ""] = process.argv.slice(2);
await import("proper-lockfile");
const original = Reflect.get(fs, name);
Reflect.set(fs, name, (...args: unknown[]) => {
  Reflect.set(fs, name, original);
  syncBuiltinESMExports();
  fs.writeSync(1, "stopping\n");
  process.kill(process.pid, "SIGSTOP");
  return original(...args);
});
syncBuiltinESMExports();
await openApprovalFile(file).add([approvalOf("paused")], undefined);
