import { gatehouseFiles } from "@gatehouse/policy-loader";
import { openProject } from "@gatehouse/runtime";
import { expect, test } from "vitest";
import { GLOBAL_CONFIG, gatehouse, PROJECT_CONFIG, scratch } from "./run.ts";

const callOf = (call) =>
  typeof call === "string" ? { tool: "bash", input: { command: call } } : { tool: call[0], input: call[1] };
const FILES = Object.fromEntries(
  ["src/a.ts", "src/x.lock", "src/.env", "README.md"].map((name) => [`project/${name}`, "x"]),
);

async function approving(config, calls, lifetime = "project") {
  const world = scratch({ ...FILES, ...(config && { [GLOBAL_CONFIG]: config }) });
  const machine = { home: world.env.HOME, agentDir: world.agentDir, tempDir: world.path("tmp") };
  const project = openProject({ cwd: world.cwd, machine, isTrusted: () => true });
  for (const call of calls) {
    const { findings } = await project.judge(callOf(call));
    await project.approvals.grant(
      findings.flatMap(({ ask }) => ask?.proposal ?? []),
      lifetime,
    );
  }
  const actions = (probes) => Promise.all(probes.map(async (call) => (await project.judge(callOf(call))).action));
  return { world, actions, json: (...args) => JSON.parse(gatehouse(world, ["approvals", ...args, "--json"]).stdout) };
}

test("lists, and revokes by number or pattern, or nothing if one is not there", async () => {
  const { world, actions, json } = await approving(undefined, ["make", "tsc -b", "cargo build"]);
  expect(gatehouse(world, ["approvals"]).stdout).toContain("tsc *");
  expect(json().approvals[0]).toMatchObject({ number: 1, pattern: "make *", lifetime: "project" });
  expect(gatehouse(world, ["approvals", "revoke", "1", "9"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("`9`"),
  });
  expect(json("revoke", "1", "cargo build *").revoked).toHaveLength(2);
  expect(await actions(["make", "tsc", "cargo build"])).toEqual(["ask", "allow", "ask"]);
});

test("a damaged file is an error", () => {
  const world = scratch();
  world.put(gatehouseFiles(world.agentDir, world.cwd).approvals.slice(world.root.length + 1), "{");
  expect(gatehouse(world, ["approvals"])).toMatchObject({ code: 1, stderr: expect.stringContaining("is damaged") });
});

const edit = (path) => ["edit", { path }];
const SAME = [
  "git checkout dev",
  "git push origin a --no-verify",
  "cat ~/other/b",
  edit("src/b.ts"),
  "sed -n 2p README.md",
  ["deploy", {}],
];
const PROBES = [
  ...[
    "git checkout --force dev",
    "git checkout -- .",
    "git push --force",
    "git push origin main",
    "git push origin b",
    "git push origin a main",
    "rm src/a.ts",
    "cat src/.env",
  ],
  ...["echo x > ~/other/b", "cat ~/other/id_rsa", "cat ~/x", "sed -i d README.md", "cd src && rm README.md", "make"],
  ...["src/.env", "src/x.lock", "README.md", ".pi/settings.json"].map(edit),
  ["mcp", {}],
  ["mcp__hub__other", {}],
];

test.each([
  [undefined, "project", SAME],
  [undefined, "everywhere", SAME],
  [{ permission: { "*": "ask", path: { "*.env": "ask" } } }, "project", SAME],
  [
    { preset: "standard", permission: { bash: { "git push * main": "deny" }, edit: { "*.lock": "deny" } } },
    "project",
    [SAME[0], SAME[2]],
  ],
  [{ preset: "autonomous" }, "project", SAME],
])("under %j, rules for %s approvals grant no more than they did", async (config, lifetime, kept) => {
  const first = [
    "git checkout main",
    "git push origin a",
    "cat ~/other/a",
    edit("src/a.ts"),
    "sed -n 1p README.md",
    "rm README.md",
  ];
  const { world, actions, json } = await approving(
    config,
    [...first, "grep -r x .", ["deploy", {}], ["mcp__hub__get", {}]],
    lifetime,
  );
  const before = await actions([...PROBES, ...SAME]);
  const { configs, kept: left } = json("rules");
  expect(left.map(({ cause }) => cause)).toContain("it holds only for files that a program passes over");
  expect(configs).toHaveLength(1);
  world.put(PROJECT_CONFIG, configs[0].config);
  json("revoke", "--all");

  const after = await actions([...PROBES, ...SAME]);
  const order = ["allow", "ask", "deny"];
  expect([...PROBES, ...SAME].filter((_, at) => order.indexOf(after[at]) < order.indexOf(before[at]))).toEqual([]);
  expect(await actions(kept)).toEqual(kept.map(() => "allow"));
});

test("a host becomes a rule, unless that would lift another", async () => {
  const config = { preset: "autonomous", permission: { network: { "*": "ask", "b.test:22": "deny" } } };
  const { world } = await approving(config, ["curl a.test", "curl b.test"]);
  const { stdout } = gatehouse(world, ["approvals", "rules"]);
  expect(stdout).toMatch(/"network": \{\s*"a\.test": "allow"\s*\}/);
  expect(stdout).toContain('a rule would also lift "b.test:22"');
});
