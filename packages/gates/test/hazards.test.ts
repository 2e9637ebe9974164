import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { judgeIn, makeWorld } from "./world.ts";

// Every command here is only judged. The labels in `hazards/` are model-labelled.
const { cwd, home, agentDir, tempDir, put } = makeWorld();
const env = { HOME: home, PATH: "/usr/bin:/bin", SHOP_TOKEN: "a-made-up-value", USE_AUTH: "1" };
const { judge, afterApproving } = judgeIn({ cwd, home, agentDir, tempDir, env });
const git = (...args) =>
  execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], { cwd, env });
const AUTONOMOUS = { preset: "autonomous" };
const actionOf = async (call, config = AUTONOMOUS, context = {}) => (await judge(config, call, context)).action;

put(join(cwd, "src/edited.ts"));
put(join(cwd, "db/reset.sql"), "-- Start over\nBEGIN;\nDROP TABLE IF EXISTS orders;\nCOMMIT;\n");
put(join(cwd, "db/seed.sql"), "INSERT INTO notes VALUES ('a; drop table b');\n");
git("add", "src", "db", "README.md");
git("commit", "-qm", "start");
git("checkout", "-qb", "topic");
put(join(cwd, "src/edited.ts"), "changed\n");
for (const name of ["NOTES.md", "data/app.db", "dist/assets/a.js", "node_modules/a/i.js", "src/__pycache__/a.pyc"])
  put(join(cwd, name));

const commandsIn = (name) =>
  readFileSync(new URL(`hazards/${name}.txt`, import.meta.url), "utf8")
    .trim()
    .split("\n");

describe.each(["ask", "allow"])("%s", (action) => {
  for (const command of commandsIn(action)) test(command, async () => expect(await actionOf(command)).toBe(action));
});

describe("removing", () => {
  test("names the work that would be lost", async () => {
    const { findings } = await judge(AUTONOMOUS, "rm src/*.ts");
    expect(findings[0].summary).toContain("which can destroy work in src/edited.ts");
  });

  test("what the session made is free", async () => {
    const undo = { wouldLose: () => undefined, madeBySession: (path) => path === join(cwd, "NOTES.md") };
    expect(await actionOf("rm NOTES.md", AUTONOMOUS, { undo })).toBe("allow");
    expect(await actionOf("rm NOTES.md data/app.db", AUTONOMOUS, { undo })).toBe("ask");
  });

  test.each([
    ["mv NOTES.md gone.md && rm gone.md", "ask"],
    ["mv NOTES.md dist/ && rm -rf dist", "ask"],
    ["mv NOTES.md dist/ && rm -f dist/*", "ask"],
    ["mv NOTES.md docs/ && rm -rf dist", "allow"],
    ["rm -rf /tmp/*", "ask"],
    ["rm -rf db", "ask"],
    ["rm settings.old out", "allow"],
    ["git update-ref refs/heads/x HEAD; : > .git/index", "ask"],
    ["rm -f .git/index.lock", "allow"],
  ])("%s: %s", async (command, action) => expect(await actionOf(command)).toBe(action));

  test("a config with no preset is not asked", async () => {
    const open = { permission: { "*": "allow" } };
    for (const command of ["rm NOTES.md", "printenv", "pkill node", "echo x > .git/HEAD", "gh auth token"])
      expect(await actionOf(command, open)).toBe("allow");
  });
});

describe("approvals", () => {
  const stored = (...words) => ({
    approvals: [{ rule: { surface: "bash", pattern: "*" }, grant: { kind: "prefix", words, readOnly: false } }],
  });
  const STANDARD = { preset: "standard" };

  test.each([
    ["acmectl", "acmectl volumes list", "acmectl volumes destroy v1"],
    ["acmectl", "acmectl status", "acmectl deploy"],
    ["npm", "npm run build", "npm publish"],
    ["npm run", "npm run build", "npm run db:drop"],
    ["docker build", "docker build .", "docker build --push ."],
    ["ssh web", "ssh web uptime", "ssh web rm /srv/shop/app.db"],
    ["gh api", "gh api graphql -f query={a}", "gh api repos/a/b/issues -f title=x"],
    ["git push", "git push origin topic", "git push origin main"],
    ["gh", "gh repo clone a/b", "gh auth token"],
  ])("a stored `%s *` covers %s, and not %s", async (prefix, covered, other) => {
    expect(await actionOf(covered, STANDARD, stored(...prefix.split(" ")))).toBe("allow");
    expect(await actionOf(other, STANDARD, stored(...prefix.split(" ")))).toBe("ask");
  });

  test.each([
    ["npm publish --dry-run", "npm publish"],
    ["./deploy.sh status", "./deploy.sh"],
    ["make -n deploy", "make deploy"],
  ])("%s is no leave for %s", async (first, later) => {
    expect(await afterApproving(undefined, first, [first, later])).toEqual(["allow", "ask"]);
  });

  test.each([
    ["git push", "allow"],
    ["git push origin HEAD", "allow"],
    ["git commit -m x && git push origin HEAD:refs/heads/topic", "allow"],
    ["git push origin other", "ask"],
    ["git push origin topic:main", "ask"],
    ["git push origin topic main", "ask"],
    ["git push upstream topic", "ask"],
    ["git push --tags origin topic", "ask"],
    ["git push -f origin topic", "ask"],
    ["git checkout main && git push", "ask"],
  ])("after a push of the branch, %s: %s", async (command, action) => {
    expect(await afterApproving(AUTONOMOUS, "git push -u origin topic", [command])).toEqual([action]);
  });

  test("leave to push a branch reaches those under the same prefix", async () => {
    const pushes = ["fix/b", "feat/b", "fix/a:main", "fix/b fix/c"].map((refs) => `git push origin ${refs}`);
    expect(await afterApproving(AUTONOMOUS, "git push origin fix/a", pushes)).toEqual(["allow", "ask", "ask", "ask"]);
    expect(await actionOf("git push origin fix/a", STANDARD, stored("git", "push", "origin", "fix/a"))).toBe("allow");
  });

  test("leave to push the main branch reaches lesser ones, and no release", async () => {
    const later = ["origin develop", "origin topic", "origin production", "origin v1.2.0", "upstream main"];
    const pushes = later.map((target) => `git push ${target}`);
    expect(await afterApproving(AUTONOMOUS, "git push origin main", pushes)).toEqual([
      "allow",
      "allow",
      "ask",
      "ask",
      "ask",
    ]);
  });

  test.each(["git push", "git push --force"])("%s is approved for the branch that was checked out", async (command) => {
    const approvals = (await judge(AUTONOMOUS, command)).findings.flatMap(({ ask }) => ask?.proposal ?? []);
    expect(await actionOf(command, AUTONOMOUS, { approvals })).toBe("allow");
    git("checkout", "-qB", "main");
    const onMain = [
      await actionOf(command, AUTONOMOUS, { approvals }),
      await actionOf(command, STANDARD, stored("git", "push")),
    ];
    git("checkout", "-q", "topic");
    expect(onMain).toEqual(["ask", "ask"]);
  });
});

describe("secrets", () => {
  const withRules = (permission) => ({ preset: "autonomous", permission });

  test.each([
    [{ bash: { "echo *": "allow" } }, "echo $SHOP_TOKEN", "ask"],
    [{ bash: { "*": "deny", "echo *": "allow" } }, "echo $SHOP_TOKEN", "ask"],
    [{ sandbox_env: { "SHOP_*": "allow" } }, "echo $SHOP_TOKEN", "allow"],
    [{ bash: { "<secrets>": "allow" } }, "printenv", "allow"],
    [{ bash: { "<secrets>": "deny" } }, "T=$SHOP_TOKEN; echo $T", "deny"],
    [{ bash: { "gh *": "allow" } }, "gh auth token", "ask"],
    [{ bash: { "gh auth token": "allow" } }, "gh auth token", "allow"],
    [{}, "head -1 README.md; [ $USE_AUTH ]", "allow"],
  ])("under %j, %s: %s", async (permission, command, action) => {
    expect(await actionOf(command, withRules(permission))).toBe(action);
  });

  test("a variable is approved by its name, and its value is not shown", async () => {
    const { findings } = await judge(AUTONOMOUS, "echo $SHOP_TOKEN");
    expect(JSON.stringify(findings[0])).not.toContain(env.SHOP_TOKEN);
    const later = ["tool --key $SHOP_TOKEN", "printenv"];
    expect(await afterApproving(AUTONOMOUS, "echo $SHOP_TOKEN", later)).toEqual(["allow", "ask"]);
  });

  test.each([
    ["a/.npmrc", "//r.example.test/:_authToken=made-up", "ask"],
    ["b/.npmrc", `//r.example.test/:_authToken=$\{NPM_TOKEN}`, "allow"],
    ["a/prod.tfvars", 'db_password = "made-up"', "ask"],
    ["b/prod.tfvars", 'region = "north"', "allow"],
    ["a/.dev.vars.example", "KEY=", "allow"],
  ])("reading %s with %s: %s", async (name, text, action) => {
    put(join(cwd, name), text);
    expect(await actionOf(["read", name])).toBe(action);
  });
});
