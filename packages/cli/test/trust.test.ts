import { mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN, gatehouse, PROJECT_CONFIG, scratch } from "./run.ts";
import { HAS_TERMINAL, openTerminal } from "./terminal.ts";

const SHARED = "project/.gatehouse/config.json";
const allowing = (...commands) => ({ permission: { bash: Object.fromEntries(commands.map((one) => [one, "allow"])) } });
const STANDARD = { "home/.config/gatehouse/config.json": { preset: "standard" } };
const check = (world, ...args) => gatehouse(world, ["check", "npm test", ...args]);

test.each([SHARED, PROJECT_CONFIG])("%s loosens from when it is trusted until it changes", (file) => {
  const world = scratch({ ...STANDARD, [file]: allowing("npm test") });
  expect(check(world)).toMatchObject({ code: 10, stderr: expect.stringContaining("`gatehouse trust`") });
  expect(gatehouse(world, ["trust"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('"npm test": "allow"'),
  });
  expect(check(world).code).toBe(10);

  gatehouse(world, ["trust", "--yes"]);
  expect(check(world).code).toBe(0);
  world.put(file, world.read(file).replaceAll("\n", "\r\n"));
  expect(check(world).code).toBe(0);
  world.put(file, allowing("npm test", "npm publish"));
  expect(check(world)).toMatchObject({ code: 10, stderr: expect.stringContaining("has changed since you trusted it") });

  gatehouse(world, ["trust", "--yes"]);
  gatehouse(world, ["trust", "--revoke"]);
  expect(check(world).code).toBe(10);
});

test("trust covers a repository's folders, and no copy or link elsewhere", () => {
  const config = allowing("npm test");
  const world = scratch({ ...STANDARD, [SHARED]: config, "project/.git/HEAD": "", "project/src/a": "" });
  world.put("copy/.gatehouse/config.json", config);
  mkdirSync(world.path("linked"));
  symlinkSync(world.path("project/.gatehouse"), world.path("linked/.gatehouse"));
  gatehouse(world, ["trust", "--yes", "--cwd", "src"]);
  expect([".", "src", "../copy", "../linked"].map((cwd) => check(world, "--cwd", cwd).code)).toEqual([0, 0, 10, 10]);
});

test("a project with no config has nothing to trust", () => {
  expect(gatehouse(scratch(), ["trust", "--yes"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no config"),
  });
});

test.runIf(HAS_TERMINAL)("what is trusted is the text that was shown", async () => {
  const world = scratch({ ...STANDARD, [SHARED]: allowing("make") });
  const terminal = openTerminal(world, [process.execPath, BIN, "trust"]);
  await terminal.sees(/\[y\/N\]/);
  world.put(SHARED, allowing("npm test"));
  terminal.type("y\r");
  expect(await terminal.ended).toBe(0);
  expect(check(world).code).toBe(10);
  world.put(SHARED, allowing("make"));
  expect(gatehouse(world, ["check", "make"]).code).toBe(0);
});
