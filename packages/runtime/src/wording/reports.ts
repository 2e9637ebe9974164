import { describeRule, type Finding, visibleText } from "@gatehouse/gates";
import type { GatehouseFiles } from "@gatehouse/policy-loader";
import type { Origin, Policy, PresetName, Problem, Rule } from "@gatehouse/rule-engine";
import type { ApprovalPaths } from "@gatehouse/session-store";
import type { Outcome } from "../decide/request.ts";
import { grantLabels } from "./grant-label.ts";
import { withTilde } from "./text.ts";

const ORIGINS: Record<Origin, string> = {
  builtin: "Built in",
  preset: "Preset",
  global: "Global",
  project: "Project",
  agent: "Agent",
  "project-agent": "Project agent",
};

const PRESETS: Record<PresetName, readonly string[]> = {
  standard: [
    "Allows reading in the project, and commands that only read.",
    "Asks about edits, other commands and tools, secrets and the outside.",
  ],
  "read-only": [
    "Allows reading in the project, and commands that only read.",
    "Asks about other tools, secrets and the outside. Denies any change.",
  ],
  autonomous: [
    "Allows edits, commands and tools in the project.",
    "Asks about secrets, the outside, and destroying or publishing work.",
  ],
  sandboxed: [
    "Allows edits and confined commands in the project.",
    "Asks about secrets, the outside, the network, other tools,",
    "and destroying or publishing work.",
  ],
};

const FIELD_LIMIT = 400;
const LINE_LIMIT = 6;
const FINDING_LIMIT = 30;

function brief(text: string): string {
  if (text.length <= FIELD_LIMIT) return visibleText(text);
  return `${visibleText(text.slice(0, FIELD_LIMIT))}… (${text.length - FIELD_LIMIT} more characters)`;
}

function showFile(file: string, home: string): string {
  return visibleText(withTilde(file, home));
}

function sourceOf(rule: Rule, policy: Policy, home: string): string {
  if (rule.origin === "preset") return `Preset "${policy.preset}"`;
  return rule.position ? `${ORIGINS[rule.origin]}: ${showFile(rule.position.file, home)}` : ORIGINS[rule.origin];
}

function ruleLine({ action, surface, pattern, reason, position }: Rule): string {
  const notes = [position && `  (line ${position.line})`, reason && `: ${reason}`].filter(Boolean).join("");
  return visibleText(`    ${action.padEnd(5)}  ${surface} "${pattern}"${notes}`);
}

/** A preset has dozens of patterns, which would push the user's own rules off the screen. */
function sharesLine(a: Rule, b: Rule): boolean {
  const isPlain = ({ origin, reason }: Rule): boolean => origin === "preset" && reason === undefined;
  return isPlain(a) && isPlain(b) && a.surface === b.surface && a.action === b.action;
}

function problemLine({ severity, message, fix, position }: Problem, home: string): string {
  const place = position ? `${showFile(position.file, home)}:${position.line}:${position.column}: ` : "";
  return `  ${severity}: ${place}${visibleText(fix ? `${message}. ${fix}` : message)}`;
}

/** The effective rules in order, each run of them under its source. With `isBrief`, the preset is only summed up. */
export function rulesReport(policy: Policy, home: string, isBrief = false): string {
  const rules = isBrief ? policy.rules.filter(({ origin }) => origin !== "preset") : policy.rules;
  const lines = [
    ...(isBrief && policy.preset
      ? [`Preset "${policy.preset}"`, ...PRESETS[policy.preset].map((line) => `  ${line}`)]
      : []),
    ...(rules.length > 0 || !policy.preset ? ["Rules (on each surface, the last match wins)"] : []),
  ];
  let previous: Rule | undefined;
  for (const rule of rules) {
    const source = sourceOf(rule, policy, home);
    if (!previous || source !== sourceOf(previous, policy, home)) lines.push(`  ${source}`);
    if (previous && sharesLine(previous, rule)) lines.push(`${lines.pop()} "${visibleText(rule.pattern)}"`);
    else lines.push(ruleLine(rule));
    previous = rule;
  }
  if (policy.rules.length === 0) lines.push("  None, so every call asks.");
  if (policy.problems.length > 0) {
    lines.push("", policy.broken ? "Problems (until the errors are fixed, every allow asks)" : "Problems");
    lines.push(...policy.problems.map((problem) => problemLine(problem, home)));
  }
  return lines.join("\n");
}

function commandLines(command: string): string[] {
  const lines = command.split("\n");
  const shown = lines.slice(0, LINE_LIMIT).map((line) => `  │ ${brief(line)}`);
  return lines.length > LINE_LIMIT ? [...shown, `  and ${lines.length - LINE_LIMIT} more lines`] : shown;
}

function findingLines({ action, summary, rule, approvedBy }: Finding, paths: ApprovalPaths): string[] {
  return [
    `  ${action.padEnd(5)}  ${brief(summary)}`,
    `         rule: ${brief(describeRule(rule, paths.home))}`,
    ...(approvedBy
      ? [
          `         approved: ${brief(grantLabels([{ grant: approvedBy.grant, rules: [approvedBy.rule] }], paths).join())}`,
        ]
      : []),
  ];
}

export function decisionReport(decision: Outcome | undefined, paths: ApprovalPaths): string {
  if (!decision) return "No call has been judged yet.";
  const { verdict, resolution, reason } = decision;
  const hidden = verdict.findings.length - FINDING_LIMIT;
  return [
    `Last decision, on ${brief(verdict.tool)}: ${resolution.replaceAll("_", " ")}${reason ? ` (${brief(reason)})` : ""}`,
    ...(verdict.command === undefined ? [] : commandLines(verdict.command)),
    ...verdict.findings.slice(0, FINDING_LIMIT).flatMap((finding) => findingLines(finding, paths)),
    ...(hidden > 0 ? [`  and ${hidden} more, none stricter than these`] : []),
  ].join("\n");
}

export function filesReport(files: GatehouseFiles, home: string): string {
  return [
    `Global config   ${showFile(files.globalConfig, home)}`,
    `Project config  ${showFile(files.projectConfig, home)}`,
    `Approvals       ${showFile(files.approvals, home)}`,
    `Review log      ${showFile(files.reviewLog, home)}`,
  ].join("\n");
}
