import { existsSync, statSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { bash, files, scratch } from "../../test/scratch.ts";
import { realDisk } from "../disk.ts";
import { PathNormalizer } from "../index.ts";

const home = scratch({
  ...files("p/same", "p/edited", "p/staged", "p/touched", "p/old/gone", "p/src/a b", "p/src/kept.log", "p/hidden"),
  "p/.gitignore": "*.log\n",
  ".gitconfig": "[user]\nname = t\nemail = t@t\n[core]\nexcludesFile = ~/ignored\n",
  ignored: "*.mine\n",
  "plain/.gitignore": "*.log\n",
  ...files("plain/a", "plain/a.log"),
});
const cwd = `${home}/p`;
const sh = (script, folder = cwd) => bash(`export HOME=${home}; ${script}`, folder);
sh(`git init -q . && git add -f . && git commit -qm one && git rm -qr old && git commit -qm two
  echo s >> same && git stash -q && git update-index --assume-unchanged hidden && echo more | tee -a edited staged hidden src/kept.log
  git add staged && touch -d 2001-01-01 touched && touch new new.log new.mine`);
const env = { PATH: process.env.PATH, HOME: home };
const normalizer = (options = {}) => new PathNormalizer({ cwd, home, env, ...options });

function named(question, folder = cwd, paths = normalizer()) {
  const found: string[] = [];
  const git = { folder, ...question, files: question.files.split(" ") };
  const isWhole = paths.walk(paths.resolve(folder), { git }, ({ spelled }) => {
    found.push(spelled.slice(folder.length + 1));
  });
  return isWhole ? `${paths.gitAnswers(git)}: ${found.sort().join(", ")}` : undefined;
}

it.each([
  [{ files: "diff" }, "exactly: edited, src/kept.log"],
  [{ files: "diff", args: ["--cached"] }, "exactly: staged"],
  [{ files: "diff", args: ["HEAD~", "HEAD"] }, "exactly: old/gone"],
  [{ files: "diff", pathspecs: [":!*.log"] }, "exactly: edited"],
  [{ files: "diff", args: ["nowhere"] }, "exactly: "],
  [{ files: "changed untracked" }, "exactly: edited, new, src/kept.log"],
  [{ files: "untracked", args: ["--ignored"] }, "exactly: new, new.log, new.mine"],
  [{ files: "untracked", after: ["ignoring"] }, "at-most: new, new.log, new.mine"],
  [{ files: "log", args: ["-1"] }, "exactly: old/gone"],
  [{ files: "log", args: ["--grep=one"], pathspecs: ["src"] }, "exactly: src/a b, src/kept.log"],
  [{ files: "log", args: ["-1"], after: ["staging"] }, "at-most: edited, old/gone, src/kept.log, staged"],
  [{ files: "log", args: ["-1"], pathspecs: ["s*e"], after: ["moving"] }, "at-most: same"],
  [{ files: "stash" }, "exactly: same"],
  [{ files: "tree", args: ["HEAD~"], pathspecs: ["*gone"] }, "exactly: old/gone"],
  [{ files: "tracked", pathspecs: ["*gone", "same"] }, "exactly: same"],
  [{ files: "blob", args: sh("git rev-parse :staged") }, "exactly: staged"],
  [{ files: "blob", args: ["HEAD"] }, "exactly: "],
])("answers %j", (question, expected) => {
  expect(named(question)).toBe(expected);
});

it("passes on no option that could act", () => {
  expect(named({ files: "log", args: [`--output=${home}/written`], pathspecs: ["same"] })).toBe("at-most: same");
  expect(existsSync(`${home}/written`)).toBe(false);
});

it("knows what a repository that is yet to be made would take", () => {
  expect(named({ files: "untracked" }, `${home}/plain`)).toBe("exactly: .gitignore, a");
  expect(named({ files: "log" }, `${home}/plain`)).toBe("exactly: ");
});

it("has no answer when git has none, and waits for it once", () => {
  let runs = 0;
  const paths = normalizer({ disk: { ...realDisk, git: () => void runs++ } });
  expect(named({ files: "diff" }, cwd, paths)).toBeUndefined();
  expect(paths.walk(paths.cwd, { trackedOnly: true }, () => {})).toBe(false);
  expect([paths.isTracked(`${cwd}/same`), paths.canGitRestore(`${cwd}/same`), runs]).toEqual([undefined, undefined, 1]);
});

it.each([
  ["same", true, true],
  ["touched", true, true],
  ["src/a b", true, true],
  ["staged", true, true],
  ["edited", true, false],
  ["hidden", true, false],
  ["src", true, false],
  ["new", false, false],
  ["new.log", false, false],
  ["s*", false, false],
  ["../plain/a", undefined, false],
])("%s: tracked %s, can be restored %s", (name, tracked, restorable) => {
  const [paths, path] = [normalizer(), `${cwd}/${name}`];
  expect([paths.isTracked(path), paths.canGitRestore(path)]).toEqual([tracked, restorable]);
});

describe("a repository's config", () => {
  const folder = scratch({ ...files("a.txt", "b.txt"), ".gitattributes": "*.txt filter=Our.x diff=x\n" });
  const marks = scratch({});
  const mark = (name) => `'touch ${marks}/${name}; cat'`;
  sh(
    `git init -q . && git add . && git commit -qm one && echo s >> b.txt && git stash -q
    touch -d 2001-01-01 a.txt && echo more >> b.txt
    git config core.fsmonitor 'touch ${marks}/monitor; false' && git config filter.Our.x.clean ${mark("filter")}
    git config filter.Our.x.required true && git config filter.Our.x.smudge cat && git config diff.x.textconv ${mark("textconv")}
    git config diff.external 'touch ${marks}/external; true' && git config core.pager ${mark("pager")}
    printf '#!/bin/sh\\ntouch ${marks}/hook' > .git/hooks/post-index-change && chmod +x .git/hooks/post-index-change`,
    folder,
  );

  it("runs nothing when git is asked, though it does for the real command", () => {
    const index = statSync(`${folder}/.git/index`).mtimeMs;
    expect(named({ files: "diff" }, folder)).toBe("exactly: b.txt");
    for (const files of ["tracked", "changed", "untracked", "log", "stash", "tree", "any"])
      expect(
        named({ files, args: files === "log" ? ["-Stext"] : files === "tree" ? ["HEAD"] : [] }, folder),
      ).toBeDefined();
    expect(normalizer().canGitRestore(`${folder}/a.txt`)).toBe(true);
    expect(bash("ls", marks)).toEqual([]);
    expect(statSync(`${folder}/.git/index`).mtimeMs).toBe(index);

    sh("git diff; git log -p", folder);
    expect(bash("ls", marks)).toEqual(["external", "filter", "hook", "monitor", "textconv"]);
  });

  it("fetches nothing that a partial clone lacks", () => {
    const clone = scratch({});
    sh(
      `git -C ${cwd} config uploadpack.allowFilter true; git clone -qn --filter=tree:0 file://${cwd} .
      git config remote.origin.uploadpack 'touch ${clone}/fetched; git-upload-pack'`,
      clone,
    );
    expect(named({ files: "log" }, clone)).toBeUndefined();
    expect(existsSync(`${clone}/fetched`)).toBe(false);
  });
});
