import { describe, expect, it } from "vitest";
import { answers, bash, drivePi, read, write } from "./drive-pi.ts";
import { outcomes, SESSION, scratch, WITH_CONTROLS } from "./scratch.ts";

describe("an approval", () => {
  it("for the session covers its pattern, outlasts reload and resume, and ends with the session", async () => {
    const world = scratch({ "*": "allow", write: "ask" });
    const first = await drivePi(world, {
      steps: [write("src/a"), write("src/b"), write("docs/c"), "/reload", write("src/d")],
      onDialog: answers(SESSION),
    });
    expect(outcomes(first)).toEqual(["asked, ran", "ran", "asked, blocked", "ran"]);

    const resumed = await drivePi(world, {
      args: ["--continue"],
      steps: [write("src/e"), (send) => send({ type: "new_session" }), write("src/f")],
    });
    expect(outcomes(resumed)).toEqual(["ran", "asked, blocked"]);
    expect([world.has("project/src/e"), world.has("project/src/f")]).toEqual([true, false]);
  });

  it("for the project holds in its next session, in no other project, and until it is revoked", async () => {
    const world = scratch({ "*": "allow", bash: "ask" }, { "other/README.md": "" });
    await drivePi(world, { steps: [bash("git init -q a")], onDialog: answers(/always.*project/i) });
    expect(world.has("project/.pi")).toBe(false);

    const elsewhere = await drivePi({ ...world, cwd: world.path("other") }, { steps: [bash("git init -q b")] });
    expect(outcomes(elsewhere)).toEqual(["asked, blocked"]);
    const next = await drivePi(world, {
      steps: [bash("git init -q b"), "/permissions revoke all", bash("git init -q c")],
    });
    expect(outcomes(next)).toEqual(["ran", "asked, blocked"]);
    expect([world.has("project/b"), world.has("project/c")]).toEqual([true, false]);
  });

  it("settles the sibling calls that it covers", async () => {
    const world = scratch({ read: "ask" }, { "project/src/a": "a", "project/src/b": "b" });
    const run = await drivePi(world, { steps: [[read("src/a"), read("src/b")]], onDialog: answers(SESSION) });
    expect(run.dialogs).toHaveLength(1);
    expect(run.calls.map(({ text }) => text)).toEqual(["a", "b"]);
  });

  it("is neither lost nor brought back by a move in the tree", async () => {
    const run = await drivePi(scratch({ write: "ask" }), {
      args: WITH_CONTROLS,
      steps: [
        write("src/a"),
        "mark",
        "/back",
        write("src/b"),
        "/permissions revoke src/*",
        "/back mark",
        write("src/c"),
      ],
      onDialog: answers(SESSION),
    });
    expect(outcomes(run)).toEqual(["asked, ran", "ran", "asked, blocked"]);
    expect(run.errors).toEqual([]);
  });

  it("goes with the session into a copy of it", async () => {
    const run = await drivePi(scratch({ write: "ask" }), {
      steps: [write("src/a"), (send) => send({ type: "clone" }), write("src/b")],
      onDialog: answers(SESSION),
    });
    expect(outcomes(run)).toEqual(["asked, ran", "ran"]);
  });

  it("holds for the pattern that the user typed, and can be seen, explained and picked for revoking", async () => {
    const run = await drivePi(scratch({ write: "ask" }), {
      steps: [
        write("src/a/x"),
        write("src/b/x"),
        "/permissions",
        "/permissions why",
        "/permissions revoke",
        write("src/b/y"),
      ],
      onDialog: answers(/pattern/i, "docs/*", "src/*", /src/),
    });
    expect(outcomes(run)).toEqual(["asked, ran", "ran", "asked, blocked"]);
    expect(run.notices.slice(-3)).toEqual([
      expect.stringMatching(/config\.json\n +ask +write "\*" +\(line 3\)[\s\S]*1\. src\/\*/),
      expect.stringMatching(/writes src\/b\/x[\s\S]*approved: src\/\*/),
      expect.stringContaining("Revoked 1. Write src/*"),
    ]);
  });

  it("for everywhere reaches a Pi that is running in another project, and so does revoking it", async () => {
    const world = scratch({ "*": "allow", bash: "ask" }, { "other/README.md": "" });
    const other = { ...world, cwd: world.path("other") };
    const run = await drivePi(world, {
      steps: [
        bash("git init -q a"),
        () => drivePi(other, { steps: [bash("git init -q b")], onDialog: answers(/everywhere/i) }),
        bash("git init -q c"),
        () => drivePi(other, { steps: ["/permissions revoke 1"] }),
        bash("git init -q d"),
      ],
    });
    expect(outcomes(run)).toEqual(["asked, blocked", "ran", "asked, blocked"]);
  });

  it.skipIf(process.platform === "win32")("that was saved leaves Pi to shut down in order on a signal", async () => {
    const world = scratch({ bash: "ask" });
    const run = drivePi(world, {
      args: WITH_CONTROLS,
      steps: [bash("touch a"), "/terminate"],
      onDialog: answers(/everywhere/i),
    });
    await expect(run).rejects.toThrow("exited with 143");
    expect([world.has("project/a"), world.has("shut-down")]).toEqual([true, true]);
  });
});
