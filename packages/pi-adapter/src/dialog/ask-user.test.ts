import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import * as tui from "@earendil-works/pi-tui";
import type { Prompt } from "@gatehouse/runtime";
import { describe, expect, test, vi } from "vitest";
import { paths, policyOf, promptFor, running, writing } from "../../test/prompts.ts";
import { askUser } from "./ask-user.ts";

type Picker = (labels: string[]) => unknown;
const starting = (start: string) => (labels: string[]) => labels.find((label) => label.startsWith(start));
const make = { rule: { surface: "bash", pattern: "*" }, grant: { kind: "prefix", words: ["make"], readOnly: false } };

function ask(
  pick: Picker,
  typed: unknown[] = [],
  { prompt = promptFor("make all"), config = {}, signal = new AbortController().signal } = {},
) {
  const select = vi.fn(async (_title: string, labels: string[], _options: { signal: AbortSignal }) => pick(labels));
  const input = vi.fn(async (_title: string) => typed.shift());
  const ui = { select, input } as unknown as ExtensionUIContext;
  const options = { tui, paths, settings: policyOf(config).settings, signal };
  return { answer: askUser({ ui, mode: "rpc" }, prompt, options), select, input };
}

describe("over RPC", () => {
  test.each<[string, unknown[], object]>([
    ["Allow once", [], { kind: "once" }],
    ["Allow for this session", [], { kind: "approve", lifetime: "session", approvals: [make] }],
    ["Always allow in this project", [], { kind: "approve", lifetime: "project", approvals: [make] }],
    ["Always allow everywhere", [], { kind: "approve", lifetime: "everywhere", approvals: [make] }],
    ["Change", [""], { kind: "approve", lifetime: "session", approvals: [make] }],
    ["Change", [undefined], { kind: "deny" }],
    ["Change", ["other *", "other *", "other *", "make *"], { kind: "deny" }],
    ["Deny", [], { kind: "deny" }],
    ["Deny with", [" use npm "], { kind: "deny", reason: "use npm" }],
    ["Deny with", [7], { kind: "deny" }],
  ])("%s, then %j", async (label, typed, expected) => {
    const { answer, select } = ask(starting(label), typed);
    expect(await answer).toEqual(expected);
    expect(select).toHaveBeenCalledOnce();
  });

  test.each([undefined, "yes", "allow once", "Allow for this session", true, 0])("%j is a no", async (picked) => {
    expect(await ask(() => picked).answer).toEqual({ kind: "deny" });
  });

  test("a changed pattern is what gets approved, after a wrong one is explained", async () => {
    const { answer, input } = ask(starting("Change"), ["other *", "make all *"]);
    expect(await answer).toMatchObject({ approvals: [{ grant: { words: ["make", "all"] } }] });
    expect(input.mock.calls[1]?.[0].split("\n")).toHaveLength(2);
  });

  test("a pattern's words come after the options that they could be taken for", async () => {
    const prompt = promptFor("once; session", [running("once"), running("session", 6)]);
    const byWord = (word: RegExp) => ask((labels) => labels.find((label) => word.test(label)), [], { prompt }).answer;
    expect(await byWord(/\bonce\b/)).toEqual({ kind: "once" });
    expect(await byWord(/session/)).toMatchObject({ lifetime: "session" });
  });

  test("a shared grant counts once, and a project's file is not offered everywhere", async () => {
    const prompt = promptFor("make", [running("make"), writing("a"), writing("b")]);
    const { answer, select } = ask(starting("Allow for"), [], { prompt });
    expect(await answer).toMatchObject({ approvals: [make, { grant: { kind: "folder" } }] });
    expect(select.mock.calls[0]?.[1][1]?.match(/src\/\*/g)).toHaveLength(1);
    expect(select.mock.calls[0]?.[1].join()).not.toContain("everywhere");
  });

  test("grants that no label can hold are all in the title, as text", async () => {
    const findings = Array.from({ length: 50 }, (_, index) => running(`tool${index}`));
    const { answer, select } = ask(() => undefined, [], { prompt: promptFor("a\x1b[2J\n• b\u202e", findings) });
    await answer;
    const title = select.mock.calls[0]?.[0] ?? "";
    expect(title.match(/^\+ .*tool\d+ \*/gm)).toHaveLength(50);
    expect(title).toContain("\n│ • b");
    expect(title.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  });

  test("a long call is cut to its ends and the lines that ask, unless it is a subagent's", async () => {
    const command = `${"x".repeat(1200)}\n${"before\n".repeat(250)}make\n${"after\n".repeat(250)}end`;
    const prompt = promptFor(command, [running("make", command.indexOf("make"))]);
    const titleFor = async (prompt: Prompt) => {
      const { answer, select } = ask(() => undefined, [], { prompt });
      await answer;
      return select.mock.calls[0]?.[0];
    };
    expect(await titleFor(prompt)).toMatch(
      /\n│ x{1000}\n… 200 more characters\n(│ before\n){7}… 243 more lines\n│ make\n… 249 more lines\n│ after\n│ end$/,
    );
    const forwarded = await titleFor({ ...prompt, requester: { agentName: "scout", sessionId: "child" } });
    expect(forwarded?.replaceAll("│ ", "")).toContain(command);
  });

  test.each([
    ["did not answer within 0.01 s", () => ({ config: { promptTimeoutMs: 10 } })],
    ["aborted", () => ({ signal: AbortSignal.timeout(10) })],
  ])("closes the dialog: %s", async (cause, options) => {
    const { answer, select } = ask(() => new Promise(() => {}), [], options());
    expect(await answer).toMatchObject({ kind: "unanswered", cause: expect.stringContaining(cause) });
    expect(select.mock.calls[0]?.[2].signal.aborted).toBe(true);
  });

  test("shows nothing after an abort, and reports a failing client", async () => {
    const aborted = ask(starting("Allow once"), [], { signal: AbortSignal.abort() });
    expect(await aborted.answer).toMatchObject({ kind: "unanswered" });
    expect(aborted.select).not.toHaveBeenCalled();
    const failed = ask(() => Promise.reject(new Error("closed")));
    expect(await failed.answer).toEqual({ kind: "unanswered", cause: "the user could not be asked: closed" });
  });
});

test("in a terminal, it notifies as configured, and an abort closes it", async () => {
  const [write, closed] = [vi.fn(), vi.fn()];
  const custom = (factory: (...parts: unknown[]) => unknown) =>
    new Promise((resolve) => factory({ terminal: { write } }, {}, {}, closed.mockImplementation(resolve)));
  const ui = { custom, getEditorText: () => "" } as unknown as ExtensionUIContext;
  const { settings } = policyOf({ promptNotifications: ["bell", "osc9", "osc777"] });
  const options = { tui, paths, settings, signal: AbortSignal.timeout(10) };
  const answer = await askUser({ ui, mode: "tui" }, promptFor("make"), options);
  expect(answer).toEqual({ kind: "unanswered", cause: "the call was aborted before the user answered" });
  expect(closed).toHaveBeenCalledOnce();
  const title = "Allow this bash call?";
  expect(write.mock.calls.flat()).toEqual(["\x07", `\x1b]9;Pi: ${title}\x07`, `\x1b]777;notify;Pi;${title}\x07`]);
});
