import { expect, test } from "vitest";
import { approvalLines, listGranted } from "./approvals-report.ts";

const paths = { cwd: "/home/me/app", home: "/home/me", flavor: "posix", resolve: (path) => path };
const held = (lifetime, surface, pattern, grant) => ({ lifetime, approval: { rule: { surface, pattern }, grant } });
const folder = (path, access) => ({ kind: "folder", path, access });
const prefix = (text) => ({ kind: "prefix", words: text.split(" "), readOnly: false });

const APPROVALS = [
  held("project", "path_write", "*", folder("/home/me/app", "write")),
  held("session", "external_directory", "*", folder("/home/me/other", "read")),
  held("session", "bash", "*", prefix("npm test")),
  held("session", "path", "*.env", folder("/home/me/app/conf", "read")),
  held("session", "bash", "*", prefix("npm install")),
  held("session", "sandbox_network", "*", prefix("npm install")),
];

test("approvals are grouped by lifetime and kind, and revoked by the same numbers", () => {
  expect(approvalLines(APPROVALS, paths)).toEqual([
    "For this session",
    "  Run          1. npm test *   2. npm install * (with the network)",
    "  Read         3. ~/other/*   4. conf/* (only *.env)",
    "Always in this project",
    "  Write        5. ./*",
  ]);
  const granted = listGranted(APPROVALS, paths);
  expect(granted[1].held).toEqual(APPROVALS.slice(4));
  expect(granted[4].label).toBe("5. Write ./*, always in this project");
});

test("a long command or path stays on one printable line", () => {
  const exact = { kind: "exact", text: `echo \u001b[2J\n${"x".repeat(500)}`, digest: "d" };
  const deep = folder(`/srv/${"deep/".repeat(40)}end`, "read");
  const lines = approvalLines(
    [held("session", "bash", "*", exact), held("session", "external_directory", "*", deep)],
    paths,
  );
  expect(lines.slice(1)).toEqual([
    expect.stringMatching(/^ {2}Run exactly {2}1\. echo \\x1b\[2J\\nx+…$/),
    expect.stringMatching(/2\. \/srv\/.*….*deep\/end\/\*$/),
  ]);
  expect(lines.filter((line) => line.length > 76)).toEqual([]);
});
