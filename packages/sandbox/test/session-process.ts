// A session in a process of its own: it runs its second argument in the project that is its first, and then waits.
import { spawnSync } from "node:child_process";
import { openSandbox } from "../src/index.ts";

const [project, script] = process.argv.slice(2);
if (process.env.AS_USER) {
  process.setgroups([]);
  process.setgid(Number(process.env.AS_USER));
  process.setuid(Number(process.env.AS_USER));
}
const { sandbox, problem } = await openSandbox({ project });
if (problem) throw new Error(problem.message);
const paths = [
  { path: project, access: "write" },
  { path: `${project}/.env`, access: "hidden" },
  { path: `${project}/.pi`, access: "read", ifMissing: "reserve" },
];
const { file, args, env, finish } = await sandbox.confine({ paths }, { argv: ["bash", "-c", script], cwd: project });
const { stdout } = spawnSync(file, args, { env, encoding: "utf8" });
finish();
console.log(JSON.stringify({ stdout, tempDir: sandbox.tempDir }));
process.stdin.resume();
