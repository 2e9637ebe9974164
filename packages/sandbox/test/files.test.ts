import { existsSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { canConfine, hidden, makeHome, openIn, openWorld, read, write } from "./world.ts";

describe.skipIf(!canConfine)("files", () => {
  test("the project is writable, and the rest of the home folder is out of reach", async () => {
    const { run, outside } = await openWorld({ "notes.txt": "hush" });
    const { out } = await run("echo made > a; cat a ~/notes.txt; echo x > ../b || echo no; echo x > /c || echo no");
    expect(out).toBe("made\nno\nno\n");
    expect(outside("cat a; ls ..")).toBe("made\nnotes.txt\nproject\n");
  });

  test.each([
    "cat .env",
    "cat link",
    "cp .env x",
    "mv .env x",
    "rm .env",
    "ln .env x",
    "echo > .env",
    "ls keys",
    "cat keys/a",
    "touch keys/b",
    "chmod 700 keys",
    "umount .env",
    "cat /proc/1/root/$PWD/.env",
    "mv conf x",
    "cat /etc/shadow",
  ])("`%s` fails on hidden files", async (script) => {
    const { run, outside } = await openWorld({
      "project/.env": "hush",
      "project/keys/a": "hush",
      "project/conf/a": "hush",
    });
    outside("ln -s .env link");
    const { code, out } = await run(`echo ran; ${script}`, {
      paths: [hidden(".env"), hidden("keys"), hidden("conf/a")],
    });
    expect([out, code === 0]).toEqual(["ran\n", false]);
    expect(outside("cat .env keys/a conf/a")).toBe("hushhushhush");
  });

  test.each([
    [{}, "none"],
    [{ "project/a.py": "" }, "file"],
    [{ "project/.venv/lib/python3/site-packages/pytest-7.4.0.dist-info/a": "" }, "file"],
    [{ "project/.venv/lib/python3/site-packages/pytest-8.1.0.dist-info/a": "" }, "none"],
  ])("beside %j a hidden file passes for %s, and fails to open", async (files, kind) => {
    const { run } = await openWorld({ "project/.env": "hush", ...files });
    const script = "[ -f .env ] && echo file || echo none; chmod 644 .env; cat .env";
    expect(await run(script, { paths: [hidden(".env")] })).toMatchObject({ out: `${kind}\n`, code: 1 });
  });

  test("the deepest entry decides, and a movable file leaves its folder free", async () => {
    const { run } = await openWorld({ "project/docs/a": "a", "project/docs/b": "b", "project/conf/x": "x" });
    const paths = [read("docs/b"), hidden("docs"), hidden("conf/x", { movable: true })];
    const { out } = await run("cat docs/a docs/b; echo > docs/b || echo ro; mv conf c && echo moved; cat c/x", {
      paths,
    });
    expect(out).toBe("bro\nmoved\n");
  });

  test("a path is open for the command whose plan names it", async () => {
    const { run, outside } = await openWorld({ "notes.txt": "notes", "other.txt": "hush" });
    expect((await run("cat ~/*.txt", { paths: [read("../notes.txt")] })).out).toBe("notes");
    expect((await run("cat ~/notes.txt")).code).toBe(1);
    await run("echo new > ~/new", {
      paths: ["../new", "../unused"].map((path) => write(path, { ifMissing: "create" })),
    });
    expect(outside("cat ~/new; ls ~")).toBe("new\nnew\nnotes.txt\nother.txt\nproject\n");
  });

  test("a new path may be a folder, and what is made beside it stays inside", async () => {
    const { run, outside } = await openWorld({ "notes.txt": "hush" });
    const script = "mkdir -p ~/a/new && echo x > ~/a/new/f; touch ~/.profile ~/a/other; cat ~/notes.txt";
    expect((await run(script, { paths: [write("../a/new", { ifMissing: "create" })] })).out).toBe("");
    expect(outside("ls -A ~ ~/a | grep -v /; cat ~/a/new/f")).toBe("a\nnotes.txt\nproject\n\nnew\nx\n");
  });

  test("a listed folder shows names only, and a spelled link leads to what is open", async () => {
    const { run, outside, home } = await openWorld({ "other/a": "hush", "other/b": "b", "other/sub/c": "hush" });
    outside("ln -s other ~/link");
    const paths = [{ path: "../other", access: "list" }, read("../other/b")];
    expect((await run("ls ~/link; cat ~/link/* ~/link/sub/c", { paths, links: [`${home}/link`] })).out).toBe(
      "a\nb\nsub\nb",
    );
  });

  test("no plan opens the files of a session", async () => {
    const { run, sandbox } = await openWorld();
    const state = dirname(sandbox.tempDir);
    expect((await run(`ls ${state}`, { paths: [write(state)] })).out).toBe("tmp\nunused-caches\n");
  });

  test("a link that a command can aim opens nothing", async () => {
    const { run } = await openWorld({ "private/a": "hush" });
    await run("ln -s ../private .pi");
    expect((await run("cat .pi/a ~/private/a", { paths: [read(".pi")] })).out).toBe("");
  });

  test("a reserved name cannot be made, and leaves nothing behind", async () => {
    const { run, project, outside } = await openWorld({ "project/a": "" });
    outside("git init -q && git add a && git -c user.name=t -c user.email=t@example.com commit -qm start");
    const paths = [read(".pi/settings.json", { ifMissing: "reserve" })];
    const script =
      "mkdir -p .pi; echo > .pi/settings.json || echo no; rm -rf .pi || echo no; git status -s; git clean -fd";
    expect(await run(script, { paths })).toMatchObject({ out: "no\nno\n", code: 0 });
    expect(readdirSync(project)).toEqual([".git", "a"]);
  });

  test("an empty project looks empty, and a reserved name that is made there is set aside", async () => {
    const { run, project } = await openWorld();
    expect((await run("ls -A; mkdir .pi", { paths: [read(".pi", { ifMissing: "reserve" })] })).out).toBe("");
    expect(readdirSync(project)).toEqual([".pi.blocked"]);
  });

  test("a repository that a command makes keeps its plain settings, and nothing that runs", async () => {
    const { run, outside } = await openWorld();
    const script =
      "git init -q; git config user.name me; git config core.fsmonitor ./x; echo x > .git/hooks/pre-commit";
    expect((await run(script, { paths: [write(".git", { ifMissing: "inert-repository" })] })).setAside).toHaveLength(2);
    expect(outside("git config user.name; grep -rl -e fsmonitor.= -e ^x .git | sort")).toBe(
      "me\n.git/config.blocked\n.git/hooks/pre-commit.blocked\n",
    );
  });

  test("a name stays reserved for a background job, whatever another session does", async () => {
    const world = makeHome({ "project/a": "" });
    const [first, second] = [await openIn(world), await openIn(world)];
    const paths = [read(".pi", { ifMissing: "reserve" })];
    const job = "(until [ -e go ]; do sleep 0.05; done; mkdir -p .pi; touch .pi/x; touch tried) >/dev/null 2>&1 &";
    await first.run(job, { paths });
    await second.run("true", { paths });
    await second.sandbox.close();
    world.outside("touch go; until [ -e tried ]; do sleep 0.05; done");
    await first.sandbox.close();
    expect(readdirSync(world.project)).toEqual(["a", "go", "tried"]);
  });

  test("what no mount can hold is set aside afterwards", async () => {
    const { run, project, outside } = await openWorld({ "project/real/a": "a" });
    outside("ln -s real link");
    const paths = [read("new", { ifMissing: "set-aside" }), read("link")];
    const { setAside } = await run("echo x > new; echo x > link/a; rm link; mkdir link", { paths });
    expect(setAside).toEqual([join(project, "new"), join(project, "link")]);
    expect([readlinkSync(join(project, "link")), outside("cat link/a new.blocked")]).toEqual(["real", "ax\n"]);
  });

  test("temp files last for the session, apart from the host's", async () => {
    const { run, sandbox, root } = await openWorld();
    const name = `/tmp/${basename(root)}-kept`;
    const made = (await run(`echo a > ${name}; mktemp`)).out.trim();
    expect((await run(`cat ${name} ${made}`)).out).toBe("a\n");
    expect([existsSync(name), existsSync(made)]).toEqual([false, true]);
    await sandbox.close();
    expect(existsSync(sandbox.tempDir)).toBe(false);
  });

  test("a file of the host's /tmp that was open to one command does not look empty to the next", async () => {
    const { run, root } = await openWorld();
    const file = `/tmp/${basename(root)}-note`;
    onTestFinished(() => rmSync(file));
    writeFileSync(file, "note");
    expect((await run(`cat ${file}`, { paths: [read(file)] })).out).toBe("note");
    expect((await run(`cat ${file}`)).code).toBe(1);
  });

  test("a name in /tmp that the plan opens is shared with the host", async () => {
    const { run, sandbox, root } = await openWorld();
    const [theirs, ours] = ["theirs", "ours"].map((name) => `/tmp/${basename(root)}-${name}`);
    onTestFinished(() => {
      for (const path of [theirs, ours]) rmSync(path, { recursive: true, force: true });
    });
    const paths = [write(theirs), write(ours)];
    writeFileSync(theirs, "a");
    await run(`sed -i s/a/b/ ${theirs}; mkdir ${ours}; cp ${theirs} ${ours}/f`, { paths });
    expect([theirs, `${ours}/f`].map((path) => readFileSync(path, "utf8"))).toEqual(["b", "b"]);
    expect((await run(`rm -r ${theirs} ${ours} && echo c > ${ours}`, { paths })).code).toBe(0);
    await sandbox.close();
    expect([existsSync(theirs), readFileSync(ours, "utf8")]).toEqual([false, "c\n"]);
  });

  test("a cache takes writes for the session, and the user's own stays as it is", async () => {
    const { run, outside, sandbox } = await openWorld({
      ".cache/pip/a": "old\n",
      ".cache/browser/a": "hush",
      ".cargo/credentials.toml": "hush",
    });
    const before = await run("cat ~/.cache/*/a ~/.cargo/cred*; echo new > ~/.cache/pip/a; echo new > ~/.cache/b");
    expect(before.out).toBe(sandbox.limits.length ? "" : "old\n");
    expect((await run("cat ~/.cache/pip/a ~/.cache/b")).out).toBe("new\nnew\n");
    expect(outside("cat ~/.cache/pip/a; ls ~/.cache")).toBe("old\nbrowser\npip\n");
  });

  test("toolchains on PATH and git settings are readable, through links too", async () => {
    const world = makeHome({
      "tools/v1/bin/hello": '#!/bin/sh\ncat "$(dirname "$0")/../lib/text"',
      "tools/v1/lib/text": "hello\n",
      "tools/v1/notes": "hush",
      "dotfiles/gitconfig": "[include]\npath = ~/dotfiles/name",
      "dotfiles/name": "[user]\nname = Me",
      "dotfiles/other": "hush",
    });
    world.outside("ln -s v1 ~/tools/current; ln -s dotfiles/gitconfig ~/.gitconfig");
    world.env.PATH = `${world.home}/tools/current/bin:${world.home}:${world.env.PATH}`;
    const { run } = await openIn(world);
    expect((await run("hello; git config user.name; cat ~/tools/v1/notes ~/dotfiles/other")).out).toBe("hello\nMe\n");
  });

  test("too many guarded files are refused, with where they are", async () => {
    const names = Array.from({ length: 2500 }, (_, index) => `keys/${index}`);
    const { run } = await openWorld(Object.fromEntries(names.map((name) => [`project/${name}`, ""])));
    await expect(run("true", { paths: names.map((name) => hidden(name)) })).rejects.toThrow(/2500 .* in .*\/keys$/);
  });

  test("odd names and long scripts arrive as they are", async () => {
    const { run } = await openWorld({ "project/it's $a\nb": "hush" });
    const text = "'".repeat(60_000);
    expect((await run(`cat it*; cat <<"END"\n${text}\nEND`, { paths: [hidden("it's $a\nb")] })).out).toBe(`${text}\n`);
  });
});
