import { rmSync, utimesSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { installation, put, run } from "../test/installation.ts";
import { createPolicyCache } from "./cache.ts";

const config = (action: string) => `{"permission": {"bash": "${action}"}}`.padEnd(40);

test("the policy is the same object until a file appears, changes or goes", () => {
  const { options, projectConfig } = installation();
  const load = createPolicyCache();
  expect(load(options)).toBe(load({ ...options }));
  put(projectConfig, config("allow"));
  expect(load(options)).toBe(load(options));
  expect([run(load(options), "make"), run(load({ ...options, projectMayLoosen: false }), "make")]).toEqual([
    "allow",
    "ask",
  ]);
  rmSync(projectConfig);
  expect(load(options).scopes).toEqual([]);
});

test("edits of the same size in quick succession are all seen", () => {
  const { options, globalConfig } = installation();
  const load = createPolicyCache();
  for (let i = 0; i < 300; i++) {
    const action = i % 2 ? "allow" : "deny";
    put(globalConfig, config(action));
    expect(run(load(options), "make")).toBe(action);
  }
});

test("an edit that restores the file's time is seen", async () => {
  const { options, globalConfig } = installation();
  const load = createPolicyCache();
  for (const action of ["allow", "deny"]) {
    put(globalConfig, config(action));
    utimesSync(globalConfig, 1000, 1000);
    await setTimeout(40);
    expect(run(load(options), "make")).toBe(action);
  }
});
