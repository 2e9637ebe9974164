import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
const examples = Array.from(readme.matchAll(/^```js\n(.*?)^```/gms), ([, code = ""]) => code);
const entry = new URL("../src/index.ts", import.meta.url).href;

test.each(examples)("example %# of the README prints what it says", { timeout: 30_000 }, (example) => {
  const code = example.replace("@gatehouse/undo", entry);
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8" });
  expect(printed).toBe(Array.from(example.matchAll(/\/\/ => (.*)/g), ([, line]) => `${line}\n`).join(""));
});
