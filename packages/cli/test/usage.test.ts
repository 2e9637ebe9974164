import { expect, test } from "vitest";
import { gatehouse, scratch } from "./run.ts";

test.each(["check", "replay", "lint", "init"])("%s --help has the shared options and an example", (verb) => {
  const { code, stdout } = gatehouse(scratch(), [verb, "--help"]);
  expect(code).toBe(0);
  for (const text of ["--config", "--cwd", "--agent", "--json", `Examples:\n  gatehouse ${verb}`])
    expect(stdout).toContain(text);
});

test.each([
  [[], "name a verb"],
  [["help", "chek"], "no such verb"],
  [["chek"], "Did you mean check?"],
  [["check"], "give a command in quotes"],
  [["check", "git", "status"], "a command goes in quotes"],
  [["check", "ls", "--tool", "read"], "not both"],
  [["check", "--input", "{}"], "give a command"],
  [["check", "--tool", "read", "--input", "{path"], "--input is not valid JSON"],
  [["check", "--tool", "read", "--input", "[]"], "--input must be a JSON object"],
  [["check", "--tool", "read"], 'needs a string "path"'],
  [["check", "--tool", "ls", "--input", '{"path":1}'], "must be text"],
  [["check", "ls", "--config", "nope.json"], "cannot read --config nope.json: no such file or directory"],
  [["check", "ls", "--config", "."], "it is not a file"],
  [["check", "ls", "--config"], "argument missing"],
  [["check", "ls", "--cwd", "nope"], "cannot use --cwd nope: no such file or directory"],
  [["check", "ls", "--cwd", "notes.txt"], "it is not a folder"],
  [["lint", "--config", "a\n\u001b[2Jb"], "cannot read --config a\\n"],
  [["replay", "nope.jsonl"], "cannot read nope.jsonl"],
  [["replay", "notes.txt"], "it is not a session of Pi"],
  [["replay", "--against", "nope.json"], "cannot read --against nope.json"],
  [["init", "--preset", "yolo"], "standard, read-only, autonomous"],
  [["init", "--project", "--config", "x.json"], "cannot be used with"],
])("%j gets one line and exit 1", (args, message) => {
  const { code, stdout, stderr } = gatehouse(scratch({ "project/notes.txt": "hello\n" }), args);
  expect(stderr).toMatch(/^gatehouse: [^\n]+\n$/);
  expect(stderr).toContain(message);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
});
