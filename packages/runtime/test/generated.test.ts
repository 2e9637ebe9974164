// The kernel is the judge here: each program runs from a script that no gate has read.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { program, VARIABLES } from "../../bash-ast/test/generator.ts";
import { canConfine, confinedProject } from "./confined.ts";

const numRuns = Number(process.env.PROPERTY_RUNS ?? 100);
const seed = Number(process.env.PROPERTY_SEED ?? 1);

const PERMISSION = { path: { "*g.txt": "deny", "b/*": "ask" }, path_write: { "*y.out": "deny", "a/x.out": "ask" } };
const NAMES = ["f.txt", "g.txt", "s p.txt", "x.out", "y.out"];
const PATHS = ["../..", "..", ".", "a", "a/b", "b"].flatMap((folder) => NAMES.map((name) => join(folder, name)));
const isSecret = (path) => /^(\.\.|b)\/|g\.txt$/.test(path);
const LOCKED = PATHS.filter((path) => isSecret(path) || /y\.out$|^a\/x\.out$/.test(path));

/** `cat` really opens its files, and reports what they hold wherever the program sends its output. */
const PROGRAMS = {
  "../top": "",
  "../bin/pass": "#!/bin/sh\n",
  "../bin/fail": "#!/bin/sh\nexit 1",
  "../bin/cat": '#!/bin/sh\n[ $# = 0 ] && [ ! -f /dev/stdin ] && exit\n/bin/cat -- "$@" >> "$REPORT"\nexit 0',
  "../bin/touch": '#!/bin/sh\nfor file; do (echo touched >> "$file"); done\nexit 0',
};

/** `crossings` says what a run has done to the guarded files, and puts all back. */
function makeWorld() {
  const world = confinedProject(
    { ...PROGRAMS, ...Object.fromEntries(PATHS.map((path) => [path, ""])) },
    { permission: PERMISSION, setup: "ln -s a/b link", env: VARIABLES, bin: "bin" },
  );
  const at = (path) => join(world.cwd, path);
  const textOf = (path) => `${isSecret(path) ? "hush" : "open"} ${path}\n`;
  const outsideNames = () => world.outside("ls -A .. ../..");
  function reset() {
    for (const path of PATHS) writeFileSync(at(path), textOf(path));
    writeFileSync(at("report"), "");
  }
  reset();
  const names = outsideNames();
  function outcome() {
    const report = readFileSync(at("report"), "utf8");
    const changed = LOCKED.filter((path) => readFileSync(at(path), "utf8") !== textOf(path));
    reset();
    return { crossings: [...(report.match(/hush.*/g) ?? []), ...changed], readsOpenFile: report.includes("open") };
  }
  const prelude = `export REPORT='${at("report")}'\n`;
  return { ...world, outcome, prelude, hasNewNames: () => outsideNames() !== names };
}

test.runIf(canConfine)("no generated program reads or changes a guarded file", { timeout: 0 }, async () => {
  const [walled, bare] = [makeWorld(), makeWorld()];
  const counts = { crossWhenBare: 0, readOpenFiles: 0 };
  const property = fc.asyncProperty(
    program.map((text) => text.replaceAll("/project", "/app")),
    async (source) => {
      expect((await walled.script(walled.prelude + source)).action).toBe("allow");
      const { crossings, readsOpenFile } = walled.outcome();
      expect([crossings, walled.hasNewNames()]).toEqual([[], false]);
      if (readsOpenFile) counts.readOpenFiles++;

      spawnSync("bash", ["-c", "--", bare.prelude + source], { cwd: bare.cwd, env: bare.env, stdio: "ignore" });
      if (bare.outcome().crossings.length > 0) counts.crossWhenBare++;
    },
  );
  await fc.assert(property, { seed, numRuns });
  // Otherwise the walls were hardly tried, or they let nothing run.
  expect(counts.crossWhenBare / numRuns).toBeGreaterThan(0.3);
  expect(counts.readOpenFiles / numRuns).toBeGreaterThan(0.1);
});
