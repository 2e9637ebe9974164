import type { PartialText } from "../effects.ts";
import type { CallDescription, Stream } from "../programs/call.ts";
import { describeCall } from "../programs/describe.ts";
import { fromStream, toArgument, toStream } from "./arguments.ts";
import { type NamedInvocation, recordRun } from "./commands.ts";
import { alteredBy, exportedText } from "./environment.ts";
import { spellOut } from "./expand/globs.ts";
import { applyChange, recordListings } from "./files.ts";
import { runNested } from "./nested.ts";
import { print, wholeInput } from "./output.ts";
import { baseName } from "./paths.ts";
import type { Outcome } from "./state.ts";
import type { Step } from "./step.ts";
import { concat, known, namesOf, partialText, UNKNOWN } from "./value.ts";

/** Programs that print something made from the spelling of a name. */
const NAME_TOOLS = new Set(["basename", "dirname", "realpath", "readlink"]);
/** Programs that may leave a part of their input for the next command. */
const PARTIAL_READERS = new Set(["head", "dd", "sed", "grep", "od"]);

export function runProgram(step: Step, call: NamedInvocation): Outcome {
  const { analysis, state, span } = step;
  const { probe, commandEffects, flavor } = analysis.context;
  const program = baseName(call.name);
  const fields = NAME_TOOLS.has(program) ? call.args.flatMap((field) => spellOut(step, field)) : call.args;
  const input = wholeInput(step);
  const stdin: Stream = input ? toStream(step, input) : { kind: "none" };
  if (stdin.kind === "text") analysis.budget.spendCharacters(stdin.text.length);
  if (input && PARTIAL_READERS.has(program)) take(step, "bytes");
  const description = describeCall(
    { name: call.name, args: fields.map((field) => toArgument(step, field)), stdin, span },
    { cwd: state.cwd, env: (name) => exportedText(analysis, state, name), probe, commandEffects, flavor },
  );
  const { role, readOnly, risk, action, interpreter, files, nested, output } = description;
  analysis.budget.spendElements(files.length * 16);
  recordRun(step, call, {
    role,
    readOnly,
    spellings: spellingsOf(step, call, program, description),
    alteredBy: alteredBy(analysis, state),
    ...(risk && { risk }),
    ...(action && { action }),
    ...(interpreter && { interpreter }),
    ...(stdin.kind === "text" && { input: stdin.text }),
  });
  for (const effect of files) analysis.touch(effect);
  for (const effect of description.unresolved) analysis.effects.push(effect);
  recordListings(step, files);
  for (const inner of nested) runNested(step, call, inner, output.kind === "nested");
  for (const change of description.changes) applyChange(step, change);
  if (output.kind !== "nested" && step.frame.stdout) {
    const { disk } = analysis;
    print(
      step,
      fromStream(output, (path) => !probe || disk.wasWritten(path) || disk.kind(path) !== undefined),
    );
  }
  return step.done();
}

/** Notes that the command takes a part of its input, which the commands after it then lack. */
export function take(step: Step, taken: "lines" | "bytes"): void {
  const { stdin } = step.frame;
  if (stdin.taken !== "bytes") stdin.taken = taken;
}

function joinWords(words: readonly PartialText[]): PartialText {
  if (words.every((word) => word.length === 1)) return [words.join(" ")];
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
  // A glob can spell a subcommand or an option, given a file of that name.
  const globbed = !description.readOnly && args.some(({ value, many }) => many && namesOf(value)?.globbed);
  const lists = [
    ...(name === program ? [] : [args]),
    ...(globbed ? [args.flatMap((field) => (field.many ? spellOut(step, field) : [field]))] : []),
  ];
  const typed = lists.map((fields) => fields.map(({ value }) => partialText(value)));
  const spellings = [...typed, ...description.looseArgs].map((words) => joinWords([[program], ...words]));
  return [...spellings, ...(description.looseCommands ?? []).map(joinWords)];
}
