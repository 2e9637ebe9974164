import type { ExtensionAPI, ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import type { HeldApproval } from "@gatehouse/runtime";
import type { Lifetime } from "@gatehouse/session-store";
import { expect, test } from "vitest";
import { paths, policyOf, verdictOn } from "../../test/prompts.ts";
import type { AutoApprove } from "../session/memory.ts";
import { registerPermissionsCommands } from "./permissions.ts";

function approvalOf(word: string, lifetime: Lifetime, pattern = "*"): HeldApproval {
  const grant = { kind: "prefix", words: [word], readOnly: false } as const;
  return { approval: { rule: { surface: "bash", pattern }, grant }, lifetime };
}

function setUp(pick: (labels: string[]) => string | undefined = () => undefined) {
  let held = [approvalOf("make", "session"), approvalOf("tsc", "project"), approvalOf("make", "session", "m*")];
  let auto: AutoApprove = { own: false, forwarded: false, agents: new Map() };
  const commands = new Map<string, Parameters<ExtensionAPI["registerCommand"]>[1]>();
  registerPermissionsCommands({ registerCommand: (name, command) => void commands.set(name, command) }, () => ({
    project: {
      home: paths.home,
      policy: () => policyOf({ preset: "standard", permission: { bash: { "rm \x1b*": "deny" }, read: "alow" } }),
      files: { globalConfig: "/home/me/g", projectConfig: "/home/mean/p", approvals: "/a", reviewLog: "/l" },
      paths,
      approvals: {
        list: () => held,
        revoke: async (gone) => {
          held = held.filter((each) => each !== gone);
        },
      },
    },
    lastDecision: () => ({ verdict: verdictOn("make all"), resolution: "user_denied", reason: "later" }),
    showStatus: async () => {},
    autoApprove: () => auto,
    setAutoApprove: (state) => {
      auto = state;
    },
  }));
  async function run(line: string): Promise<string> {
    const [name = "", ...words] = line.split(" ");
    let said = "";
    const notify = (text: string, type: string) => {
      said = `${type}: ${text}`;
    };
    const ui = { notify, select: async (_title: string, labels: string[]) => pick(labels) };
    await commands.get(name)?.handler(words.join(" "), { ui, hasUI: true } as unknown as ExtensionCommandContext);
    return said;
  }
  return { run, commands, lifetimes: () => held.map(({ lifetime }) => lifetime) };
}

test.each([
  [
    "permissions",
    /Preset "standard"[\s\S]*Global: ~\/config.json\n +deny +bash "rm .+\*" +\(line 4\)[\s\S]*1\. .*make \*/,
  ],
  ["permission-system show", /Problems[\s\S]*error: ~\/config.json:4:3: [\s\S]*Auto-approve is off/],
  ["permissions approvals", /\nAlways in this project\n {2}Run +2\. tsc \*/],
  ["permissions why", /user denied \(later\)\n {2}│ make all\n {2}ask +runs make\n +rule: .*config.json:4/],
  ["permission-system path", /~\/g\n.* \/home\/mean\/p/],
  ["permissions help", /permissions revoke/],
  ["permissions constructor", /^error: .*Use one of: show/],
  ["permissions reset everything", /^error: .*takes no argument/],
  ["permissions revoke 3", /^error: .*from 1 to 2/],
  ["permissions auto-approve on agent", /^error: auto-approve takes/],
  ["permissions auto-approve yes", /^error: auto-approve takes/],
])("/%s", async (line, expected) => {
  const said = await setUp().run(line);
  expect(said).toMatch(expected);
  expect(said).not.toContain("\x1b");
});

test.each([
  ["revoke 1", ["project"]],
  ["revoke 1 2", []],
  ["revoke all", []],
  ["revoke make *", ["project"]],
  ["revoke 1 9", ["session", "project", "session"]],
  ["revoke", ["session", "session"]],
  ["reset", ["project"]],
])("/permissions %s leaves %j", async (words, left) => {
  const { run, lifetimes } = setUp((labels) => labels[1]);
  await run(`permissions ${words}`);
  expect(lifetimes()).toEqual(left);
});

test("a pick that was not offered revokes nothing", async () => {
  expect(await setUp(() => "1").run("permissions revoke")).toBe("info: Nothing was revoked.");
});

test.each([
  [["on"], "on for this session and subagents."],
  [["on own"], "on for this session."],
  [["on", "off own"], "on for subagents."],
  [["on agent code review"], "on for agent code review."],
  [["on forwarded", "off agent x"], "on for subagents other than agent x."],
  [["on agent x", "off"], "is off."],
])("auto-approve %j", async (steps, expected) => {
  const { run } = setUp();
  for (const step of steps) await run(`permission-system:auto-approve ${step}`);
  expect(await run("permissions auto-approve status")).toContain(expected);
});

test.each([
  ["re", ["revoke", "reset"]],
  ["auto-approve o", ["auto-approve on", "auto-approve off"]],
  ["auto-approve on f", ["auto-approve on forwarded"]],
  ["revoke ", undefined],
  ["why", undefined],
])("completes %j", async (typed, expected) => {
  const items = await setUp().commands.get("permissions")?.getArgumentCompletions?.(typed);
  expect(items?.map(({ value }) => value)).toEqual(expected);
});
