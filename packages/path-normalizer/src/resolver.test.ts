import { chmodSync, rmSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { bash, files, scratch } from "../test/scratch.ts";
import { getPathPolicyValues, normalizePathForComparison, PathNormalizer } from "./index.ts";

const root = scratch({
  ...files("p/a", "p/src/b", "p/~/x", "out/deep/c", "out/a", "p-old/f", "locked/f", "gone/f"),
  "p/link": "-> ../out/deep",
  "p/abs": "-> ROOT/out",
  "p/chain": "-> link",
  "p/up": "-> link/..",
  "p/file": "-> ../out/a",
  "p/dangling": "-> ../out/new",
  "p/dangling2": "-> dangling",
  "p/loop": "-> loop",
  "p/fork": "-> fork/fork",
  alias: "-> p",
});
const open = (cwd = `${root}/p`) => new PathNormalizer({ cwd, home: root });
const under = (spelled: string, resolved: string) => ({
  spelled: `${root}/${spelled}`,
  resolved: `${root}/${resolved}`,
});

describe("resolve", () => {
  it.each([
    ["p/a", "p/a", "p/a"],
    ["p//src/./b/", "p/src/b", "p/src/b"],
    ["p/src/../a", "p/a", "p/a"],
    ["p/new/deeper/f", "p/new/deeper/f", "p/new/deeper/f"],
    ["p/link/c", "p/link/c", "out/deep/c"],
    ["p/link/new", "p/link/new", "out/deep/new"],
    ["p/link/new/f", "p/link/new/f", "out/deep/new/f"],
    ["p/link/../a", "out/a", "out/a"],
    ["p/chain/../../p/link", "p/link", "out/deep"],
    ["p/abs/deep/../a", "p/abs/a", "out/a"],
    ["p/abs/deep/../../p-old", "p-old", "p-old"],
    ["p/up/a", "p/up/a", "out/a"],
    ["p/up/new/f", "p/up/new/f", "out/new/f"],
    ["p/new/../link/c", "p/link/c", "out/deep/c"],
    ["p/dangling", "p/dangling", "out/new"],
    ["p/dangling2/f", "p/dangling2/f", "out/new/f"],
    ["p/dangling/../a", "out/a", "out/a"],
    ["p/file/x", "p/file/x", "out/a/x"],
    ["alias/src/../a", "alias/a", "p/a"],
  ])("%s is %s, really %s", (path, spelled, resolved) => {
    expect(open().resolve(`${root}/${path}`)).toEqual(under(spelled, resolved));
    if (process.platform === "linux") expect(bash(`realpath -m ${path}`, root)).toEqual([`${root}/${resolved}`]);
  });

  it.each([
    ["a link loop", "loop/x"],
    ["a loop that grows", "fork"],
    ["a file as a folder", "a/b/c"],
    ["a name that is too long", "n".repeat(5000)],
    ["a NUL", "a\0b"],
    ["a very deep path", `${"d/".repeat(200_000)}f`],
    ["many climbs", `${"src/../".repeat(100_000)}f`],
  ])("finds nothing at %s", (_, path) => {
    const paths = open();
    expect(paths.isInside(paths.resolve(`${root}/p/${path}`))).toBe(true);
    expect(paths.kind(`${root}/p/${path}`)).toBeUndefined();
  });

  it("stops at the root", () => {
    expect(open().resolve("/../..")).toEqual({ spelled: "/", resolved: "/" });
  });

  it.skipIf(process.getuid?.() === 0)("keeps the spelling below a folder that cannot be read", () => {
    chmodSync(`${root}/locked`, 0);
    const found = [open().resolve(`${root}/locked/f`), open().glob(`${root}/locked/*`)];
    chmodSync(`${root}/locked`, 0o700);
    expect(found).toEqual([under("locked/f", "locked/f"), []]);
  });

  it("works in a project that was deleted", () => {
    rmSync(`${root}/gone`, { recursive: true });
    const paths = open(`${root}/gone`);
    expect(paths.isInside(paths.resolve(paths.toolPath("f")))).toBe(true);
    expect(paths.isInside(paths.resolve(paths.toolPath("../p/a")))).toBe(false);
  });

  it("sees a new link from a new normalizer", () => {
    expect(open().resolve(`${root}/p/late`)).toEqual(under("p/late", "p/late"));
    symlinkSync("../out", `${root}/p/late`);
    expect(open().resolve(`${root}/p/late`)).toEqual(under("p/late", "out"));
  });
});

it.each([
  ["p/link", "p/link", "p/link"],
  ["p/dangling", "p/dangling", "p/dangling"],
  ["p/link/", "p/link", "out/deep"],
  ["p/link/.", "p/link", "out/deep"],
  ["p/link/..", "out", "out"],
  ["p/link/c", "p/link/c", "out/deep/c"],
  ["p/link/../../p/file", "p/file", "p/file"],
  ["alias/file", "alias/file", "p/file"],
])("the entry %s is %s, really %s", (path, spelled, resolved) => {
  expect(open().resolveEntry(`${root}/${path}`)).toEqual(under(spelled, resolved));
});

it.each([
  ["a", "file"],
  ["link", "folder"],
  ["link/../deep", "folder"],
  ["dangling", undefined],
  ["loop", undefined],
  ["new", undefined],
])("the kind of %s is %s", (path, kind) => {
  expect(open().kind(`${root}/p/${path}`)).toBe(kind);
});

it.each([
  ["p", true, "."],
  ["p/src/b", true, "src/b"],
  ["alias/a", true, "a"],
  ["p/~/x", true, "./~/x"],
  ["p/link/c", false, "link/c"],
  ["p-old/f", false, "~/p-old/f"],
  ["", false, "~"],
])("from a linked project, %s is inside: %s, and shows as %s", (path, inside, shown) => {
  const paths = open(`${root}/alias`);
  expect(paths.isInside(paths.resolve(`${root}/${path}`))).toBe(inside);
  expect(paths.display(`${root}/${path}`)).toBe(shown);
});

it.each([
  ["/a", "/a", true],
  ["/a/", "/a/b", true],
  ["/", "/a", true],
  ["/a", "/ab", false],
  ["/a", "/A/b", false],
  ["/a", "/a/../b", false],
])("%s contains %s: %s", (folder, path, expected) => {
  expect(open().contains(folder, path)).toBe(expected);
});

it.each([
  ["p", "src/../a", ["ROOT/p/a", "a"], ["ROOT/p/a", "a"]],
  ["p", "link/c", ["ROOT/p/link/c", "link/c"], ["ROOT/out/deep/c"]],
  ["p", "../alias/a", ["ROOT/alias/a"], ["ROOT/p/a", "a"]],
  ["p", ".", ["ROOT/p"], ["ROOT/p"]],
  ["alias", "a", ["ROOT/alias/a", "a"], ["ROOT/p/a", "a"]],
])("in %s, rules see %s as %j and %j", (cwd, path, spelled, resolved) => {
  const real = (values: string[]) => values.map((value) => value.replace("ROOT", root));
  expect(getPathPolicyValues(path, { cwd: `${root}/${cwd}`, home: root })).toEqual({
    spelled: real(spelled),
    resolved: real(resolved),
  });
});

it("gives one text for comparison", () => {
  expect(normalizePathForComparison("~/A/../B/", { cwd: "/p", home: "/h", flavor: "posix" })).toBe("/h/B");
});
