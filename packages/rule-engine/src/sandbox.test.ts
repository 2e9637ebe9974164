import { expect, test } from "vitest";
import { command, configured, outcome, PATHS, scope } from "../test/queries.ts";
import { compilePolicy } from "./index.ts";

const SANDBOXED = { preset: "sandboxed" };
const untrusted = (config) => scope(config, { origin: "project", tightenOnly: true });

test("`sandboxed` allows commands only with its walls, and asks about other tools", () => {
  const policy = configured(SANDBOXED);
  expect(outcome(policy.decide(command("make")))).toBe("allow");
  expect(outcome(policy.withoutWalls().decide(command("make")))).toBe("ask");
  expect(outcome(policy.decide({ kind: "name", surface: "mcp", values: ["db_query"] }))).toBe("ask");
  expect(outcome(configured({ preset: "autonomous" }).withoutWalls().decide(command("make")))).toBe("allow");
});

test.each([
  [[scope(SANDBOXED)], undefined, true],
  [[scope({ preset: "standard", sandbox: true })], undefined, true],
  [[scope({ ...SANDBOXED, sandbox: false })], undefined, false],
  [[scope({ sandbox: false })], "sandboxed", true],
  [[scope(SANDBOXED)], "standard", false],
  [[scope(SANDBOXED), untrusted({ sandbox: false, preset: "autonomous" })], undefined, true],
  [[untrusted(SANDBOXED)], undefined, false],
])("whether the sandbox is on, case %#", (scopes, chosen, isOn) => {
  expect(compilePolicy(scopes, PATHS, chosen).settings.sandbox).toBe(isOn);
});

test.each([
  [{}, "ask"],
  [{ "*": "allow", bash: "allow", "s*": "allow" }, "ask"],
  [{ "*": "deny" }, "deny"],
  [{ sandbox_network: { "npm install *": "allow" } }, "allow"],
  [{ sandbox_network: { "npm ci *": "allow" } }, "ask"],
  [{ sandbox_outside: "allow" }, "ask"],
])("the network under %j", (permission, expected) => {
  const query = command("npm install x", { surface: "sandbox_network" });
  expect(outcome(configured({ ...SANDBOXED, permission }).decide(query))).toBe(expected);
});

test("the places that rules name", () => {
  const permission = { external_directory: { "~/lib/*": "allow", "/srv/a.txt": "deny" }, path: { "*.env": "deny" } };
  expect(configured({ permission }).namedPlaces()).toEqual({ allowed: ["/home/u/lib"], guarded: ["/srv/a.txt"] });
});
