import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { pathsOf, world } from "./world.ts";

const CALLER = join(import.meta.dirname, "caller.ts");
const canMount = spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "none", "/mnt"]).status === 0;

/** Runs a script where `small` is a disk of 1 MB, and `caller VERB` a short process. */
function onSmallDisk(small: "project" | "store", script: string): string {
  const { sh, root } = world("mkdir ../store");
  writeFileSync(
    join(root, "script"),
    `mount -t tmpfs -o size=1m none ../${small}; cd "$PWD"
    caller() { "${process.execPath}" "${CALLER}" "$PWD" ../store "$@"; }\n${script}`,
  );
  return sh("unshare -rm bash -e ../script");
}

describe.skipIf(!canMount)("a full disk", () => {
  it("under the store refuses the call's state, frees what it took, and loses no step", () => {
    const output = onSmallDisk(
      "store",
      `echo mine > a; caller begin; echo theirs > a; caller end
      head -c 3000000 /dev/urandom > big; caller begin; find ../store -size +100k; rm big
      cat /dev/zero > ../store/fill 2> /dev/null || true; caller begin; caller undo; cat a; rm ../store/fill
      caller undo; cat a`,
    );
    expect(output).toMatch(/^Error: no space left on device\n(Error: ENOSPC.*\n){2}theirs\nundone\nmine\n$/);
  });

  it("under the project leaves the present file whole", () => {
    const output = onSmallDisk(
      "project",
      `seq 90000 > a; caller begin; echo theirs > a; caller end
      cat /dev/zero > ../project/node_modules 2> /dev/null || true; caller undo; cat a; ls -A; rm node_modules
      caller undo; wc -l < a`,
    );
    expect(output).toBe("failed\ntheirs\na\nnode_modules\nundone\n90000\n");
  });
});

// Modes do not bind root.
it.each([
  ["files made read-only with their folders", "", "chmod -R a-w d"],
  ["a file in a folder that was read-only", "chmod 555 d", "echo x > d/f"],
  ["a removed read-only tree", "chmod -R a-w d", "chmod -R u+w d; rm -r d"],
  ["a new read-only tree", "", "mkdir -p n/m; echo 1 > n/m/f; chmod -R a-w n"],
  ["a file made unreadable", "", "chmod 000 d/f"],
  ["a folder that can no longer be entered", "", "chmod 644 d"],
])("undoes %s for an ordinary user", (_, setup, script) => {
  const { sh, root, picture } = world(`mkdir -p d/e; echo 1 > d/f; echo 2 > d/e/g; ${setup}`);
  const isRoot = process.getuid?.() === 0;
  if (isRoot) sh(`chown -R 65534:65534 "${root}"; sleep 0.02`);
  const caller = (verb: string) =>
    sh(`AS_USER=${isRoot ? 65534 : ""} "${process.execPath}" "${CALLER}" "$PWD" ../store ${verb}`);
  const before = picture();
  caller("begin");
  sh(script);
  if (isRoot) sh("find . -user 0 -exec chown 65534:65534 {} +");
  caller("end");
  expect([caller("undo"), picture()]).toEqual(["undone\n", before]);
  sh("chmod -R u+w .");
});

it("lists no undo that git was not there to carry out", async () => {
  const { open, call, root } = world("echo 1 > a");
  const step = await call("rm a");
  const undo = open({ searchPath: root });
  const undone = step && (await undo.undo(await undo.plan(step), { session: "s" }));
  expect(undone).toEqual({ left: [{ path: "a", why: "failed", error: "git was not found on the PATH" }] });
  expect(await undo.steps()).toHaveLength(1);
});

it("says that git is missing, and works once it is there", async () => {
  const { open, call, back, sh, root } = world("echo 1 > a");
  await expect(open({ searchPath: root }).begin("s", { id: "1", label: "" })).rejects.toThrow("git was not found");
  await back(await call("rm a"));
  expect(sh("cat a")).toBe("1\n");
});

it("loses no state when four sessions write at once", async () => {
  const { project, store, undo, back, sh } = world("");
  const sessions = ["a", "b", "c", "d"];
  const run = (session: string) => promisify(execFile)(process.execPath, [CALLER, project, store, "loop", session]);
  expect((await Promise.all(sessions.map(run))).map(({ stdout }) => stdout)).toEqual(["", "", "", ""]);
  const steps = await undo.steps();
  expect(new Set(steps.map(({ id }) => id)).size).toBe(20);
  for (const session of sessions) {
    await back(
      steps.find((step) => step.session === session),
      true,
    );
    expect(sh(`cat ${session}`)).toBe(`${session} 3`);
  }
});

it("goes on after a kill in the middle of keeping a state", async () => {
  const { project, store, call, back, sh, own, picture } = world("echo 1 > a");
  const earlier = await call("echo 2 > a");
  sh("for n in {1..8}; do head -c 4000000 /dev/urandom > big$n; done");
  const child = spawn(process.execPath, [CALLER, project, store, "begin"], { detached: true });
  const exited = once(child, "exit");
  const isWriting = () => readdirSync(join(own(), "git/objects/pack")).some((file) => file.startsWith("tmp"));
  while (!isWriting() && child.exitCode === null) await setTimeout(1);
  process.kill(-Number(child.pid), "SIGKILL");
  await exited;
  expect(existsSync(join(own(), "lock"))).toBe(true);
  const before = picture();
  await back(await call("rm big*"));
  expect(picture()).toBe(before);
  await back(earlier);
  expect(sh("cat a")).toBe("1\n");
});

describe("the store", () => {
  it("is private, and is not made by looking at it", async () => {
    const { undo, store, call, own } = world("");
    expect([await undo.steps(), existsSync(store)]).toEqual([[], false]);
    await call("touch a");
    expect([store, own()].map((folder) => statSync(folder).mode & 0o777)).toEqual([0o700, 0o700]);
  });

  it("is refused if it is of a later version", async () => {
    const { call, own, undo } = world("");
    await call("touch a");
    writeFileSync(join(own(), "format.json"), '{"version":2}');
    await expect(call("touch b")).rejects.toThrow("version 2");
    await expect(undo.steps()).rejects.toThrow("version 2");
    expect(readFileSync(join(own(), "format.json"), "utf8")).toBe('{"version":2}');
  });

  it("drops the oldest steps to keep its size", async () => {
    const { call, undo, back, sh, own } = world("", { limits: { storeBytes: 500_000 } });
    for (let n = 0; n < 12; n++) await call("head -c 100000 /dev/urandom > a");
    expect(Number(sh(`cat ${own()}/git/objects/pack/*.pack | wc -c`))).toBeLessThan(620_000);
    const steps = await undo.steps();
    expect(steps.length).toBeLessThan(7);
    for (const step of steps) expect((await back(step)).left).toEqual([]);
  });

  it("drops old steps, and the stores of projects that are no longer used", async () => {
    const { call, undo, open, root, store } = world("mkdir ../other");
    await open({ project: join(root, "other") }).begin("s", { id: "1", label: "" });
    await call("touch a");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 15 * 86_400_000 });
    onTestFinished(() => void vi.useRealTimers());
    await undo.begin("s", { id: "1", label: "" });
    expect([(await undo.steps()).map(pathsOf), readdirSync(store).length]).toEqual([[], 1]);
  });

  it.each([{ projectFiles: 2 }, { projectBytes: 5 }])("refuses a project past %o", async (limits) => {
    await expect(world("echo 1 | tee a b > c", { limits }).call("true")).rejects.toThrow(/the project.* more than/);
  });
});

it("still keeps named files once a call has made the project too large", async () => {
  const { call, back, sh } = world("echo 1 > a", { limits: { projectFiles: 3 } });
  await expect(call("touch b c d")).rejects.toThrow("more than 3 files");
  await back(await call("echo 2 > a", ["a"], true));
  expect(sh("cat a")).toBe("1\n");
});
