import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GLOBAL_CONFIG, gatehouse, scratch, type World } from "./run.ts";

function expectShownCheck(world: World, page: string): void {
  const text = readFileSync(join(import.meta.dirname, "../../..", page), "utf8");
  const [, command = "", output] = /^\$ gatehouse check '([^\n]*)'\n(.*?)^```/ms.exec(text) ?? [];
  expect(gatehouse(world, ["check", command]).stdout).toBe(output);
}

test("the first page shows what `check` prints after its steps", () => {
  const world = scratch({ "project/src/a.ts": "", "project/.env": "" });
  gatehouse(world, ["init"]);
  world.put(GLOBAL_CONFIG, world.read(GLOBAL_CONFIG).replace(/\/\/ (?="\*\.env"|"git push)/g, ""));
  expect(gatehouse(world, ["lint", "--strict"]).code).toBe(0);
  expectShownCheck(world, "docs/start.md");
});

test.each(["docs/cli.md", "packages/cli/README.md"])("%s shows what `check` prints with no config", (page) => {
  expectShownCheck(scratch(), page);
});
