import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { COMMIT, pathsOf, world } from "./world.ts";

describe("what is kept", () => {
  const IGNORING =
    "printf '*.db\\nbuild/\\n' > .gitignore; echo data > a.db; mkdir -p build/e node_modules; echo 1 > build/o";

  it("is an ignored file or folder only if the call is known to write it", async () => {
    const { call, back, picture } = world(IGNORING);
    const before = picture();
    await back(await call("rm -r a.db build; echo 1 > b.db", ["a.db", "build", "b.db"]));
    expect(picture()).toBe(before);
    expect(await call("echo more >> a.db; echo 1 > node_modules/x")).toBeUndefined();
  });

  it("is the target of a link that the call writes through", async () => {
    const { call } = world(`${IGNORING}; ln -s a.db l`);
    expect(pathsOf(await call("echo x > l", ["l"], true))).toEqual(["a.db"]);
  });

  it("is only the named files of a call that writes nothing else", async () => {
    const { call, back, sh } = world("echo 1 > a");
    await back(await call("mkdir -p d/e; echo 1 > d/e/f; echo user > a", ["d/e/f"], true));
    expect(sh("ls; cat a")).toBe("a\nuser\n");
  });

  it("is not the inside of an ignored folder that is past the limit", async () => {
    const { call } = world(`${IGNORING}; touch build/{1..9}`, { limits: { ignoredFiles: 5 } });
    expect(pathsOf(await call("rm build/1 a.db", ["build", "a.db"]))).toEqual(["a.db"]);
  });

  it("is no guarded, large or special file, and an undo names those", async () => {
    const options = { guarded: (file: string) => file.endsWith(".env"), limits: { fileBytes: 100 } };
    const { call, back, sh, own, undo, project } = world(
      "echo SECRET > .env; seq 99 > big; mkfifo p; echo 1 > a",
      options,
    );
    const why = [".env", "big", "p", "a", "none"].map((name) => undo.omission(join(project, name)));
    expect(why).toEqual(["guarded", "large", "special", undefined, undefined]);
    const { left } = await back(await call("echo SECRET2 > .env; rm big p a", [".env", "p"]));
    expect(left).toEqual([".env", "big", "p"].map((path) => ({ path, why: "omitted" })));
    expect(sh(`git --git-dir ${own()}/git cat-file --batch-all-objects --batch`)).not.toContain("SECRET");
  });

  it("follows a change of the guards", async () => {
    let rule = "a";
    const { call, back, sh } = world("echo 1 > a", { guarded: (file) => file.endsWith(rule), guardKey: () => rule });
    await call("true");
    rule = "b";
    await back(await call("rm a"));
    expect(sh("cat a")).toBe("1\n");
  });

  it("is not the store, when that lies in the project", async () => {
    const { open, project, sh } = world("");
    const undo = open({ store: join(project, "agent/undo") });
    await undo.begin("s", { id: "1", label: "" });
    sh("echo 1 > a");
    expect(pathsOf(await undo.end("s", ["1"]))).toEqual(["a"]);
  });

  it("is no empty folder, such as a sandbox makes to hold a name", async () => {
    expect(pathsOf(await world("").call("mkdir -p .pi/.mark; touch a"))).toEqual(["a"]);
  });

  it("is each small ignored thing, for a call that may remove anything", async () => {
    const { call } = world(`${IGNORING}; touch build/{1..9}`, { limits: { ignoredFiles: 5 } });
    expect(pathsOf(await call("rm -r build a.db", ["."]))).toEqual(["a.db"]);
  });

  it.each([
    ["is no longer ignored", ": > .gitignore", "a.db"],
    ["is no longer ignored, and was changed", ": > .gitignore; touch a.db", "a.db"],
    ["was moved out of hiding", "mv a.db seen; echo 1 > other", "seen"],
  ])("an undo does not remove an old file that %s", async (_, script, file) => {
    const { call, back, sh } = world(IGNORING);
    await back(await call(script));
    expect(sh(`cat ${file} build/o`)).toBe("data\n1\n");
  });
});

describe("what the user changed since", () => {
  async function changedByBoth() {
    const scene = world("echo 1 | tee a b > c");
    const step = await scene.call("echo call | tee a > b; mkdir d; echo call > d/f");
    scene.sh("echo user | tee b c > d/mine");
    if (!step) throw new Error("no step");
    return { ...scene, step };
  }

  it("stays, and is named", async () => {
    const { step, back, sh } = await changedByBoth();
    expect((await back(step)).left).toEqual([
      { path: "b", why: "conflict" },
      { path: "d", why: "blocked" },
    ]);
    expect(sh("cat a b c d/*")).toBe("1\nuser\nuser\nuser\n");
  });

  it("is overwritten on request, and comes back from that", async () => {
    const { step, back, sh } = await changedByBoth();
    const undone = await back(step, true);
    expect(sh("cat b c")).toBe("1\nuser\n");
    await back(undone.step);
    expect(sh("cat b")).toBe("user\n");
  });

  it("stays if it came after the plan was shown", async () => {
    const { step, undo, sh } = await changedByBoth();
    const plan = await undo.plan(step);
    sh("echo later | tee a > b");
    await undo.undo(plan, { session: "s", overwrite: true });
    expect(sh("cat a b")).toBe("later\nlater\n");
  });
});

describe("calls", () => {
  it("that run together are one step", async () => {
    const { undo, sh, project } = world("echo '*.db' > .gitignore; echo 1 > a.db");
    await undo.begin("s", { id: "1", label: "one", writes: [join(project, "a.db")], writesNothingElse: true });
    await undo.begin("s", { id: "2", label: "two" }, ["1"]);
    sh("rm a.db");
    await undo.end("s", ["1"]);
    sh("touch b");
    await undo.end("s", ["2"]);
    expect((await undo.steps()).map((step) => [step.calls, pathsOf(step)])).toEqual([
      [
        ["one", "two"],
        ["a.db", "b"],
      ],
    ]);
  });

  it.each(["s", "another"])("whose end never comes are closed by the next call of session %s", async (session) => {
    const { open, sh } = world("echo 1 > a");
    await open().begin("s", { id: "1", label: "one" });
    sh("rm a");
    await open().begin(session, { id: "2", label: "two" });
    sh("touch b");
    await open().end(session, ["2"]);
    const steps = await open().steps();
    expect(steps.map((step) => [pathsOf(step), step.unfinished])).toEqual([
      [["b"], undefined],
      [["a"], true],
    ]);
  });

  it("that are listed while they run are completed by their end", async () => {
    const { undo, sh } = world("");
    await undo.begin("s", { id: "1", label: "" });
    sh("touch a");
    expect(await undo.steps()).toMatchObject([{ unfinished: true }]);
    sh("touch b");
    await undo.end("s", ["1"]);
    expect((await undo.steps()).map((step) => [pathsOf(step), step.unfinished])).toEqual([[["a", "b"], undefined]]);
  });

  it.each([
    ["touch mine", "", ["mine"], "theirs\nnew\n"],
    ["", "echo mine >> a", ["a"], "theirs\nnew\n"],
    ["echo mine >> a", "", ["a"], "theirs\nnew\n"],
  ])("leave out what another session wrote by name meanwhile: %j, %j", async (first, last, paths, text) => {
    const { open, call, back, sh } = world("echo 1 > a");
    await open().begin("long", { id: "1", label: "" });
    sh(first);
    await call("echo theirs > a; mkdir d; echo new > d/b", ["a", "d/b"], true);
    sh(last);
    const step = await open().end("long", ["1"]);
    await back(step);
    expect([pathsOf(step), sh("cat a d/b")]).toEqual([paths, text]);
  });

  it("leave out an undo that was made meanwhile", async () => {
    const { undo, call, back } = world("echo 1 > a");
    const step = await call("rm a");
    await undo.begin("s", { id: "long", label: "" });
    await back(step);
    expect(await undo.end("s", ["long"])).toBeUndefined();
  });

  it("that never began record nothing", async () => {
    const { undo, call, sh } = world("");
    expect(await undo.end("s", ["x"])).toBeUndefined();
    await call("true");
    sh("touch a");
    expect([await undo.end("s", ["x"]), await undo.steps()]).toEqual([undefined, []]);
  });
});

it("knows what a session made", async () => {
  const { call, sh, undo, project } = world("echo old > old; echo moved > from");
  await call("mkdir d mixed; echo 1 | tee new edited both d/f > mixed/f; echo x >> old; mv from to");
  sh("echo user | tee -a edited both > mixed/mine");
  await call("echo 2 | tee -a new >> both");
  const names = ["new", "d", "d/f", "mixed/f", "mixed", "old", "edited", "both", "to", "none", ".", "../store"];
  expect(names.filter((name) => undo.madeBy("s", join(project, name)))).toEqual(["new", "d", "d/f", "mixed/f"]);
  expect(undo.madeBy("another", join(project, "new"))).toBe(false);
});

it("knows what the user's git holds", () => {
  const { undo, project } = world(`echo 1 | tee saved > edited; ${COMMIT}; echo 2 >> edited; echo 1 > 's*'`);
  expect(["saved", "edited", "s*", "none"].filter((name) => undo.isInGit(join(project, name)))).toEqual(["saved"]);
});
