import { describeRule, isUsersRule, visibleText } from "@gatehouse/gates";
import type { Rule } from "@gatehouse/rule-engine";
import { formatCount, oneLine, plural } from "@gatehouse/runtime";
import { configOf, type Suggestion, type Suggestions } from "../suggest/measure.ts";
import type { Paint } from "../terminal/style.ts";
import { displayPath } from "../terminal/text.ts";
import type { Fault, ReadCounts } from "./session-reader.ts";
import type { ChangedCall, Comparison, Summary, Totals } from "./summary.ts";
import type { Tally } from "./tally.ts";

export interface Report extends Summary {
  counts: ReadCounts;
  comparison: Comparison | undefined;
  suggestions: Suggestions | undefined;
  searched: string | undefined;
}

interface Style {
  paint: Paint;
  path: (absolute: string) => string;
  rule: (rule: Rule) => string;
}

const TOP_CAUSES = 10;
const TOP_DENIED = 20;
const TOP_CHANGES = 50;
const CALL_WIDTH = 100;
const OUTCOMES = [
  ["allow", "allowed"],
  ["ask", "asked"],
  ["deny", "denied"],
] as const;

export const sum = ({ allow, ask, deny }: Totals): number => allow + ask + deny;

export function renderReport(report: Report, places: { cwd: string; home: string }, paint: Paint): string[] {
  const style: Style = {
    paint,
    path: (absolute) => visibleText(displayPath(absolute, places)),
    rule: (rule) => paint("faint", oneLine(describeRule(rule, places.home), 400)),
  };
  const { counts, totals, comparison, suggestions, searched } = report;
  if (counts.sessions === 0 && searched !== undefined) {
    return [
      `This project has no sessions in ${style.path(searched)}, and none of Claude Code or Codex.`,
      ...skipped(report, style),
    ];
  }
  const sections = [
    [
      paint("strong", `${plural(sum(totals), "call")} in ${plural(counts.sessions, "session")}`),
      ...renderTotals(totals, paint),
      ...skipped(report, style),
    ],
    list("Denied", report.denied, TOP_DENIED, style, ({ text }) => oneLine(text, CALL_WIDTH)),
    list("Top causes of prompts", report.causes, TOP_CAUSES, style, ({ cause }) => oneLine(cause, CALL_WIDTH)),
    ...(comparison ? renderComparison(comparison, style) : []),
    suggestions ? renderSuggestions(suggestions, totals.ask, style) : [],
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index ? ["", ...lines] : lines));
}

function renderTotals(totals: Totals, paint: Paint): string[] {
  const all = sum(totals);
  return OUTCOMES.map(([action, word]) => {
    const share = `${((100 * totals[action]) / (all || 1)).toFixed(1)}%`;
    const count = formatCount(totals[action]).padStart(formatCount(all).length);
    return `  ${count} ${paint(action, word.padEnd(7))} ${share.padStart(6)}`;
  });
}

function skipped({ counts }: Report, style: Style): string[] {
  const { damagedLines, unrecordedCalls, failedCalls, otherFiles } = counts;
  const where = (first: Fault | undefined): string =>
    first ? ` (first at ${style.path(first.file)}:${first.line}: ${oneLine(first.error)})` : "";
  const kinds: [count: number, noun: string, rest: string][] = [
    [damagedLines, "damaged line", where(counts.firstDamage)],
    [unrecordedCalls, "call", " whose arguments Pi did not record"],
    [failedCalls, "call", ` that could not be judged${where(counts.firstFailure)}`],
    [otherFiles, "file", " that could not be read as a session"],
  ];
  return kinds.flatMap(([count, noun, rest]) => (count > 0 ? `Skipped ${plural(count, noun)}${rest}.` : []));
}

function list<T extends { rule: Rule }>(
  title: string,
  tally: Tally<T>,
  limit: number,
  style: Style,
  describe: (item: T) => string,
): string[] {
  const ranked = tally.ranked();
  const [top] = ranked;
  if (!top) return [];
  const width = formatCount(top.count).length;
  const more = ranked.length - limit;
  return [
    style.paint("strong", title) + (tally.complete ? "" : " (too many kinds to keep, so counts are lower bounds)"),
    ...ranked
      .slice(0, limit)
      .flatMap(({ item, count }) => [
        `  ${formatCount(count).padStart(width)}  ${describe(item)}`,
        ...(isUsersRule(item.rule) ? [`  ${" ".repeat(width)}  ${style.rule(item.rule)}`] : []),
      ]),
    ...(more > 0 ? [`  and ${formatCount(more)} more (see --json)`] : []),
  ];
}

function renderComparison(comparison: Comparison, style: Style): string[][] {
  const { paint } = style;
  const describe = ({ before, after, text }: ChangedCall): string =>
    `${paint(before, before)} -> ${paint(after, after)}  ${oneLine(text, CALL_WIDTH)}`;
  const groups: [string, Tally<ChangedCall>][] = [
    ["Newly allowed", comparison.newlyAllowed],
    ["Newly stopped", comparison.newlyStopped],
    ["No longer denied, but asked", comparison.noLongerDenied],
  ];
  const unchanged = groups.every(([, tally]) => tally.total === 0);
  return [
    [
      paint("strong", `With ${style.path(comparison.config)} as the policy`),
      ...(unchanged ? ["  No call gets another verdict."] : renderTotals(comparison.totals, paint)),
    ],
    ...groups.map(([title, tally]) =>
      list(`${title}: ${plural(tally.total, "call")}`, tally, TOP_CHANGES, style, describe),
    ),
  ];
}

function renderSuggestions(suggestions: Suggestions, prompts: number, style: Style): string[] {
  const { rules, removes, file, preset } = suggestions;
  if (rules.length === 0) return ["No narrow rule would safely remove repeated prompts."];
  const surfaces = Object.keys(configOf(suggestions).permission);
  const comma = (index: number, all: readonly unknown[]): string => (index < all.length - 1 ? "," : "");
  const renderRule = (rule: Suggestion, index: number, all: readonly Suggestion[]): string => {
    const comment = style.paint("faint", `// ${savings(rule)}`);
    return `      ${JSON.stringify(rule.pattern)}: "allow"${comma(index, all)} ${comment}`;
  };
  return [
    style.paint(
      "strong",
      `Suggested rules: together they remove ${formatCount(removes)} of ${plural(prompts, "prompt")}`,
    ),
    `Put them last in their maps in ${style.path(file)}.`,
    "A final * allows whatever follows, and a build or test command runs the project's own code.",
    "",
    "{",
    ...(preset ? [`  "preset": "${preset}",`] : []),
    '  "permission": {',
    ...surfaces.flatMap((surface, index) => [
      `    ${JSON.stringify(surface)}: {`,
      ...rules.filter((rule) => rule.surface === surface).map(renderRule),
      `    }${comma(index, surfaces)}`,
    ]),
    "  }",
    "}",
  ];
}

function savings({ removes, removesWithOthers }: Suggestion): string {
  if (removes === 0) return `removes ${plural(removesWithOthers, "prompt")} with other rules here`;
  const shared = removesWithOthers > 0 ? `, and ${formatCount(removesWithOthers)} with other rules here` : "";
  return `removes ${plural(removes, "prompt")}${shared}`;
}
