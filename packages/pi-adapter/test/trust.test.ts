import { describe, expect, it } from "vitest";
import { bash, drivePi, PROJECT_CONFIG, write } from "./drive-pi.ts";
import { outcomes, scratch } from "./scratch.ts";

const GLOBAL = { "*": "allow", write: "ask" };
const PROJECT = { permission: { write: "allow", bash: { "touch *": "deny" } } };

describe("a project's config", () => {
  it.each([
    ["loosens and tightens when the project is trusted", "--approve", ["ran", "blocked"]],
    ["only tightens when it is not", "--no-approve", ["asked, blocked", "blocked"]],
  ])("%s", async (_name, flag, expected) => {
    const world = scratch(GLOBAL, { [PROJECT_CONFIG]: PROJECT });
    const run = await drivePi(world, { args: [flag], steps: [write("a"), bash("touch b"), "/reload", write("c")] });
    expect(outcomes(run)).toEqual([...expected, expected[0]]);
    expect(world.has("project/a")).toBe(flag === "--approve");
  });

  it("only tightens when it appears mid-session, after a reload too", async () => {
    const world = scratch(GLOBAL);
    const run = await drivePi(world, {
      steps: [() => world.put(PROJECT_CONFIG, PROJECT), write("a"), bash("touch b"), "/reload", write("c")],
    });
    expect(outcomes(run)).toEqual(["asked, blocked", "blocked", "asked, blocked"]);
  });

  it("does not loosen through an agent file, which Pi trusts without asking", async () => {
    const world = scratch(GLOBAL, { "project/.pi/agents/coder.md": "---\npermission:\n  write: allow\n---\n" });
    const args = ["--append-system-prompt", '<active_agent name="coder"/>'];
    expect(outcomes(await drivePi(world, { args, steps: [write("a")] }))).toEqual(["asked, blocked"]);
  });
});
