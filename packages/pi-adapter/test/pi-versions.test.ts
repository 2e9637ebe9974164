import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ADAPTER, answers, bash, drivePi, GLOBAL_CONFIG, read, write } from "./drive-pi.ts";
import { outcomes, SESSION, scratch } from "./scratch.ts";
import { PI_CLI } from "./world.ts";

test.each([
  ["1.10", join(ADAPTER, "node_modules/pi-1.10/dist/bundle/cli.js")],
  ["1.11", PI_CLI],
])("a real Pi %s allows, asks, remembers, denies and changes its mode", async (version, cli) => {
  const world = scratch(undefined, {
    [GLOBAL_CONFIG]: { preset: "standard", permission: { path: { "*.env": "deny" } } },
    "project/README.md": "hello",
    "project/.env": "hunter2",
  });
  const printed = execFileSync(process.execPath, [cli, "--version"], { env: world.env, encoding: "utf8" });
  expect(printed).toContain(`${version}.`);

  const run = await drivePi(world, {
    cli,
    steps: [
      read("README.md"),
      write("src/a"),
      write("src/b"),
      bash("cat .e*"),
      read("@.env"),
      "/permissions mode read-only",
      bash("touch c"),
    ],
    onDialog: answers(SESSION),
  });
  expect(outcomes(run)).toEqual(["ran", "asked, ran", "ran", "blocked", "blocked", "blocked"]);
  expect([world.has("project/src/b"), world.has("project/c"), run.errors]).toEqual([true, false, []]);
  expect(JSON.stringify(run.requests)).not.toContain("hunter2");
});
