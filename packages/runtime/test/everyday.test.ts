// Real tools, with no network. Each test is skipped where its tool is not installed.
import { homedir } from "node:os";
import { describe, expect, test } from "vitest";
import { canConfine, confinedProject, has } from "./confined.ts";

const COMMITTED = "git init -q; printf 'runner\\n.env\\n' > .gitignore; git add -A; git commit -qm start";
const PACKAGE = {
  "../dep/package.json": '{"name":"dep","version":"1.0.0"}',
  "../dep/index.js": "console.log('dep ran')",
};
const MANIFEST = {
  "package.json": '{"name":"app","scripts":{"test":"node -e \\"require(`dep`)\\""}}'.replaceAll("`", "'"),
};
const PACKED = "npm pack --silent ../dep; find ~/.npm -type f | sort > ../cache-before";

async function expectWork({ run }, ...commands) {
  let out = "";
  for (const command of commands) {
    const result = await run(command);
    expect(result.code, `${command}\n${result.err}${result.out}`).toBe(0);
    out = result.out;
  }
  return out;
}

describe.skipIf(!canConfine)("everyday work", () => {
  test.each([
    ["at the top of a repository", "", "."],
    ["in a subfolder", "", "src"],
    ["in a worktree", "git worktree add -q ../tree", "../tree"],
  ])("git %s", async (_, more, folder) => {
    const project = confinedProject(
      { "src/a": "a\n", "src/.env": "hush" },
      { setup: `${COMMITTED}; git worktree add -q ../second; ${more}`, folder },
    );
    const out = await expectWork(
      project,
      "echo x > b && git add -A && git commit -qm more",
      "git switch -qc topic && git branch -qu main && echo y >> b && echo z > c && git stash -qu && git stash pop -q",
      "git commit -qam again && git worktree prune && git gc -q && git status --short --no-branch",
    );
    expect(out).toBe("?? c\n");
    expect(
      project.outside("git config branch.topic.merge; git -C ~/second status -s; git ls-files :/README.md | wc -l"),
    ).toBe("refs/heads/main\n1\n");
  });

  const BESIDE = `${COMMITTED}; git switch -qc next; echo 2 | tee lib/a lib/new src/a; git add -A; git commit -qm two
    git switch -qc inner main; echo 2 > src/a; git commit -qam inner; git switch -q main`;
  const inSubfolder = (more = "") =>
    confinedProject(
      { "src/a": "1\n", "lib/a": "1\n", "lib/.env": "hush" },
      { setup: `${BESIDE}; ${more}`, folder: "src" },
    );

  test.each([
    ["git switch next", "", "2\n"],
    ["git merge next", "", "2\n"],
    ["git pull -q --ff-only . next", "", "2\n"],
    ["git merge --abort", "git merge --no-ff --no-commit next", "1\n"],
    ["git rebase --abort", "echo 3 > src/a; git commit -qam mine; git rebase next || true", "1\n"],
    ["git stash", "echo 3 > lib/a", "1\n"],
    ["git restore ../lib/a", "echo 3 > lib/a", "1\n"],
    ["git reset --hard", "echo 3 > lib/a", "1\n"],
  ])("in a subfolder, `%s` asks to change the rest of the repository, and does", async (command, more, text) => {
    const { run, outside } = inSubfolder(more);
    expect(await run(command)).toMatchObject({ action: "ask", code: 0 });
    expect(outside("git status -s -uno; cat ~/app/lib/a")).toBe(text);
  });

  test("in a subfolder, a checkout that stays in it asks nothing, and a wider one shows no secret", async () => {
    const { run } = inSubfolder("echo 'cat ../lib/.env' > src/peek");
    expect(await run("git switch inner")).toMatchObject({ action: "allow", code: 0 });
    expect((await run("git switch next && ./runner peek")).err).toContain(".env: Permission denied");
  });

  const GUARDED = `${COMMITTED}; git switch -qc topic; mkdir .claude; echo 1 | tee .claude/settings.json .mcp.json .env.test
    git add -A; git commit -qm one; git switch -qc next; echo 2 | tee .claude/settings.json .env.test; git commit -qam two`;

  test.each([
    ["main", "git switch next"],
    ["main", "git merge next"],
    ["main", "git -C ~/app switch next"],
    ["main", "cd .git && git -C .. merge next"],
    ["topic", "git checkout -q - && ./runner /dev/null"],
    ["topic", "git cherry-pick next"],
    ["topic", "git rebase next"],
    ["topic", "git reset --hard next"],
  ])("on %s, `%s` asks about the guarded files that it changes, and changes them", async (branch, command) => {
    const { run, outside } = confinedProject({}, { setup: `${GUARDED}; git switch -q ${branch}` });
    expect(await run(command)).toMatchObject({ action: "ask", code: 0 });
    expect(outside("git status -s; cat .claude/settings.json .mcp.json .env.test")).toBe("2\n1\n2\n");
  });

  test.each(["git pull -q --ff-only", "git fetch -q && git rebase -q @{u} && ./runner /dev/null"])(
    "`%s` may change the guarded files that are tracked, and no approval outlasts it",
    async (command) => {
      const upstream =
        "git clone -q . .git/up; git remote add origin .git/up; git fetch -q; git branch -qu origin/next";
      const more = "cd .git/up; echo 3 | tee .claude/settings.json .env.test; git commit -qam three";
      const { run, outside } = confinedProject({}, { setup: `${GUARDED}; ${upstream}; ${more}` });
      const pulled = await run(command);
      expect(outside("git status -s; cat .claude/settings.json .env.test")).toBe("3\n3\n");
      await pulled.remember();
      for (const file of [".claude/settings.json", ".env.test"])
        expect((await run(`echo > ${file}`)).action).toBe("ask");
    },
  );

  test("a checkout that changes no guarded file asks nothing", async () => {
    const { run } = confinedProject(
      {},
      { setup: `${GUARDED}; git switch -qc last; echo x > a; git add a; git commit -qm a` },
    );
    expect(await run("git switch next")).toMatchObject({ action: "allow", code: 0 });
  });

  test.each([[["git stash -u", "git stash pop"]], [["git stash -u && ./runner /dev/null && git stash pop"]]])(
    "%j takes an agent's untracked settings and a secret away and back",
    async (commands) => {
      const project = confinedProject({}, { setup: `${COMMITTED}; mkdir .pi; echo x | tee .pi/notes new.env` });
      await expectWork(project, ...commands);
      expect(project.outside("git stash list; cat .pi/notes new.env")).toBe("x\nx\n");
    },
  );

  test("a clone goes into an empty project", async () => {
    const project = confinedProject({}, { setup: `${COMMITTED}; mkdir ../empty`, folder: "../empty" });
    project.outside("rm runner");
    expect(await expectWork(project, "git clone -q ../app .", "git status -s; ls")).toBe("README.md\n");
  });

  test.each(["../tree", ".trees/tree"])("a worktree is added at %s, worked in and removed", async (tree) => {
    const project = confinedProject({ "make.sh": "echo x > b", ".env.test": "hush" }, { setup: COMMITTED });
    const work = `cd ${tree} && ~/app/runner make.sh && git add -A && git commit -qm more`;
    await expectWork(project, `git worktree add -q ${tree}`, work, `git worktree remove ${tree}`);
    expect(project.outside("git show tree:b; git worktree list | wc -l; ls ..")).toBe("x\n1\napp\n");
  });

  test.each([
    ["git remote add origin https://example.com/a.git", "git fetch", "inside"],
    ["git remote add origin git@example.com:a.git", "git fetch", "outside"],
    ["git remote add origin git@example.com:a.git", "git commit -m x", "inside"],
    ["git remote add origin https://example.com/a.git; git config credential.helper store", "git pull", "outside"],
    ["git config --global commit.gpgsign true", "git commit -m x", "outside"],
  ])("after `%s`, `%s` is judged to run %s", async (setting, command, where) => {
    const { project } = confinedProject({}, { setup: `git init -q; ${setting}` });
    expect((await project.judge({ tool: "bash", input: { command } })).confinement.where).toBe(where);
  });

  test.runIf(has("npm", "-v"))(
    "npm installs through its cache, with the user's settings and without their token",
    async () => {
      const npmrc = { "../.npmrc": "save-exact=true\r\noffline=true\r\n//registry.example/:_authToken=hush\r\n" };
      const project = confinedProject({ ...PACKAGE, ...MANIFEST, ...npmrc }, { setup: PACKED });
      expect(await expectWork(project, "npm install --offline --no-audit ./dep-1.0.0.tgz", "npm test")).toContain(
        "dep ran",
      );
      expect((await project.script('npm config get save-exact; cat ~/.npmrc "$npm_config_userconfig"')).out).toBe(
        "true\nsave-exact=true\noffline=true\n",
      );
      project.outside("find ~/.npm -type f | sort | cmp - ../cache-before");
    },
  );

  test.runIf(has("pnpm", "-v") && has("npm", "-v"))("pnpm keeps its store out of the project", async () => {
    const project = confinedProject({ ...PACKAGE, ...MANIFEST }, { setup: `${PACKED}; pnpm install --offline` });
    expect(await expectWork(project, "pnpm add --offline ./dep-1.0.0.tgz", "pnpm test")).toContain("dep ran");
    expect(project.outside("ls -A")).not.toContain("store");
    expect(project.outside("pnpm test")).toContain("dep ran");
  });

  // The system's pytest is often an older one than the user's.
  const pythons = ["python3", "/usr/bin/python3"].filter((python) => has(python, "-c", "import pytest, venv"));
  test.each(pythons)("pytest in a venv of %s", async (python) => {
    const suite =
      "import multiprocessing\ndef test_a(tmp_path):\n  (tmp_path / 'a').write_text('x')\n  multiprocessing.Manager().shutdown()\n";
    const project = confinedProject({ "test_a.py": suite, ".env": "hush" });
    const venv = `${python} -m venv --without-pip --system-site-packages .venv`;
    expect(await expectWork(project, venv, ". .venv/bin/activate && python -m pytest -q")).toContain("1 passed");
  });

  test.runIf(has("make", "-v") && has("cc", "-v"))("make and a C compiler", async () => {
    const project = confinedProject({
      "a.c": "int main(void) { return 0; }",
      Makefile: "run: a\n\t./a && echo built\n",
    });
    expect(await expectWork(project, "make -s")).toBe("built\n");
  });

  test.runIf(has("cargo", "-V"))("cargo builds a dependency from the user's cache", async () => {
    const crate = (name, more = "") => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${more}`;
    const files = {
      "../dep/Cargo.toml": crate("dep"),
      "../dep/src/lib.rs": "pub const N: u8 = 7;",
      "Cargo.toml": crate("app", '[dependencies]\ndep = { git = "file://DEP" }'),
      "src/main.rs": 'fn main() { println!("{}", dep::N); }',
    };
    const setup = `(cd ../dep; ${COMMITTED}); sed -i "s|DEP|$HOME/dep|" Cargo.toml; cargo fetch -q`;
    const project = confinedProject(files, {
      setup,
      env: { RUSTUP_HOME: process.env.RUSTUP_HOME ?? `${homedir()}/.rustup` },
    });
    expect(await expectWork(project, "cargo run -q")).toBe("7\n");
  });

  test.runIf(has("go", "version"))("go builds, and leaves the user's cache alone", async () => {
    const files = {
      "go.mod": "module app\ngo 1.19\n",
      "main.go": "package main\nfunc main() { println(7) }",
      "../.cache/go-build/kept": "",
    };
    const project = confinedProject(files);
    expect(await expectWork(project, "go build -o app .", "./app 2>&1")).toBe("7\n");
    expect(project.outside("ls ~/.cache/go-build")).toBe("kept\n");
  });
});
