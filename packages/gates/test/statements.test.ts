import { explainToModel, groundsOf, statementsOf } from "@gatehouse/gates";
import { expect, test } from "vitest";
import { judgeIn, makeWorld } from "./world.ts";

const world = makeWorld();
const { judge, afterApproving } = world;
const preset = (name, permission = {}) => ({ preset: name, permission });

async function lines(config, call) {
  const { action, findings } = await judge(config, call);
  return statementsOf(findings.filter((finding) => finding.action === action)).map((statement) =>
    [statement.summary, groundsOf(statement)].filter(Boolean).join(" · "),
  );
}

test.each([
  ["echo a > ../other/a.log", "writes ~/other/a.log, outside the project"],
  ["echo a > src/a.ts", "writes src/a.ts · edits need approval"],
  ["sed -i s/a/b/ ../other/f.txt", "reads and writes ~/other/f.txt, outside the project"],
  [["edit", "../.ssh/id_ed25519"], "reads and writes ~/.ssh/id_ed25519, outside the project, which may hold secrets"],
  ["cat .env; wc .env", "reads .env, which may hold secrets"],
  ["touch .pi/a", "writes .pi/a, which controls the agent"],
  ["make; make", "runs make · it may do more than read"],
  [["deploy", {}], "calls the tool deploy · what it does cannot be checked"],
])("one line, with no rule of the preset: %j", async (call, line) => {
  expect(await lines(undefined, call)).toEqual([line]);
});

test("a guess at a file is one line too", async () => {
  expect(await lines(preset("autonomous"), "mystery ../notes.txt")).toEqual([
    "may read or write ~/notes.txt, outside the project",
  ]);
});

test("a command and its hosts share a line, which names the user's rule", async () => {
  expect(await lines(preset("standard", { network: "ask" }), "wget -O- a.test b.test")).toEqual([
    'runs wget -O- a.test b.test, and connects to a.test and b.test · rule: network "*" in the global config',
  ]);
});

test("a preset's denial is explained", async () => {
  expect(await lines(preset("read-only"), "touch a")).toEqual(["writes a · the read-only preset allows only reading"]);
});

test("the model is told a secret variable's name, and not its value", async () => {
  const env = { HOME: world.home, API_TOKEN: "hush-hush-hush" };
  const verdict = await judgeIn({ ...world, env }).judge(preset("autonomous"), 'deploy "$API_TOKEN"');
  expect(explainToModel(verdict, { by: "user" }).split("\n")[1]).toBe("- It uses the secret variable API_TOKEN.");
});

test("an allow that is limited as an approval is does not let a command print credentials", async () => {
  const config = preset("standard", { bash: { "gh auth token *": { action: "allow", only: "ordinary" } } });
  expect(await lines(config, "gh auth token")).toEqual(["runs gh auth token, which prints credentials"]);
});

const GUARDED = preset("autonomous", {
  bash: { "chown *": { action: "deny", reason: "Owners stay." } },
  path: { "*.sqlite": "deny" },
  network: { "bad.test": "deny" },
});

test.each(['eval "$(./setup)"', '"$(./which)" a', 'cat "$(./which)"', 'curl "$(./which)"', "if true"])(
  "what could be anything cites no rule that merely might match: %s",
  async (command) => {
    const verdict = await judge(GUARDED, command);
    const told = explainToModel(verdict, { by: "user" });
    expect(told).toContain("it could be something that the rules deny");
    expect(told + JSON.stringify(verdict.findings.map(({ rule }) => rule))).not.toMatch(
      /chown|Owners|sqlite|bad\.test/,
    );
    expect(await afterApproving(GUARDED, command, [command])).toEqual(["allow"]);
  },
);
