import { chmodSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { canConfine } from "../../runtime/test/confined.ts";
import { answers, bash, drivePi, GLOBAL_CONFIG, read, write } from "./drive-pi.ts";
import { ONCE, outcomes, scratch } from "./scratch.ts";

const FILES = {
  "project/.env": "KEY=hush\n",
  "project/notes.md": "unsaved\n",
  "project/peek.sh": "cat .env; echo finished; echo x > notes.md\n",
};
const SANDBOX = /sandbox/;
const peek = bash("sh peek.sh");

describe.runIf(canConfine)("with no config, where a sandbox works", () => {
  test("one answer confines that very call, lasts, and can be revoked", async () => {
    const world = scratch(undefined, FILES);
    const first = await drivePi(world, {
      steps: [peek, write("src/a.js"), peek, read(".env"), "/permissions undo list"],
      onDialog: answers(SANDBOX, /^Deny$/),
    });
    expect(outcomes(first)).toEqual(["asked, ran", "ran", "ran", "asked, blocked"]);
    expect(first.calls[0].text).toMatch(/Permission denied\nfinished/);
    expect(first.dialogs[0].options.at(-1)).toMatch(/^(?!.*(session|once)).*sandbox/i);
    expect(first.dialogs[1].options.join()).not.toMatch(SANDBOX);
    expect(first.notices.at(-1)).toContain("sh peek.sh");
    expect(first.statuses[0]).toBe("Gatehouse: standard, commands not confined");
    expect(first.statuses.at(-1)).toBe("Gatehouse: sandboxed, commands confined");

    const second = await drivePi(world, {
      steps: [peek, "/permissions approvals", "/permissions revoke sandbox", peek],
      onDialog: answers(/^Deny$/),
    });
    expect(outcomes(second)).toEqual(["ran", "asked, blocked"]);
    expect(second.calls[0].text).not.toContain("hush");
    expect(second.notices[0]).toContain("work in a sandbox");
    expect(second.statuses.at(-1)).toBe("Gatehouse: standard, commands not confined");
  });

  test("taken at an edit, it confines the command beside it", async () => {
    const run = await drivePi(scratch(undefined, FILES), {
      steps: [[write("a.js"), peek]],
      onDialog: answers(SANDBOX),
    });
    expect(run.dialogs).toHaveLength(1);
    expect(run.calls[1].text).toMatch(/Permission denied\nfinished/);
  });

  test("another answer leaves the call as it was, and a later dialog says where its call runs", async () => {
    const run = await drivePi(scratch(undefined, FILES), {
      steps: [peek, peek, bash("npm install"), bash("gh pr view")],
      onDialog: answers(ONCE, SANDBOX),
    });
    expect(run.calls[0].text).toContain("hush");
    expect(run.dialogs.slice(2).map(({ title }) => title.split("\n")[0])).toEqual([
      "Allow this bash call with the network?",
      "Allow this bash call outside the sandbox?",
    ]);
  });

  test("a config that appears during the dialog does not turn the answer into a bare run", async () => {
    const world = scratch(undefined, FILES);
    const run = await drivePi(world, {
      steps: [peek],
      onDialog({ options }) {
        world.put(GLOBAL_CONFIG, { preset: "standard", sandbox: false });
        return options.find((option) => SANDBOX.test(option));
      },
    });
    expect([run.dialogs.length, run.calls[0].blocked]).toEqual([2, true]);
  });
});

test.runIf(process.platform === "linux")("with no sandbox, edits can be accepted, and commands still ask", async () => {
  const world = scratch(undefined, { ...FILES, "bin/bwrap": "#!/bin/sh\nexit 1\n" });
  chmodSync(world.path("bin/bwrap"), 0o755);
  const run = await drivePi(world, {
    env: { PATH: `${world.path("bin")}:${process.env.PATH}` },
    steps: [
      ...[peek, write("src/a.js"), write("notes.md"), bash("mkdir lib && sed -i s/written/x/ src/a.js")],
      ...[write(".env"), write(".git/hooks/pre-commit"), write("../home/a"), "/permissions undo list"],
    ],
    onDialog: answers(/^Deny$/, /^Accept edits/),
  });
  expect(outcomes(run)).toEqual(["asked, blocked", "asked, ran", "ran", "ran", ...Array(3).fill("asked, blocked")]);
  expect(run.dialogs.map(({ options }) => /sandbox|Accept edits/.test(options.join()))).toEqual([
    ...[false, true],
    ...Array(3).fill(false),
  ]);
  expect(run.notices[0]).toContain("there is no sandbox: bubblewrap did not start");
  expect(run.notices.at(-1)).toContain("write notes.md");
});
