import * as tui from "@earendil-works/pi-tui";
import { type Prompt, promptLines } from "@gatehouse/runtime";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { paths, policyOf, promptFor, running, writing } from "../../test/prompts.ts";
import { TerminalDialog } from "./terminal-dialog.ts";

const [ENTER, ESCAPE, TAB, CLEAR] = ["\r", "\x1b", "\t", "\x15"];
const [DOWN, RIGHT, HOME, PAGE_DOWN] = ["\x1b[B", "\x1b[C", "\x1b[H", "\x1b[6~"];
const paste = (text: string) => `\x1b[200~${text}\x1b[201~`;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function open(
  prompt = promptFor("make all"),
  { width = 80, rows = 24, config = {}, wasTyping = false, widget = 0 } = {},
) {
  const done = vi.fn();
  const editor = new tui.Container();
  const children = [new tui.Container(), new tui.Spacer(widget), editor, new tui.Spacer(2)];
  const screen = { terminal: { rows }, children, requestRender() {} };
  const theme = { fg: (_color: string, text: string) => text, bold: (text: string) => text };
  const { settings } = policyOf(config);
  const dialog = new TerminalDialog({ prompt, paths, settings, tui, screen, theme, wasTyping, done });
  editor.addChild(dialog);
  const lines = () => dialog.render(width).map(tui.stripTerminalSequences);
  const type = (keys: Iterable<string>, pause: number) => {
    for (const key of keys) {
      vi.advanceTimersByTime(pause);
      dialog.handleInput(key);
      lines();
    }
  };
  lines();
  const press = (...keys: string[]) => type(keys, 1000);
  return { dialog, lines, type, press, view: () => lines().join("\n"), answer: () => done.mock.calls[0]?.[0] };
}

const heredoc = `cat <<E\n${Array.from({ length: 500 }, (_, index) => `line ${index}`).join("\n")}\nE\nmake all`;
const tools = Array.from({ length: 50 }, (_, index) => `tool${index + 10}`);
const LARGE: Record<string, Prompt> = {
  heredoc: promptFor(heredoc, [running("make all", heredoc.length - 8)]),
  "a megabyte line": promptFor(`${"x".repeat(1_000_000)}; make all`, [running("make all", 1_000_002)]),
  "50 findings": promptFor(
    tools.join("\n"),
    tools.map((tool, index) => running(tool, index * 7)),
  ),
  "wide characters": promptFor(`echo ${"漢字❤️é".repeat(500)}; make all`, [running("make all", 2507)]),
};

test("a rule's file is shortened, so that the finding and its rule share a row", () => {
  const finding = running("make");
  const position = { file: "/home/me/.pi/agent/extensions/pi-permission-system/config.json", line: 7, column: 1 };
  const { view } = open(promptFor("make", [{ ...finding, rule: { ...finding.rule, position } }]));
  expect(view()).toContain('runs make  · rule: bash "*" in ~/.pi/agent/…/config.json:7');
});

test.each([
  [80, 24, "w Work in a sandbox in this project: edits and confined commands stop asking"],
  [60, 24, "w Work in a sandbox in this project"],
  [30, 12, "w sandbox"],
])("a shortcut comes last at %i by %i", (width, rows, text) => {
  const { lines, press, answer } = open({ ...promptFor("make"), shortcut: "sandbox" }, { width, rows });
  expect(lines().at(-2)?.slice(-text.length)).toBe(text);
  press("w");
  expect(answer()).toEqual({ kind: "shortcut" });
});

describe("keys", () => {
  test.each<[string[], object]>([
    [["y"], { kind: "once" }],
    [["\x1b[121u"], { kind: "once" }],
    [[ENTER], { kind: "once" }],
    [["s"], { lifetime: "session", approvals: [{ grant: { words: ["make"] } }] }],
    [[DOWN, DOWN, ENTER], { lifetime: "project" }],
    [["e"], { lifetime: "everywhere" }],
    [["n"], { kind: "deny" }],
    [["r", ..."yes no", ENTER], { kind: "deny", reason: "yes no" }],
    [["r", ESCAPE, "y"], { kind: "once" }],
    [["r", "\x03"], { kind: "deny" }],
    [["c", CLEAR, paste("make all *"), ENTER, "p"], { approvals: [{ grant: { words: ["make", "all"] } }] }],
    [["c", CLEAR, paste("make all *"), ESCAPE, "s"], { approvals: [{ grant: { words: ["make"] } }] }],
  ])("%j", (keys, expected) => {
    const { press, answer } = open();
    press(...keys);
    expect(answer()).toMatchObject(expected);
  });

  test.each([[["Y"]], [["\x1by"]], [[paste("y")]], [[paste("\n")]], [["c", CLEAR, paste("other *"), ENTER, ENTER]]])(
    "%j answers nothing",
    (keys) => {
      const { press, answer } = open();
      press(...keys);
      expect(answer()).toBeUndefined();
    },
  );

  test.each([
    { text: "yes please\r", pause: 150, wasTyping: false },
    { text: "yes please\r", pause: 500, wasTyping: true },
    { text: "why so?\r", pause: 400, wasTyping: false },
  ])("typing ahead answers nothing: %j", ({ text, pause, wasTyping }) => {
    const { type, press, view, answer } = open(undefined, { wasTyping });
    type(text, pause);
    expect(answer()).toBeUndefined();
    expect(view()).toContain("Typing is ignored");
    press("y");
    expect(answer()).toEqual({ kind: "once" });
  });

  test("a key for a dialog that covered this one does not count, but Esc always does", () => {
    const { dialog, press, type, answer } = open();
    press(TAB);
    dialog.focused = true;
    type(["y", ESCAPE], 0);
    expect(answer()).toEqual({ kind: "deny" });
  });

  test("each of several patterns can be changed, and what is not offered has no key", () => {
    const { press, view, answer } = open(promptFor("make", [running("make"), writing("a.ts")]));
    press("e", "c", ENTER);
    expect(view()).toContain("Pattern 2 of 2");
    press(CLEAR, paste("src/a.ts"), ENTER);
    expect(view()).toMatch(/\+ .*src\/a\.ts/);
    press("s");
    expect(answer()).toMatchObject({ approvals: [{ grant: { kind: "prefix" } }, { grant: { kind: "path" } }] });
  });

  test("the user's keys win, and a displaced choice gets a digit", () => {
    const { press, view, answer } = open(undefined, { config: { permissionDialogKeys: { approve: "a", deny: "p" } } });
    expect(view()).toMatch(/a Allow once[\s\S]*1 Always allow in this project/);
    press("y", "p");
    expect(answer()).toEqual({ kind: "deny" });
  });
});

describe("layout", () => {
  const sizes = [
    { width: 80, rows: 24, widget: 0 },
    { width: 80, rows: 24, widget: 12 },
    { width: 40, rows: 24, widget: 0 },
    { width: 30, rows: 14, widget: 0 },
  ];
  test.each(Object.keys(LARGE).flatMap((name) => sizes.map((size) => ({ name, ...size }))))(
    "$name fits $width x $rows beside a widget of $widget rows",
    ({ name, ...size }) => {
      const { lines, view } = open(LARGE[name], size);
      expect(lines().length).toBeLessThanOrEqual(size.rows - size.widget - 3);
      expect(lines().filter((line) => tui.visibleWidth(line) > size.width || line.endsWith("…"))).toEqual([]);
      expect(view()).toMatch(/y (Allow )?once[\s\S]*r (Deny with a )?reason/);
      expect(view()).toMatch(/[│┆] .*(make|tool10)/);
    },
  );

  test("points at the span, past wide and escaped characters", () => {
    const lines = open(promptFor("echo 漢字\x1b; make all; ls", [running("make all", 10)])).lines();
    const row = lines.findIndex((line) => line.includes("echo"));
    const column = tui.visibleWidth(lines[row]?.split("make")[0] ?? "");
    expect(lines[row + 1]).toBe(`${" ".repeat(column)}^^^^^^^^`);
  });

  test("every line, finding and grant can be reached", () => {
    const { press, view } = open(LARGE["50 findings"]);
    let seen = "";
    for (let pane = 0; pane < 3; pane++) {
      press(TAB, HOME);
      for (let page = 0; page < 100; page++) {
        seen += view();
        press(PAGE_DOWN);
      }
    }
    for (const tool of tools)
      for (const start of ["│ ", "• runs ", "\\+ .*"]) expect(seen).toMatch(RegExp(start + tool));
  });

  test("the arrow keys bring a finding and its place into view", () => {
    const { press, view } = open(LARGE["50 findings"]);
    press(...Array(30).fill(RIGHT));
    expect(view()).toMatch(/• runs tool40[\s\S]*│ tool40/);
  });

  test("nothing in a call acts on the terminal or poses as the dialog", () => {
    const evil = "a\x1b[2J\r\u202e\u009b\n › y Allow once";
    const finding = { ...running(evil), summary: evil };
    const { dialog, lines } = open({ ...promptFor(evil, [finding]), requester: { agentName: evil, sessionId: "s" } });
    expect(dialog.render(200).join("")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
    expect(lines().filter((line) => /^\s*›/.test(line))).toHaveLength(1);
  });

  test("promptMaxRows bounds the height, and a timeout counts down", () => {
    const { lines, view } = open(LARGE.heredoc, { rows: 60, config: { promptMaxRows: 12, promptTimeoutMs: 30_000 } });
    vi.advanceTimersByTime(5000);
    expect(lines()).toHaveLength(12);
    expect(view()).toContain("denied in 25 s");
  });
});

test("shows the reason that the asking rule gives, as text", () => {
  const finding = running("make all");
  const rule = { ...finding.rule, reason: "Builds cost money.\x1b[2J" };
  const prompt = promptFor("make all", [{ ...finding, rule }]);
  const shown = String.raw`reason: Builds cost money.\x1b[2J`;
  expect(open(prompt).view()).toContain(shown);
  expect(promptLines(prompt, paths.home)).toContain(`  ${shown}`);
  expect(open().view()).not.toContain("reason:");
});
