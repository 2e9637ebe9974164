import { expect, test } from "vitest";
import { scope } from "../../test/queries.ts";

test.each<[unknown, string, string]>([
  [[], "A config cannot be a list", "Use an object"],
  [{ permissions: {} }, 'Unknown key "permissions"', 'Did you mean "permission"?'],
  [{ bash: "deny" }, 'Unknown key "bash"', 'Move it inside "permission"'],
  [{ "\u001b[2J\u202e": 1 }, 'Unknown key "\\u001b[2J\\u202e"', "Remove it"],
  [{ preset: "readonly" }, '"preset" cannot be "readonly"', 'Did you mean "read-only"?'],
  [{ debugLog: "true" }, '"debugLog" cannot be "true"', "Use true or false"],
  [{ promptMaxRows: 0 }, '"promptMaxRows" cannot be 0', "Use at least 1"],
  [{ authorizerChain: Array(1001).fill("a") }, '"authorizerChain" cannot be a list', "at most 1000 entries"],
  [{ shellTools: { sh: {} } }, '"shellTools.sh.commandArgument" is missing', "Use text"],
  [{ commandEffects: { a: { efects: [] } } }, 'Unknown key "efects" in "commandEffects.a"', '"effects"?'],
  [
    { commandEffects: { a: { subcommands: { b: "raed" } } } },
    '"commandEffects.a.subcommands.b" cannot be "raed"',
    '"read"?',
  ],
  [
    { commandEffects: { a: { subcommands: { b: { efects: [] } } } } },
    'Unknown key "efects" in "commandEffects.a.subcommands.b"',
    '"effects"?',
  ],
  [{ commandEffects: { a: { effects: ["raed"] } } }, '"commandEffects.a.effects.0" cannot be "raed"', '"read"?'],
  [{ examples: [{ command: "ls", expect: "alow" }] }, '"examples.0.expect" cannot be "alow"', '"allow"?'],
  [{ permission: { read: "alow" } }, 'The action for "read" cannot be "alow"', 'Did you mean "allow"?'],
  [{ permission: { bash: { ls: true } } }, 'The action for "ls" in "bash" cannot be true', 'Use one of "allow"'],
  [{ permission: { path_wrte: "deny" } }, 'Unknown surface "path_wrte"', '"path_write"?'],
  [{ permission: { edit: { action: "deny", reason: "x" } } }, '"edit" has a reason but no pattern', "under a pattern"],
])("%#: %j", (config, message, fix) => {
  expect(scope(config).problems).toMatchObject([{ severity: "error", message, fix: expect.stringContaining(fix) }]);
});

test.each<[object, string]>([
  [{ permissions: { bash: { ls: "allow", rm: "deny" } } }, "bash rm deny"],
  [{ bash: { rm: "deny" } }, "bash rm deny"],
  [{ permission: { bash: { rm: { action: "deny", reason: "x".repeat(501) } } } }, "bash rm deny"],
  [{ permission: { bash: { rm: 1 } } }, "bash rm ask"],
  [{ permission: { path_wrte: "deny" } }, "path_write * deny"],
])("what can be read is kept, case %#", (config, expected) => {
  expect(scope(config).rules.map(({ surface, pattern, action }) => `${surface} ${pattern} ${action}`)).toEqual([
    expected,
  ]);
});

test("every key of pi-permission-system 45 is accepted, and five are said to have no effect", () => {
  const { problems, rules } = scope({
    $schema: "x",
    debugLog: false,
    permissionReviewLog: true,
    doublePressToConfirm: true,
    yoloMode: false,
    piInfrastructureReadPaths: [],
    shellTools: { sh: { commandArgument: "cmd", workdirArgument: "dir" } },
    toolInputPreviewMaxLength: 200,
    toolTextSummaryMaxLength: 80,
    forwardingTimeoutMs: 1000,
    promptTimeoutMs: 1000,
    promptMaxRows: 24,
    promptFieldMaxWidth: 400,
    reviewLogFieldMaxWidth: 1000,
    authorizerChain: ["a"],
    promptNotifications: ["bell", "osc9", "osc777"],
    permissionDialogKeys: { approve: "1" },
    commandEffects: {
      a: { unlessOption: ["-w"], subcommands: { b: { effects: ["read", "write"] }, c: "read", d: [] } },
    },
    permission: { path_finder: { "*": { action: "deny", reason: "No." } } },
  });
  expect(problems.map(({ code }) => code)).toEqual(Array(5).fill("ignored-key"));
  expect(rules).toEqual([{ surface: "path_finder", pattern: "*", action: "deny", reason: "No.", origin: "global" }]);
});
