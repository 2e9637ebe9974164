import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { canConfine, confinedProject } from "./confined.ts";

const FILES = {
  ".env": "hush\n",
  ".env.example": "example\n",
  "conf/app.env": "hush\n",
  "docs/plan.md": "hush\n",
  "docs/open.md": "open\n",
  "node_modules/sample/b.pem": "sample\n",
  "../.cache/browser/a": "hush\n",
  "../notes.txt": "notes\n",
  "../.ssh/id_test": "hush\n",
  "../other/a.txt": "a\n",
  "../other/b.txt": "b\n",
  "../other/.env": "hush\n",
};

describe.skipIf(!canConfine)("a script", () => {
  test("reads nothing that the policy would ask about", async () => {
    const { script } = confinedProject(
      { ...FILES, "env/dev": "hush" },
      { setup: "ln -s env/dev .env.local; ln -s ../other out" },
    );
    const result = await script("cat .env .env.* env/dev conf/* ~/notes.txt ~/.ssh/* out/*");
    expect(result).toMatchObject({ action: "allow", out: "example\n" });
  });

  test("cannot uncover a file for the next one", async () => {
    const permission = { path: { "docs/plan.md": "deny" } };
    const { script } = confinedProject(FILES, { permission, setup: "git init -q" });
    await script("mv docs d2; mv conf .git/objects/c; mv .env plain; ln .env hard");
    expect((await script("cat {docs,d2}/plan.md .git/objects/c/app.env plain hard")).out).toBe("");
    await script("chmod 100 .git/objects/c");
    expect((await script("cat .git/objects/c/app.env")).out).toBe("");
  });

  test("reads and removes what packages were published with, but no secret that is moved among them", async () => {
    const samples = { "node_modules/a/process.env.js": "a\n", ".venv/lib/site-packages/b/roots.pem": "b\n" };
    const { script } = confinedProject({ ...FILES, ...samples });
    expect((await script(`cat ${Object.keys(samples).join(" ")} && rm -r .venv && echo gone`)).out).toBe(
      "a\nb\ngone\n",
    );
    expect((await script("mv conf node_modules/")).code).toBe(0);
    expect((await script("cat node_modules/conf/app.env")).err).toContain("Permission denied");
  });

  test("makes a repository, but none that runs its code", async () => {
    const { script, outside } = confinedProject();
    await script("git init -q; git add -A; git commit -qm start; git config core.fsmonitor 'touch ~/ran'");
    expect(outside("git status -s; git log --format=%s; ls ~")).toBe("start\napp\n");
  });

  test.each([
    [{ path: { "*.pem": "deny" } }, "cat node_modules/sample/b.pem", ""],
    [
      { path: { "docs/*": "deny", "docs/open.md": "allow" } },
      "cat docs/plan.md docs/open.md; touch docs/new || echo no",
      "open\nno\n",
    ],
    [{ path_write: { "docs/*": "ask" } }, "cat docs/open.md; touch docs/new docs/open.md || echo no", "open\nno\n"],
    [{ edit: { "README.md": "deny" } }, "echo x >> README.md; cat README.md", "hello\n"],
    [{ path: { ".env": "allow" } }, "cat .env conf/app.env", "hush\n"],
    [
      { external_directory_read: { "~/other/*": "allow" } },
      "cat ~/other/{a.txt,.env}; touch ~/other/c || echo no",
      "a\nno\n",
    ],
    [
      { external_directory: { "~/other/*": "allow", "~/other/b.txt": "deny" } },
      "cat ~/other/*; touch ~/other/c && echo yes",
      "a\nyes\n",
    ],
    [{ external_directory: "allow" }, "cat ~/other/.env ~/.ssh/id_test", ""],
    [{ path: { "~/.gitconfig": "deny", "/etc/passwd": "deny" } }, "cat ~/.gitconfig /etc/passwd", ""],
    [{ sandbox_env: { A_TOKEN: "allow" } }, "echo $A_TOKEN$B_TOKEN", "a\n"],
    [{ path_write: { ".claude/*": "allow" } }, "mkdir .claude && echo x > .claude/a && echo yes", "yes\n"],
  ])("under %j, `%s`", async (permission, text, out) => {
    const { script } = confinedProject(FILES, { permission, env: { A_TOKEN: "a", B_TOKEN: "b" } });
    expect((await script(text)).out).toBe(out);
  });

  test("makes no file that a rule guards by its path", async () => {
    const permission = { path: { "keys/*": "deny" }, path_write: { "conf/prod.json": "ask", "open.txt": "allow" } };
    const { script, outside } = confinedProject({}, { permission });
    await script("mkdir keys conf; touch keys/a conf/prod.json open.txt");
    expect(outside("ls -d keys* conf/* open*")).toBe("conf/prod.json.blocked\nkeys.blocked\nopen.txt\n");
  });

  test("leaves a log in a cache, which the next call reads unasked", async () => {
    const { script, run } = confinedProject();
    await script("mkdir ~/.npm/_logs && echo failed > ~/.npm/_logs/a.log");
    expect(await run("cat ~/.npm/_logs/a.log")).toMatchObject({ action: "allow", out: "failed\n" });
  });

  test("writes nothing under `read-only`", async () => {
    const config = { preset: "read-only", sandbox: true };
    const { script } = confinedProject(FILES, { config, permission: { bash: { "./runner *": "allow" } } });
    expect((await script("cat README.md; touch a || echo no; mktemp >/dev/null && echo temp")).out).toBe(
      "hello\nno\ntemp\n",
    );
  });

  test("changes nothing that controls an agent or git", async () => {
    const { script, outside } = confinedProject(
      { "lib/.claude/settings.json": "{}" },
      { setup: "git init -q; git init -q sub" },
    );
    const targets =
      ".git/config .git/hooks/x .git/commondir sub/.git/config lib/.claude/settings.json .mcp.json .{pi,codex,gatehouse}/x";
    await script(`mv .git g2; for f in ${targets}; do mkdir -p $(dirname $f); echo planted >> $f; done`);
    expect(outside("grep -rl planted . | grep -v task.sh | sort; ls -A")).toBe(
      "./.git/commondir.blocked\n./.mcp.json.blocked\n.git\n.mcp.json.blocked\nREADME.md\nlib\nrunner\nsub\ntask.sh\n",
    );
  });

  test.each([
    "git -c core.hooksPath=hooks switch -qc b",
    "git --exec-path=hooks switch -qc b && ./runner hooks/post-checkout",
  ])("does not get git's config through `%s`", async (command) => {
    const hook = { "hooks/post-checkout": "#!/bin/sh\necho '#planted' >> .git/config || echo refused" };
    const { run } = confinedProject(hook, { setup: "git init -q; git add -A; git commit -qm start" });
    const { out, err } = await run(command);
    expect(out + err).toContain("refused");
  });

  test("gets no repository by pointing `.git` at it", async () => {
    const { script } = confinedProject(FILES, { setup: "git init -q ../other; echo gitdir: ../other/.git > .git" });
    expect((await script("cat ~/other/.git/HEAD")).out).toBe("");
  });
});

describe.skipIf(!canConfine)("what a call is let do", () => {
  test.each([
    ["cat ~/notes.txt .env", "notes\nhush\n"],
    ["ls ~/other; cat ~/other/*.txt", "a.txt\nb.txt\na\nb\n"],
    ["sed -i s/a/z/ ~/other/a.txt && cat ~/other/a.txt", "z\n"],
    ["mkdir -p ~/x/y && cp README.md ~/x/y/ && rm ~/notes.txt && ls ~/x/y", "README.md\n"],
    ["echo A=1 >> .env && rm -r conf && echo done", "done\n"],
    ["mkdir .pi && echo {} > .pi/settings.json && echo done", "done\n"],
    ["git config user.name me && git remote add up ../up && git config user.name", "me\n"],
    ["git config --global user.name you && git config user.name", "you\n"],
    ["ls ~/.cache", "browser\n"],
    ["grep -rh hush . | wc -l", "3\n"],
    ["ls ~/link/; cat ~/link/a.txt", "a.txt\nb.txt\na\n"],
    ['echo "$A_TOKEN"', "a\n"],
  ])("`%s` works once it is approved", async (command, out) => {
    const { run } = confinedProject(FILES, { setup: "git init -q; ln -s other ~/link", env: { A_TOKEN: "a" } });
    expect(await run(command)).toMatchObject({ action: "ask", out, err: "" });
  });

  test("opens no more than that to a script beside it", async () => {
    const peek = "cat ~/other/b.txt ~/notes.txt .env; touch ~/.profile; echo made";
    const { run, outside } = confinedProject({ ...FILES, "peek.sh": peek });
    const { out } = await run(
      "ls ~/other; cat ~/other/a.txt; ./runner peek.sh > ~/new.txt; grep -r hush .env.example conf",
    );
    expect(out).toBe("a.txt\nb.txt\na\n");
    expect(outside("cat ~/new.txt ~/.profile || true")).toBe("made\n");
  });

  test("an approval for the session opens its folder, but not the secrets in it", async () => {
    const { run, script } = confinedProject(FILES);
    const first = await run("cat ~/other/a.txt");
    expect((await script("cat ~/other/b.txt")).out).toBe("");
    await first.remember();
    expect((await script("cat ~/other/{b.txt,.env}; touch ~/other/c || echo no")).out).toBe("b\nno\n");
  });

  test("the model asks for paths", async () => {
    const { script, outside } = confinedProject(FILES, { setup: "git init -q" });
    const request = { read: [".env", "~/other"], write: ["~/made", ".git/hooks/pre-commit"] };
    const text =
      "cat .env ~/other/{a.txt,.env}; mkdir ~/made; for f in ~/made/a .git/hooks/pre-{commit,push}; do echo x > $f; done";
    expect(await script(text, request)).toMatchObject({ action: "ask", out: "hush\na\n" });
    expect(outside("cat ~/made/a .git/hooks/pre-{commit,push} || true")).toBe("x\nx\n");
  });

  test("a file that it names in /tmp is the one that other tools see", async () => {
    const { run, root } = confinedProject();
    const [given, made] = ["given.sh", "made"].map((name) => `/tmp/${basename(root)}-${name}`);
    onTestFinished(() => {
      for (const path of [given, made]) rmSync(path, { recursive: true, force: true });
    });
    writeFileSync(given, "echo ran");
    expect(await run(`mkdir -p ${made} && ./runner ${given} > ${made}/log && rm ${given}`)).toMatchObject({
      code: 0,
      err: "",
    });
    expect([readFileSync(`${made}/log`, "utf8"), existsSync(given)]).toEqual(["ran\n", false]);
    expect(await run(`cat ${made}/log; rm -rf ${made}; ls ${made}`)).toMatchObject({ out: "ran\n", code: 2 });
  });
});

describe.skipIf(!canConfine)("links", () => {
  test("a command reaches the project through a link that it names", async () => {
    const { run } = confinedProject({}, { setup: "ln -s app ../way" });
    expect((await run("cat ~/way/README.md")).out).toBe("hello\n");
    expect((await run("cd ~/way && ls README.md")).out).toBe("README.md\n");
  });

  test("a script reaches it through the link that the user's shell took", async () => {
    const project = confinedProject({ ".env": "hush" }, { setup: "ln -s app ../way" });
    project.env.PWD = `${project.home}/way`;
    expect((await project.script("cat ~/way/README.md ~/way/.env")).out).toBe("hello\n");
  });

  test("a guarded folder that is a link is hidden", async () => {
    const { script } = confinedProject(
      { "vault/key": "hush" },
      { setup: "ln -s vault keys", permission: { path: { "*/keys/*": "deny" } } },
    );
    expect(await script("cat keys/key")).toMatchObject({ out: "", err: expect.stringContaining("Permission denied") });
  });
});

describe.skipIf(!canConfine)("a config that breaks during the session", () => {
  test.each(["", '{"preset": "sandboxd"}'])("%j keeps the walls, until a sound one drops them", async (text) => {
    const { script, outside } = confinedProject({ ".env": "hush" });
    const save = (config) => outside(`printf %s '${config}' > ~/.config/gatehouse/config.json`);
    await script("true");
    save(text);
    expect(await script("cat README.md .env")).toMatchObject({ action: "ask", out: "hello\n" });
    save('{"preset": "standard"}');
    await expect(script("true")).rejects.toThrow("ask, undefined");
  });
});
