import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { judgeIn, makeWorld } from "./world.ts";

const NO_ENV = { preset: "autonomous", permission: { path: { "*.env": "deny" } } };

/** A repository in which each version of a secret holds the word SECRET, and nothing else does. */
function repository(script) {
  const world = makeWorld();
  world.put(`${world.home}/.gitconfig`, "[user]\nname = t\nemail = t@t\n");
  const env = { PATH: process.env.PATH, HOME: world.home };
  const run = (command) => spawnSync("bash", ["-c", command], { cwd: world.cwd, env, encoding: "latin1", input: "" });
  const made = run(
    `set -e; echo SECRET | tee .env conf/app.env; git add README.md src docs; git commit -qm start\n${script}`,
  );
  if (made.status !== 0) throw new Error(made.stderr);
  const judging = (options = {}) => judgeIn({ ...world, env, ...options });
  const action = async (command, config: unknown = NO_ENV) => (await judging().judge(config, command)).action;
  return { ...world, env, run, judging, action };
}

const PRINTERS = `
  diff | diff --stat | diff --stat -p | diff --dirstat | diff src | diff -- conf | diff -- ':!*.env' | diff ':(icase)*.ENV'
  diff '?env' | diff --cached | diff HEAD | diff HEAD~ HEAD | diff HEAD~2...HEAD | diff -R HEAD~3 -- sr*/ c*/ | diff nowhere
  -C src diff | -C src diff . | diff-files -p | diff-index -p HEAD | diff-tree -p HEAD~ | diff-tree -p HEAD~3 HEAD
  show | show HEAD~ | show --stat HEAD~ | show -s HEAD~ | show -2 | show HEAD~2..HEAD | show HEAD:README.md | show HEAD~ -- src
  log | log -p | log -p -1 | log -p -n 2 | log -10 -p --oneline | log -p -1 --skip=1 | log -p --grep=start | log -p -1 -SSECRET
  log -p HEAD --not HEAD~ | log -p -- src | log -p -- conf | log -p --full-diff -- docs | log -L1,1:README.md | log -p --all
  whatchanged -p | reflog | reflog -p | reflog show -p -1 | stash list | stash list -p | stash show | stash show -p
  stash show -U1 | status | status -v | status -vv | grep '' | grep '' src | grep '' HEAD~ | grep -e '' HEAD~3 | grep -- SECRET
  grep --untracked --no-exclude-standard '' | format-patch --stdout -1 | format-patch --stdout HEAD~
  format-patch --stdout HEAD~2 | archive HEAD | archive HEAD src | archive HEAD~3 | commit --dry-run -v | cat-file -p HEAD`
  .trim()
  .split(/\s*[|\n]\s*/);
const COMMITS = `
  echo 1 >> src/main.ts; git commit -qam one
  git add -f .env conf/app.env; echo 2 >> docs/guide.md; git commit -qam two
  echo 3 >> src/main.ts`;

describe.each([
  ["never tracked", "for n in 1 2 3; do echo $n >> src/main.ts; git commit -qam $n; done; echo 4 >> src/main.ts"],
  [
    "tracked and unchanged",
    `${COMMITS}; git commit -qam three; echo 4 >> src/main.ts; git stash -q; echo 5 >> README.md`,
  ],
  ["changed and stashed", `${COMMITS}; git commit -qam three; echo SECRET >> .env; git stash -q; echo SECRET >> .env`],
  ["staged", `${COMMITS}; git commit -qam three; echo SECRET >> conf/app.env; git add -u`],
  ["deleted", `${COMMITS}; git rm -qr .env conf; rm -r conf; git commit -qam three`],
])("with a secret that is %s, git is denied just when it prints it", (_, script) => {
  const { run, action } = repository(script);
  it.each(PRINTERS)("git %s", async (words) => {
    expect(await action(`git ${words}`)).toBe(run(`git ${words}`).stdout.includes("SECRET") ? "deny" : "allow");
  });
});

describe("with a tracked secret that did not change", () => {
  const { run, action, judging, put, root, env } = repository(`${COMMITS}; git commit -qam three; echo 4 >> README.md`);
  const hash = (name) => run(`git rev-parse HEAD:${name}`).stdout.trim();

  it.each([
    [`git cat-file -p ${hash(".env")}`, "deny"],
    [`git show ${hash(".env").slice(0, 8)}`, "deny"],
    [`git cat-file -p ${hash("README.md")}`, "allow"],
    ["git blame .env", "deny"],
    ["git bundle create all.bundle HEAD", "deny"],
    ["git bundle create new.bundle HEAD~..HEAD", "allow"],
    ["git add -A && git diff --cached && git commit -am x && git show", "allow"],
    ["git pull; git stash", "allow"],
    // What is not known yet is asked about, and not denied.
    ['git show "$(cat id)"', "ask"],
    ["git reset HEAD~2 && git diff", "ask"],
    ["git log -p -1 --new-option", "ask"],
    ["git --git-dir=.git log -p", "ask"],
    ["git cat-file --batch", "ask"],
    ["git worktree add ../../tmp/w && git -C ../../tmp/w log -p", "ask"],
    ["git worktree add ../../tmp/w && git -C ../../tmp/w log", "allow"],
    ['git show "$(git merge-base HEAD main)" -- src', "allow"],
  ])("%s is %s", async (command, expected) => {
    expect(await action(command)).toBe(expected);
  });

  function withGit(script) {
    put(`${root}/bin/git`, `#!/bin/sh\necho >> ${root}/runs\n${script}\n`);
    chmodSync(`${root}/bin/git`, 0o755);
    return judging({ env: { ...env, PATH: `${root}/bin:${env.PATH}` } }).judge;
  }

  it("gives the same verdict when git is slow", { timeout: 60_000 }, async () => {
    const judge = withGit(`sleep 0.7; PATH='${env.PATH}' exec git "$@"`);
    expect((await judge(NO_ENV, "git grep x src")).action).toBe("allow");
    expect((await judge(NO_ENV, "git grep x")).action).toBe("deny");
  });

  it.each(["git diff", "git add -A", "git checkout -- src"])("asks about %s when git fails", async (command) => {
    const { action, findings } = await withGit("exit 128")(NO_ENV, command);
    expect(action).toBe("ask");
    expect(findings.map(({ summary }) => summary).join()).toContain("git did not list");
  });

  it("does not run git when no rule could matter", async () => {
    const judge = withGit("exit 128");
    run(`rm -f ${root}/runs`);
    expect((await judge({ permission: { "*": "allow" } }, "git diff; git log -p; git add -A")).action).toBe("allow");
    expect((await judge(NO_ENV, "git status; git log; git diff --stat")).action).toBe("allow");
    expect(run(`test -e ${root}/runs`).status).toBe(1);
  });
});

describe("from inside git's own folder", () => {
  const { run, action } = repository(`git init -q sub; (cd sub; echo a > key; git add key; git commit -qm key)
    git submodule -q add ./sub sub; git submodule -q absorbgitdirs; echo SECRET >> sub/key`);
  const config = { preset: "autonomous", permission: { path: { "sub/key": "deny" } } };
  it.each([
    ["git -C sub diff", "deny", true],
    ["git -C .git/modules/sub diff", "ask", true],
    ["cd .git/modules/sub/refs && git diff", "ask", true],
    ["git --git-dir=.git/modules/sub diff", "ask", true],
    ["GIT_DIR=.git/modules/sub git diff", "ask", true],
    ["git -C .git log -p", "allow", false],
  ])("%s is %s", async (command, ...expected) => {
    expect([await action(command, config), run(command).stdout.includes("SECRET")]).toEqual(expected);
  });
});

describe("what git takes", () => {
  const ignored = repository(
    "ln -s README.md link.env; echo mine.env > ~/ignored; touch mine.env; git config core.excludesFile ~/ignored",
  );
  const changed = repository("git add -f .env .pi template; git commit -qm env; echo more >> .env");
  it.each([
    ["git add -A", "allow", "deny"],
    ["git add .", "allow", "deny"],
    ["git add -u", "allow", "deny"],
    ["git add src", "allow", "allow"],
    ["git add -A -- ':!*.env'", "allow", "allow"],
    ["git add -n -A", "allow", "allow"],
    ["git add -f conf", "deny", "deny"],
    ['git add "$(cat list)"', "allow", "ask"],
    ["rm .gitignore && git add conf", "ask", "ask"],
    ["git -c core.excludesFile=/dev/null add -A", "ask", "ask"],
    ["git commit -m x", "allow", "allow"],
    ["git commit -am x", "allow", "deny"],
    ["git stash", "allow", "deny"],
    ["git stash push src", "allow", "allow"],
    ["git stash -u -- ':!*.env'", "ask", "allow"],
    ["git stash -a", "deny", "deny"],
  ])("%s is %s with an ignored secret, and %s with a changed one", async (command, ...expected) => {
    expect([await ignored.action(command), await changed.action(command)]).toEqual(expected);
  });

  it("cleans away what controls the agent only if it is untracked", async () => {
    const config = { permission: { "*": "allow" } };
    expect([await ignored.action("git clean -fd", config), await changed.action("git clean -fd", config)]).toEqual([
      "ask",
      "allow",
    ]);
  });
});

const plain = repository("rm -rf .git");
const braced = repository("echo '{app,web}.env' > .gitignore");

it.each([
  ["git diff conf src", "deny"],
  ["git diff docs src", "allow"],
  ["git init && git add -A", "allow"],
  ["git init && git add -f .", "deny"],
])("outside a repository, %s is %s", async (command, expected) => {
  expect(await plain.action(command)).toBe(expected);
});

it("reads braces in an ignore file as git does", async () => {
  const command = "git ls-files -o --exclude-standard conf | xargs cat";
  expect(await braced.action(command)).toBe("deny");
  braced.put(`${braced.cwd}/.gitignore`, "app.env\n");
  expect(await braced.action(command)).toBe("allow");
});

describe("a repository among the project's files", () => {
  const { action, judging, cwd } = repository(
    "git init -q --bare vendor/bare; git init -q vendor/nested; git worktree add -q trees/fix",
  );
  it.each([
    ["git -C vendor/bare status", "deny"],
    ["cd vendor/bare/refs && git log", "deny"],
    ["git -C vendor/nested status", "deny"],
    ["git -C vendor status", "allow"],
    ["git -C trees/fix status", "allow"],
    ["git -C .git log", "allow"],
  ])("under read-only, %s is %s", async (command, expected) => {
    expect(await action(command, { preset: "read-only" })).toBe(expected);
  });

  it("is the user's own when it is the project", async () => {
    const { judge } = judging({ cwd: `${cwd}/vendor/nested` });
    expect((await judge({ preset: "read-only" }, "git status")).action).toBe("allow");
  });
});

describe("git's config", () => {
  const { run, action } = repository(`
    git add -f .env; git commit -qm env; echo SECRET >> .env; git stash -q; echo SECRET >> .env
    git config stash.showPatch true; git config --global alias.D diff; git config alias.again d
    git config alias.last 'log -1 "--format=%h %s"'; git config alias.paged '-p diff'; git config alias.up push
    git config alias.all '!git status -s && git diff'; git config alias.count-objects diff
    git config alias.round round`);

  it.each([
    "stash show",
    "stash show --stat",
    "d",
    "d src",
    "again",
    "last",
    "last -p",
    "paged",
    "all",
    "all src",
    "count-objects",
    "round",
  ])("git %s is stopped just when it prints a secret", async (words) => {
    const prints = run(`git ${words}`).stdout.includes("SECRET");
    expect((await action(`git ${words}`)) !== "allow").toBe(prints);
  });

  it("makes an alias meet the rules of what it stands for", async () => {
    const bash = (rules) => ({ preset: "standard", permission: { bash: rules } });
    expect(await action("git last", bash({}))).toBe("allow");
    expect(await action("git up -f", bash({ "git push --force *": "deny" }))).toBe("deny");
    expect(await action("git up", bash({ "git up *": "allow" }))).toBe("allow");
    expect(await action("git up", bash({ "git push *": "allow" }))).toBe("allow");
    expect(await action("git up", { preset: "autonomous" })).toBe("ask");
  });
});
