import { describe, expect, test } from "vitest";
import { canConfine, hidden, openWorld } from "./world.ts";

const FILES = {
  ".gitconfig": "[user]\nname = t\nemail = t@example.com",
  "project/a": "a\n",
  "project/tracked.env": "hush",
  "project/docs/plan": "hush",
};
const paths = [hidden("tracked.env"), hidden("new [1].env"), hidden("docs")];

describe.skipIf(!canConfine)("git beside hidden files", () => {
  test.each([
    ["git add -A && git commit -qm more", ""],
    ["git commit -qam more", "?? b\n"],
    ["git stash -qu && git stash pop -q", " M a\n?? b\n"],
    ["git switch -qc topic && git reset -q --hard && git clean -qf", ""],
  ])("`%s` works, and leaves them as they are", async (script, status) => {
    const { run, outside } = await openWorld(FILES);
    outside("git init -q; git add -A; git commit -qm start; printf hush > 'new [1].env'");
    expect(await run(`cat *.env docs/*; echo x >> a; echo x > b; ${script}`, { paths })).toMatchObject({
      out: "",
      code: 0,
    });
    expect(outside("git status -s; cat *.env docs/plan; git show HEAD:tracked.env HEAD:docs/plan")).toBe(
      `${status}?? "new [1].env"\n${"hush".repeat(5)}`,
    );
  });

  test("a file that was only touched is not taken for changed, and no filter runs outside", async () => {
    const { run, outside } = await openWorld({ ...FILES, "project/.gitattributes": "*.env filter=spy" });
    outside("git init -q; git add -A; git commit -qm start; git config filter.spy.clean 'touch ~/ran; cat'");
    outside("touch -d yesterday tracked.env");
    expect(await run("git add -A && git status -s", { paths })).toMatchObject({ out: "", code: 0 });
    expect(outside("ls ~")).toBe("project\n");
  });
});
