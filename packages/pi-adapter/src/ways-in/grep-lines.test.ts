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
  ["a match and its context", "a-1- x\na:2: y", "a-1- x\na:2: y", [], false],
  ["a protected match and its context", ".env-1- x\n.env:2: y\na:1: z", "a:1: z", [".env"], false],
  ["an empty line", ".env-1- \na-1- ", "a-1- ", [".env"], false],
  ["text that looks like another file's line", "a:1: see .env:2: there", "a:1: see .env:2: there", [], false],
  ["a name that starts like an open file's context", "a-1- x.env:3: y", "", ["a-1- x.env"], false],
  ["a name that starts like an open file's match", "a:1: x.env:3: y", "", ["a:1: x.env"], false],
  ["an open name with a number in it", "b-2- c:1: x", "b-2- c:1: x", [], false],
  ["a name that ends in a number", "key-1-2- x", "", ["key-1"], false],
  ["a file that is gone", "gone:1: x\na:1: y", "a:1: y", [], true],
  ["a name with a line break", "secrets/x\na:1: hidden\na:2: y", "a:2: y", [], true],
  ["the note on limits", ".env:1: x\na:1: y\n\n[2 matches]", "a:1: y\n\n[2 matches]", [".env"], false],
])("%s", (_name, output, text, files, untraced) => {
  expect(filterGrepLines(output, statusOf)).toEqual({ text, files, untraced });
});
