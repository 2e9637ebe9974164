import type { core } from "zod/mini";
import type { Position, Problem } from "../types.ts";
import { type Locate, type Member, membersOf } from "./members.ts";
import { show, suggest } from "./wording.ts";

type Issue = core.$ZodIssue;

const NESTED_KEYS: Readonly<Record<string, readonly string[]>> = {
  shellTools: ["commandArgument", "workdirArgument"],
  commandEffects: ["effects", "unlessOption", "subcommands", "wrapper", "valueOptions", "operands"],
  examples: ["command", "tool", "input", "expect", "files"],
  permissionDialogKeys: ["approve", "approveSession", "approveSessionBoth", "deny", "denyWithReason"],
};
const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a whole number",
  object: "an object",
  record: "an object",
  string: "text in quotes",
};

export function configError(code: string, message: string, fix: string, position: Position | undefined): Problem {
  return { severity: "error", code, message, fix, ...(position && { position }) };
}

/** Of a union's branches, the one that the value comes nearest to. */
function nearest(issue: Issue): Issue {
  if (issue.code !== "invalid_union") return issue;
  const cost = (issues: readonly Issue[]): number =>
    issues.reduce((sum, { code, path }) => sum + (path.length === 0 && code !== "unrecognized_keys" ? 100 : 1), 0);
  const [inner] = issue.errors.toSorted((a, b) => cost(a) - cost(b))[0] ?? [];
  return inner ? nearest({ ...inner, path: [...issue.path, ...inner.path] }) : issue;
}

function adviceFor(issue: Issue, value: unknown): string {
  switch (issue.code) {
    case "invalid_value":
      return suggest(value, issue.values.map(String));
    case "invalid_type":
      return `Use ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case "too_big":
      return `Use at most ${issue.maximum}${issue.origin === "array" ? " entries" : ""}`;
    case "too_small":
      return issue.origin === "string" ? "Use text that is not empty" : `Use at least ${issue.minimum}`;
    default:
      return "Correct or remove it";
  }
}

/** Words and a position for zod's complaint about a top-level member. */
export function explainIssue(raised: Issue, top: Member, locate: Locate | undefined): Problem {
  const issue = nearest(raised);
  const child = (parent: Member, key: string): Member =>
    membersOf(parent.value, locate).findLast((member) => member.key === key) ?? { ...parent, key, value: undefined };
  const path = issue.path.map(String);
  const member = path.reduce(child, top);
  const name = show([top.key, ...path].join("."));
  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    const valid = (NESTED_KEYS[top.key] ?? []).filter((other) => other !== key);
    return configError(
      "unknown-key",
      `Unknown key ${show(key)} in ${name}`,
      suggest(key, valid),
      child(member, key).keyAt,
    );
  }
  const message = member.value === undefined ? `${name} is missing` : `${name} cannot be ${show(member.value)}`;
  return configError("invalid-value", message, adviceFor(issue, member.value), member.valueAt);
}
