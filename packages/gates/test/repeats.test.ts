import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { judgeIn, makeWorld } from "./world.ts";

const world = makeWorld();
const { judge, cwd, home, put } = world;
const CONFIG = { permission: { "*": "allow", bash: { "deploy *": "deny" }, external_directory: "ask" } };

test.each([
  ["a folder that cd needs", "cd made; cat ../README.md", "ask", () => mkdirSync(join(cwd, "made")), "allow"],
  ["a new link", "cat later", "allow", () => symlinkSync("../notes.txt", join(cwd, "later")), "ask"],
  ["a link that cd follows", "cd -P hop && cat ../x", "allow", () => symlinkSync("../other", join(cwd, "hop")), "ask"],
  ["a glob's matches", "./bin/d*", "allow", () => put(join(cwd, "bin/deploy")), "deny"],
  ["a folder that is gone", "cd docs; cat ../x", "allow", () => rmSync(join(cwd, "docs"), { recursive: true }), "ask"],
])("a repeated command sees %s", async (_name, command, before, change, after) => {
  expect([(await judge(CONFIG, command)).action, (await judge(CONFIG, command)).action]).toEqual([before, before]);
  change();
  expect((await judge(CONFIG, command)).action).toBe(after);
});

test("a repeated command sees the environment, the folder and the policy", async () => {
  const env = { DIR: "src" };
  const here = judgeIn({ ...world, env });
  const actionOf = async (judging, config, command) => (await judging.judge(config, command)).action;
  expect(await actionOf(here, CONFIG, "ls $DIR")).toBe("allow");
  expect((await here.judge(CONFIG, "ls $DIR")).usesEnvironment).toBe(true);
  env.DIR = home;
  expect(await actionOf(here, CONFIG, "ls $DIR")).toBe("ask");

  expect(await actionOf(here, CONFIG, "cat f.txt")).toBe("allow");
  expect(await actionOf(judgeIn({ ...world, env, cwd: join(home, "other") }), CONFIG, "cat f.txt")).toBe("allow");

  expect(await actionOf(here, CONFIG, "again deploy")).toBe("allow");
  expect(await actionOf(here, { ...CONFIG, commandEffects: { again: { wrapper: true } } }, "again deploy")).toBe(
    "deny",
  );
});
