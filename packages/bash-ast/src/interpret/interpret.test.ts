import { describe, expect, test } from "vitest";
import { cases } from "../../test/cases.ts";
import { deploys, effectsOf, files, project } from "../../test/effects-harness.ts";

const runs = (source: string) => effectsOf(source).filter((effect) => effect.kind === "run");

test.each(cases("runs"))("%s: %s", (source, expected) => expect(deploys(source)).toBe(expected));
test.each(cases("reads"))("%s reads %s", (source, expected) => expect(files("read", source)).toBe(expected));
test.each(cases("writes"))("%s writes %s", (source, expected) => expect(files("write", source)).toBe(expected));

test.each(cases("altered"))("%s is altered by [%s]", (source, expected) => {
  expect(
    runs(source)
      .findLast(({ text }) => text === "git log")
      ?.alteredBy.join(" ") || "nothing",
  ).toBe(expected);
});

test.each(cases("pipes"))("%s pipes %s into deploy", (source, expected) => {
  const writers = runs(source).find(({ text }) => text === "deploy")?.pipedFrom;
  expect(writers?.map(({ text }) => text).join(", ") ?? "nothing").toBe(expected);
});

test.each(cases("downloads"))("%s is %s", (source, expected) => {
  const effects = effectsOf(`U=https://example.invalid; ${source}`);
  expect(effects.some(({ kind }) => kind === "unresolved") ? "unresolved" : "followed").toBe(expected);
});

test.each(cases("roles"))("%s is %s", (source, expected) => {
  const [first] = runs(source);
  expect(`${first?.role}${first?.readOnly ? " read-only" : ""}`).toBe(expected);
});

test.each([
  ["cd a", "a"],
  ["echo ../*", "../*"],
  ["cat src/*", "nothing"],
  ["[ -f ../x ]", "nothing"],
  ["make https://example.invalid/a?b /no-such-folder/a?b --only=*.ts", "nothing"],
])("%s lists [%s]", (source, expected) => expect(files("list", source)).toBe(expected));

test.each([
  ["shopt -s dotglob; cat *", { dotglob: true }],
  ["GLOBIGNORE=x; cat *", { dotglob: true }],
  ["bash -O dotglob -c 'cat *'", { dotglob: true }],
  ["env BASHOPTS=dotglob bash -c 'cat *'", { dotglob: true }],
  ["zsh -c 'cat *'", { globstar: true }],
  ["shopt -s dotglob; bash -c 'cat *'", {}],
  ["shopt -s globstar nocaseglob; cat *", { globstar: true, nocase: true }],
  ["shopt -s dotglob; shopt -u dotglob; cat *", {}],
])("%s globs with %o", (source, options) => {
  const read = effectsOf(source).find((effect) => effect.kind === "read");
  expect(read).toHaveProperty("target", { kind: "glob", pattern: `${project}/*`, ...options });
});

test.each([
  ["bash -c 'ls; deploy now'", "deploy now"],
  [`bash -c "eval 'deploy now'"`, "deploy now"],
  ["bash <<'END'\nls\ndeploy now\nEND", "deploy now"],
  ["timeout 5 deploy now", "deploy now"],
  ['c=deploy; bash -c "$c now"', '"$c now"'],
])("the span of deploy in %s is %s", (source, expected) => {
  const span = runs(source).find(({ words }) => words[0]?.join() === "deploy")?.span;
  expect(source.slice(span?.start, span?.end)).toBe(expected);
});

test("a command keeps its text, its words and looser spellings", () => {
  const run = runs(`A=1 /usr/bin/git >log -C . 'push' "$(cat f)"`).at(-1);
  expect(run?.text).toBe(`/usr/bin/git -C . 'push' "$(cat f)"`);
  expect(run?.words).toEqual([["/usr/bin/git"], ["-C"], ["."], ["push"], ["", ""]]);
  expect(run?.spellings).toContainEqual(["git push ", ""]);
});

test.each([
  ["find . | xargs rm -rf", "rm -rf"],
  ["echo a 'b;c' | xargs rm", "rm a 'b;c'"],
  ["find . -exec rm {} +", "rm {}"],
  ['timeout 5 rm "$(cat f)"', 'rm "$(cat f)"'],
  ['bash -c "timeout 5 rm \\$(cat f).x"', "rm ….x"],
])("the inner command of %s reads %s", (source, expected) => expect(runs(source).at(-1)?.text).toBe(expected));

test("`..` from a moved working directory leads from its new place", () => {
  expect(files("write", "cd a/b; mv ../b ../../b; echo > ../x").split(" ")).toContain("a/b/../../b/../x");
});

test("a glob that acts is also spelled out", () => {
  expect(runs("touch push; git pus[h]").at(-1)?.spellings).toContainEqual(["git push"]);
});

describe("the context", () => {
  test("only variables that the text uses are looked up", () => {
    const asked: string[] = [];
    effectsOf("x=1; echo $x $PWD $TOKEN; cat f | wc -l", { env: (name) => void asked.push(name) });
    expect(asked).toEqual(["TOKEN"]);
  });

  test("without an environment, inherited variables are unknown", () => {
    expect(files("read", 'cat ~/f "${DIR:-a}/f"', { env: undefined })).toBe("a/f unknown");
  });

  test("without a probe, cd succeeds but what handles its failure is still seen", () => {
    expect(files("read", "cd missing || cat g; cat f", { probe: undefined })).toBe("g missing/f");
  });

  test("drive letters are absolute in Git Bash", () => {
    const context = { cwd: "C:/app", flavor: "win32", probe: undefined } as const;
    expect(files("write", String.raw`cd 'D:\x'; cd ../y; echo > f > C:/g`, context)).toBe("C:/g D:/y/f");
  });
});
