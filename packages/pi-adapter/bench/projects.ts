import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import type { World } from "../test/world.ts";

/** Makes the world's project a git repository with this many files of 1 kB, 25 to a folder. */
export async function fillProject({ put, cwd, env }: World, files: number): Promise<void> {
  for (let n = 0; n < files; n++) put(`project/src/${n % 20}/${Math.floor(n / 500)}/${n}.ts`, `${n}\n`.padEnd(1000));
  execFileSync("sh", ["-c", "git init -q && git add -A"], { cwd, env });
  // Files that have only just been written are looked at one by one.
  await setTimeout(2500);
}
