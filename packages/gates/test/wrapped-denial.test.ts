import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CONSTRUCTS, WRAPPERS } from "../../bash-ast/test/constructs.ts";
import { makeWorld } from "./world.ts";

const { judge } = makeWorld();
const runs = Number(process.env.PROPERTY_RUNS ?? 1000);
const seed = Number(process.env.PROPERTY_SEED ?? 1);

const CONFIG = { permission: { "*": "allow", bash: { "*": "allow", "deploy *": "deny" } } };
const SPELLINGS = ["deploy", "deploy now", "'deploy' now", "\\deploy", 'dep"l"oy', "/opt/bin/deploy", "$'\\x64eploy'"];

const COMMANDS = [...SPELLINGS, ...Object.values(WRAPPERS).map((wrap) => wrap("deploy now"))];

test("a denied command is never allowed, whatever is wrapped around it", { timeout: 0 }, async () => {
  const actions = [];
  const property = fc.property(
    fc.constantFrom(...COMMANDS),
    fc.array(fc.constantFrom(...Object.keys(CONSTRUCTS)), { maxLength: 4 }),
    async (plain, constructs) => {
      // Inside a heredoc, bash joins the comment's last backslash with the next line, which then does not run.
      fc.pre(!constructs.slice(0, -1).includes("after a comment"));
      const command = constructs.reduce((text, name) => CONSTRUCTS[name](text), plain);
      const { action } = await judge(CONFIG, command);
      actions.push(action);
      expect(action, command).not.toBe("allow");
    },
  );
  await fc.assert(property, { seed, numRuns: runs });
  // Asking about everything would pass too.
  expect(actions.filter((action) => action === "deny").length / actions.length).toBeGreaterThan(0.9);
});
