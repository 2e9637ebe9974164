import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { canConfine } from "../../runtime/test/confined.ts";
import { scratch } from "./scratch.ts";
import { ADAPTER } from "./world.ts";

function expectDemo(script: string, PATH = process.env.PATH): string {
  const env = { ...process.env, PATH };
  const output = execFileSync(process.execPath, [join(ADAPTER, "demo/main.ts")], { encoding: "utf8", env });
  const outcomes = output.match(/(?<=^ {2})(allowed|asked|denied)/gm);
  expect(outcomes).toEqual(["allowed", "allowed", "asked", "allowed", script, "asked", "denied", "denied"]);
  expect(output).not.toMatch(/Private notes|not-a-real-key/);
  return output;
}

it.runIf(canConfine)("the demo shows a script that runs unasked and fails to read .env", () => {
  expect(expectDemo("allowed")).toContain("cat: .env: Permission denied");
});

it.runIf(process.platform === "linux")("with no sandbox, the demo says so and asks about the script", () => {
  const world = scratch(undefined, { "bin/bwrap": "#!/bin/sh\nexit 1\n" });
  chmodSync(world.path("bin/bwrap"), 0o755);
  expect(expectDemo("asked", `${world.path("bin")}:${process.env.PATH}`)).toContain("Commands are not confined");
});
