import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { loadBashParser } from "../src/index.ts";
import { isExact, misses, probe } from "./coverage.ts";
import { program, VARIABLES } from "./generator.ts";
import { createScratch } from "./scratch.ts";

const numRuns = Number(process.env.PROPERTY_RUNS ?? 200);
const seed = Number(process.env.PROPERTY_SEED ?? 1);

const parser = await loadBashParser();
const scratch = createScratch(VARIABLES);
afterAll(scratch.remove);

const variables = new Map(Object.entries(scratch.env));
const effectsOf = (source: string) =>
  parser.parse(source).effects({ cwd: scratch.cwd, env: (name) => variables.get(name), probe });

test.each([
  ["pass a", "pass b", /^run/],
  ["cd a; pass", "pass", /^run/],
  ["cat <f.txt", "cat <g.txt", /^read/],
  [": >../x.out", ": >x.out", /^write/],
])("what %j reaches is missed by the effects of %j", (source, other, miss) => {
  expect(misses(scratch.run(source), effectsOf(other))).toEqual([expect.stringMatching(miss)]);
});

test("every command and file that real bash reaches is among the effects", { timeout: 0 }, async () => {
  let telling = 0;
  const property = fc.property(program, (source) => {
    const effects = effectsOf(source);
    const reached = scratch.run(source);
    expect(misses(reached, effects)).toEqual([]);
    if (isExact(effects) && reached.runs.length + reached.writes.length > 0) telling++;
  });
  await fc.assert(property, { seed, numRuns });
  // An unresolved effect covers anything, so most programs must do without one.
  expect(telling / numRuns).toBeGreaterThan(0.6);
});
