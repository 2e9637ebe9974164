import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { diskKeepingListings } from "./kept-listings.ts";

test("a listing is kept once its folder has settled, and until the folder changes", async () => {
  const folder = mkdtempSync(join(tmpdir(), "listings-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "a"), "");
  const { list } = diskKeepingListings();
  await setTimeout(2600);
  expect(list(folder)).toBe(list(folder));
  for (const [from, to] of ["ab", "bc"]) {
    renameSync(join(folder, from), join(folder, to));
    expect(list(folder).map(({ name }) => name)).toEqual([to]);
  }
});
