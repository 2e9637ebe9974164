import { writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { bash, files, scratch } from "../test/scratch.ts";
import { PathNormalizer } from "./index.ts";

const cwd = scratch({
  ...files("a.env", "b.env", "A.ENV", "{a,b}.env", "x y", "conf/a.env", "conf/deep/b.env", "lib/conf", "a".repeat(200)),
  ".git/": "",
});

function compare(text) {
  writeFileSync(`${cwd}/.gitignore`, Buffer.from(text, "latin1"));
  const paths = new PathNormalizer({ cwd, home: cwd });
  const ours: string[] = [];
  const filter = { only: "files", skipHidden: true, ignoreFiles: [".gitignore", ".ignore"] } as const;
  expect(paths.walk(paths.cwd, filter, ({ spelled }) => void ours.push(paths.display(spelled)))).toBe(true);
  return { ours: ours.sort(), real: bash("rg --files", cwd) };
}

describe.skipIf(bash("command -v rg", cwd).length === 0)("ripgrep", () => {
  it.each([
    ...["*.env", "/*.env", "conf", "conf/", "conf/*", "conf/**", "**/deep", "conf/**/b.env", "[!a].env", "[a-b].*"],
    ...["{a,b}.env", "*.env\n!{a,c}.env", "*.env\t", "x\\ y", "a.env\r\nb.env\r\n", "conf\n!conf/a.env", "a**v"],
    ...["*\n!*/\n!b.env", "conf/*\n!conf/deep", "**", "/", "!", "*/", "/**/a.env", "conf/**/", "# caf\xe9\nconf/a.env"],
  ])("reads %j as the walk does", (text) => {
    const { ours, real } = compare(text);
    if (text.includes("\xe9")) expect(ours).toEqual(expect.arrayContaining([...real, "conf/a.env"]));
    else expect(ours).toEqual(real);
  });

  it.each([
    "\xef\xbb\xbfa.env",
    "[[:alpha:]].env",
    "*.env\n![[:alpha:]].env",
    "[a.env",
    "{a,{b}}.env",
    "\\{a,b\\}.env",
    "a.env\\",
    `${"*a".repeat(40)}*b`,
    `*\n!${"*a".repeat(40)}`,
  ])("reaches no more than the walk does with %j", (text) => {
    const { ours, real } = compare(text);
    expect(ours).toEqual(expect.arrayContaining(real));
  });
});
