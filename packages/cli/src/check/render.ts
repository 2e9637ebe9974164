import { describeRule, type Finding, type Verdict } from "@gatehouse/gates";
import { oneLine, plural } from "@gatehouse/runtime";
import { displayPath } from "../terminal/text.ts";
import { type Layout, type Mark, renderSnippet } from "./snippet.ts";

export const EFFECT_VERBS: Record<Finding["effect"], string> = {
  run: "runs",
  read: "reads",
  write: "writes",
  list: "lists",
  call: "calls",
  connect: "connects",
  network: "network",
  outside: "outside",
  variable: "variable",
  unresolved: "unresolved",
};

/** Findings come strictest first, so what is left out matters least. */
const MAX_FINDINGS = 40;
const MAX_LABEL = 90;
const MAX_SENTENCE = 600;

interface Places {
  cwd: string;
  home: string;
}

/** The verdict, the command with its findings underlined, and each effect with the rule that decides it. */
export function renderVerdict(verdict: Verdict, places: Places, layout: Layout): string[] {
  const { paint } = layout;
  const all = withoutMoot(verdict.findings);
  const findings = all.slice(0, MAX_FINDINGS);
  const reason = verdict.action === "allow" ? "no rule stops this call" : (findings[0]?.summary ?? "");
  const lines = [`${paint(verdict.action, verdict.action)}: ${paint("strong", oneLine(reason, MAX_SENTENCE))}`, ""];
  if (verdict.command) lines.push(...renderSnippet(verdict.command, marksOf(findings), layout), "");

  const verbWidth = Math.max(...findings.map((finding) => EFFECT_VERBS[finding.effect].length));
  const effects = new Map<string, Set<string>>();
  for (const finding of findings) {
    const effect = `${EFFECT_VERBS[finding.effect].padEnd(verbWidth)} ${oneLine(shownValue(finding, places))}`;
    const heading = `${paint(finding.action, finding.action.padEnd(5))} ${effect}`;
    const notes = effects.get(heading) ?? new Set();
    effects.set(heading, notes);
    for (const [name, text] of notesOn(finding, places.home)) {
      notes.add(`      ${paint("faint", `${name}:`)} ${oneLine(text, MAX_SENTENCE)}`);
    }
  }
  for (const [heading, notes] of effects) lines.push(heading, ...notes);
  if (all.length > findings.length)
    lines.push(`and ${plural(all.length - findings.length, "more finding")} (see --json)`);
  if (verdict.command !== undefined && verdict.action !== "deny") lines.push("", placeOf(verdict));
  return lines;
}

function placeOf({ confinement }: Verdict): string {
  if (!confinement) return "It would not be confined.";
  if (confinement.where === "outside") return "It would not be confined: it runs outside the sandbox.";
  return `It would be confined, ${confinement.network ? "with the" : "with no"} network.`;
}

export function shownValue({ effect, value }: Finding, places: Places): string {
  return effect === "read" || effect === "write" || effect === "list" ? displayPath(value, places) : value;
}

/** Several gates judge one effect. Where one of them objects, it does not matter that the others allow. */
function withoutMoot(findings: readonly Finding[]): Finding[] {
  const keyOf = ({ effect, value, span }: Finding): string => `${effect} ${span?.start} ${value}`;
  const stopped = new Set(findings.filter(({ action }) => action !== "allow").map(keyOf));
  return findings.filter((finding) => finding.action !== "allow" || !stopped.has(keyOf(finding)));
}

function marksOf(findings: readonly Finding[]): Mark[] {
  const marks = new Map<string, Mark>();
  for (const { span, action, effect, value, summary } of findings) {
    const key = `${span?.start} ${span?.end} ${effect}`;
    if (!span || marks.has(key)) continue;
    // An allowed command may have a file that is not, so its label speaks only of the program.
    const what = effect === "run" && action === "allow" ? `runs ${value.split(/\s/, 1)[0]}` : summary;
    const label = `${action}: ${oneLine(what, MAX_LABEL)}`;
    marks.set(key, { span, action, label });
  }
  return [...marks.values()];
}

function notesOn(finding: Finding, home: string): [name: string, text: string][] {
  const meetsNoRule = finding.action === "allow" && finding.gate === "path" && finding.rule.origin === "builtin";
  const notes: [string, string][] = meetsNoRule ? [] : [["rule", describeRule(finding.rule, home)]];
  if (finding.action !== "allow" && finding.rule.reason) notes.push(["reason", finding.rule.reason]);
  if (finding.approvedBy) notes.push(["note", "the rule asks, and a lasting approval answers it"]);
  if (finding.infrastructure) notes.push(["note", "Pi's own files may be read outside the project"]);
  if (finding.needsHuman === "broken-config") notes.push(["note", "nothing is allowed while a config has an error"]);
  if (finding.action !== "allow" && finding.advice) notes.push(["help", finding.advice]);
  return notes;
}
