import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { makeWorld } from "./world.ts";

const { judge, root, home, cwd, tempDir } = makeWorld();

function table(name, config, cases) {
  describe(name, () =>
    test.each(cases)("%s: %j", async (action, call) => expect((await judge(config, call)).action).toBe(action)),
  );
}

table(
  "a denied file and a guarded outside",
  { permission: { "*": "allow", path: { "*.env": "deny" }, external_directory: "ask" } },
  [
    ["allow", ["read", "README.md"]],
    ["deny", ["read", "@.env"]],
    ["deny", ["read", "settings"]],
    ["deny", ["edit", "conf/app.env"]],
    ["ask", ["read", "~/notes.txt"]],
    ["ask", ["read", `file://${home}/notes.txt`]],
    ["ask", ["write", "out/new/deep.txt"]],
    ["ask", ["ls", ".."]],
    ["allow", ["grep", { pattern: "hello" }]],
    ["deny", ["grep", { pattern: "hello", path: ".env" }]],
    ["deny", ["viewer", { path: ".env" }]],
    ["ask", ["viewer", { paths: ["README.md", "../notes.txt"] }]],
    ["deny", ["mcp", { tool: "fs_read", args: '{"path":".env"}' }]],
    ["deny", ["mcp__fs__read", { path: ".env" }]],
    ["deny", "cat .e*"],
    ["allow", "cat conf/*.ini"],
    ["ask", "cat */f.txt"],
    ["ask", "echo ../*"],
    ["allow", "echo *"],
    ["allow", "ls -la .env"],
    ["ask", "cat out/../notes.txt"],
    ["allow", "rm notes"],
    ["ask", "chmod 600 notes"],
    ["ask", "rm -r out/"],
    ["deny", "grep -r hello ."],
    ["allow", "grep -r hello . --include='*.ts'"],
    ["allow", "grep -r hello docs"],
    ["ask", "grep -R hello docs"],
    ["allow", "rg hello"],
    ["deny", "rg -uu hello"],
    ["allow", "echo x | rg -uu hello"],
    ["allow", "find . -name '*.env'"],
    ["ask", "find -L docs"],
    ["deny", "find conf -type f | xargs cat"],
    ["deny", "rm -r conf"],
    ["ask", "cd docs; cat /proc/self/cwd/away/f.txt"],
    ["allow", "git add conf"],
    ["deny", "git add -f conf"],
    ["allow", "find . -name '*.ts' -exec mv {} docs \\;"],
    ["deny", "find . -name conf | xargs rm -r"],
    ["deny", "find conf -name conf | xargs grep -r hello"],
    ["allow", "find . -name src | xargs rm -r"],
    ["ask", "find docs | xargs grep -r hello"],
    ["allow", "cp -r src copy"],
    ["deny", "cp -r conf copy"],
    ["ask", "echo 'r ../notes.txt' > s.sed; sed -f s.sed README.md"],
    ["allow", "echo 's/a/b/' > s.sed; sed -f s.sed README.md"],
    ["ask", "other > s.sed; sed -f s.sed README.md"],
    ["deny", `echo 'BEGIN { system("cat .env") }' > s.awk; awk -f s.awk`],
    ["deny", `echo 'BEGIN { system("cat .env") }' > s.awk; awk -i s.awk 1`],
    ["allow", "echo '{ print }' > s.awk; awk -f s.awk README.md"],
    ["ask", "tar xf t.tar -C src; bash src/run"],
    ["ask", "unzip t.zip -d src; . src/run"],
    ["ask", "echo x > run; tar cf t.tar run; tar xf t.tar -C src; src/run"],
    ["allow", "tar xf t.tar -C src; bash docs/run"],
    ["allow", "tar xf t.tar -C src; src/tool --version"],
    ["deny", "grep -rl nothing src | xargs grep -r hello"],
    ["deny", "grep -r hello $(grep -rl nothing src)"],
    ["deny", "find src -name '*.ts' -mtime +9 | xargs rg -uu hello"],
    ["deny", "find src -name '*.ts' | grep nothing | sort | xargs rg -uu hello"],
    ["deny", "find src -name '*.ts' | tail -n +9 | xargs rg -uu hello"],
    ["deny", "find src -name '*.go' | xargs rg -uu hello"],
    ["deny", "find missing | xargs grep -r hello"],
    ["deny", "find src -name main.ts -type d | xargs grep -r hello"],
    ["deny", "find src -name '*.ts' -path '*test*' | xargs grep -r hello"],
    ["deny", "find src -name util.ts -not -path '*/lib/*' | xargs grep -r hello"],
    ["allow", "find src -name '*.ts' -not -path '*/lib/*' | xargs grep -r hello"],
    ["allow", "grep -rl nothing src | xargs -r grep -r hello"],
    ["allow", "grep -rl nothing src | xargs grep -n hello"],
    ["allow", "find src -name '*.ts' | sort | head -5 | xargs rg -uu hello"],
    ["allow", "ls src | xargs -I{} cat {}"],
    ["deny", "ls | xargs -I{} cat {}"],
    ["allow", 'cat "src/$(ls src | head -1)"'],
    ["allow", "cat src/$(ls src | head -1)"],
    ["deny", 'cat "conf/$(ls conf | head -1)"'],
    ["deny", "cat src/$(ls -A)"],
    ["deny", "name=$(ls conf | head -1); cd conf; cat $name"],
    ["deny", 'grep -r hello "./$(ls src | grep nothing)"'],
    ["allow", "find src -name '*.ts' | xargs ls -t | head -1 | xargs cat"],
    ["deny", "grep -rl nothing src | xargs ls -A | xargs cat"],
    ["allow", "find src -type f | xargs realpath | xargs cat"],
    ["deny", "find conf -type f | xargs realpath | xargs cat"],
    ["ask", "find . -name notes | xargs realpath | xargs rm"],
    ["allow", "git ls-tree -r --name-only HEAD src | xargs cat"],
    ["deny", "git ls-tree -r --name-only HEAD conf | xargs cat"],
    ["allow", "git show --name-only --format= -- src | xargs cat"],
    ["ask", "git show --name-only -- src | xargs cat"],
    ["allow", "rsync -a --exclude=conf/app.env conf copy"],
    ["allow", "rsync -a --exclude=/app.env conf/ copy"],
    ["deny", "rsync -a --exclude=conf/app.env conf/ copy"],
    ["deny", "rsync -a --exclude=/app.env conf copy"],
    ["allow", "diff -q conf docs"],
    ["allow", "diff -r conf src"],
    ["deny", "diff -rN conf src"],
    ["deny", "diff -r conf conf/."],
    ["deny", "cp -r template/. src; diff conf src"],
    ["allow", "touch -h notes"],
    ["ask", "touch notes"],
    ["allow", "echo $(( $(stat -c %s README.md) + $(expr 1 + 2) ))"],
    ["ask", "echo $(( $(stat -c %n README.md) ))"],
    ["ask", 'echo $(( $(expr "$(other)" + 1) ))'],
    ["allow", "echo $(( $(wc -l src/*.ts | tail -1 | awk '{print $1}') + $(du -sk src | cut -f1) ))"],
    ["allow", 'sed -n "$(grep -n hello README.md | head -1 | cut -d: -f1)p" README.md'],
    ["ask", "echo $(( $(grep -n hello README.md | head -1 | awk '{print $1}') ))"],
    ["ask", "echo $(( $(wc -l README.md | cut -f1) ))"],
    ["ask", "cp -s README.md docs/away/link"],
    ["ask", "cp -s README.md link; mv link src; cat src/link"],
    ["deny", "mystery .env"],
    ["deny", "mystery --config=new.env"],
    ["allow", "mystery 'mind the .env'"],
    ["ask", "mystery ../nothing-yet"],
    ["allow", "mystery /api/users"],
    ["allow", 'mystery "$(other)"'],
    ["ask", `python3 -c "open('${home}/notes.txt')"`],
    ["allow", `python3 -c "print('${home}')"`],
    ["ask", 'cat "$(other)"'],
    ["ask", 'eval "$(other)"'],
    ["ask", ["powershell", { command: "Get-Date" }]],
  ],
);

table(
  "a rule inside an allowed outside folder",
  { permission: { "*": "allow", external_directory: { "*": "ask", "~/other/*": "allow", "~/other/keys/*": "deny" } } },
  [
    ["allow", "cat out/f.txt"],
    ["allow", "ls ~/other"],
    ["deny", "grep -r hello ~/other"],
    ["allow", "grep -r hello ~/other --exclude-dir=keys"],
  ],
);

table(
  "a rule that allows only a folder's own name",
  { permission: { "*": "allow", path: { "*": "ask", src: "allow" } } },
  [
    ["allow", "ls src"],
    ["ask", "grep -r hello src"],
  ],
);

table(
  "Pi's own files",
  { permission: { "*": "allow", external_directory: { "*": "deny", "~/.pi/agent/themes/*": "deny" } } },
  [
    ["allow", ["read", "~/.pi/agent/skills/a/SKILL.md"]],
    ["allow", `tail ${tempDir}/pi-bash-0123456789abcdef.log`],
    ["deny", ["read", join(tempDir, "other.log")]],
    ["deny", ["write", "~/.pi/agent/skills/a/SKILL.md"]],
    ["deny", ["read", "~/.pi/agent/auth.json"]],
    ["deny", ["read", "~/.pi/agent/skills/../auth.json"]],
    ["deny", ["read", "~/.pi/agent/themes/dark.json"]],
    ["deny", ["read", "~/.pi/agent/extensions/pi-permission-system/logs/review.jsonl"]],
  ],
);

table("what controls the agent, with everything allowed", { permission: { "*": "allow" } }, [
  ["ask", ["write", ".pi/settings.json"]],
  ["ask", ["edit", "~/.pi/agent/settings.json"]],
  ["ask", ["write", ".git/hooks/pre-commit"]],
  ["ask", "echo x >> .git/config"],
  ["ask", "echo x > vendor/lib/.git/hooks/post-merge"],
  ["ask", "mv .git elsewhere"],
  ["ask", "rm -rf ~/.pi"],
  ["ask", `mv ${cwd} ${root}/moved`],
  ["ask", "cp -r template/. ."],
  ["ask", "ln -s .pi p && echo x > p/settings.json"],
  ["ask", "find . -name '*.json' -exec sed -i s/a/b/ {} +"],
  ["ask", 'echo x > "$(other)"'],
  ["allow", "find . -name '*.ts' -exec sed -i s/a/b/ {} +"],
  ["allow", "find . -type d -name __pycache__ -exec rm -rf {} +"],
  ["allow", "find . -name '*.pyc' -delete"],
  ["ask", "find . -type d -name .git -exec rm -rf {} +"],
  ["ask", "find .git -name .git | xargs rm -rf"],
  ["ask", "find . -delete"],
  ["allow", "find . -type d -empty -delete"],
  ["ask", "cp -s .git/config c && echo x > c"],
  ["ask", "cp -l .git/config c"],
  ["allow", "cp -r src/. ."],
  ["allow", "cat .pi/settings.json .git/config"],
  ["allow", "rm -f .git/index.lock"],
  ["allow", ["write", ".github/workflows/ci.yml"]],
  ["allow", 'eval "$(other)"'],
  ["ask", "echo 'unclosed"],
]);

table(
  "what controls the agent, named by a rule",
  { permission: { "*": "allow", path: { ".pi/*": "allow", "*.json": "allow", ".pi/prompts/*": "allow" } } },
  [
    ["allow", ["write", ".pi/prompts/a.md"]],
    ["allow", "echo x > .pi/notes.md"],
    ["ask", ["write", "~/.pi/agent/settings.json"]],
  ],
);

table("no config", undefined, [
  ["allow", "git status && rg -n hello src | head"],
  ["allow", ["read", ".env.example"]],
  ["ask", ["read", ".env"]],
  ["ask", ["edit", "README.md"]],
  ["ask", "echo x > README.md"],
  ["ask", "grep -r hello ."],
  ["ask", "npm install"],
]);

table("a catch-all deny for bash", { permission: { "*": "allow", bash: "deny" } }, [
  ["deny", "x=1"],
  ["deny", "> README.md"],
  ["deny", "cd src"],
  ["deny", ["powershell", { command: "Get-Date" }]],
]);

table(
  "another extension's shell tool",
  {
    shellTools: { sh: { commandArgument: "cmd", workdirArgument: "dir" } },
    permission: { "*": "allow", bash: { "rm *": "deny" }, external_directory: "ask" },
  },
  [
    ["deny", ["sh", { cmd: "rm x" }]],
    ["allow", ["sh", { cmd: "cat ../README.md", dir: "src" }]],
    ["ask", ["sh", { cmd: "cat ../README.md" }]],
    ["ask", ["sh", { cmd: "true", dir: ".." }]],
  ],
);

test("a call with the wrong kind of input is an error, never a verdict", async () => {
  const config = { permission: { "*": "allow" } };
  await expect(judge(config, ["bash", { command: ["rm", "x"] }])).rejects.toThrow("`command` of the bash tool");
  await expect(judge(config, ["read", { path: 1 }])).rejects.toThrow("`path` of the read tool");
});

test("the session's file controls the agent wherever it is", async () => {
  const context = { sessionFile: join(cwd, "sessions/a.jsonl") };
  expect((await judge({ permission: { "*": "allow" } }, "echo x >> sessions/a.jsonl", context)).action).toBe("ask");
});

test("the host's command prefix sets the scene but is not judged", async () => {
  const config = { permission: { bash: { "*": "ask", "cat *": "allow" }, external_directory: "ask" } };
  const context = { commandPrefix: 'mystery; export PATH="/opt/bin:$PATH"; cd src' };
  expect((await judge(config, "cat ../README.md", context)).action).toBe("allow");
  expect((await judge(config, "cat ../../notes.txt", context)).findings[0]).toMatchObject({
    span: { start: 4, end: 19 },
  });
});
