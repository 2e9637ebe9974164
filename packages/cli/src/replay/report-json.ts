import type { Problem, Rule } from "@gatehouse/rule-engine";
import { problemJson, ruleJson } from "../json-shapes.ts";
import { configOf } from "../suggest/measure.ts";
import { type Report, sum } from "./report.ts";
import type { Tally } from "./tally.ts";

/** This shape is API (docs/cli.md). */
export function reportJson(report: Report, problems: readonly Problem[]): object {
  const { counts, totals, denied, causes, comparison, suggestions } = report;
  const changes = comparison ? [comparison.newlyAllowed, comparison.newlyStopped, comparison.noLongerDenied] : [];
  return {
    sessions: counts.sessions,
    calls: sum(totals),
    totals,
    skipped: {
      damagedLines: counts.damagedLines,
      unrecordedCalls: counts.unrecordedCalls,
      failedCalls: counts.failedCalls,
      otherFiles: counts.otherFiles,
    },
    complete: [denied, causes, ...changes].every((tally) => tally.complete),
    denied: listJson(denied),
    causes: listJson(causes),
    against: comparison && {
      config: comparison.config,
      totals: comparison.totals,
      newlyAllowed: listJson(comparison.newlyAllowed),
      newlyStopped: listJson(comparison.newlyStopped),
      noLongerDenied: listJson(comparison.noLongerDenied),
    },
    suggestions: suggestions && {
      file: suggestions.file,
      removes: suggestions.removes,
      rules: suggestions.rules,
      config: configOf(suggestions),
    },
    problems: problems.map(problemJson),
  };
}

function listJson<T extends { rule: Rule }>(tally: Tally<T>): object[] {
  return tally.ranked().map(({ item, count }) => ({ count, ...item, rule: ruleJson(item.rule) }));
}
