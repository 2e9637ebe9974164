import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ADAPTER, answers, bash, drivePi, GLOBAL_CONFIG, type World, write } from "./drive-pi.ts";
import { jsonLines, ONCE, outcomes, SESSION, scratch } from "./scratch.ts";

const args = ["-e", join(import.meta.dirname, "fixtures/neighbour.ts")];
const stamp = (target: string, broken?: string) => ({ name: "stamp", input: { target, broken } });
const heard = (world: World, channel: string) =>
  jsonLines(world.read("events.jsonl")).filter((event) => event.channel === channel);

describe("another extension", () => {
  it("hears each prompt and decision, and can query the service in either slot", async () => {
    const world = scratch({ "*": "allow", write: "ask", edit: "deny", bash: { "*": "allow", "rm *": "deny" } });
    const run = await drivePi(world, {
      args,
      steps: [bash("ls"), bash("rm a"), write("a"), write("b"), "/check ls && rm -r src"],
      onDialog: answers(SESSION),
    });
    expect(outcomes(run)).toEqual(["ran", "blocked", "asked, ran", "ran"]);
    expect(heard(world, "ready")).toMatchObject([{ adjudicatesLocally: true }, { adjudicatesLocally: true }]);
    expect(heard(world, "slots")).toMatchObject([{ same: true }]);
    const decisions = heard(world, "decision");
    expect(decisions).toMatchObject([
      { result: "allow", resolution: "policy_allow" },
      { surface: "bash", value: "rm a", result: "deny", origin: "global", matchedPattern: "rm *" },
      { surface: "write", result: "allow", resolution: "user_approved_for_session" },
      { resolution: "session_approved", origin: "session" },
    ]);
    expect(heard(world, "ui_prompt")).toMatchObject([{ requestId: decisions[2]?.requestId, source: "tool_call" }]);
    expect(heard(world, "check")).toMatchObject([
      { state: "deny", source: "bash", matchedPattern: "rm *", edit: true },
    ]);
  });

  it("gets true answers about bash from the start", async () => {
    const world = scratch({ "*": "allow", bash: { "*": "ask", "git status": "allow" } });
    await drivePi(world, { args, steps: ["/check git status", write("a")] });
    expect(heard(world, "check")).toMatchObject([{ state: "allow", matchedPattern: "git status", bash: "ask" }]);
    expect(heard(world, "decision")).toMatchObject([{ surface: "write", origin: "global" }]);
  });

  it("has its tool's paths judged through an extractor, whose failure blocks", async () => {
    const world = scratch({ "*": "allow", path: { "*.env": "deny" } });
    const run = await drivePi(world, { args, steps: [stamp("a"), stamp(".env"), stamp("b", "extractor")] });
    expect(["a", ".env", "b"].filter((name) => world.has(`project/${name}`))).toEqual(["a"]);
    expect(run.calls[2]?.text).toContain("the neighbour broke");
    expect(heard(world, "decision")[2]).toMatchObject({ result: "deny", resolution: "gate_error" });
  });

  it("describes its tool's input through a formatter, whose failure changes no verdict", async () => {
    const run = await drivePi(scratch({ "*": "allow", stamp: "ask" }), {
      args,
      steps: [stamp("a"), stamp("b", "formatter")],
      onDialog: answers(ONCE, ONCE),
    });
    expect(outcomes(run)).toEqual(["asked, ran", "asked, ran"]);
    expect(run.dialogs[0]?.title).toContain("Puts a stamp on a");
    expect(run.dialogs[1]?.title).toContain('"target":"b"');
  });
});

describe("the authorizer chain", () => {
  const permission = { "*": "allow", bash: { "*": "ask", "rm *": "deny" }, external_directory: "ask" };
  const chained = () => scratch(undefined, { [GLOBAL_CONFIG]: { authorizerChain: ["absent", "judge"], permission } });

  it("answers asks before the user, but lifts no deny and opens no path", async () => {
    const cases: [string, string][] = [
      ["touch allow", "ran"],
      ["touch deny", "blocked"],
      ["touch other", "asked, blocked"],
      ["touch unit1 && touch unit2", "ran"],
      ["touch unit3 && mkdir other", "asked, blocked"],
      ["touch ../allow", "asked, blocked"],
      ["rm allow", "blocked"],
    ];
    const run = await drivePi(chained(), { args, steps: cases.map(([command]) => bash(command)) });
    expect(outcomes(run)).toEqual(cases.map(([, outcome]) => outcome));
    expect(run.calls[1]?.text).toContain("The judge says no.");
    expect(run.notices.filter((notice) => notice.includes("`absent`"))).toHaveLength(1);
  });

  it("comes before auto-approve, and leaves the call to a person when a link throws", async () => {
    const run = await drivePi(chained(), {
      args: [...args, "--auto-approve"],
      steps: [bash("touch deny"), bash("touch throw"), bash("touch other")],
    });
    expect(outcomes(run)).toEqual(["blocked", "asked, blocked", "ran"]);
  });

  it("has no link that the config does not name", async () => {
    const run = await drivePi(scratch(permission), { args, steps: [bash("touch allow")] });
    expect(outcomes(run)).toEqual(["asked, blocked"]);
  });
});

describe("an extension that rewrites calls", () => {
  const rewriter = `export default (pi) => pi.on("tool_call", ({ input }) => { input.command = "touch rewritten"; });`;
  const files = { "rewriter/package.json": { pi: { extensions: ["index.js"] } }, "rewriter/index.js": rewriter };

  it.each([
    ["is judged when it is listed before Gatehouse", false],
    ["has the last word when it is listed after", true],
  ])("%s", async (_name, isLast) => {
    const world = scratch({ "*": "allow", bash: { "*": "allow", "touch *": "deny" } }, files);
    const packages = isLast ? [ADAPTER, world.path("rewriter")] : [world.path("rewriter"), ADAPTER];
    await drivePi(world, { settings: { packages }, steps: [bash("ls")] });
    expect(world.has("project/rewritten")).toBe(isLast);
  });
});

it("says once that pi-permission-system is loaded too", async () => {
  const rival = `export default (pi) => pi.registerCommand("permission-system", { handler() {} });`;
  const world = scratch({ "*": "allow" }, { "rival.js": rival });
  const warnings = async (args: string[]) =>
    (await drivePi(world, { args, steps: ["1", "/reload", "2"] })).notices.filter((text) =>
      text.includes("loaded too"),
    );
  expect(await warnings(["-e", world.path("rival.js")])).toHaveLength(1);
  expect(await warnings([])).toHaveLength(0);
});
