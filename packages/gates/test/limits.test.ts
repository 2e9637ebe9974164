import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { HARD_INPUTS } from "./hard-inputs.ts";
import { makeWorld } from "./world.ts";

const { judge, cwd, put } = makeWorld();
symlinkSync("loop", join(cwd, "loop"));
put(join(cwd, "a".repeat(200)));
const CONFIG = { permission: { "*": "allow", bash: { "deploy *": "deny" }, path: { "*.key": "deny" } } };

test.each(Object.entries(HARD_INPUTS))("%s gets an answer that is no allow", async (_name, make) => {
  const { action, findings } = await judge(CONFIG, make());
  expect(action).not.toBe("allow");
  if (action === "ask") expect(findings[0]).toMatchObject({ effect: "unresolved", needsHuman: "might-be-denied" });
});

test("a call that reaches too many files is unresolved, and the message names the limit", async () => {
  for (let index = 0; index < 500; index++) put(join(cwd, `many/${index}`));
  const globs = (count) => Array.from({ length: count }, (_, index) => `many/${"./".repeat(index)}*`).join(" ");
  expect((await judge(CONFIG, `cat ${globs(30)}`)).action).toBe("allow");
  expect((await judge(CONFIG, `cat ${globs(50)}`)).findings[0]).toMatchObject({
    action: "ask",
    summary: expect.stringContaining("the limit is 20,000 files judged"),
  });
});

test.each(["2 MB of text", "10,000 nested substitutions", "40 brace pairs", "a glob that climbs and descends"])(
  "%s is unresolved, and the message names the limit",
  async (name) => {
    const { findings } = await judge(CONFIG, HARD_INPUTS[name]());
    expect(findings).toContainEqual(
      expect.objectContaining({ action: "ask", summary: expect.stringMatching(/limit.*\d|\d.*limit/) }),
    );
  },
);
