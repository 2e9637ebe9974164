import { afterAll, expect, test } from "vitest";
import { CONSTRUCTS, WRAPPERS } from "./constructs.ts";
import { createScratch } from "./scratch.ts";

const scratch = createScratch();
afterAll(scratch.remove);

const commandsRun = (source: string) => scratch.run(source).runs.map(({ words }) => words);

test.each(Object.entries(CONSTRUCTS))("the construct %j really runs its text", (_, wrap) => {
  expect(commandsRun(wrap(`fail 'a b' "$0"x`))).toContainEqual(["fail", "a b", expect.stringMatching(/x$/)]);
  expect(commandsRun(wrap("pass <<E\na\nE"))).toContainEqual(["pass"]);
});

test.each(Object.entries(WRAPPERS))("the wrapper %j really runs its command", (_, wrap) => {
  expect(commandsRun(wrap("pass 'a b'"))).toEqual([["pass", "a b"]]);
});
