import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const src = join(import.meta.dirname, "../src");
/** A folder may import only those before it. */
const ORDER = ["hosts", "wording", "call", "effects", "gates", "findings", "settling", "walls"];
const folders = readdirSync(src, { withFileTypes: true }).filter((entry) => entry.isDirectory());

test.each(folders.map(({ name }) => name))("%s imports no later folder", (folder) => {
  expect(ORDER).toContain(folder);
  const imported = readdirSync(join(src, folder))
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => [...readFileSync(join(src, folder, file), "utf8").matchAll(/from "\.\.\/([\w-]+)\//g)])
    .map((match) => match[1]);
  expect(imported.filter((other) => ORDER.indexOf(other) > ORDER.indexOf(folder))).toEqual([]);
});
