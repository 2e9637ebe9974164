import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { layerFaults } from "./layers.ts";

function faultsOf(name, source, dependencies = {}) {
  const packages = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(packages, { recursive: true }));
  mkdirSync(join(packages, name, "src"), { recursive: true });
  writeFileSync(join(packages, name, "package.json"), JSON.stringify({ dependencies }));
  writeFileSync(join(packages, name, "src/index.ts"), source);
  return layerFaults(packages);
}

test.each([
  ["bash-ast", 'import { x } from "@gatehouse/rule-engine";', "is not a layer below bash-ast"],
  ["gates", 'import type { X } from "@gatehouse/policy-loader";', "is not a layer below gates"],
  ["policy-loader", 'await import("@gatehouse/gates");', "is not a layer below policy-loader"],
  ["cli", 'export * from "@gatehouse/pi-adapter";', "is not a layer below cli"],
  ["gates", 'import "../../bash-ast/src/index.ts";', "leaves its package"],
  ["gates", 'import { x } from "@gatehouse/bash-ast/dist/x.js";', "goes past the package's entry"],
  ["gates", 'import type { X } from "@earendil-works/pi-tui";', "only pi-adapter knows"],
  ["newcomer", "", "has no place"],
])("%s may not have: %s", (name, source, fault) => {
  expect(faultsOf(name, source)).toEqual([expect.stringContaining(fault)]);
});

test("a dependency counts as an import", () => {
  expect(faultsOf("session-store", "", { "@gatehouse/gates": "*" })).toHaveLength(1);
});

test("imports downwards pass", () => {
  expect(faultsOf("gates", 'import "@gatehouse/bash-ast";\nimport "./x.ts";\nimport "node:fs";')).toEqual([]);
});
