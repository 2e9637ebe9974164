import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "..");
const read = (file) => readFileSync(join(root, file), "utf8");
const { packageManager } = JSON.parse(read("package.json"));
const pnpmsIn = (file) => [...new Set(read(file).match(/(?<![\w/@-])pnpm@[\w.^~]*\w/g))];

test("pnpm is pinned to one release", () => {
  expect(packageManager).toMatch(/^pnpm@\d+\.\d+\.\d+$/);
});

// Any other pnpm switches to the pinned one first, which fails behind a mirror that serves no signatures.
test.each(["README.md", ".ci/run", "scripts/prepare.mjs", ".github/workflows/release.yml"])(
  "%s runs the pinned pnpm",
  (file) => {
    expect(pnpmsIn(file)).toEqual([packageManager]);
  },
);

test("no file names another pnpm", () => {
  const files = execFileSync("git", ["grep", "-lz", "pnpm@"], { cwd: root, encoding: "utf8" }).split("\0");
  const others = files.filter((file) => file && pnpmsIn(file).some((name) => name !== packageManager));
  expect(others).toEqual([]);
});
