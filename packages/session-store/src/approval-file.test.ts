import { execFileSync } from "node:child_process";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { approvalOf, posix } from "../test/subjects.ts";
import { grantPattern, openApprovalFile } from "./index.ts";

const version1 = readFileSync(new URL("../test/fixtures/approvals-v1.json", import.meta.url), "utf8");
const [a, b] = [approvalOf("a"), approvalOf("b")];
let root: string;
let file: string;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "approvals-"));
  file = join(root, "approvals.json");
});
afterEach(() => rmSync(root, { recursive: true }));

it("makes no file until something is saved, and then a private one", async () => {
  const approvals = openApprovalFile(file);
  await approvals.revoke(a, root);
  expect([approvals.read(root), existsSync(file)]).toEqual([{ approvals: [] }, false]);
  await approvals.add([a], root);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

it("keeps projects apart, and shows a reader each change", async () => {
  const [writer, reader] = [openApprovalFile(file), openApprovalFile(file)];
  await Promise.all([writer.add([a, a], root), writer.add([b], undefined), writer.add([a], root)]);
  const everywhere = { approval: b, lifetime: "everywhere" };
  expect(reader.read(root).approvals).toEqual([{ approval: a, lifetime: "project" }, everywhere]);
  expect(reader.read(root)).toBe(reader.read(root));
  expect(reader.read(join(root, "sub")).approvals).toEqual([everywhere]);
  await writer.revoke(b, root);
  await writer.revoke(a, root);
  expect(reader.read(root).approvals).toEqual([everywhere]);
  rmSync(file);
  expect(reader.read(root).approvals).toEqual([]);
});

it("knows a project by where it really is", async () => {
  const [approvals, project, link] = [openApprovalFile(file), join(root, "project"), join(root, "link")];
  mkdirSync(project);
  symlinkSync(project, link);
  await approvals.add([a], link);
  expect([approvals.read(project).approvals.length, approvals.read(link).approvals.length]).toEqual([1, 1]);
  rmSync(link);
  symlinkSync(root, link);
  expect(approvals.read(link).approvals).toEqual([]);
});

it("saves through a link to the file", async () => {
  writeFileSync(join(root, "dotfile"), version1);
  symlinkSync("dotfile", file);
  await openApprovalFile(file).add([a], undefined);
  expect(lstatSync(file).isSymbolicLink()).toBe(true);
  expect(openApprovalFile(join(root, "dotfile")).read(root).approvals).toHaveLength(3);
});

it.each([
  ["as written", version1],
  ["with a byte-order mark and CRLF", `\uFEFF${version1.replaceAll("\n", "\r\n")}`],
])("opens version 1 %s, and adds to it", async (_, text) => {
  writeFileSync(file, text);
  const approvals = openApprovalFile(file);
  await approvals.add([a], undefined);
  expect(
    approvals
      .read(posix.cwd)
      .approvals.map(({ approval, lifetime }) => `${lifetime}: ${grantPattern(approval.grant, posix)}`),
  ).toEqual([
    "project: src/*",
    "project: rm -r dist",
    "project: github_*",
    "everywhere: git checkout *",
    "everywhere: ~/notes.txt",
    "everywhere: a *",
  ]);
});

it.each([
  ["is damaged: it is not valid JSON", version1.slice(0, 200)],
  ["is damaged: it is not valid JSON", ""],
  ["is damaged: it has no `version`", "[]"],
  ["is damaged: `projects` is not an object", '{"version":1,"projects":[]}'],
  ['is damaged: "everywhere" is not a list', '{"version":1,"everywhere":{}}'],
  ['is damaged: item 2 of "/home/me/app" is not an approval', version1.replace('"exact"', '"other"')],
  ["is from a newer Gatehouse (format 2)", version1.replace('"version": 1', '"version": 2')],
])("keeps and reports a file that %s", async (cause, text) => {
  writeFileSync(file, text);
  const approvals = openApprovalFile(file);
  expect(approvals.read(posix.cwd)).toEqual({ approvals: [], problem: expect.stringContaining(`${file} ${cause}`) });
  await expect(approvals.add([a], root)).rejects.toThrow(`Nothing was saved to ${file}: it ${cause}`);
  await expect(approvals.revoke(a, root)).rejects.toThrow(cause);
  expect(readFileSync(file, "utf8")).toBe(text);
  writeFileSync(file, version1);
  expect(approvals.read(posix.cwd).approvals).toHaveLength(5);
});

it("reports a folder in the file's place", async () => {
  mkdirSync(file);
  expect(openApprovalFile(file).read(root).problem).toContain("is a folder, not a file");
  await expect(openApprovalFile(file).add([a], root)).rejects.toThrow("is a folder, not a file");
});

it("rejects when the file's folder cannot be made", async () => {
  writeFileSync(file, "");
  await expect(openApprovalFile(join(file, "x.json")).add([a], root)).rejects.toThrow("Nothing was saved");
});

it("does not save what it could not read back", async () => {
  const invalid = { ...a, grant: { kind: "prefix", words: [], readOnly: false } } as const;
  await expect(openApprovalFile(file).add([invalid], root)).rejects.toThrow("only valid approvals");
  expect(existsSync(file)).toBe(false);
});

it.each([
  ["is not a regular file", () => execFileSync("mkfifo", [file])],
  ["is not a regular file", () => symlinkSync("/dev/zero", file)],
  ["is a link to a file that does not exist", () => symlinkSync("gone", file)],
  [
    "is larger than 32 MB",
    () => {
      writeFileSync(file, version1);
      truncateSync(file, 2 ** 31);
    },
  ],
])("refuses what %s", (cause, make) => {
  make();
  expect(openApprovalFile(file).read(root)).toEqual({ approvals: [], problem: expect.stringContaining(cause) });
});

it("does not save more than it would read", async () => {
  const approvals = openApprovalFile(file);
  await approvals.add([a], root);
  await expect(approvals.add([approvalOf("x".repeat(2 ** 25))], root)).rejects.toThrow("would be larger than 32 MB");
  expect(approvals.read(root).approvals).toHaveLength(1);
});
