import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterAll, expect, it } from "vitest";
import { openApprovalFile } from "../src/index.ts";
import { approvalOf } from "./subjects.ts";

const root = mkdtempSync(join(tmpdir(), "approvals-"));
afterAll(() => rmSync(root, { recursive: true }));

async function saver(file: string, name: string, count: number) {
  const child = spawn(process.execPath, [join(import.meta.dirname, "saver.ts"), file, name, String(count)], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  await once(child.stdout, "data");
  return { child, exited };
}

async function saveAtOnce(file: string, count: number): Promise<unknown[]> {
  const savers = await Promise.all([..."abcdefgh"].map((name) => saver(file, name, count)));
  for (const { child } of savers) child.stdin.end("go\n");
  return (await Promise.all(savers.map(({ exited }) => exited))).map(([code]) => code);
}

it("loses nothing when eight processes save at once", async () => {
  const file = join(root, "new", "together.json");
  expect(await saveAtOnce(file, 5)).toEqual(Array(8).fill(0));
  expect(openApprovalFile(file).read(root).approvals).toHaveLength(40);
});

it("stays whole when a process is killed while it saves, and the next saves succeed", async () => {
  const file = join(root, "killed.json");
  const approvals = openApprovalFile(file);
  await approvals.add(
    Array.from({ length: 2000 }, (_, n) => approvalOf(`old-${n}`)),
    undefined,
  );
  const { child, exited } = await saver(file, "killed", Infinity);
  child.stdin.end("go\n");
  await once(child.stdout, "data");
  // Freeze it again and again, until it is caught with the lock.
  do {
    child.kill("SIGCONT");
    await setTimeout(7);
    child.kill("SIGSTOP");
    await setTimeout(50);
    expect(JSON.parse(readFileSync(file, "utf8")).version).toBe(1);
  } while (!existsSync(`${file}.lock`));
  child.kill("SIGKILL");
  await exited;

  const { length } = approvals.read(root).approvals;
  expect(length).toBeGreaterThan(2000);
  expect(await saveAtOnce(file, 1)).toEqual(Array(8).fill(0));
  expect(approvals.read(root).approvals).toHaveLength(length + 8);
});

it.concurrent.each(["openSync", "readdirSync", "readSync", "fsyncSync", "renameSync"])(
  "a saver that is paused before %s until its lock expires undoes nothing",
  async (step) => {
    const file = join(root, `paused-${step}.json`);
    const approvals = openApprovalFile(file);
    await approvals.add([approvalOf("kept"), approvalOf("revoked")], undefined);
    const child = spawn(process.execPath, [join(import.meta.dirname, "pausing-saver.ts"), file, step], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const exited = once(child, "exit");
    await once(child.stdout, "data");
    try {
      await approvals.revoke(approvalOf("revoked"), undefined);
      await approvals.add([approvalOf("later")], undefined);
    } finally {
      child.kill("SIGCONT");
    }
    expect((await exited)[0]).toBe(0);
    expect(approvals.read(root).approvals.map(({ approval }) => approval)).toEqual(
      ["kept", "later", "paused"].map(approvalOf),
    );
    expect(readdirSync(root).filter((name) => name.startsWith(`paused-${step}.json.`))).toEqual([]);
  },
);
