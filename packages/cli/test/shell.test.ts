import { expect, test } from "vitest";
import { gatehouse, scratch } from "./run.ts";

test("`check` reads a command as Pi's shellPath would", () => {
  const world = scratch({ "home/bin/zsh": "" });
  const command = "echo .env | read f; cat $f";
  expect(gatehouse(world, ["check", command]).code).toBe(0);
  world.put("home/.pi/agent/settings.json", { shellPath: "~/bin/zsh" });
  expect(gatehouse(world, ["check", command]).code).toBe(10);
});
