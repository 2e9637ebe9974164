import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { COMMIT, pathsOf, world } from "./world.ts";

const ODD = `for n in $'a\\nb' $'t\\tb' $'\\xff\\xfe' '-rf' '"q"' ':(top)*' 'sp ' 'é' $'e\\xcc\\x81' 'git~1' 'b\\s'; do`;
const SUBMODULE = `mkdir ../lib; (cd ../lib; echo 1 > f; ${COMMIT}); git init -q .
  git -c protocol.file.allow=always submodule -q add ../lib sub; echo unsaved >> sub/f`;

const CASES: [name: string, setup: string, script: string][] = [
  [
    "overwritten, removed and made files",
    "echo 1 > a; mkdir d; echo 2 > d/b",
    "echo x > a; rm -r d; mkdir -p n/m; echo y > n/m/c",
  ],
  [
    "a change that keeps the size and the time",
    "echo 1 > a; touch -d 2020-01-01 a",
    "echo 2 > a; touch -d 2020-01-01 a",
  ],
  ["binary and empty files", "head -c 300000 /dev/urandom > a; : > e", ": > a; rm e"],
  [
    "line ends under attributes",
    `printf 'a\\r\\nb\\n$Id: x $' > a; echo '* text eol=crlf ident working-tree-encoding=UTF-16' > .gitattributes`,
    "rm a",
  ],
  ["modes", "echo 1 | tee a b c > d; chmod 600 a; chmod 2750 b; chmod 444 c; chmod 640 d", "rm -f a b c; chmod 666 d"],
  ["a private folder", "mkdir -m 700 p; echo 1 > p/a", "rm -r p"],
  [
    "links",
    "echo 1 > a; ln -s a l; ln -s /nowhere m; ln -s a .gitmodules",
    "rm l m .gitmodules; echo 2 > l; ln -s a m",
  ],
  ["odd names", `${ODD} echo 1 > "./$n"; done`, `${ODD} rm "./$n"; echo 2 > "./$n.new"; done`],
  ["a file against a folder", "echo 1 > a; mkdir d; echo 2 > d/f", "rm -r a d; mkdir a; echo 3 > a/f; echo 4 > d"],
  ["a folder against a link", "mkdir d e; echo 1 > d/f; echo 2 > e/f", "rm -r d; ln -s e d"],
  ["hard links that were made or written", "echo 1 > a; ln a b", "echo x > a; echo y > c; ln c d"],
  ["moves", "echo 1 > a; mkdir -p d/e; echo 2 > d/e/f", "mv a b; mv d moved"],
  ["a file made in a folder that was empty", "mkdir d", "echo 1 > d/f"],
  [
    "nested repositories",
    `mkdir -p n/m; echo 1 > n/f; echo 2 > n/m/g; (cd n/m; ${COMMIT}); cd n; git init -q`,
    "echo x > n/f; rm n/m/g; echo y > n/m/h",
  ],
  ["a submodule", SUBMODULE, "echo x > sub/f; echo y > sub/g"],
  [
    "a tracked file that a pattern ignores",
    `echo 1 > a.log; ${COMMIT}; echo '*.log' > .gitignore; echo 2 >> a.log`,
    "rm a.log",
  ],
];

it.each(CASES)("puts back %s, and undoes that", async (_, setup, script) => {
  const { call, back, picture } = world(setup);
  const before = picture();
  const step = await call(script);
  const after = picture();
  expect(after).not.toBe(before);
  const undone = await back(step);
  expect([undone.left, picture()]).toEqual([[], before]);
  expect([(await back(undone.step)).left, picture()]).toEqual([[], after]);
});

it("does the same for files that git watches, across a new base", async () => {
  const each = (part: 1 | 2) => CASES.map((row, n) => `mkdir -p ${n}/p; (cd ${n}/p; ${row[part]})`).join("\n");
  const { call, back, picture, own, sh } = world(
    `${each(1)}\nmkdir bulk; for n in {1..300}; do echo $n > bulk/$n; done; sleep 2.2`,
  );
  const bases = () => readdirSync(join(own(), "bases")).length;
  const before = picture();
  expect(await call("true")).toBeUndefined();
  expect(bases()).toBe(2);
  await back(await call(each(2)));
  expect(picture()).toBe(before);
  const step = await call("rm bulk/1*; for n in {2..300}; do echo x >> bulk/$n; done; sleep 2.2");
  expect(bases()).toBeGreaterThan(2);
  await back(step);
  expect(picture()).toBe(before);
  sh("chmod 600 bulk/7");
  expect(pathsOf(await call("chmod 640 bulk/7"))).toEqual(["bulk/7"]);
  sh("chmod 700 bulk");
  await back(await call("rm -r bulk"));
  expect(sh("stat -c %a bulk")).toBe("700\n");
});

it("puts back the other names of a file that a call writes by one", async () => {
  const { call, back, picture } = world("echo 1 > a; ln a b");
  const before = picture();
  await back(await call("echo x > a", ["a"], true));
  expect(picture()).toBe(before);
});

it("never writes through a link, soft or hard", async () => {
  const { call, back, sh } = world("mkdir d ../out; echo 1 | tee d/f a > h; echo theirs | tee ../out/f > ../out/h");
  const step = await call("rm -r d a h; ln -s ../out/f a; ln ../out/h h");
  sh("ln -s ../out d");
  await back(step);
  expect(sh("cat a h ../out/f ../out/h; readlink d")).toBe("1\n1\ntheirs\ntheirs\n../out\n");
});

it("runs nothing that the project or the user configures, and leaves the repository as it is", async () => {
  const { call, back, sh, root, open, project } = world(`echo 1 > a; ${COMMIT}; echo 2 >> a; git add a
    mkdir bin; printf '#!/bin/sh\\ntouch %s/ran\\n' "$HOME" > bin/git; chmod +x bin/git
    echo '* filter=x' > .gitattributes; cp bin/git .git/hooks/post-index-change
    for where in --local --global; do for key in core.fsmonitor filter.x.clean filter.x.smudge; do git config $where $key "$PWD/bin/git"; done; done`);
  const repository = () => sh("find .git -printf '%p %T@ %s\\n' | sort");
  const before = repository();
  await open({ searchPath: `${project}/bin:bin:${process.env.PATH}` }).begin("other", { id: "1", label: "" });
  await back(await call("echo 3 > a"));
  expect([sh("cat a"), repository(), existsSync(join(root, "ran"))]).toEqual(["1\n2\n", before, false]);
});
