import type { FileEffect, PartialText } from "../effects.ts";
import { baseName } from "../paths.ts";
import type { CallContext, CallDescription, Handling, Stream } from "../programs/call.ts";
import { describeCall, spellsNames } from "../programs/describe.ts";
import { fromStream, pathsOf, toArgument, toStream } from "./arguments.ts";
import { recordConnections } from "./connections.ts";
import { appendText, contentsOf, noteCopies, openForText } from "./contents.ts";
import { followDownloads } from "./downloads.ts";
import { alteredBy, exportedText } from "./environment.ts";
import { spellOut } from "./expand/globs.ts";
import { chooseMember, namesThatSplit, parentsOf } from "./expand/names.ts";
import { applyChange, madeAll, recordListings } from "./files.ts";
import { type NamedInvocation, recordRun } from "./invocation.ts";
import { runNested } from "./nested.ts";
import { notePrefixedNames, withOptionNames } from "./option-names.ts";
import type { Outcome } from "./state.ts";
import type { Step } from "./step.ts";
import { consume, print, wholeInput } from "./streams.ts";
import {
  concat,
  type Field,
  known,
  leadingText,
  listedNames,
  namesOf,
  partialText,
  UNKNOWN,
  type Value,
} from "./value.ts";
import { pipedScript, runWrittenScript, writtenScript } from "./written-scripts.ts";

const PAGERS = new Set(["less", "more", "most"]);
/** Only so many effects are looked back over, which keeps a long script linear. */
const LOOK_BACK = 50;

export function runProgram(step: Step, invocation: NamedInvocation): Outcome {
  const given = withOptionNames(step, invocation.args);
  const call =
    given === invocation.args
      ? invocation
      : { ...invocation, args: given, fields: [...invocation.fields.slice(0, 1), ...given] };
  const { analysis, state, span } = step;
  const { probe, project, commandEffects, flavor } = analysis.context;
  const program = baseName(call.name);
  const spelled = spellsNames(program);
  const spell = (field: Field, index: number): Field[] =>
    spellOut(step, spelled === "last" && index === 0 ? chooseMember(step, field) : field);
  const fields = spelled ? call.args.flatMap(spell) : call.args;
  const input = wholeInput(step);
  for (const other of step.frame.inputs?.values() ?? [])
    Object.assign(other, { shared: true, consumed: other.consumed ?? "lines" });
  const args = fields.map((field) => toArgument(step, field));
  const context: CallContext = {
    cwd: state.cwd,
    env: (name) => exportedText(analysis, state, name),
    probe,
    project,
    commandEffects,
    flavor,
    diskChanged: analysis.disk.mayHaveChanged,
    writtenScript: analysis.mayHoldScripts ? (paths) => writtenScript(step, paths) : undefined,
    effectsApart: (script, cwd) => step.interpreter.interpretApart(step.frame, script, cwd),
    inputFiles: () => (stdin.kind === "unknown" ? inputFiles(step) : []),
    earlier: () => analysis.effects.slice(-LOOK_BACK).filter((effect) => effect.kind === "run"),
  };
  let stdin: Stream = input ? toStream(step, input) : { kind: "none" };
  if (stdin.kind === "text") analysis.budget.spendCharacters(stdin.text.length);
  let description = describeCall({ name: call.name, args, stdin, span }, context);
  const split = input && description.handling.splitsInput ? splitNames(step, input) : undefined;
  if (split) {
    stdin = toStream(step, split);
    description = describeCall({ name: call.name, args, stdin, span }, context);
  }
  const { files, changes, output, handling, nested, unresolved } = description;
  if (input && handling.leavesInput && !namesItsInput(call.args, files))
    consume(step.frame.stdin, "bytes", step.choices);
  const piped = pipedScript(step, call);
  const printed = step.frame.stdout && output.kind === "unknown" ? knownOutput(step, handling, call.args) : undefined;
  analysis.budget.spendElements(files.length * 16);
  recordRun(
    step,
    call,
    Object.assign(description, {
      spellings: spellingsOf(step, call, program, description),
      alteredBy: alteredBy(analysis, state),
      input: stdin.kind === "text" ? stdin.text : undefined,
    }),
  );
  recordConnections(step, program, description);
  runWrittenScript(step, call, description);
  followDownloads(step, call.name, description, input);
  notePrefixedNames(step, description);
  const saved = input && handling.savesInput ? saveInput(step, files, input, handling.savesInput === "append") : false;
  noteCopies(analysis, program, files);
  for (const effect of files) analysis.touch(effect, saved);
  if (!description.readOnly) analysis.disk.mayHaveChanged = true;
  for (const effect of unresolved) analysis.effects.push(effect);
  if (analysis.context.openInput && !step.frame.stdout && PAGERS.has(program))
    analysis.unresolved(span, `\`${program}\` runs the commands that are typed into it`);
  recordListings(step, files);
  for (const inner of piped ? [piped] : nested) runNested(step, call, inner, output.kind === "nested");
  for (const change of changes) applyChange(step, change);
  if (printed) print(step, ...printed);
  else if (output.kind !== "nested" && step.frame.stdout) {
    const { disk } = analysis;
    print(
      step,
      fromStream(output, (path) => !probe || disk.wasWritten(path) || disk.kind(path) !== undefined),
    );
  }
  return handling.onlyMakesFolders && madeAll(step, changes, files) ? step.expect(true) : step.done();
}

/** The files that a redirect of this command opens, or that a `cat` before it in the pipeline prints. */
function inputFiles({ analysis, frame, span }: Step): string[] {
  const start = frame.stdin.writers?.[0]?.span.start ?? span.start;
  return analysis.effects.slice(-LOOK_BACK).flatMap((effect) => {
    if (effect.kind !== "read" || effect.target.kind !== "path" || (effect.program ?? "cat") !== "cat") return [];
    return effect.span.start >= start ? effect.target.path : [];
  });
}

/** Whether a filter ends with a file to read, and so leaves standard input alone. */
function namesItsInput(args: readonly Field[], files: readonly FileEffect[]): boolean {
  const last = args.at(-1);
  const doubtful = /^-$|^-\w*f$|^--(?:file|exclude-from)|^-f|\/dev\/|\br /;
  if (!last || args.some(({ value }) => doubtful.test(leadingText(value)))) return false;
  return files.some(({ kind, guess, span }) => kind === "read" && !guess && span === last.span);
}

/** What a program prints, where only the interpreter can know: files that the text wrote, and folders of found names. */
function knownOutput(step: Step, { printsOfName }: Handling, args: readonly Field[]): readonly Value[] | undefined {
  const [only] = args;
  if (!only || args.length > 1 || only.many || leadingText(only.value).startsWith("-")) return undefined;
  if (printsOfName === "contents")
    return step.analysis.files.size > 0 ? contentsOf(step, pathsOf(step, only)) : undefined;
  const names = printsOfName === "folder" ? namesOf(only.value) : undefined;
  const parents = names && names.relativeTo === step.state.cwd ? parentsOf(step, names) : undefined;
  if (!names || !parents) return undefined;
  const line = (path: string): Value => [
    { ...names, paths: { kind: "path", path }, several: false, shown: ["", ""] },
    "\n",
  ];
  return [...parents.map(line), ...(names.several || parents.length === 0 ? [[".\n"]] : [])];
}

/** Follows a call's input into the files that it writes. False if one of them is not known. */
function saveInput(step: Step, files: readonly FileEffect[], input: Value, appends: boolean): boolean {
  const paths = files.flatMap(({ target }) => (target.kind === "path" ? target.path : []));
  if (paths.length < files.length) return false;
  for (const path of new Set(paths)) appendText(step, openForText(step, path, appends).file, [input]);
  return true;
}

/** In one of two runs, those names of a list that hold blanks, spelled out. */
function splitNames(step: Step, input: Value): Value | undefined {
  const odd =
    listedNames([input])?.flatMap((names) => namesThatSplit(step, names).filter((name) => /\s/.test(name))) ?? [];
  return odd.length > 0 && step.either() ? [`${odd.join(" ").replace(/['"\\]/g, "")}\n`] : undefined;
}

function joinWords(words: readonly PartialText[]): PartialText {
  if (words.every((word) => word.length === 1)) return [words.map((word) => word[0]).join(" ")];
  return partialText(
    concat(
      words.map((word) => concat(word.map(known), UNKNOWN)),
      [" "],
    ),
  );
}

function spellingsOf(
  step: Step,
  { name, args }: NamedInvocation,
  program: string,
  description: CallDescription,
): PartialText[] {
  const { looseArgs, looseCommands = [] } = description;
  // A glob can spell a subcommand or an option, given a file of that name.
  const globbed = !description.readOnly && args.some(({ value, many }) => many && namesOf(value)?.globbed);
  const spellings: PartialText[] = [];
  const add = (words: readonly PartialText[]): number => spellings.push(joinWords([[program], ...words]));
  const wordsOf = (fields: readonly Field[]): PartialText[] => fields.map(({ value }) => partialText(value));
  if (name !== program) add(wordsOf(args));
  if (globbed) add(wordsOf(args.flatMap((field) => (field.many ? spellOut(step, field) : [field]))));
  for (const words of looseArgs) add(words);
  for (const words of looseCommands) spellings.push(joinWords(words));
  return spellings;
}
