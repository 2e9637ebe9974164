import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ADAPTER, drivePi, GLOBAL_CONFIG, read, write } from "./drive-pi.ts";
import { outcomes, scratch } from "./scratch.ts";
import { PI_CLI } from "./world.ts";

const OLDER_CLI = join(ADAPTER, "../path-normalizer/node_modules/pi-1.10/dist/bundle/cli.js");

it.each([
  ["1.10", OLDER_CLI, "blocked", "plain"],
  ["1.11", PI_CLI, "ran", "marked"],
])("judges the files that Pi %s really opens", async (_release, cli, newFile, found) => {
  const world = scratch(
    { "*": "allow", path: { "@shop/*": "deny", "vault/*": "deny", "*.env": "deny" } },
    {
      "project/@shop/k": "SECRET",
      "project/vault/k": "SECRET",
      "project/@types/a": "key marked",
      "project/@types/a.env": "key SECRET",
      "project/types/a": "key plain",
    },
  );
  const grep = { name: "grep", input: { pattern: "key", path: "@types" } };
  const steps = [read("@shop/k"), read("@vault/k"), write("@vault/new"), grep];
  const run = await drivePi(world, { cli, args: ["--tools", "read,write,grep"], steps });
  expect(outcomes(run)).toEqual(["blocked", "blocked", newFile, "ran"]);
  expect(existsSync(world.path("project/vault/new"))).toBe(false);
  expect(run.calls[3]?.text).toContain(`key ${found}`);
  expect(JSON.stringify(run.calls)).not.toContain("SECRET");
});

it("asks about credentials that a variable has moved", async () => {
  const world = scratch(undefined, {
    [GLOBAL_CONFIG]: { preset: "autonomous" },
    "project/cx/auth.json": "",
    "project/auth.json": "",
  });
  const env = { CODEX_HOME: world.path("project/cx") };
  const run = await drivePi(world, { env, mode: "json", steps: [read("cx/auth.json"), read("auth.json")] });
  expect(outcomes(run)).toEqual(["blocked", "ran"]);
});
