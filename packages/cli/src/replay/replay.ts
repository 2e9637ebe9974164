import { setFlagsFromString } from "node:v8";
import type { Verdict } from "@gatehouse/gates";
import { messageOf } from "../errors.ts";
import { namedConfig, projectFolder } from "../machine.ts";
import type { ReplayOptions } from "../options.ts";
import { openSnapshot, projectOptions } from "../project.ts";
import { measureSuggestions } from "../suggest/measure.ts";
import { createProposer } from "../suggest/proposer.ts";
import { print, printJson } from "../terminal/output.ts";
import { changesVerdicts, warnOf } from "../terminal/problems.ts";
import { painterFor } from "../terminal/style.ts";
import { startProgress } from "./progress.ts";
import { openProjects } from "./projects.ts";
import { type Report, renderReport } from "./report.ts";
import { reportJson } from "./report-json.ts";
import { findSessionFiles, type SessionFiles } from "./session-files.ts";
import { noCounts, type ReadCounts, type RecordedCall, readCalls } from "./session-reader.ts";
import { addToComparison, addToSummary, emptyComparison, emptySummary } from "./summary.ts";

export async function replay(named: readonly string[], options: ReplayOptions): Promise<number> {
  // Under steady short-lived garbage, V8 would grow its young generation to over 100 MB.
  if (!process.versions.bun) setFlagsFromString("--semi-space-growth-factor=1");
  const cwd = projectFolder(options.cwd);
  const setup = projectOptions(options);
  const against = namedConfig("--against", options.against);
  const sessions = findSessionFiles(named, cwd, setup.machine);
  const fixed = options.cwd !== undefined;
  const projects = openProjects(setup, cwd, fixed);
  // The other policy meets the same approvals, so that only the edit makes a difference.
  const edited = openProjects({ ...setup, configFile: against, agentName: undefined }, cwd, fixed);

  const counts = noCounts();
  const summary = emptySummary();
  const comparison = against === undefined ? undefined : emptyComparison(against);
  const proposer = options.suggest ? createProposer() : undefined;
  for await (const recorded of withProgress("Replaying", sessions, counts)) {
    const { call, file, line } = recorded;
    const project = projects.of(recorded);
    let before: Verdict;
    let after: Verdict | undefined;
    try {
      if (project.passesOver?.(call)) continue;
      before = await project.judge(call);
      if (comparison) after = await edited.of(recorded).judge(call);
    } catch (error) {
      counts.failedCalls++;
      counts.firstFailure ??= { file, line, error: messageOf(error) };
      continue;
    }
    addToSummary(summary, recorded, before, project);
    if (comparison && after) addToComparison(comparison, recorded, { before, after }, project);
    await proposer?.add(before, project);
  }

  const suggestions =
    proposer &&
    (await measureSuggestions(proposer.choose(), {
      projects,
      configured: openSnapshot(cwd, setup),
      calls: () => withProgress("Trying the suggestions", sessions, noCounts()),
    }));
  const problems = [
    ...new Map([...projects.problems(), ...edited.problems()].map((p) => [JSON.stringify(p), p])).values(),
  ];
  const report: Report = { ...summary, counts, comparison, suggestions, searched: sessions.searched };
  if (options.json) {
    await printJson(reportJson(report, problems));
  } else {
    warnOf(problems.filter(changesVerdicts));
    await print(renderReport(report, { cwd, home: setup.machine.home }, painterFor(process.stdout)));
  }
  return 0;
}

async function* withProgress(
  activity: string,
  sessions: SessionFiles,
  counts: ReadCounts,
): AsyncGenerator<RecordedCall> {
  const progress = startProgress(activity, sessions.files.size);
  try {
    for await (const recorded of readCalls(sessions, counts)) {
      progress.step(recorded.fileIndex);
      yield recorded;
    }
  } finally {
    progress.finish();
  }
}
