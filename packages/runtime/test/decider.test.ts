import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  type Answer,
  type Asker,
  approve,
  closingLines,
  createDecider,
  fileStore,
  offersOf,
  openProject,
  type Project,
} from "../src/index.ts";
import { bash, put, scratchProject } from "./world.ts";

const NOBODY = { asker: (): Asker => ({ who: "nobody", cause: "nobody is there" }) };
const TIMED_OUT: Answer = { kind: "unanswered", cause: "time is up", timedOut: true };

function answering(project: Project, answer: (verdict) => Answer, who: "user" | "parent" = "user") {
  const asked: string[] = [];
  const ask = async (_request, verdict) => {
    asked.push(verdict.command);
    return answer(verdict);
  };
  return { asked, decider: createDecider(project, { asker: () => ({ who, ask }) }) };
}

describe("an answer", () => {
  test("does not hold once the policy denies the call", async () => {
    const project = scratchProject();
    const { decider } = answering(project, () => {
      put(project.files.globalConfig, { permission: { bash: "deny" } });
      return { kind: "once" };
    });
    expect((await decider.decide(bash("make"))).resolution).toBe("policy_deny");
  });

  test("for the session reaches the next process through a file, past a torn line", async () => {
    const machine = scratchProject();
    const open = (id: string) =>
      openProject({ cwd: machine.cwd, machine, session: { id, store: fileStore(join(machine.home, "s", id)) } });
    put(join(machine.home, "s", "one"), '{"torn');
    await answering(open("one"), (verdict) => approve("session", offersOf({ verdict }))).decider.decide(bash("make"));
    appendFileSync(join(machine.home, "s", "one"), '{"torn');
    expect((await createDecider(open("one"), NOBODY).decide(bash("make"))).resolution).toBe("session_approved");
    expect((await createDecider(open("two"), NOBODY).decide(bash("make"))).block).toContain("nobody is there");

    execFileSync("mkfifo", [join(machine.home, "s", "pipe")]);
    expect((await createDecider(open("pipe"), NOBODY).decide(bash("make"))).block).toContain("not a regular file");
  });
});

test.each([
  [undefined, ["allow", "ask", "deny"]],
  ["autonomous", ["allow", "allow", "deny"]],
  ["read-only", ["allow", "deny", "deny"]],
] as const)("the mode %s lies under the user's rules", async (mode, actions) => {
  const config = { preset: "standard", permission: { bash: { "npm test": "allow", "make clean": "deny" } } };
  const project = scratchProject(config, { mode: () => mode });
  const verdicts = await Promise.all(["npm test", "make", "make clean"].map((text) => project.judge(bash(text).call)));
  expect(verdicts.map(({ action }) => action)).toEqual(actions);
});

describe("after an ask has timed out", () => {
  test("waiting and later asks are blocked unshown until the user is back, and allowed calls run", async () => {
    const said: string[] = [];
    const notices = { say: (text) => said.push(text), once() {}, problems() {} };
    const { asked, decider } = answering(scratchProject(undefined, { notices }), () => TIMED_OUT);
    const [, waiting] = await Promise.all([decider.decide(bash("make a")), decider.decide(bash("make b"))]);
    expect(waiting.block).toContain("until they are back");
    expect((await decider.decide(bash("ls"))).block).toBeUndefined();
    await decider.decide(bash("make c"));
    decider.userSpoke();
    await decider.decide(bash("make d"));
    expect(asked).toEqual(["make a", "make d"]);
    expect(said[1]).toContain("2 more calls got no approval");
  });

  test.each([
    ["a closed dialog", { kind: "unanswered", cause: "closed" }, "user"],
    ["a subagent's timeout", TIMED_OUT, "parent"],
  ] as const)("%s is not taken for that", async (_name, answer, who) => {
    const { asked, decider } = answering(scratchProject(), () => answer, who);
    for (const command of ["make a", "make b"]) await decider.decide(bash(command));
    expect(asked).toHaveLength(2);
  });
});

describe("a refused call that is repeated", () => {
  const times = (count: number, make: (index: number) => unknown) => Array.from({ length: count }, (_, i) => make(i));
  const write = (path: string, content: string) => ({ call: { tool: "write", input: { path, content } } });

  test.each([
    ["five times", times(5, () => bash("make")), true],
    ["between other calls", times(5, () => [bash("make"), bash("ls")]), true],
    ["with new content for the file", times(5, (i) => write("a", `${i}`)), true],
    ["four times", times(4, () => bash("make")), false],
    ["with other arguments", times(9, (i) => bash(`make ${i}`)), false],
    ["now and then in a long run", times(6, () => [bash("make"), ...times(9, () => bash("ls"))]), false],
    ["by a subagent", times(5, () => ({ ...bash("make"), requester: { sessionId: "child" } })), false],
  ])("%s", async (_name, requests, stopped) => {
    const decider = createDecider(scratchProject(), NOBODY);
    for (const request of requests.flat()) await decider.decide(request);
    expect([decider.takeStop() !== undefined, decider.takeStop()]).toEqual([stopped, undefined]);
  });

  test("is warned of first, and counted anew once the user has spoken", async () => {
    const decider = createDecider(scratchProject(), NOBODY);
    const warned = async () => (await decider.decide(bash("make"))).block?.includes("Do not repeat it");
    expect([await warned(), await warned(), await warned()]).toEqual([false, false, true]);
    decider.userSpoke();
    expect(await warned()).toBe(false);
  });
});

describe("the closing lines", () => {
  async function closing(project: Project, commands: string[]): Promise<string> {
    const decider = createDecider(project, NOBODY);
    for (const command of commands) await decider.decide(bash(command));
    return closingLines(project, decider.tally, "Trust it.").join("\n");
  }

  test("are none if nothing was blocked", async () => {
    expect(await closing(scratchProject(), ["ls"])).toBe("");
  });

  test("are few, and hold no secret and no control character", async () => {
    const project = scratchProject({ permission: { bash: "deny" } });
    const others = Array.from({ length: 30 }, (_, index) => `tool${index}`);
    const text = await closing(project, ["tool --password hunter2", "'a\x1b[2J'", "make", "make", ...others]);
    expect(text).toMatch(
      /^Gatehouse blocked 34 of 34 tool calls:\n {2}denied.* make \(2 times\)\n(.*\n){4} {2}and 28 more/,
    );
    expect([text.includes("hunter2"), text.includes("\x1b")]).toEqual([false, false]);
  });

  test.each([
    [{ permission: { bash: { "npm test": "allow" } } }, false, true],
    [{ preset: "autonomous" }, false, true],
    [{ permission: { bash: { "npm test": "allow" } } }, true, false],
    [{ permission: { bash: { "npm test": "deny" } } }, false, false],
  ])("for the project's %j, trusted %s, speak of trust: %s", async (config, trusted, speaks) => {
    const project = scratchProject(undefined, { isTrusted: () => trusted });
    put(project.files.projectConfig, config);
    expect((await closing(project, ["sudo make"])).includes("the project is not trusted. Trust it.")).toBe(speaks);
  });
});
