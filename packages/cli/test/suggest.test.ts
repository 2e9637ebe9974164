import { expect, test } from "vitest";
import { GLOBAL_CONFIG, gatehouse, scratch, session, type World } from "./run.ts";

type Call = Parameters<typeof session>[1][number];

function suggest(world: World, calls: readonly Call[]) {
  world.put("s.jsonl", session(world.cwd, calls));
  return JSON.parse(gatehouse(world, ["replay", "--suggest", "--json", "../s.jsonl"]).stdout);
}

const namesOf = (rules: { surface: string; pattern: string }[]): string[] =>
  rules.map(({ surface, pattern }) => `${surface} ${pattern}`);

test.each<[Call, string[]]>([
  ["npm test -- --run", ["bash npm test *"]],
  ["timeout 5 cargo build", ["bash cargo build *"]],
  ["mytool build x.txt", ["bash mytool build *"]],
  ["git checkout main", ["bash git checkout main"]],
  ["cat ~/reference/docs/a.md", ["external_directory_read ~/reference/docs/*"]],
  [["mcp__hub__get_issue", {}], ["mcp mcp__hub__get_issue"]],
  ["python3 x.py", []],
  ["node -e 1", []],
  ["npx tsc", []],
  ["uv run pytest", []],
  ["sudo make", []],
  ["rm -rf build", []],
  ["git reset --hard", []],
  ["git push", []],
  ["terraform destroy", []],
  ["mytool login --token abc", []],
  ['eval "$(mytool)"', []],
  ["cat .env", []],
  ["cat ~/.ssh/config", []],
  ["cat ~/.config/tool/settings", []],
  ["cat ~/notes.txt", []],
  ["ls ~", []],
  ["ls ..", []],
  ["cat /etc/hosts", []],
  ["npm test && rm -rf build", []],
  [["write", { path: ".git/hooks/pre-commit" }], []],
  [["mcp__hub__delete_issue", {}], []],
  [["subagent", {}], []],
])("%j three times gives %j", (call, expected) => {
  const world = scratch({ "home/reference/docs/a.md": "" });
  expect(namesOf(suggest(world, [call, call, call]).suggestions.rules)).toEqual(expected);
});

test("a reader that can also write gets no wildcard", () => {
  const world = scratch({ [GLOBAL_CONFIG]: { permission: { "*": "ask" } } });
  const calls = ["sed -n 1p a", "sed -n 2p a", "find . -name a", "find . -name b", "wc -l a", "wc -l b"];
  expect(namesOf(suggest(world, calls).suggestions.rules)).toEqual(["bash wc *"]);
});

test("no suggestion lifts one of the user's own rules", () => {
  const world = scratch({ [GLOBAL_CONFIG]: { preset: "standard", permission: { bash: { "npm test -u*": "deny" } } } });
  expect(namesOf(suggest(world, ["npm test", "npm test"]).suggestions.rules)).toEqual(["bash npm test"]);
});

test("pasting the printed config removes just as many prompts as it says", () => {
  const world = scratch();
  const edit: Call = ["edit", { path: "src/deep/a.ts" }];
  const calls = ["npm test", "npm test -- a", "npm test", "cargo build && npm test", "cargo build", "npm test; rm a"];
  const { totals, suggestions } = suggest(world, [...calls, edit, edit, ["edit", { path: "src/.env" }]]);
  expect(suggestions.rules).toEqual([
    { surface: "bash", pattern: "npm test *", removes: 3, removesWithOthers: 1 },
    { surface: "edit", pattern: `${world.cwd}/src/*`, removes: 2, removesWithOthers: 0 },
    { surface: "bash", pattern: "cargo build *", removes: 1, removesWithOthers: 1 },
  ]);
  expect(suggestions).toMatchObject({ removes: 7, file: world.path(GLOBAL_CONFIG) });

  const { stdout } = gatehouse(world, ["replay", "--suggest", "../s.jsonl"]);
  world.put(GLOBAL_CONFIG, stdout.slice(stdout.indexOf("\n{\n")));
  expect(gatehouse(world, ["lint"]).stdout).toContain("0 errors, 0 warnings");
  expect(JSON.parse(gatehouse(world, ["replay", "--json", "../s.jsonl"]).stdout).totals.ask).toBe(totals.ask - 7);
});

test("a rule that helps only beside another says so", () => {
  const world = scratch();
  suggest(world, ["npm test && cargo build", "npm test && cargo build"]);
  const { stdout } = gatehouse(world, ["replay", "--suggest", "../s.jsonl"]);
  expect(stdout).toContain("// removes 2 prompts with other rules here");
});

test("a habit that starts after thousands of different commands is still found, and counted in full", () => {
  const different = Array.from({ length: 3000 }, (_, index) => `tool${index} build`);
  const { suggestions } = suggest(scratch(), [...different, ...Array(20).fill("npm test")]);
  expect(suggestions.rules).toEqual([{ surface: "bash", pattern: "npm test *", removes: 20, removesWithOthers: 0 }]);
});
