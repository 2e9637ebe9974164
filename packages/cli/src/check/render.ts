import { type Finding, type Statement, statementsOf, type Verdict } from "@gatehouse/gates";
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
const MAX_STATEMENTS = 40;
const MAX_LABEL = 90;
const MAX_SENTENCE = 600;

interface Places {
  cwd: string;
  home: string;
}

/** The verdict, the command with its findings underlined, and each thing that it does with the grounds for its action. */
export function renderVerdict(verdict: Verdict, places: Places, layout: Layout): string[] {
  const { paint } = layout;
  const all = statementsOf(withoutMoot(verdict.findings), places.home);
  const statements = all.slice(0, MAX_STATEMENTS);
  const reason = verdict.action === "allow" ? "no rule stops this call" : (statements[0]?.summary ?? "");
  const lines = [`${paint(verdict.action, verdict.action)}: ${paint("strong", oneLine(reason, MAX_SENTENCE))}`, ""];
  if (verdict.command) lines.push(...renderSnippet(verdict.command, marksOf(statements), layout), "");

  for (const statement of statements) {
    const { action, summary } = statement;
    lines.push(`${paint(action, action.padEnd(5))} ${oneLine(summary, MAX_SENTENCE)}`);
    for (const [name, text] of notesOn(statement))
      lines.push(`      ${paint("faint", `${name}:`)} ${oneLine(text, MAX_SENTENCE)}`);
  }
  if (all.length > statements.length)
    lines.push(`and ${plural(all.length - statements.length, "more finding")} (see --json)`);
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

/** Several gates judge one effect. Only the strictest of them matter, and findings come strictest first. */
function withoutMoot(findings: readonly Finding[]): Finding[] {
  const keyOf = ({ effect, value, span, phrase }: Finding): string =>
    `${span?.start} ${phrase && (phrase.verb === "runs" || phrase.verb === "calls") ? phrase.object : `${effect} ${value}`}`;
  const strictest = new Map(findings.toReversed().map((finding) => [keyOf(finding), finding.action]));
  return findings.filter((finding) => finding.action === strictest.get(keyOf(finding)));
}

function marksOf(statements: readonly Statement[]): Mark[] {
  const marks = new Map<string, Mark>();
  for (const { action, summary, findings } of statements)
    for (const { span, value } of findings) {
      // An allowed command may have a file that is not, so its label speaks only of the program.
      const isPlainRun = action === "allow" && findings[0].effect === "run";
      const key = `${span?.start} ${span?.end} ${findings[0].effect}`;
      if (!span || marks.has(key)) continue;
      const what = isPlainRun ? `runs ${value.split(/\s/, 1)[0]}` : summary;
      marks.set(key, { span, action, label: `${action}: ${oneLine(what, MAX_LABEL)}` });
    }
  return [...marks.values()];
}

function notesOn({ action, why, rules, reason, advice, findings }: Statement): [name: string, text: string][] {
  const onlyReads = rules.length === 0 && findings.some(({ rule }) => rule.pattern === "<read-only>");
  const notes: [string, string | false | undefined][] = [
    ["why", why ?? (action === "allow" && onlyReads && "it only reads")],
    ...rules.map((rule): [string, string] => ["rule", rule]),
    ["reason", action !== "allow" && reason],
    ["note", findings.some(({ approvedBy }) => approvedBy) && "it would ask, but a lasting approval answers that"],
    ["note", findings.some(({ infrastructure }) => infrastructure) && "Pi's own files may be read outside the project"],
    ["help", action !== "allow" && advice],
  ];
  return notes.flatMap(([name, text]) => (text ? [[name, text]] : []));
}
