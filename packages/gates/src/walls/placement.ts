/**
 * Where a `bash` call runs when there is a sandbox, as findings. It runs inside unless a command needs the user's
 * credentials or the model asks to leave. Whatever widens the walls does so for the whole call, so each part that
 * comes along is asked about too.
 */
import type { RunEffect } from "@gatehouse/bash-ast";
import type { Subject } from "@gatehouse/session-store";
import { type ShellText, shellText } from "../call/shell-text.ts";
import { toolAccesses } from "../effects/file-access.ts";
import { bareText } from "../effects/shell-effects.ts";
import { fileFindings } from "../findings/file.ts";
import { because, projectProgramGate, sandboxOffGate, variableGate, wideningGate } from "../gates/widening.ts";
import type { GateContext, GateResult } from "../ports.ts";
import type { ToolCall, Verdict } from "../types.ts";
import { phrased } from "../wording/summary.ts";
import { asRepositoryAsk, asSharedAsk, checkoutFindings, isGitsAsk } from "./git-work.ts";
import { withSystemReadable, withUnresolvedConfined } from "./held.ts";
import { isSeenWhole, namesVariable, needsOf, programInProject, seenOf } from "./programs.ts";
import { type SandboxRequest, sandboxRequestOf } from "./request.ts";
import type { Inside, Opening, SandboxFacts } from "./types.ts";

interface Placing {
  shell: ShellText;
  request: SandboxRequest;
  sandbox: SandboxFacts;
  context: GateContext;
  /** Whether the shell text expands a variable. It is asked once the call's own findings are in. */
  expands(name: string): boolean;
}

interface Part {
  run: RunEffect;
  subject: () => Subject;
}

/** What the findings of a call show about it. */
interface Survey {
  parts: Part[];
  seen: Inside["seen"];
  mayRunAnything: boolean;
  mustLeave: boolean;
  opened: Map<string, Opening>;
  links: Set<string>;
  network: boolean;
  variables: string[];
}

function newSurvey(): Survey {
  return {
    parts: [],
    seen: "all",
    mayRunAnything: false,
    mustLeave: false,
    opened: new Map(),
    links: new Set(),
    network: false,
    variables: [],
  };
}

function noted(result: GateResult, survey: Survey): GateResult {
  const { gate, action, effect, rule, value } = result.finding;
  if (result.run === "any") survey.mayRunAnything = true;
  else if (result.run) survey.parts.push({ run: result.run, subject: result.subject });
  // An unknown file could be any, so what is opened for such a call has to be exact.
  if (effect === "unresolved") survey.seen = "some";
  const opens = gate === "external-directory" || action === "ask" || effect === "write";
  if (!opens && gate !== "path") return result;
  const subject = result.subject();
  if (subject.kind !== "path") return result;
  if (subject.path !== value) survey.links.add(value);
  if (!opens || rule.pattern === "<system>") return result;
  const { path, access, folder, recursive = false, passedBy } = subject;
  const opening = {
    path,
    spelled: value,
    access,
    folder,
    recursive,
    passedBy,
    rule: { surface: rule.surface, pattern: rule.pattern },
  };
  survey.opened.set(JSON.stringify(opening), opening);
  return result;
}

function isFileAsk({ finding: { action, gate, effect } }: GateResult): boolean {
  return action === "ask" && effect !== "unresolved" && (gate === "path" || gate === "self-protection");
}

function isOutsideWriteAsk({ finding: { action, gate, effect } }: GateResult): boolean {
  return action === "ask" && effect === "write" && gate === "external-directory";
}

/** It starts only once the survey has all the commands. */
function* checkouts({ parts }: Survey, context: GateContext): Iterable<GateResult> {
  yield* checkoutFindings(
    parts.map(({ run }) => run),
    context,
  );
}

/** The outside folders that unseen programs run in. They work there as they would in the project. */
function workFolders({ parts }: Survey, context: GateContext): string[] {
  const { paths, places } = context;
  const folders = parts.flatMap(({ run }) => (run.cwd === undefined || isSeenWhole(run, context) ? [] : run.cwd));
  return [...new Set(folders)].filter((folder) => {
    const path = paths.resolve(folder);
    return !paths.isInside(path) && ![places.home, "/tmp"].some((wide) => paths.contains(path.resolved, wide));
  });
}

function* requestedPaths({ request, context }: Placing, survey: Survey): Iterable<GateResult> {
  for (const folder of workFolders(survey, context))
    for (const access of ["read", "write"] as const) {
      const file = { access, path: context.paths.resolve(folder), folder: true, deep: true, guess: true };
      const results = fileFindings(file, context);
      // Nothing shows that the program needs it, so a denial only keeps the folder closed.
      if (results.every(({ finding }) => finding.action !== "deny")) yield* results;
    }
  const asked = [
    ["read", [...request.read, ...request.write]],
    ["write", request.write],
  ] as const;
  for (const [access, paths] of asked)
    for (const file of paths.flatMap((path) => toolAccesses(access, path, context)))
      for (const result of fileFindings({ ...file, deep: file.folder, editor: "write" }, context)) {
        const { phrase } = result.finding;
        if (phrase)
          Object.assign(result.finding, phrased(phrase.verb, phrase.object, phrase.remark, because(request.reason)));
        yield result;
      }
}

function wholeCall(shell: ShellText): Part {
  const subject = (): Subject => ({
    kind: "command",
    text: shell.text,
    digest: shell.digest(),
    words: [],
    readOnly: false,
  });
  return { run: bareText(shell), subject };
}

function networkFindings({ shell, request, context }: Placing, survey: Survey): GateResult[] {
  if (!request.network && !survey.parts.some(({ run }) => run.needs === "network")) return [];
  const users = survey.parts.filter(({ run }) => run.needs || !isSeenWhole(run, context));
  const all = users.length === 0 || survey.mayRunAnything ? [...users, wholeCall(shell)] : users;
  return all.map((part) => wideningGate("network", part, context, request.network ? request.reason : undefined));
}

/** The findings of a confined call: `results` without the asks that walls make needless, and what widens the walls. */
function* confinedFindings(results: Iterable<GateResult>, placing: Placing, survey: Survey): Iterable<GateResult> {
  const { sandbox, context, shell } = placing;
  const asks: GateResult[] = [];
  for (const source of [results, requestedPaths(placing, survey), checkouts(survey, context)])
    for (const given of source) {
      const result = withUnresolvedConfined(withSystemReadable(given, sandbox, true, context), context);
      // How a file is asked about turns on what else runs in the call.
      if (isFileAsk(result) || isOutsideWriteAsk(result)) asks.push(result);
      else yield noted(result, survey);
    }
  const runs = survey.parts.map(({ run }) => run);
  survey.mustLeave = runs.some((run) => needsOf(run, sandbox, context) === "credentials");
  const unseen = survey.parts.filter(({ run }) => !isSeenWhole(run, context));
  if (survey.seen === "all")
    survey.seen = seenOf(
      unseen.map(({ run }) => run),
      context,
    );
  for (const given of asks) {
    const ask = isOutsideWriteAsk(given) ? asRepositoryAsk(given, runs, context) : given;
    const isShared = survey.seen === "some" && isGitsAsk(ask, runs, context);
    for (const result of isShared ? asSharedAsk(ask, context) : [ask])
      yield noted(ask.eachTime ? { ...result, eachTime: true } : result, survey);
  }
  const network = networkFindings(placing, survey);
  const isUsed = (name: string): boolean =>
    shell.text.includes(name) && (placing.expands(name) || runs.some((run) => namesVariable(run, name)));
  // Leave for one program to pass over a guarded file is none for a script beside it.
  for (const [key, { passedBy, rule }] of survey.opened) {
    const isShared = survey.mayRunAnything || unseen.some(({ run }) => run.command?.names[0] !== passedBy);
    if (passedBy !== undefined && rule.pattern !== "*" && isShared) survey.opened.delete(key);
  }
  survey.network = network.length > 0;
  survey.variables = sandbox.secretVariables().filter(isUsed);
  yield* network;
  yield* survey.variables.map((name) => variableGate(name, context.rules));
}

function confinementOf({ network, variables, opened, links, seen }: Survey): Inside {
  return { where: "inside", network, variables, opened: [...opened.values()], links: [...links], seen };
}

/** `results` judge the call as if there were no sandbox. Only a person can let any part of it out. */
function* leavingFindings(
  results: Iterable<GateResult>,
  { shell, request, sandbox, context }: Placing,
): Iterable<GateResult> {
  const { paths } = context;
  const forPerson = (result: GateResult): GateResult => {
    if (result.finding.action === "ask") result.finding.needsHuman ??= "leaves-sandbox";
    return result;
  };
  if (request.off) yield forPerson(sandboxOffGate(bareText(shell), request.reason, context));
  for (const result of results) {
    yield forPerson(result);
    const { run, subject } = result;
    if (!run || run === "any") continue;
    const leaves = wideningGate("outside", { run, subject }, context);
    const needs = needsOf(run, sandbox, context);
    const connects = run.needs === "network" ? wideningGate("network", { run, subject }, context) : undefined;
    // The one ask about `off` stands for all of these, but for their denials.
    const own = [needs === "credentials" || leaves.finding.rule.pattern !== "*" ? leaves : undefined, connects];
    for (const each of own) if (each && (!request.off || each.finding.action === "deny")) yield forPerson(each);
    const file = request.off ? undefined : programInProject(run, context);
    if (file) yield forPerson(projectProgramGate(file, paths.display(file)));
  }
}

/** Changes a call's findings on their way to the verdict. */
export type Reshape = (
  results: Iterable<GateResult>,
  context: GateContext,
  expands: Placing["expands"],
) => Iterable<GateResult>;

/** `judge` gives the call's verdict, as one that runs inside the walls or as one that does not. */
export function placeCall(
  call: ToolCall,
  text: string,
  facts: SandboxFacts,
  judge: (isConfined: boolean, reshape: Reshape) => Verdict,
): Verdict {
  let logins: ReturnType<SandboxFacts["gitLogins"]> | undefined;
  const sandbox = { ...facts, gitLogins: () => (logins ??= facts.gitLogins()) };
  const request = sandboxRequestOf(call);
  const placing = (context: GateContext, expands: Placing["expands"]): Placing => {
    const shell = shellText(text, context.paths.resolve(context.places.workdir).spelled);
    return { shell, request, sandbox, context, expands };
  };
  if (!request.off) {
    const survey = newSurvey();
    const verdict = judge(true, (results, context, expands) =>
      confinedFindings(results, placing(context, expands), survey),
    );
    if (!survey.mustLeave) return { ...verdict, confinement: confinementOf(survey) };
  }
  const verdict = judge(false, (results, context, expands) => leavingFindings(results, placing(context, expands)));
  return { ...verdict, confinement: { where: "outside" } };
}

/** For a call that the sandbox does not run. */
export function readingSystem(sandbox: SandboxFacts): Reshape {
  return function* (results, context) {
    for (const result of results) yield withSystemReadable(result, sandbox, false, context);
  };
}
