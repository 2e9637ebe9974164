import { readdirSync, utimesSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { answers, bash, drivePi, GLOBAL_CONFIG, PROJECT_CONFIG, read, write } from "./drive-pi.ts";
import { ONCE, outcomes, scratch, spawnChild } from "./scratch.ts";

const never = () => new Promise<undefined>(() => {});

describe("a run with no UI", () => {
  it("ends by saying what was blocked, and that the project's allows were ignored", async () => {
    const world = scratch(undefined, { [PROJECT_CONFIG]: { permission: { write: "allow" } } });
    const { stderr } = await drivePi(world, { mode: "json", steps: [bash("ls"), write("a"), bash("make")] });
    expect(stderr).toMatch(/Gatehouse blocked 2 of 3 tool calls:\n.*writes a\n.*runs make\n.*not trusted.*--approve/);
  });

  it("says nothing if nothing was blocked", async () => {
    expect((await drivePi(scratch(undefined), { mode: "json", steps: [bash("ls")] })).stderr).toBe("");
  });
});

describe("a model that repeats a refused call", () => {
  it("is stopped at the fifth, whose sibling still runs, and goes on when the user speaks", async () => {
    const world = scratch({ "*": "allow", bash: "ask" });
    const refused = bash("make");
    const run = await drivePi(world, { steps: [...Array(4).fill(refused), [refused, write("a")], refused] });
    expect(run.notices).toEqual([expect.stringContaining("was stopped")]);
    expect(world.has("project/a")).toBe(true);
    const prompts = run.requests.map(({ messages }) => messages.filter(({ role }) => role === "user").length);
    expect(prompts).toEqual([1, 1, 1, 1, 1, 2, 2]);
    expect(run.calls.at(-1)?.text).not.toContain("times");
  });

  it("ends a run with no UI, which says why", async () => {
    const run = drivePi(scratch(undefined), { mode: "json", steps: Array(9).fill(bash("make")) });
    expect((await run).stderr).toMatch(/was stopped.*\nGatehouse blocked 5 of 5/);
  });
});

describe("after an ask has timed out", () => {
  it("later ones raise no dialog until the user speaks, and the log has them", async () => {
    const world = scratch(undefined, { [GLOBAL_CONFIG]: { preset: "standard", promptTimeoutMs: 200 } });
    const run = await drivePi(world, {
      steps: [write("a"), write("b"), bash("ls"), "I am back", write("c"), "/permissions log"],
      onDialog: never,
    });
    expect(outcomes(run)).toEqual(["asked, blocked", "blocked", "ran", "asked, blocked"]);
    expect(run.notices.at(-1)).toMatch(/^This session in .*\n {2}Asked, and nobody answered: 3 calls/);
  });

  it("a subagent's later ones do not wait either, and each is in the log once", async () => {
    const config = { forwardingTimeoutMs: 1500, permission: { "*": "allow", write: "ask" } };
    const world = scratch(undefined, { [GLOBAL_CONFIG]: config });
    const run = await drivePi(world, {
      steps: [spawnChild(world), write("a"), write("b"), write("c"), "/permissions log session"],
      onDialog: never,
    });
    expect(run.dialogs).toHaveLength(1);
    expect(run.notices.at(-1)).toMatch(/nobody answered: 3 calls.*subagent/s);
  });
});

describe("a mode", () => {
  const config = { preset: "standard", permission: { path: { "*.lock": "deny" } } };

  it("holds under the user's rules and over a reload, for one session", async () => {
    const run = await drivePi(scratch(undefined, { [GLOBAL_CONFIG]: config }), {
      steps: [
        write("a"),
        "/permissions mode autonomous",
        "/reload",
        write("b"),
        write("c.lock"),
        "/permissions mode yolo",
        (send) => send({ type: "new_session" }),
        write("d"),
      ],
    });
    expect(outcomes(run)).toEqual(["asked, blocked", "ran", "blocked", "asked, blocked"]);
    expect(run.notices.at(-1)).toContain('no mode "yolo"');
    const changes = run.statuses.filter((status, index) => status !== run.statuses[index - 1]);
    expect(changes.map((status) => status.split(/[:,] /)[1])).toEqual(["standard", "autonomous", "standard"]);
  });

  it("comes from the flag, until it is set back", async () => {
    const run = await drivePi(scratch(undefined), {
      args: ["--permissions", "read-only"],
      steps: [bash("touch a"), "/permissions mode default", write("b")],
      onDialog: answers(ONCE),
    });
    expect(outcomes(run)).toEqual(["blocked", "asked, ran"]);
  });

  it("of a session that was killed long ago is cleared away", async () => {
    const world = scratch(undefined);
    const folder = `${dirname(GLOBAL_CONFIG)}/modes/1`;
    const [dead, running, young] = ["a-99999999", `b-${process.pid}`, "c-99999999"];
    for (const name of [dead, running, young]) world.put(`${folder}/${name}`, "read-only");
    for (const name of [dead, running]) utimesSync(world.path(`${folder}/${name}`), 0, 0);
    await drivePi(world, { steps: [read("a")] });
    expect(readdirSync(world.path(folder))).toEqual([running, young]);
  });

  it("that is misspelt in the flag is read-only, and says so", async () => {
    const world = scratch(undefined, { [GLOBAL_CONFIG]: { preset: "autonomous" }, "project/a": "" });
    const args = ["--permissions", "readonly"];
    const run = await drivePi(world, { mode: "json", args, steps: [read("a"), bash("touch b")] });
    expect(outcomes(run)).toEqual(["ran", "blocked"]);
    expect(run.stderr).toContain("`--permissions readonly` names no preset");
  });

  it.each([
    ["read-only", "autonomous", false],
    ["autonomous", "read-only", true],
  ])("%s reaches a subagent whose config says %s", async (mode, preset, writes) => {
    const world = scratch(undefined, { [GLOBAL_CONFIG]: { preset, permission: { bash: { "sh child.sh": "allow" } } } });
    const run = await drivePi(world, { steps: [`/permissions mode ${mode}`, spawnChild(world), bash("touch a")] });
    expect([outcomes(run), world.has("project/a")]).toEqual([["ran"], writes]);
  });
});
