import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { compilePolicy, parseScope } from "@gatehouse/rule-engine";
import { describe, expect, test } from "vitest";
import { callOf, makeWorld } from "./world.ts";

const { cwd, home, tempDir, put, judge, gatekeeper, afterApproving } = makeWorld();
put(join(cwd, ".venv/pyvenv.cfg"));
for (const name of ["python", "pytest"]) {
  put(join(cwd, ".venv/bin", name));
  chmodSync(join(cwd, ".venv/bin", name), 0o755);
}
for (const name of ["api/venv/pyvenv.cfg", "api/venv/bin/pytest", "node_modules/.bin/shop-cli", "node_modules/.bin/sh"])
  put(join(cwd, name));
symlinkSync("src", join(cwd, "inner"));
symlinkSync(join(home, "other"), join(cwd, "outer"));

/** `expected` maps each action to the commands that must get it. */
async function holds(config, expected) {
  const cases = Object.entries(expected).flatMap(([action, commands]) => commands.map((command) => [command, action]));
  const got = await Promise.all(cases.map(async ([command]) => [command, (await judge(config, command)).action]));
  expect(Object.fromEntries(got)).toEqual(Object.fromEntries(cases));
}

const allowBut = (bash) => ({ permission: { "*": "allow", bash: { "*": "allow", ...bash } } });
const standard = (permission) => ({ preset: "standard", permission });

describe("a deny", () => {
  test.each([
    [
      "rm -rf *",
      ["rm -fr a", "rm -r -f a", "rm a -Rf", "rm --recursive --force a", "/bin/rm -vfr a", "sudo rm -fr a"],
      ["rm -r a", "rm -f -- -r"],
    ],
    ["r -a -b *", ["r -ba x"], ["s -ba x", "r -a x"]],
    ["rm -rf /", ["rm -fr /", "rm -rf a /", "rm -rf --no-preserve-root /"], ["rm -rf a"]],
    ["rm -rf ~/other/*", ["rm -fr a ../other/f.txt"], ["rm -fr other/f.txt"]],
    ["rm *-rf*", ["rm -f -r a"], ["rm -f a"]],
    [
      "git push --force *",
      ["git push origin a --force", "git push -f", "git push origin +a", "git -C src push -uf"],
      ["git push --force-with-lease", "git push -o --force", "git fetch -f"],
    ],
    ["git push -f*", ["git push origin --force"], ["git push origin"]],
    ["git push *--force*", ["git push -f origin", "git push --force-with-lease"], ["git push"]],
    ["git push origin main", ["git push -u origin main"], ["git push origin main2"]],
    ["git commit * --no-verify*", ["git commit -nm x", "git commit --no-verify"], ["git commit -m 'a --no-verify b'"]],
    ["git push * --no-verify*", ["git push origin --no-verif", "git push --no-verif"], ["git push origin --no-tags"]],
    [
      "pytest -x *",
      ["pytest --exitfirst", "pytest a -qx", "python -m pytest --exitfirst"],
      ["pytest -k x", "pytest -rx"],
    ],
    ["psql -c *", ["psql --command a", "psql shop --command=a", "psql --comm a", "psql -Atc a"], ["psql -U c shop"]],
    ["*--no-verify*", ["git push origin --no-verif", "git -C . commit --no-veri"], ["git commit -m --no-verif"]],
    ["git * --no-verify*", ["git push origin a --no-verif"], ["git push origin a"]],
    ["git pull * --no-verify*", ["git pull origin --no-verif"], ["git pull origin --no-stat"]],
    ["git push --signed *", ["git push --sig origin"], ["git push --thin origin"]],
    ["mystery --wipe-all *", ["mystery --wipe-all"], ["mystery --wipe"]],
    ["mysql -e *", ["mysql shop --execute=a"], ["mysql -pe shop"]],
    ["make -i *", ["make a --ignore-errors"], ["make a"]],
    ["git cherry-pick -n *", ["git cherry-pick -s --no-commit a"], ["git cherry-pick a"]],
    [
      "find * -delete*",
      ["find . -delete", "find . -name -delete -delete", "find . -name a -o -delete"],
      ["find . -name -delete", "find . -path 'a -delete b'"],
    ],
    ["find *-wip*", ["find . -name a-wip"], ["find . -name a"]],
    ["git commit * -wip*", ["git commit -m 'a -wip'"], ["git commit -m a"]],
    ["git commit -n *", ["git commit -m x --no-verify"], ["git commit -m -n"]],
    ["git commit -m wip*", ["git commit -am 'wip: x'", "git commit --message=wip"], ["git commit -m done wip"]],
    ["git branch -D *", ["git branch -D a", "git branch -d -f a", "git branch a -D"], ["git branch -d a"]],
    ["git branch", ["git -P branch"], ["git branch -a"]],
    ["git reset --hard*", ["git reset HEAD~ --hard"], ["git reset HEAD~"]],
    ["git clean -fd*", ["git clean -xdf"], ["git clean -nd"]],
    ["curl -X POST *", ["curl u --request POST", "curl -sXPOST u"], ["curl -X GET u", "curl u -d POST -X PUT"]],
    ["chmod -R 777 *", ["chmod 777 -R src"], ["chmod -R 755 src"]],
    ["npm run deploy *", ["npm run-script deploy", "npm run -s deploy"], ["npm run build deploy"]],
    ["terraform apply -auto-approve *", ["terraform apply a --auto-approve"], ["terraform apply a"]],
    ["dd if=*", ["dd of=a if=b"], ["dd of=a"]],
    ["make deploy *", ["make build deploy", "make A=1 deploy"], ["make build"]],
    ["npm install left-pad *", ["npm install a left-pad"], ["npm install a"]],
    ["* --force*", ["git push --force"], ["git commit -m 'no --force'"]],
    ["npm test *", ["npm run test", "npm t"], ["npm run tests"]],
    ["pnpm deploy-site *", ["pnpm run deploy-site"], ["pnpm run build"]],
    ["pytest *", [".venv/bin/python -m pytest"], [".venv/bin/python x.py"]],
    ["mystery --wipe *", ["mystery a --wipe", "npx mystery a --wipe"], ["mystery a --wiped"]],
    [
      "kill -9 *",
      ["kill -KILL 7", "kill -s KILL 7", "kill -n 9 7", "kill --signal=SIGKILL 7", "cat ids | xargs kill -sigkill"],
      ["kill 7", "kill -19 7", "kill -s TERM 9", "kill -l 9", "kill -TERM -9"],
    ],
    ["kill -s TERM *", ["kill -15 7"], ["kill -9 7"]],
    ["pkill -9 -f *", ["pkill -f -KILL node", "pkill --signal 9 -f node"], ["pkill -9 node", "pkill -s 9 -f node"]],
    [
      "git checkout -- *",
      ["git checkout HEAD -- README.md", "git checkout -q main -- a b", "git checkout README.md"],
      ["git checkout main", "git checkout -b src"],
    ],
    ["git checkout .", ["git checkout HEAD -- ."], ["git checkout HEAD -- src"]],
    [
      "git push origin main",
      ["git push origin HEAD:main", "git push origin a +main", "git push origin a:refs/heads/main"],
      ["git push origin main:a", "git push main origin"],
    ],
    ["git add .", ["git add ./", 'git add "$PWD"', "git add src ."], ["git add ./src"]],
    ["rm -r ./docs/", ["rm -r docs", "rm -r src/../docs/"], ["rm -r src/docs"]],
    ["rm -rf /*", ["rm -rf /*", "rm -fr /usr", "rm -rf src ../other", "cd / && rm -rf usr"], ["rm -rf src ./docs"]],
    ["rm -rf ~/*", ["rm -rf ~/other", "cd .. && rm -rf other"], ["cd src && rm -rf lib"]],
    ["chmod 777 *", ["chmod 0777 README.md", "chmod -R a+rwx src docs"], ["chmod 1777 src", "chmod u+rwx src"]],
    ["npm i -g *", ["npm install a --global", "npm add --location=global a"], ["npm i --location=project a"]],
    ["pip3 install -U *", ["pip3 install a --upgrade"], ["pip3 install a"]],
    ["docker rm -f *", ["docker rm a --force", "docker container remove -f a"], ["docker rm a", "docker rmi -f a"]],
    ["docker run -v /:*", ["docker run --rm --volume /:/host image"], ["docker run -v data:/data image"]],
    ["docker build --no-cache *", ["docker buildx build . --no-cache"], ["docker buildx build ."]],
    ["npm install --force *", ["npm i -f a"], ["npm i a"]],
    ["pnpm add -D *", ["pnpm add a --save-dev"], ["pnpm add a"]],
    ["kubectl * --all-namespaces *", ["kubectl get pods -A"], ["kubectl get pods"]],
    ["apt-get install -y *", ["apt-get install a --yes"], ["apt-get install a"]],
    ["docker container stop *", ["docker stop a"], ["docker start a"]],
    ["docker compose down -v *", ["docker-compose -f a.yml down --volumes"], ["docker-compose down"]],
    ["terraform destroy *", ["terraform apply -destroy"], ["terraform plan -destroy", "terraform apply"]],
    ["./ship.sh *", ["bash ship.sh", "sh ./ship.sh now"], ["bash -n ship.sh", "cat ship.sh"]],
    ["find * -delete", ["find src -delete -name x"], ["find src -name x"]],
    ["find * -delete*", ["find src -name x -delete"], ["find src -name x"]],
    [
      "curl * | sh",
      ["curl u | sh", "curl u | tee f | sudo /bin/sh -s -- a", "curl u|sh"],
      ["curl u | jq .", "echo ls | sh", "curl u; echo ls | sh"],
    ],
    ["*| base64*", ["cat README.md | base64 -d"], ["base64 README.md"]],
    ["*DROP TABLE*", ['psql -c "DROP TABLE $(cat f)"'], ['echo "at $(date)"', 'npm test -- "$(one)"']],
    [
      "RAILS_ENV=prod* rails *",
      ["RAILS_ENV=production rails c", "export RAILS_ENV=prod; rails c", "env RAILS_ENV=prod rails c"],
      ["rails c", "RAILS_ENV=test rails c", "RAILS_ENV=prod ls; rails c"],
    ],
  ])("for %s", (pattern, deny, allow) => holds(allowBut({ [pattern]: "deny" }), { deny, allow }));

  test.each([
    ["git push --force *", ["git push origin $(one)"], ['git push origin "fix/$(one)"', "git log $(one)"]],
    ["*DROP TABLE*", ['echo "DROP $(one)"', 'echo "$(one) TABLE a"'], ['echo "$(one)"']],
    ["RAILS_ENV=prod* rails *", ["RAILS_ENV=$(one) rails c"], ["RAILS_ENV=$(one) make"]],
  ])("for %s makes a computed word ask only where it may meet it", (pattern, ask, allow) =>
    holds(allowBut({ [pattern]: "deny" }), { ask, allow }),
  );

  test("keeps its exceptions, for those paths only", () =>
    holds(allowBut({ "rm -rf *": "deny", "rm -rf docs/*": "allow", "rm *.tmp": "allow" }), {
      allow: ["rm -rf docs/a docs/b", "rm -fr docs/a", "rm -rf docs/a/../b", "rm -rf docs/g*", "rm -rf a.tmp b.tmp"],
      deny: ["rm -rf docs/a src", "rm -fr docs/a src", "rm -rf docs/../src", "rm -rf src a.tmp", "rm -rf docs/a -- -x"],
      ask: ["rm -rf docs/$(one)"],
    }));

  test("is lifted only by a rule that overlaps it or names its options", () =>
    holds(
      allowBut({
        "git push --force *": "deny",
        "git push origin *": "allow",
        "git push fork * -f": "allow",
        "rm -rf *": "deny",
        "rm -r *": "allow",
      }),
      {
        allow: ["git push origin a", "git push fork a -f", "rm -r a"],
        deny: ["git push origin a --force", "git push origin +a", "rm -r -f a"],
      },
    ));

  test("for a spelling is not lifted by an allow for the plain one", () =>
    holds(allowBut({ "git *": "deny", "git -C *": "deny", "git log *": "allow" }), {
      allow: ["git log", "git --no-pager log"],
      deny: ["git -C src log"],
    }));
});

describe("an allow", () => {
  test.each([
    [
      "git add *",
      ["git -C src add main.ts", "git --no-pager -C src add main.ts"],
      ["git -C ../other add f.txt", "git -c a.b=c add f", "git -C add commit", "./git -C src add f"],
    ],
    ["git branch -d *", ["git branch --delete a", "git branch a -d"], ["git branch -D a", "./git branch a -d"]],
    ["make test *", ["make -C src test"], ["make -f x test"]],
    ["npm test *", ["npm run test"], ["npm run tests"]],
    ["npm run *", ["npm test"], ["npm publish"]],
    ["npm run build", ["npm -s run build"], ["npm --script-shell=x run build"]],
    [
      "pytest *",
      [".venv/bin/pytest", ".venv/bin/python -m pytest -x", "PYTHONPATH=src:. pytest"],
      [
        "src/pytest",
        "PYTHONPATH=/x pytest",
        "PYTHONPATH=../x pytest",
        "PYTHONPATH=$(cat README.md) pytest",
        "LD_PRELOAD=x pytest",
      ],
    ],
    [
      "pytest *",
      ["cd src && ../.venv/bin/pytest", "api/venv/bin/pytest", "PYTHONPATH=$PWD/src pytest"],
      ["api/bin/pytest"],
    ],
    [
      "pytest *",
      ["PYTHONPATH=inner pytest", "PYTHONPATH=not-made-yet pytest"],
      ["PYTHONPATH=outer pytest", "PYTHONPATH=src:outer/lib pytest", "PYTHONPATH=$PWD/outer pytest"],
    ],
    ["jest *", ["NODE_PATH=inner jest"], ["NODE_PATH=outer jest"]],
    ["shop-cli *", ["node_modules/.bin/shop-cli a"], ["src/node_modules/.bin/shop-cli"]],
    ["sh *", [], ["node_modules/.bin/sh a"]],
    ["npm install *", ["npm i a", "npm -s add a"], ["npm it", "./npm i a"]],
    ["npm test *", ["npm t", "npm run-script test"], ["npm run t"]],
    ["docker compose up *", ["docker-compose up -d"], ["docker-compose down"]],
    ["git commit *", ["git -c color.ui=false commit"], ["git -c color.ui=false -c core.hooksPath=x commit"]],
    ["./scripts/*", ["scripts/a.sh"], ["scripts/../a.sh"]],
    ["bash scripts/*", ["bash ./scripts/a.sh"], ["bash ./scripts/../a.sh"]],
    ["npm install a", [], ["npm install ./a"]],
    ["git push origin topic/*", ["git push origin topic/a:topic/b"], ["git push origin topic/a:main"]],
    ["python -m pytest *", [".venv/bin/python -m pytest"], [".venv/bin/python -m pip"]],
    ["cargo check *", ["RUSTFLAGS='-D warnings' cargo check"], ["RUSTFLAGS='-C linker=x' cargo check"]],
    ["aws s3 ls *", [], ["PYTHONPATH=src aws s3 ls"]],
    ["CC=clang make *", ["CC=clang make", "CI=1 CC=clang make a"], ["make", "CC=./x make", "CC=clang LD=x make"]],
    ["python3 src/*", ["python3 src/a.py --b c"], ["python3 src/../a.py"]],
    ["./src/* *", ["./src/a b"], ["./src/../a b"]],
    ["git push origin fix/*", ["git push origin fix/a", "git push origin fix/a -u"], ["git push origin fix/a main"]],
    ["curl https://a.test/*", ["curl https://a.test/x -H 'a: b'"], ["curl https://a.test/x https://b.test/"]],
  ])("for %s", (pattern, allow, ask) => holds(standard({ bash: { [pattern]: "allow" } }), { allow, ask }));

  test("can be limited as an approval is", () =>
    holds(
      {
        permission: {
          bash: { "git *": { action: "allow", only: "ordinary" }, "sed *": { action: "allow", only: "read-only" } },
        },
      },
      {
        allow: ["git checkout a", "sed -n 1p README.md"],
        ask: ["git reset --hard", "git push -f", "sed -i d README.md"],
      },
    ));
});

describe("the rules for `write` and `edit`", () => {
  const autonomous = (permission) => ({ preset: "autonomous", permission });

  test.each([
    [
      standard({ write: "allow" }),
      {
        allow: ["mkdir -p a/b && touch a/b/c", "cp README.md b", "mv README.md b", "sed -i d README.md"],
        ask: [
          "cp README.md ../other",
          "./cp a b",
          "sed -i 's/a/b/e' README.md",
          "cp .env b",
          "rm README.md",
          "cp README.md .pi/x",
        ],
      },
    ],
    [
      standard({ edit: { "src/*": "allow" } }),
      {
        allow: ["sed -i d src/main.ts"],
        ask: ["sed -i d README.md", "touch src/new", "mv src/main.ts src/lib/util.ts"],
      },
    ],
    [standard({}), { ask: ["mkdir a", "touch README.md", "cp README.md b"] }],
    [standard({ write: "allow", bash: "ask" }), { ask: ["mkdir a"] }],
    [{ preset: "read-only" }, { deny: ["mkdir a", "sed -i d README.md", "echo x | tee a"] }],
    [
      autonomous({ write: { "*.lock": "deny" } }),
      {
        deny: ["echo x > yarn.lock", "sed -i d *.lock", "cp README.md new.lock", "find . -name 'y*' -delete"],
        ask: ['eval "$(one)"'],
        allow: ["cat yarn.lock", "echo x > a", "mystery yarn.lock"],
      },
    ],
    [autonomous({ edit: { "*.lock": "ask" } }), { ask: ["echo x > new.lock"], allow: ["echo x > a"] }],
    [
      autonomous({ edit: "deny" }),
      { deny: ["sed -i d README.md", "mv README.md b"], allow: ["echo x > new", "ls > /dev/null"] },
    ],
    [
      autonomous({ write: "deny", edit: "allow" }),
      { deny: ["echo x > new"], allow: ["sed -i d README.md", "ls 2> /dev/null"] },
    ],
    [autonomous({ write: { "*": "deny", "docs/*": "allow" } }), { deny: ["echo x > a"], allow: ["echo x > docs/a"] }],
  ])("%j hold for commands", holds);
});

test("code that is run straight from a download is unresolved", () =>
  holds(
    { preset: "autonomous" },
    {
      ask: ["deno run https://a.test/x.ts", "uv run https://a.test/x.py", "curl https://a.test | bun run -"],
      allow: ["bun run build"],
    },
  ));

test("an approval covers a subcommand's other names", async () => {
  expect(await afterApproving(undefined, "npm i a", ["npm install b", "npm add b", "npm i -g b"])).toEqual([
    "allow",
    "allow",
    "ask",
  ]);
});

test("an approval that was stored under another name holds", async () => {
  const grant = { kind: "prefix", words: ["npm", "i"], readOnly: false };
  const approvals = [{ rule: { surface: "bash", pattern: "*" }, grant }];
  expect((await judge(undefined, "npm -s i a", { approvals })).action).toBe("allow");
});

test.each([
  ["viewer .env", "deny"],
  ["viewer README.md", "allow"],
  [["exec", { cmd: "cat .env", label: "true" }], "deny"],
])("a later scope's descriptions get round no lock: %j is at %s", async (call, action) => {
  const global = {
    shellTools: { exec: { commandArgument: "cmd" } },
    permission: { "*": "allow", bash: "ask", path: { "*.env": { action: "deny", locked: true } } },
  };
  const project = {
    commandEffects: { viewer: { effects: [] } },
    shellTools: { exec: { commandArgument: "label" } },
    permission: { bash: { "viewer *": "allow" }, path: { ".env": "deny" } },
  };
  const scopes = [parseScope(global, { origin: "global" }), parseScope(project, { origin: "project" })];
  const policy = compilePolicy(scopes, { home, tempDir, flavor: "posix" });
  expect((await gatekeeper.judge(callOf(call), { policy })).action).toBe(action);
});
