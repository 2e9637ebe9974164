import { expect, test } from "vitest";
import { command, configured, outcome, permitting } from "../../test/queries.ts";
import type { CommandQuery } from "../types.ts";

const PUSH = { "*": "allow", "git push *": "deny" };
const RM = { "*": "ask", "rm *": "deny", "rm *.tmp": "allow" };
const only = (pattern: string) => ({ "*": "ask", [pattern]: "allow" });
const as = (...spellings: string[]) => ({ loose: spellings.map((text) => text.split("$X")) });
const plumbing = { role: "plumbing", readOnly: true } as const;
const wrapper = { role: "wrapper" } as const;
const sudo = { role: "wrapper", risk: "elevates" } as const;

test.each<[object, string, string, Partial<CommandQuery>?]>([
  [PUSH, "git push", "deny"],
  [PUSH, "git pushy", "allow"],
  [PUSH, "echo git push", "allow"],
  [{ "git push *": "deny", "*": "allow" }, "git push", "allow"],
  [PUSH, "git -C . push", "deny", as("git push")],
  [only("git log *"), "./git log", "ask", as("git log")],
  [RM, "rm a.tmp", "allow", as("rm /home/u/app/a.tmp")],
  [RM, "/bin/rm a.tmp", "deny", as("rm a.tmp")],
  [{ "/bin/rm *": "deny", "rm *": "ask" }, "/bin/rm a", "deny", as("rm a")],
  [{ "*": "deny", "rm *": "ask" }, "./rm a", "deny", as("rm a")],
  [{ "rm *.tmp": "allow", "rm /etc/*": "deny" }, "rm a.tmp", "deny", as("rm /etc/a.tmp")],

  [only("git commit *"), "git commit -m $X", "allow"],
  [only("git commit *"), "git $X", "ask"],
  [only("git commit -m ?"), "git commit -m $X", "ask"],
  [PUSH, "git $X", "ask!"],
  [PUSH, "git pu$X", "ask!"],
  [PUSH, "git push $X", "deny"],
  [PUSH, "echo $X", "allow"],
  [PUSH, "git -C . $X", "ask!", as("git $X")],
  [{ "*": "allow", "git push": "deny" }, "git push $X", "ask!"],
  [{ ...PUSH, "git *": "allow" }, "git $X", "allow"],
  [RM, "rm $X", "ask!"],
  [RM, "rm $X.c", "deny"],
  [{ "*": "deny", "git status": "allow" }, "git $X", "deny"],
  [{ ...PUSH, "<unresolved>": "deny" }, "git $X", "deny"],
  [{ ...PUSH, "<unresolved>": "deny" }, "echo $X", "allow"],
  [{ ...PUSH, "<unresolved>": "allow" }, "git $X", "allow"],
  [{ ...RM, "<unresolved>": "allow" }, "rm $X", "ask!"],

  [only("git status *"), '"git status" x', "ask"],
  [only("npm run test"), 'npm "run test"', "ask"],
  [only("npm run test"), "npm $X", "ask", { words: ["npm run test"], argv: [["npm"], ["run test"]] }],
  [only("npm run test"), "npm 'run' test", "allow"],
  [only("git commit *"), 'git commit -m "a b"', "allow"],
  [only('git commit -m "fix: *"'), "git commit -m 'fix: a b'", "allow"],
  [only("cat ~/notes *"), "cat ~/notes", "allow", { words: ["cat /home/u/notes"] }],
  [only("cat ~/notes *"), "cat ~/notes", "ask", { words: ["cat /etc/notes"] }],
  [only("$HOME/bin/x *"), "/home/u/bin/x y", "allow"],
  [only("kill $PID"), "kill $PID", "allow", { words: ["kill 12"] }],
  [{ "git push *": "deny", "git $X": "allow" }, "git $X", "deny", { words: ["git push"] }],
  [{ "*": "allow", "rm -rf ~": "deny" }, "rm -rf $HOME", "deny", { words: ["rm -rf /home/u"] }],
  [{ "*": "allow", "echo $KEY": "deny" }, "echo $KEY", "deny", { words: ["echo 1"] }],

  [{ "*": "ask" }, "cd a", "allow", plumbing],
  [{ "*": "ask", "cd *": "ask" }, "cd a", "ask", plumbing],
  [{ "*": "deny" }, "cd a", "deny", plumbing],
  [{ "*": "deny", "<read-only>": "allow" }, "cd a", "allow", plumbing],
  [{ "*": "deny" }, "timeout 5 ls", "allow", wrapper],
  [{ "timeout *": "deny" }, "timeout 5 ls", "deny", wrapper],
  [{ "*": "allow" }, "sudo ls", "ask", sudo],
  [only("* ls"), "sudo ls", "ask", sudo],
  [only("sudo ls"), "sudo ls", "allow", sudo],
  [{ "*": "deny" }, "sudo ls", "deny", sudo],
  [only("git log *"), "git log", "ask", { altered: true }],
  [only("<read-only>"), "git log", "ask", { altered: true, readOnly: true }],
  [{ "*": "allow" }, "git log", "allow", { altered: true }],
  [{ "cat *": "deny", "<read-only>": "allow" }, "cat a", "allow", { readOnly: true }],
  [{ "<read-only>": "allow", "cat *": "deny" }, "cat a", "deny", { readOnly: true }],
  [only("<read-only>"), "<read-only>", "ask"],
])("%j on %s: %s", (bash, typed, expected, more) => {
  expect(outcome(permitting({ bash }).decide(command(typed, more)))).toBe(expected);
});

test.each<[object, string, string]>([
  [{ "*": "allow" }, "allow", "ask"],
  [{ "*": "allow", "make *": "ask" }, "ask", "ask"],
  [PUSH, "ask!", "ask!"],
  [{ "rm *": "deny", "*": "allow" }, "allow", "ask"],
  [{ "*": "deny", ls: "allow" }, "deny", "deny"],
  [{ "<unresolved>": "allow", ...PUSH }, "allow", "ask!"],
  [{ "*": "allow", "<unresolved>": "deny" }, "deny", "deny"],
  [{ "*": "deny", "<unresolved>": "ask" }, "ask!", "ask!"],
])("%j on any command: %s, and on unparsed text: %s", (bash, ...expected) => {
  const policy = permitting({ bash });
  expect([false, true].map((unparsed) => outcome(policy.decide({ kind: "unresolved", unparsed })))).toEqual(expected);
});

test("a later scope's catch-all deny ends an <unresolved> allow", () => {
  const policy = configured({ permission: { bash: { "<unresolved>": "allow" } } }, { permission: { bash: "deny" } });
  expect(policy.decide({ kind: "unresolved", unparsed: false }).action).toBe("deny");
});

test("the denies of a surface in capitals hold, and its allows do not", () => {
  const policy = permitting({ "*": "ask", Bash: { "make *": "allow", "rm *": "deny" } });
  expect(["make", "rm a"].map((text) => policy.decide(command(text)).action)).toEqual(["ask", "deny"]);
  expect(policy.problems.filter(({ code }) => code === "misspelt-surface")).toMatchObject([{ fix: 'Write "bash"' }]);
});
