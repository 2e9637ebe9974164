import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { answers, bash, drivePi, write } from "../../pi-adapter/test/drive-pi.ts";
import { GLOBAL_CONFIG, gatehouse, scratch } from "./run.ts";

const RECIPES = readFileSync(new URL("../../../docs/recipes.md", import.meta.url), "utf8");
const UNATTENDED = /## Work unattended.*?```json\n(.*?)```/s.exec(RECIPES)?.[1];

/** A repository with uncommitted edits, untracked notes and an ignored database, under the unattended recipe. */
function workInProgress() {
  const world = scratch({
    [GLOBAL_CONFIG]: UNATTENDED,
    "project/.gitignore": "*.db\n",
    "project/src/f": "committed\n",
  });
  const setup = `git init -q; git add -A; git -c user.name=t -c user.email=t@example.com commit -qm t
    echo edited > src/f; echo mine > NOTES.md; echo rows > dev.db; echo 'rm NOTES.md; touch made' > clean.sh`;
  execFileSync("bash", ["-ec", setup], { cwd: world.cwd, env: world.env });
  const text = (name: string) =>
    existsSync(world.path(`project/${name}`)) ? readFileSync(world.path(`project/${name}`), "utf8").trim() : undefined;
  return { world, text };
}

it("loses nothing in an unattended run, once Pi has ended", async () => {
  const { world, text } = workInProgress();
  const steps = [write("NOTES.md"), bash("git show HEAD:src/f > src/f"), bash("sh -c ': > dev.db'"), bash("rm dev.db")];
  await drivePi(world, { steps, mode: "json" });
  expect([text("NOTES.md"), text("src/f"), text("dev.db") || "lost"]).toEqual(["written", "committed", "lost"]);
  expect(gatehouse(world, ["undo", "list"]).stdout).toMatch(
    /2 {2}just now {2}git show .*\(src\/f\)\n1 .*write NOTES.md/,
  );

  expect(gatehouse(world, ["undo", "1"])).toMatchObject({ code: 1, stderr: expect.stringContaining("--yes") });
  expect(text("NOTES.md")).toBe("written");
  for (const { id } of JSON.parse(gatehouse(world, ["undo", "list", "--json"]).stdout).steps)
    expect(gatehouse(world, ["undo", String(id), "--yes", "--cwd", "src"]).code).toBe(0);
  expect([text("NOTES.md"), text("src/f"), text("dev.db")]).toEqual(["mine", "edited", "rows"]);
  const log = gatehouse(world, ["log"]).stdout;
  expect([log.match(/^Session/gm)?.length, log]).toEqual([1, expect.stringMatching(/Undone.*NOTES.md/s)]);
  expect(gatehouse(world, ["undo", "99"]).stderr).toContain('no step "99"');
});

it("logs what a run changed with its steps, overwritten work before new files, also from a folder below", async () => {
  const { world } = workInProgress();
  const many = bash("touch a{1..30}; echo x > src/f");
  await drivePi(world, {
    steps: [write("NOTES.md"), write("tmp"), bash("rm tmp"), many, bash("echo again > NOTES.md")],
    mode: "json",
  });
  const log = gatehouse(world, ["log", "--cwd", "src"]).stdout;
  expect(log).toContain("Changed: 21 files, and 11 changes that the log does not name");
  expect(log).toMatch(/modified {2}NOTES.md {2}\(steps 1, 5\)\n.*modified {2}src\/f {2}\(step 4\)\n$/);
});

it("undoes sibling calls as one step, tells the model, and undoes the undo", async () => {
  const { world, text } = workInProgress();
  const seen: unknown[] = [];
  const look = () => void seen.push([text("NOTES.md"), text("made"), text("src/f")]);
  const undo = "/permissions undo";
  const run = await drivePi(world, {
    steps: [[bash("sh clean.sh"), write("src/f")], undo, look, undo, look, bash("ls"), undo, look, `${undo} list`],
    onDialog: answers(/Cancel/, /Undo/, /Undo/),
  });
  const [changed, back] = [
    [undefined, "", "written"],
    ["mine", undefined, "edited"],
  ];
  expect(seen).toEqual([changed, back, changed]);
  expect(run.dialogs[0]?.title).toMatch(
    /sh clean.sh; write src\/f\n +put back +NOTES.md\n +put back +src\/f\n +remove +made/,
  );
  expect(JSON.stringify(run.requests.at(-1))).toContain("restored NOTES.md");
  expect(run.notices.at(-1)).toMatch(/^3 .*undo of step 2.*\n2 .*undo of step 1/);
  expect(run.errors).toEqual([]);
});

it("names a file that the user changed too, and overwrites it only on request", async () => {
  const { world, text } = workInProgress();
  const seen: unknown[] = [];
  const look = () => void seen.push([text("NOTES.md"), text("src/f")]);
  const edit = () => world.put("project/src/f", "later");
  const run = await drivePi(world, {
    steps: [bash("echo x | tee NOTES.md src/f"), edit, "/permissions undo", look, "/permissions undo 1", look],
    onDialog: answers(/Undo/, /Overwrite/),
  });
  expect(run.dialogs[0]?.title).toContain("src/f (changed again since)");
  expect(seen).toEqual([
    ["mine", "later"],
    ["mine", "edited"],
  ]);
});

it("tells the model of an undo from a terminal", async () => {
  const { world } = workInProgress();
  const steps = [write("NOTES.md"), () => gatehouse(world, ["undo", "--yes"]), bash("ls")];
  const { requests } = await drivePi(world, { steps });
  expect(JSON.stringify(requests.at(-1)).match(/restored NOTES.md/g)).toHaveLength(1);
});

it("asks before unsaved work is overwritten where git is missing", async () => {
  const { world, text } = workInProgress();
  const steps = [write("NOTES.md"), write("new"), write("src/f")];
  const { calls, notices } = await drivePi(world, { steps, env: { PATH: world.home } });
  expect(calls.map(({ blocked }) => blocked)).toEqual([true, false, true]);
  expect(notices.filter((notice) => notice.includes("Undo"))).toEqual([expect.stringContaining("git was not found")]);
  expect(text("NOTES.md")).toBe("mine");
});

it("gives each of a script's calls a step, and none to the script", async () => {
  const { world } = workInProgress();
  const code = `for (const path of ["NOTES.md", "src/f"]) await tools.write({ path, content: "x" });`;
  await drivePi(world, { args: ["--tools", "codemode,write"], steps: [{ name: "codemode", input: { code } }] });
  expect(gatehouse(world, ["undo", "list"]).stdout).toMatch(/^2 .* write src\/f {2}\(src\/f\)\n1 .*\(NOTES.md\)\n$/);
});

const canConfine = spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"]).status === 0;

it.skipIf(!canConfine)("undoes a confined script, and takes no placeholder of the sandbox for a change", async () => {
  const { world, text } = workInProgress();
  world.put(GLOBAL_CONFIG, { preset: "sandboxed" });
  world.put("project/idle.sh", "true");
  const steps = [bash("sh idle.sh"), [bash("sh clean.sh"), bash("sleep 1; sh idle.sh")], "/permissions undo"];
  const { dialogs } = await drivePi(world, { steps, onDialog: answers(/Undo/) });
  expect(dialogs.map(({ title }) => title)).toEqual([expect.stringMatching(/^Step 1.*\n.*NOTES.md\n.*made$/)]);
  expect([text("NOTES.md"), text("made")]).toEqual(["mine", undefined]);
});
