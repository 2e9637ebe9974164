import type { PathSet } from "../effects.ts";
import { absolute, baseName, joinPath, UNKNOWN_PATHS } from "../paths.ts";
import type { CallDescription, Nested, Stream } from "../programs/call.ts";
import { toArgument, toStream } from "./arguments.ts";
import { scriptsIn, writtenAmong } from "./contents.ts";
import type { NamedInvocation } from "./invocation.ts";
import { runNested } from "./nested.ts";
import type { Step } from "./step.ts";
import { type Field, fieldText, known, leadingText, textOf, type Value } from "./value.ts";
import { readVariable } from "./variables.ts";

const SHELL = /^(?:ba|da|a|z|k|mk)?sh$/;
/** What a script in one of these does is as unseen as in any other file. */
const OTHER_LANGUAGE = /^(?:python[\d.]*|node|bun|deno|tsx|ruby|perl|php)$/;
const SHEBANG = /^#![ \t]*(?:\S*\/env[ \t]+(?:-S[ \t]*)?)?(\S+)(.*)/;

/** What a shell is to run in place of an unknown script, if its script is a `<(…)`. */
export function pipedScript(step: Step, { name, args }: NamedInvocation): Nested | undefined {
  const piped = step.pipes && SHELL.test(baseName(name)) && step.pipes.get(fieldText(args[0]) ?? "");
  return piped ? scriptOf(step, step.chooseValue(piped.values), args) : undefined;
}

function scriptOf(step: Step, script: Value, words: readonly Field[]): Nested {
  const text = textOf(script);
  const span = words[0]?.span ?? step.span;
  return {
    kind: "script",
    script:
      text === undefined ? { kind: "unknown", pieces: ["", ""], many: false, span } : { kind: "text", text, span },
    args: words.map((field) => toArgument(step, field)),
  };
}

/** One of the scripts that the text may have put into a file, for a program that reads its own language. */
export function writtenScript(step: Step, paths: PathSet): Stream | undefined {
  const script = step.choose(scriptsIn(step, paths, false));
  return script && toStream(step, script);
}

/** Follows a call into a shell script that the text itself wrote: `bash x.sh`, `./x.sh`, or `x.sh` on the `PATH`. */
export function runWrittenScript(step: Step, call: NamedInvocation, description: CallDescription): void {
  if (!step.analysis.mayHoldScripts) return;
  for (const file of placesOf(step, call.name)) runAsProgram(step, call, file);
  if (!SHELL.test(baseName(call.name)) || description.readOnly) return;
  for (const { kind, guess, target, span } of description.files) {
    if (kind !== "read" || guess) continue;
    const index = call.args.findIndex((field) => field.span === span);
    const words = call.args.slice(Math.max(0, index));
    for (const file of scriptPlaces(step, words[0], target))
      for (const script of scriptsIn(step, file, false)) if (script) runFile(step, call, file, script, words);
  }
}

/** A shell reads its script as it goes, so it would also run what is added meanwhile. */
function runFile(step: Step, shell: NamedInvocation, file: PathSet, script: Value, words: readonly Field[]): void {
  const edits = (): number => writtenAmong(step.analysis, file).reduce((sum, written) => sum + written.edits, 0);
  const before = edits();
  runNested(step, shell, scriptOf(step, script, words), false, true);
  if (edits() !== before) step.unresolved("a script changes itself while it runs");
}

/** `bash name` and `source name` also search the `PATH`. */
export function scriptPlaces(step: Step, word: Field | undefined, spelled: PathSet): PathSet[] {
  const name = fieldText(word);
  return name === undefined || name.includes("/") ? [spelled] : [spelled, ...placesOf(step, name)];
}

/** Where the shell may find a written file by this name. */
function placesOf(step: Step, name: string): PathSet[] {
  const { files, context, budget } = step.analysis;
  const place = (spelled: string): PathSet => {
    const path = absolute(spelled, step.state.cwd, context.flavor);
    return path === undefined ? UNKNOWN_PATHS : { kind: "path", path };
  };
  if (name.includes("/")) return [place(name)];
  const namesakes = step.analysis.fileNames.has(name)
    ? [...files.keys()].filter((file) => baseName(file) === name)
    : [];
  if (namesakes.length === 0) return [];
  budget.spendElements(files.size);
  const folders = textOf(readVariable(step, "PATH") ?? [])?.split(":");
  return (folders?.map((folder) => joinPath(folder || ".", name)) ?? namesakes).map(place);
}

function runAsProgram(step: Step, call: NamedInvocation, file: PathSet): void {
  for (const script of scriptsIn(step, file, true)) {
    if (!script) continue;
    const [, name = "bash", options = ""] = SHEBANG.exec(leadingText(script)) ?? [];
    if (SHELL.test(baseName(name))) {
      const args = (options.match(/[^ \t]+/g) ?? []).map((text) => ({
        value: known(text),
        many: false,
        span: step.span,
      }));
      runFile(step, { ...call, name, args }, file, script, call.fields);
    } else if (!OTHER_LANGUAGE.test(baseName(name)))
      step.unresolved("a script that the command writes names a program of its own to run it");
  }
}
