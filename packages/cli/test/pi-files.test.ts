import { execFileSync } from "node:child_process";
import { rmSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { GLOBAL_CONFIG, gatehouse, PROJECT_CONFIG, scratch } from "./run.ts";

function makePipe(file: string): void {
  rmSync(file);
  execFileSync("mkfifo", [file]);
}

describe.each([
  ["a pipe", makePipe, "is not a regular file"],
  ["a file of 3 GB", (file: string) => truncateSync(file, 3 * 1024 ** 3), "is larger than 4 MB"],
])("%s", (_name, spoil, cause) => {
  test.each(["home/.pi/agent/trust.json", "home/.pi/agent/settings.json", "project/.pi/settings.json"])(
    "at %s is named, and trusts nothing",
    (name) => {
      const world = scratch({ [name]: "{}", [PROJECT_CONFIG]: { permission: { bash: "allow" } } });
      spoil(world.path(name));
      const { code, stderr } = gatehouse(world, ["check", "make"]);
      expect(stderr).toContain(`${world.path(name)} is ignored: it ${cause}`);
      expect(code).toBe(10);
    },
  );

  test("at a SKILL.md leaves the skill's rule in force", () => {
    const skill = "home/.pi/agent/skills/deploy/SKILL.md";
    const world = scratch({
      [skill]: "",
      [GLOBAL_CONFIG]: { permission: { "*": "allow", skill: { deploy: "deny" } } },
    });
    spoil(world.path(skill));
    const input = JSON.stringify({ path: world.path(skill) });
    expect(gatehouse(world, ["check", "--tool", "read", "--input", input]).code).toBe(20);
    expect(gatehouse(world, ["check", "ls"]).code).toBe(0);
  });
});
