import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ADAPTER } from "./world.ts";

it("the demo prints each call and what happened when it has no terminal", () => {
  const output = execFileSync(process.execPath, [join(ADAPTER, "demo/main.ts")], { encoding: "utf8" });
  const outcomes = output.match(/(?<=^ {2})(allowed|asked|denied)/gm);
  expect(outcomes).toEqual(["allowed", "allowed", "asked", "allowed", "asked", "denied", "denied"]);
  expect(output).not.toMatch(/Private notes|not-a-real-key/);
});
