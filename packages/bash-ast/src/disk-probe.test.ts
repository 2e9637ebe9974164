import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { diskProbe } from "./index.ts";

const root = realpathSync(mkdtempSync(join(tmpdir(), "disk-probe-")));
afterAll(() => rmSync(root, { recursive: true }));

for (const file of ["f.ts", "G.ts", ".env", "a b", "[x]", "a/f.ts", "a/.hidden/f.ts", "a/b/g.md"]) {
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), "text");
}
for (const [link, target] of Object.entries({ link: "a/b", dangling: "a/new", loop: "loop" }))
  symlinkSync(target, join(root, link));
execFileSync("mkfifo", [join(root, "fifo")]);

test.each([
  ["*", {}],
  ["*", { dotglob: true }],
  [".e*", {}],
  ["*/", {}],
  ["*/f.ts", {}],
  ["link/../*.ts", {}],
  ["./[f-g].*", {}],
  ["g*", { nocase: true }],
  ["\\[?\\]", {}],
  ["**/*.ts", {}],
  ["**/*.ts", { globstar: true }],
  ["a/**", { globstar: true, dotglob: true }],
  ["none/*", {}],
])("%s with %o lists what real bash does", (pattern, options) => {
  const settings = ["nullglob", ...Object.keys(options)].join(" ").replace("nocase", "nocaseglob");
  const script = `shopt -s ${settings}; for f in ${root}/${pattern}; do echo "$f"; done`;
  const real = execFileSync("bash", ["-c", script], { encoding: "utf8" }).split("\n").filter(Boolean);
  expect(diskProbe.glob({ kind: "glob", pattern: `${root}/${pattern}`, ...options })).toEqual(real.sort());
});

test.each([
  ["link/g.md", "a/b/g.md", "file"],
  ["link/..", "a", "folder"],
  ["link/new/x", "a/b/new/x", undefined],
  ["dangling", "a/new", undefined],
  ["loop", "loop", undefined],
  ["fifo", "fifo", "other"],
])("%s is %s, a %s", (path, resolved, kind) => {
  expect([diskProbe.resolve(`${root}/${path}`), diskProbe.kind(`${root}/${path}`)]).toEqual([
    `${root}/${resolved}`,
    kind,
  ]);
});

test("only a plain file within the limit is read", () => {
  expect(diskProbe.read(`${root}/f.ts`, 4)).toBe("text");
  expect(diskProbe.read(`${root}/f.ts`, 3)).toBeUndefined();
  for (const name of ["fifo", "a", "none"]) expect(diskProbe.read(`${root}/${name}`, 100)).toBeUndefined();
});

test("permissions are the process's own", () => {
  expect(diskProbe.allows(`${root}/a`, "enter")).toBe(true);
  expect(diskProbe.allows(`${root}/f.ts`, "enter")).toBe(false);
});
