import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const page = readFileSync(join(import.meta.dirname, "../../../docs/recipes.md"), "utf8");
const recipes = page.split(/^## /m).flatMap((section) => {
  const config = /^```json\n(.*?)^```/ms.exec(section)?.[1];
  return config ? [[section.split("\n")[0], config]] : [];
});

test.each(recipes)("the recipe '%s' lints clean, and its examples hold", (_title, config) => {
  const home = mkdtempSync(join(tmpdir(), "home with blanks-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const [cwd, folder] = [join(home, "project"), join(home, ".pi/agent/extensions/pi-permission-system")];
  for (const path of [cwd, folder]) mkdirSync(path, { recursive: true });
  writeFileSync(join(folder, "config.json"), config);

  const bin = join(import.meta.dirname, "../dist/bin.js");
  const { status, stdout } = spawnSync(process.execPath, [bin, "lint"], { cwd, env: { HOME: home }, encoding: "utf8" });
  expect(stdout).not.toMatch(/config\.json:\d/);
  expect(status).toBe(0);
});
