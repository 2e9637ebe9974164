import { expect, test } from "vitest";
import { makeWorld } from "./world.ts";

const { judge } = makeWorld();
const RULES = { "git push *": "deny", "deploy *": "deny", "Rscript *": "deny", "terraform.exe *": "deny" };
const AUTONOMOUS = { preset: "autonomous", permission: { bash: RULES } };

test.each([
  ...["Git push", "git.exe push", "/usr/bin/GIT.EXE -C . push", "ENV git push", "Bash -c 'git push'"],
  ...["Deploy now", "./deploy.cmd", "rscript a.R", "RSCRIPT.exe a.R", "terraform apply"],
])("a deny sees `%s`", async (command) => {
  expect((await judge(AUTONOMOUS, command)).action).toBe("deny");
});

test.each([
  ["RM -rf src", "ask"],
  ["Git reset --hard", "ask"],
  ["Tee .pi/settings.json", "ask"],
  ["git PUSH", "allow"],
  ["gitk push", "ask"],
  ["deploy.sh", "ask"],
])("`%s` is at %s", async (command, action) => {
  expect((await judge(AUTONOMOUS, command)).action).toBe(action);
});

test.each(["Make all", "make.exe all", "LS"])("an allow does not see `%s`", async (command) => {
  const config = { preset: "standard", permission: { bash: { "make *": "allow" } } };
  expect((await judge(config, command)).action).toBe("ask");
});
