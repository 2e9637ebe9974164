import { describe, expect, it } from "vitest";
import { bash, files, scratch } from "../test/scratch.ts";
import { type GlobOptions, PathNormalizer } from "./index.ts";

const root = scratch({
  ...files(
    "p/.env",
    "p/.env.local",
    "p/a.env",
    "p/a",
    "p/ab",
    "p/abab",
    "p/B.TS",
    "p/b.ts",
    "p/c1",
    "p/-x",
    "p/é",
    "p/😀",
  ),
  ...files("p/]", "p/[a", "p/[a]", "p/*", "p/a b", "p/a\\b", "p/{a,b}", "p/!a", "p/a(b)", "p/.hid/x.ts", "p/src/x.ts"),
  ...files("p/src/.y.ts", "p/src/lib/x.ts", "p/src/lib/deep/z", "out/o.ts", "out/in/x.ts", "out/in/sub/x.ts"),
  "p/empty/": "",
  "p/link": "-> ../out/in",
  "p/src/inner": "-> ../../out/in",
  "p/src/self": "-> .",
  "p/dangling": "-> nowhere",
  "p/loop": "-> loop",
});
const cwd = `${root}/p`;
const glob = (pattern: string, options: GlobOptions = {}) =>
  new PathNormalizer({ cwd, home: root }).glob(`${cwd}/${pattern}`, options);

const PATTERNS = String.raw`
  * .* .e* *env *.env ?env [.]env \.e* .[a-z]* .??* ? ?? a* *b a*b *a*b* a*a ab*ab *.ts *.TS b.t? B* nothing* ?*? **b
  [ab] [!a] [^a-b]* [a-c]? [A-C]* []] [!]] []a] [a-]* [-a]* [c-a]* [[]* [a* \[a* [\]] [a\-c]* [[:alpha:]]
  ?[[:digit:]] [[:punct:][:digit:]]* [![:alnum:]] [[:nope:]a] [[=a=]]b [[.a.]]b a[[:space:]]b a\ * a\\* \** \{* \!* a\(*
  */ .*/ */* */*/ */x.ts */*/x.ts */.* s*/lib src//* s*//x.ts s*//* ./s*/./x* */. */.. */../a l*/../* link/../* link/*
  src/../a* a/* a*/ a*/.. nope/* */nope d* d*/ lo*/* s*/self/self/x* ../*/ ../p/l*/sub/../x.ts SRC/* S*/X.ts s*\/x.ts
  ** **/ **/*.ts **/x.ts src/** src/**/ src/**/x.ts s*/** **/lib/** **/**/z **/** link/** **/.y.ts **/lib/* **.ts a/** **/../a
  @(a|ab) ?(a)b* *(ab) +(ab) +(a|b) !(a*) !(*.ts|*b) a!(b) @(.env|a) !(a).env ?(x).env *(x).e* .!(env) @(*) !(!(a))
  @(s|l)*/x.ts @(a|+(ab)) @(a|[b\)]*) a@() *@(.ts|.env) @(.e*|x)
`
  .trim()
  .split(/(?<!\\)\s+/);

// Older versions let `.*` match `..`.
describe.skipIf(bash("shopt -q globskipdots && echo new", cwd).length === 0).each([
  ["", {}],
  ["dotglob", { dotglob: true }],
  ["globstar", { globstar: true }],
  ["globstar dotglob", { globstar: true, dotglob: true }],
  ["nocaseglob", { nocase: true }],
])("as bash with extglob %s", (shopt, options) => {
  const script = PATTERNS.map((pattern, index) => `for f in "$PWD"/${pattern}; do printf '${index} %s\\n' "$f"; done`);
  const lines = bash(`shopt -s nullglob extglob ${shopt}\n${script.join("\n")}`, cwd);
  it.each(PATTERNS.map((pattern, index) => [pattern, `${index} `]))("%s", (pattern, tag) => {
    const expected = lines.filter((line) => line.startsWith(tag)).map((line) => line.slice(tag.length));
    expect(glob(pattern, options)).toEqual([...new Set(expected)]);
  });
});

it.each([
  ["a", [`${cwd}/a`]],
  ["\\*", [`${cwd}/*`]],
  ["src/", [`${cwd}/src/`]],
  ["nothing", []],
  ["@(a", []],
  ["a\0*", []],
])("looks up %j", (pattern, matches) => {
  expect(glob(pattern)).toEqual(matches);
});

it("takes a class of one case for both, when case is ignored", () => {
  expect(glob("[[:upper:]].*")).toEqual([`${cwd}/B.TS`]);
  expect(glob("[[:upper:]].*", { nocase: true })).toContain(`${cwd}/b.ts`);
});

describe("patterns that would backtrack without end are refused", () => {
  const folder = scratch(files("a".repeat(200)));
  it.each([
    ["stars", `${"*a".repeat(100)}*[b]`],
    ["a few stars on a long name", "*a*a*a*a*a*a*[b]"],
    ["nested repeats", "+(+(+(a|aa)))[b]"],
    ["nested negations", "!(!(*a*a*a))[b]"],
    ["open brackets", `*${"[".repeat(100_000)}`],
    ["open groups", `*${"@(".repeat(100_000)}`],
  ])("%s", (_, pattern) => {
    expect(new PathNormalizer({ cwd, home: root }).glob(`${folder}/${pattern}`)).toBeUndefined();
  });
});
