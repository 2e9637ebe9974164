import { expect, test } from "vitest";
import { renderSnippet, widthMeasure } from "./snippet.ts";

async function underline(command: string, part: string, columns = 80): Promise<string[]> {
  const start = command.indexOf(part);
  const marks = [{ span: { start, end: start + part.length }, action: "ask", label: "ask" } as const];
  return renderSnippet(command, marks, { paint: (_, text) => text, columns, widthOf: await widthMeasure(command) });
}

test.each([
  ["plain text", "ls; rm x", "rm x", ["1 | ls; rm x", "  |     ^^^^ ask"]],
  ["a tab", "\trm x", "rm x", ["1 |     rm x", "  |     ^^^^ ask"]],
  ["wide characters", "echo 日本 >語", "語", ["1 | echo 日本 >語", "  |            ^^ ask"]],
  ["an emoji", "echo 🚀; rm", "rm", ["1 | echo 🚀; rm", "  |          ^^ ask"]],
  ["a combining mark", "e\u0301; rm", "rm", ["1 | e\u0301; rm", "  |    ^^ ask"]],
  ["a control character", "a\r; rm", "rm", ["1 | a\\r; rm", "  |      ^^ ask"]],
  ["a later line", "ls\nrm x\n", "x", ["1 | ls", "2 | rm x", "  |    ^ ask"]],
  ["two lines", "rm \\\n  x", "rm \\\n  x", ["1 | rm \\", "  | ^^^^", "2 |   x", "  | ^^^ ask"]],
])("underlines after %s", async (_, command, part, expected) => {
  expect(await underline(command, part)).toEqual(expected);
});

test("breaks a long line between words", async () => {
  expect(await underline("echo one two three four five; rm x", "rm x", 24)).toEqual([
    "1 | echo one two three",
    "  | four five; rm x",
    "  |            ^^^^ ask",
  ]);
});

test("leaves out the unmarked middle of a long command", async () => {
  const lines = await underline(`cat <<E\n${"text\n".repeat(500)}E\nrm x`, "rm x");
  expect(lines).toEqual(["  1 | cat <<E", "...", "502 | E", "503 | rm x", "    | ^^^^ ask"]);
});
