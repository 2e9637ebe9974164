import { describeRule, explainToModel, redact, visibleText } from "@gatehouse/gates";
import { expect, test } from "vitest";
import { makeWorld } from "./world.ts";

const { judge } = makeWorld();
const path = { "*.env": { action: "deny", reason: "Secrets stay here." } };
const CONFIG = { permission: { "*": "allow", path, external_directory: "ask" } };

test.each([
  ["echo x > ../other/x", "writes ~/other/x, outside the project"],
  ["cat notes", "reads ~/notes.txt (through the link notes), outside the project"],
  ["rm -r ../other", "removes ~/other and what is in it, outside the project"],
  ["mystery ~/notes.txt", "may read ~/notes.txt, outside the project"],
  ["touch .pi/x", "writes .pi/x, which controls the agent"],
])("%s: %s", async (command, summary) => {
  expect((await judge(CONFIG, command)).findings[0].summary).toBe(summary);
});

test("a denial names the file, the rule, its reason and how to leave the file out", async () => {
  expect(explainToModel(await judge(CONFIG, "ls && grep -r hello conf")).split("\n")).toEqual([
    "Gatehouse denied this call: the user's policy forbids part of it.",
    `- It reads conf/app.env (rule: path "*.env" in the global config). Reason: Secrets stay here. Leave this file out with --exclude='app.env', or name a narrower folder.`,
    "Nothing ran. Do the rest without that part, or ask the user how to go on. Do not try to get the same effect another way.",
  ]);
});

test("a refusal passes on the user's reason, or why nobody was asked", async () => {
  const verdict = await judge(CONFIG, "cat ../notes.txt");
  expect(explainToModel(verdict, { by: "user", reason: "Use the wiki" })).toContain("Reason: Use the wiki");
  expect(explainToModel(verdict, { by: "nobody", cause: "there is no UI" })).toContain("but there is no UI.");
});

test.each(['cat "$VAULT/x"', 'cat "${VAULT^^}"', 'bash -c "cat $VAULT"'])(
  "the environment's values stay out of what is stored about %s",
  async (command) => {
    const verdict = await judge(CONFIG, command);
    expect(JSON.stringify(verdict)).toMatch(/s3cr3t/i);
    expect(JSON.stringify(redact(verdict)) + explainToModel(verdict)).not.toMatch(/s3cr3t/i);
  },
);

test("a rule is described with its file and line", () => {
  const position = { file: "/home/me/.pi/config.json", line: 4, column: 7 };
  const rule = { surface: "bash", pattern: "rm *", action: "deny", origin: "global", position };
  expect(describeRule(rule, "/home/me")).toBe('bash "rm *" in ~/.pi/config.json:4');
  expect(describeRule(rule, "/home/m")).toBe('bash "rm *" in /home/me/.pi/config.json:4');
});

test("control and bidirectional characters become text", () => {
  expect(visibleText("a\u001b[2J\u202eb\r\né")).toBe("a\\x1b[2J\\u{202e}b\\r\\né");
  expect(visibleText("a\nb\u009b", { multiline: true })).toBe("a\nb\\x9b");
});
