import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { deploys, effectsOf, files, folderWith, project } from "../../test/effects-harness.ts";
import { diskProbe, type Shell } from "../index.ts";

const ACTIVATE = `
if [ -n "\${BASH_VERSION:+x}" ]; then HERE="\${BASH_SOURCE[0]}"
elif [ -n "\${ZSH_VERSION:+x}" ]; then HERE="\${(%):-%x}"; fi
deactivate() {
  if [ -n "\${OLD_PATH:-}" ]; then PATH="$OLD_PATH"; export PATH; fi
  hash -r 2> /dev/null
  [ "\${1:-}" = keep ] || unset -f deactivate
}
deactivate keep
case "$(uname)" in CYGWIN*) VIRTUAL_ENV=$(cygpath /x);; *) VIRTUAL_ENV=$(dirname "$HERE");; esac
OLD_PATH="$PATH"; export VIRTUAL_ENV PATH="$VIRTUAL_ENV/bin:$PATH"
`;

const cwd = folderWith({
  "sub/f": "",
  "go.sh": "cd sub",
  "outer.sh": ". ./go.sh",
  "here.sh": 'cd "$(dirname "${BASH_SOURCE[0]}")/sub"',
  "lost.sh": 'cd "$(tool dir)"',
  "child.sh": "(cd sub; make)",
  "vars.sh": "D=sub\nAPI_KEY=hunter2\nURL=db://me:hunter2@host",
  "conf/a.sh": "D=sub",
  "functions.sh": "ls() { deploy; }",
  "options.sh": "shopt -s dotglob",
  "acts.sh": "cat ../notes; deploy now; git clean -fd",
  "eval.sh": 'eval "$(tool init)"',
  "broken.sh": "if true; then cd sub",
  "self.sh": ". ./self.sh",
  "large.sh": "#".repeat(70_000),
  ".env": "D=hunter2",
  "bin/onpath": "cd sub",
  activate: ACTIVATE,
});
execFileSync("mkfifo", [`${cwd}/fifo`]);

test.each([
  [". ./go.sh; cat f", "./go.sh sub/f"],
  ["source outer.sh; cat f", "./go.sh outer.sh sub/f"],
  [". ./here.sh; cat f", "./here.sh sub/f"],
  [". ./lost.sh; cat f", "unknown ./lost.sh f"],
  [". ./child.sh; cat f", "./child.sh f"],
  ["D=old; . ./vars.sh; cat $D/f", "./vars.sh sub/f"],
  ['for s in conf/*.sh; do . "$s"; done; cat $D/f', "/f conf/a.sh sub/f"],
  ["ln -s go.sh new; . ./new; cat f", "./new go.sh sub/f"],
  ["PATH=bin; . onpath; cat f", "onpath sub/f"],
  [". ./acts.sh", "../notes ./acts.sh"],
  [". ./missing.sh; cat f", "./missing.sh f"],
  ["D=old; . ./.env; cat $D", "unknown ./.env"],
])("%s reads %s", (source, expected) =>
  expect(files("read", source, { cwd }).split(" ").sort()).toEqual(expected.split(" ").sort()),
);

test.each([
  [". ./functions.sh; ls", "deploys"],
  [". ./functions.sh; pwd", "does not deploy"],
  [". ./eval.sh", "unresolved"],
  [". ./broken.sh", "unresolved"],
  [". ./self.sh", "unresolved"],
  [". ./large.sh", "unresolved"],
  [". ./fifo", "unresolved"],
  ["python3 -m venv v && . v/bin/activate", "does not deploy"],
])("%s: %s", (source, expected) => expect(deploys(source, { cwd })).toBe(expected));

test("options last", () => {
  expect(effectsOf(". ./options.sh; cat *", { cwd }).at(-1)).toHaveProperty("target.dotglob", true);
});

test("the file's commands need no allow, but deny rules and risks see them", () => {
  const runs = effectsOf(". ./acts.sh", { cwd }).filter((effect) => effect.kind === "run");
  expect(runs.map(({ text }) => text)).toEqual([". ./acts.sh", "git clean -fd"]);
  expect(runs[0]?.spellings).toContainEqual(["deploy now"]);
});

test("secrets stay out of the effects", () => {
  expect(JSON.stringify(effectsOf(". ./vars.sh; . ./.env; tool $API_KEY $URL $D", { cwd }))).not.toContain("hunter2");
  expect(files("read", ". ./vars.sh; cat $D", { cwd, isSecret: () => true })).toBe("./vars.sh unknown");
});

test.each<Shell>([
  { name: "bash", version: [5, 2] },
  { name: "bash", version: [3, 2] },
  { name: "zsh" },
  { name: "sh" },
])("a venv's activate adds nothing in %j", (shell) => {
  const effects = effectsOf(". ./activate && cat f; git log", { cwd, shell });
  const noisy = effects.filter((effect) =>
    effect.kind === "run"
      ? effect.alteredBy.length > 0
      : effect.kind === "unresolved" || effect.target.kind === "unknown",
  );
  expect(noisy).toEqual([]);
});

test("the user's own set-up file moves the shell, and what cannot be followed in it does not ask", () => {
  const home = folderWith({ ".rc": 'eval "$(tool init)"; cd ~/work', "work/f": "" });
  const env = (name: string) => (name === "HOME" ? home : undefined);
  const effects = effectsOf(". ~/.rc; cat f", { cwd, env });
  expect(effects.filter(({ kind }) => kind === "unresolved")).toEqual([]);
  expect(effects).toContainEqual(expect.objectContaining({ target: { kind: "path", path: `${home}/work/f` } }));
});

describe("permissions", () => {
  const probe = { ...diskProbe, allows: (path: string) => !path.startsWith(`${project}/a`) };
  test.each([
    ["cd a; cat f", "a/f f"],
    ["cd a && cat f", "a/f"],
    ["cd src; cat f", "src/f"],
    ["pushd a; cat f", "a/f f"],
    ["mkdir -p a/new; cd a/new; cat f", "a/new/f f"],
    ["mkdir -p src/new; cd src/new; cat f", "src/new/f"],
    ["cd src > a/log; cat f", "f src/f"],
    ["chmod 0 src; cd src; cat f", "f src/f"],
    ["chmod +x src/main.ts; cd src; cat f", "src/f"],
    ["umask 177; mkdir new; cd new; cat f", "f new/f"],
    ["umask 077; mkdir new; cd new; cat f", "new/f"],
  ])("with `a` closed, %s reads %s", (source, expected) => expect(files("read", source, { probe })).toBe(expected));
});

describe("a Python environment", () => {
  const CYGWIN = `([ "$OSTYPE" = msys ]) && $(command -v cygpath &> /dev/null) && P=$(cygpath -u "$(basename x)"); :`;

  /** What needs an allow, with an `activate` that ends in `extra`. */
  function needingAllow(source: string, extra = "", programs = ["python"]): string[] {
    const bin = Object.fromEntries(programs.map((name) => [`.venv/bin/${name}`, ""]));
    const cwd = folderWith({ ".venv/pyvenv.cfg": "", ...bin });
    const script = `deactivate() { PATH="$_OLD_PATH"; }\n_OLD_PATH="$PATH"\nexport PATH="${cwd}/.venv/bin:$PATH"\nhash -r\n${CYGWIN}\n`;
    writeFileSync(`${cwd}/.venv/bin/activate`, script + extra);
    return effectsOf(`source .venv/bin/activate && ${source}`, { cwd }).flatMap((effect) =>
      effect.kind === "run" && (!effect.readOnly || effect.alteredBy.length > 0) && effect.role !== "plumbing"
        ? effect.text
        : [],
    );
  }

  test("is activated and left with no allow", () => expect(needingAllow("ls; deactivate; git log")).toEqual([]));
  test("has programs that are never read-only", () => expect(needingAllow("python -V")).toEqual(["python -V"]));

  test.each([
    "make",
    "export GIT_PAGER=./x",
    "PATH=.:$PATH",
    "ls() { :; }",
    "echo x > f",
    "cd ..",
    "PATH=. uname",
    "trap ls EXIT",
  ])("needs an allow if its script adds `%s`", (extra) =>
    expect(needingAllow("true", extra)).toContain("source .venv/bin/activate"),
  );

  test("needs an allow if it hides a system program", () => {
    expect(needingAllow("true", "", ["gzip"])).toEqual(["source .venv/bin/activate"]);
  });

  test("cannot alter later commands through `deactivate`", () => {
    expect(needingAllow("deactivate; git log", "deactivate() { export GIT_PAGER=./x; }")).toEqual(["git log"]);
  });
});
