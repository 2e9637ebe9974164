import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { expect, it } from "vitest";
import { files, scratch } from "../test/scratch.ts";
import { olderPiPaths, PathNormalizer, piPaths } from "./index.ts";

// Pi does not export its resolver, so it is loaded by its file.
const resolverOf = (name: string) =>
  import(new URL(`../node_modules/${name}/dist/core/tools/path-utils.js`, import.meta.url).href);
const pi = await resolverOf("@earendil-works/pi-coding-agent");
const olderPi = await resolverOf("pi-1.10");

const cwd = scratch({
  ...files(
    "at 1\u202FPM.png",
    "at 2\u202Fam.png",
    "cafe\u0301",
    "it\u2019s",
    "l\u2019e\u0301te\u0301",
    "both's",
    "both\u2019s",
    "d/e/f",
  ),
  link: "-> d/e",
  "gone's": "-> nowhere",
  "gone\u2019s": "",
});
const paths = new PathNormalizer({ cwd, home: homedir() });

it.each([
  ...["", ".", "a", "a/", "./a//b/../c", "../..", "/", "//a", "/c/x", " a ", "a\\b", "$HOME/a", "'a'", "link/../a"],
  ...["~", "~/", "~/a", "~//a", "~/../a", "~root/a", "a/~", "@", "@a", "@@a", "@~/a", "@/etc", "a\u00A0b\u3000c\u200B"],
  ...["file:///etc/a%20b", "@file:///a/%2e%2e/b", "file://localhost/a?b#c", "file:/a", "FILE:///a"],
  ...[
    "at 1 PM.png",
    "at 1\u202FPM.png",
    "at 2 am.png",
    "at 3 PM.png",
    "caf\u00E9",
    "it's",
    "l'\u00E9t\u00E9",
    "both's",
    "gone's",
    "at\u00A01 PM.png",
    "@it's",
    `file://${cwd}/it%27s`,
    `file://${cwd}/at%201%C2%A0PM.png`,
  ],
])("resolves %j as Pi does", (spelled) => {
  expect(paths.toolPath(spelled)).toBe(pi.resolveToCwd(spelled, cwd));
  const base = { cwd, home: homedir(), flavor: "posix" } as const;
  const { written, retries } = piPaths(spelled, base);
  const tried: { absolutePath: string }[] = pi.readCandidates(spelled, cwd);
  expect([written, ...retries]).toEqual(tried.map(({ absolutePath }) => absolutePath));

  const older = olderPiPaths(spelled, base);
  expect(older.written).toBe(olderPi.resolveToCwd(spelled, cwd));
  const opened = [older.written, ...older.retries].find(existsSync) ?? older.written;
  expect(opened).toBe(olderPi.resolveReadPath(spelled, cwd));
});

it.each(["caf\u00E9", "it's", "both's", "gone's", "missing"])("reads %j where Pi does", (spelled) => {
  expect(paths.toolPath(spelled, { reading: true })).toBe(pi.resolveReadPath(spelled, cwd));
});

it.each(["file://host/a", "file:///a%2Fb", "file:///%"])("takes %s, on which Pi fails, as a plain name", (url) => {
  expect(() => pi.resolveToCwd(url, cwd)).toThrow();
  expect(paths.toolPath(url).startsWith(`${cwd}/file:/`)).toBe(true);
});
