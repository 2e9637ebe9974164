import { describe, expect, test } from "vitest";
import { judgeIn, makeWorld } from "./world.ts";

const { afterApproving, judge } = makeWorld();
const edit = (path) => ["edit", path];
const read = (path) => ["read", path];
const allowing = (permission) => ({ permission: { "*": "allow", ...permission } });

const GATES = [
  ["the tool gate", allowing({ edit: "ask" }), edit],
  ["the path gate", allowing({ path: "ask" }), read],
  ["the bash path gate", allowing({ path: "ask" }), (path) => `cat '${path}'`],
];

describe.each(GATES)("approving a file in the project's root, in %s", (_name, config, call) => {
  test("covers the project and nothing else", async () => {
    const later = ["index.html", "src/main.ts", "/etc/passwd", "../app-old/f.txt", "out/f.txt"].map(call);
    expect(await afterApproving(config, call("index.html"), later)).toEqual(["allow", "allow", "ask", "ask", "ask"]);
  });

  test("does the same on Windows", async () => {
    const home = "C:\\Users\\Me";
    const places = { cwd: `${home}\\App`, home, agentDir: `${home}\\.pi\\agent`, tempDir: "C:\\Temp" };
    const inside = ["c:\\users\\me\\APP\\a.ts", "/c/Users/Me/App/src/b.ts", "C:/Users/Me/App/c.ts"];
    const outside = ["C:\\Users\\Me\\App-old\\a.ts", "D:\\Users\\Me\\App\\a.ts", "/c/Windows/win.ini"];
    const windows = judgeIn({ ...places, env: {}, flavor: "win32" });
    expect(await windows.afterApproving(config, call("index.html"), [...inside, ...outside].map(call))).toEqual([
      ...inside.map(() => "allow"),
      ...outside.map(() => "ask"),
    ]);
  });
});

const BASH_ASKS = allowing({ bash: "ask" });
const OUTSIDE_ASKS = allowing({ external_directory: "ask" });

test.each([
  [allowing({ edit: { "*": "ask", "*.lock": "deny" } }), edit("index.html"), edit("yarn.lock"), "deny"],
  [allowing({ edit: { "*": "ask", "*.md": "ask" } }), edit("index.html"), edit("README.md"), "ask"],
  [allowing({ path: "ask" }), "cd src && cat main.ts", read("src/lib/util.ts"), "allow"],
  [allowing({ path: "ask" }), "cd src && cat main.ts", read("README.md"), "ask"],
  [allowing({ path: "ask" }), "mystery index.html", read("README.md"), "ask"],
  [OUTSIDE_ASKS, read("../other/f.txt"), "cat out/keys/id", "allow"],
  [OUTSIDE_ASKS, read("../other/f.txt"), edit("../other/f.txt"), "ask"],
  [OUTSIDE_ASKS, "mystery ../other/f.txt", "mystery ../other/f.txt", "allow"],
  [OUTSIDE_ASKS, "mystery ../other/f.txt", edit("../other/g.txt"), "ask"],
  [OUTSIDE_ASKS, "ls ../other", read("../other/f.txt"), "ask"],
  [OUTSIDE_ASKS, read("~/notes.txt"), read("~/.ssh/id_ed25519"), "ask"],
  [OUTSIDE_ASKS, "grep -r hello ~/other", "grep -r x ~/other", "allow"],
  [OUTSIDE_ASKS, 'f=$(one); cat "$f"', 'f=$(one); cat "$f"', "allow"],
  [OUTSIDE_ASKS, 'f=$(one); cat "$f"', 'f=$(two); cat "$f"', "ask"],
  [BASH_ASKS, "git checkout main", "git checkout dev", "allow"],
  [BASH_ASKS, "git checkout main", "git checkout -- .", "ask"],
  [BASH_ASKS, "git log", "GIT_PAGER=./x git log", "ask"],
  [BASH_ASKS, "PATH=a git log", "PATH=b git log", "ask"],
  [BASH_ASKS, "rm README.md", "rm README.md", "allow"],
  [BASH_ASKS, "rm README.md", "cd src && rm README.md", "ask"],
  [BASH_ASKS, 'f=README.md; rm "$f"', 'f=index.html; rm "$f"', "ask"],
  [BASH_ASKS, "python3 - <<E\nprint(1)\nE", "python3 - <<E\nprint(2)\nE", "ask"],
  [BASH_ASKS, "cat README.md | python3", "cat index.html | python3", "ask"],
  [BASH_ASKS, "python3 < README.md", "python3 < index.html", "ask"],
  [allowing({ bash: { "*": "ask", "git push -f *": "deny" } }), "git push origin", "git push $(one)", "ask"],
  [undefined, edit("src/main.ts"), "echo x > src/new.ts", "allow"],
  [undefined, "mkdir -p reports", edit("src/main.ts"), "ask"],
  [undefined, "mkdir -p reports", ["write", "reports/a.md"], "allow"],
  [undefined, "mkdir -p reports && cp README.md reports", edit("src/main.ts"), "ask"],
  [OUTSIDE_ASKS, "mv src ../other/moved", ["write", "../other/x"], "ask"],
  [undefined, "cp -r src v1.old", edit("README.md"), "ask"],
  [undefined, "cp README.md docs/NOTES", edit("docs/guide.md"), "allow"],
  [OUTSIDE_ASKS, "git worktree add ../other/fix.js", ["write", "../other/x"], "ask"],
  [OUTSIDE_ASKS, "git worktree add ../other/fix", ["write", "../other/fix/x"], "allow"],
  [OUTSIDE_ASKS, "git clone url ../other/next.js", ["write", "../other/x"], "ask"],
  [OUTSIDE_ASKS, "python3 -m venv ../other/v", ["write", "../other/x"], "ask"],
  [OUTSIDE_ASKS, "echo x > ../other/new", ["write", "../other/x"], "allow"],
  [undefined, "grep -r hello .", "rg --hidden --no-ignore world", "allow"],
  [undefined, "grep -r hello .", "cat .env", "ask"],
  [undefined, "grep -r hello .", "grep -r K .env", "ask"],
  [undefined, "grep -r hello .", read(".env"), "ask"],
  [undefined, "grep -r hello .", "find . -name .env -exec cat {} +", "ask"],
  [undefined, "grep hello conf/*", "cat conf/*", "ask"],
  [undefined, "cat conf/app.env", "grep -r hello conf", "allow"],
  [undefined, "rm index.html", edit("README.md"), "ask"],
  [undefined, "rm -r src", "rm -r src", "allow"],
  [undefined, edit("README.md"), edit(".env"), "ask"],
  [undefined, edit("README.md"), edit(".pi/settings.json"), "ask"],
])("%j: approving %j leaves %j at %s", async (config, first, later, action) => {
  expect(await afterApproving(config, first, [later])).toEqual([action]);
});

test.each([
  ["make", true],
  [read("../other/f.txt"), true],
  [edit("README.md"), false],
])("approving %j everywhere is offered: %s", async (call, everywhere) => {
  expect((await judge(undefined, call)).findings[0].ask.everywhere).toBe(everywhere);
});

test.each([
  [allowing({}), ["write", ".pi/settings.json"], "controls-agent"],
  [allowing({ bash: { "deploy *": "deny" } }), 'eval "$(one)"', "might-be-denied"],
  [allowing({ path: { "*.env": "deny" } }), 'cat "$(one)"', "might-be-denied"],
  [allowing({ read: "alow" }), "ls", "broken-config"],
  [OUTSIDE_ASKS, 'cat "$(one)"', undefined],
])("%j: the ask for %j needs a person: %s", async (config, call, needsHuman) => {
  const { action, findings } = await judge(config, call);
  expect([action, findings[0].needsHuman]).toEqual(["ask", needsHuman]);
});

test("under a broken config, only an approval that was given under the same fault answers", async () => {
  const [sound, broken, otherwise] = [BASH_ASKS, { ...BASH_ASKS, oops: 1 }, { ...BASH_ASKS, other: 1 }];
  const actions = async (first) => {
    const approvals = (await judge(first, "make")).findings.flatMap(({ ask }) => ask?.proposal ?? []);
    return Promise.all(
      [sound, broken, otherwise].map(async (config) => (await judge(config, "make", { approvals })).action),
    );
  };
  expect(await actions(sound)).toEqual(["allow", "ask", "ask"]);
  expect(await actions(broken)).toEqual(["ask", "allow", "ask"]);
});
