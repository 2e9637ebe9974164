import { expect, it } from "vitest";
import { type FileStatus, filterGrepLines } from "./grep-lines.ts";

const FILES = new Map<string, FileStatus>([
  ["a", "open"],
  ["b-2- c", "open"],
  [".env", "protected"],
  ["a-1- x.env", "protected"],
  ["a:1: x.env", "protected"],
  ["key-1", "protected"],
]);
const statusOf = (file: string) => FILES.get(file) ?? "missing";

it.each([
  ["a match and its context", "a-1- x\na:2: y", "a-1- x\na:2: y", false, false],
  ["a protected match and its context", ".env-1- x\n.env:2: y\na:1: z", "a:1: z", true, false],
  ["an empty line", ".env-1- \na-1- ", "a-1- ", true, false],
  ["text that looks like another file's line", "a:1: see .env:2: there", "a:1: see .env:2: there", false, false],
  ["a name that starts like an open file's context", "a-1- x.env:3: y", "", true, false],
  ["a name that starts like an open file's match", "a:1: x.env:3: y", "", true, false],
  ["an open name with a number in it", "b-2- c:1: x", "b-2- c:1: x", false, false],
  ["a name that ends in a number", "key-1-2- x", "", true, false],
  ["a file that is gone", "gone:1: x\na:1: y", "a:1: y", false, true],
  ["a name with a line break", "secrets/x\na:1: hidden\na:2: y", "a:2: y", false, true],
  ["the note on limits", ".env:1: x\na:1: y\n\n[2 matches]", "a:1: y\n\n[2 matches]", true, false],
  ["that note alone", ".env:1: x\n\n[1 matches]", "", true, false],
])("%s", (_name, output, text, withheld, untraced) => {
  expect(filterGrepLines(output, statusOf)).toEqual({ text, withheld, untraced });
});
