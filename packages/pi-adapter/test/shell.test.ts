import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { bash, drivePi } from "./drive-pi.ts";
import { outcomes, scratch } from "./scratch.ts";

it.skipIf(!existsSync("/bin/zsh"))("judges a command as the shell in shellPath reads it", async () => {
  const world = scratch({ "*": "allow", path: { "*.env": "deny" } }, { "project/.env": "K=1", "project/f": "" });
  const steps = [bash("echo .env | read f; cat $f"), bash("echo f | read f; cat $f")];
  expect(outcomes(await drivePi(world, { steps, settings: { shellPath: "/bin/zsh" } }))).toEqual(["blocked", "ran"]);
});
