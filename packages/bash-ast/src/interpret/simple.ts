import { bareText } from "../syntax/parts.ts";
import type { Assignment, SimpleCommand, Word } from "../syntax/tree.ts";
import { runAlias } from "./aliases.ts";
import { DECLARES } from "./builtins/declare.ts";
import { invoke } from "./commands.ts";
import { expandValue } from "./expand/strings.ts";
import { expandArray, expandWords } from "./expand/words.ts";
import { recordListings } from "./files.ts";
import { withRedirects } from "./redirects.ts";
import type { Alternatives } from "./slots.ts";
import {
  Attribute,
  joinOutcomes,
  mapStates,
  type Outcome,
  type State,
  scalar,
  UNREACHABLE,
  type Variable,
} from "./state.ts";
import type { Step } from "./step.ts";
import { addUnknownText, consume, print } from "./streams.ts";
import { runOtherTraps } from "./traps.ts";
import { EMPTY, type Field, fieldText, UNKNOWN } from "./value.ts";
import { assign, assignArray, assigned, LAST_ARGUMENT, put, withVariable } from "./variables.ts";

/** In `sh`, an assignment before one of these lasts. */
const SPECIAL_BUILTINS = /^(?:[:.]|source|eval|exec|export|readonly|set|shift|trap|unset|times|declare|typeset|local)$/;

/** These never come back to have a prefix assignment undone. */
const JUMPS = /^(?:break|continue|return|exit)$/;

export function runSimple(step: Step, command: SimpleCommand): Outcome {
  const { frame, analysis } = step;
  const [first] = command.words;
  const name = first && bareText(first);
  const aliased = name !== undefined && step.state.scripts ? runAlias(step, command, name) : UNREACHABLE;
  const fields = expandWords(step, command.words, DECLARES.has(name ?? ""));
  let result = fields.length === 0 ? runAssignments(step, command) : runCommand(step, command, fields);
  recordListings(step, []);
  if (analysis.usesLastArgument) {
    const last = [scalar(fields.at(-1)?.value ?? EMPTY)];
    result = mapStates(result, (state) => withVariable(analysis, state, LAST_ARGUMENT, last));
  }
  result = joinOutcomes(analysis.budget, aliased, result);
  // A handler is seldom meant to run before the commands that set up what it cleans.
  const justSet = name === "trap" && !fields.some((field) => /^debug$/i.test(fieldText(field) ?? ""));
  return justSet ? result : runOtherTraps(frame, result);
}

function runCommand(step: Step, { words, assignments, redirects }: SimpleCommand, fields: readonly Field[]): Outcome {
  // After `exec >file`, output no longer goes where the frame says.
  if (redirects.length > 0 && fields.slice(0, 2).some((field) => fieldText(field) === "exec"))
    addUnknownText(step.frame.stdout);
  return withRedirects(step, redirects, (frame) => {
    step.frame = frame;
    const run = (): Outcome => invoke(step, { fields, text: typedText(step, words), redirects });
    if (assignments.length === 0) return run();
    const name = fieldText(fields[0]) ?? "";
    const isFunctionOfSh = frame.shell.name === "sh" && step.analysis.get(step.state.functions, name).some(Boolean);
    if (!JUMPS.test(name))
      return withAssignments(step, assignments, SPECIAL_BUILTINS.test(name) || isFunctionOfSh, run);
    step.state = withAssignments(step, assignments, true, () => step.done()).ok[0] ?? step.state;
    return run();
  });
}

/** The words as typed, without any redirects between them. */
function typedText({ frame }: Step, words: readonly Word[]): string {
  const { text } = frame.source;
  const start = words[0]?.span.start ?? 0;
  let end = start;
  for (const { span } of words) {
    const gap = span.start - end;
    if (gap > 1 && /[<>]/.test(text.slice(end, span.start)))
      return words.map((word) => text.slice(word.span.start, word.span.end)).join(" ");
    end = span.end;
  }
  return text.slice(start, end);
}

function runAssignments(step: Step, { assignments, redirects, span }: SimpleCommand): Outcome {
  for (const assignment of assignments) perform(step, assignment);
  return withRedirects(step, redirects, (frame) => {
    const { stdin } = frame;
    // zsh runs `cat` for redirects that stand alone.
    if (frame.shell.name === "zsh" && redirects.length > 0 && stdin.values && stdin.opener !== step) {
      addUnknownText(frame.stdout);
      consume(stdin, "bytes");
    }
    // `$(<file)` prints the file, where `$(<file; …)` does not.
    const alone = /^(?:\$\(|`)\s*<[^;&|\n]*[)`]$/.test(
      step.frame.source.text.slice(Math.max(0, span.start - 2), span.end + 1),
    );
    if (redirects.some(({ operator }) => operator.startsWith("<"))) {
      const whole = alone && redirects.length === 1 && redirects[0]?.operator === "<" && stdin.opener === step;
      print(step, ...((whole && stdin.values) || [UNKNOWN]));
    }
    return step.end(step.substitutionStatus);
  });
}

function perform(step: Step, { name, index, append, value }: Assignment): void {
  const [part] = value.parts;
  if (part?.kind === "array" && value.parts.length === 1) assignArray(step, { name, append }, expandArray(step, part));
  else {
    const expanded = expandValue(step, value, { assignment: "value" });
    assign(step, { name, append, index: index && expandValue(step, index) }, expanded);
  }
}

/** `NAME=value command`: the variables are exported to the command, and put back after it. */
function withAssignments(
  step: Step,
  assignments: readonly Assignment[],
  lasting: boolean,
  run: () => Outcome,
): Outcome {
  const { analysis } = step;
  const saved = new Map<string, Alternatives<Variable>>();
  for (const assignment of assignments) {
    const { name } = assignment;
    if (!saved.has(name)) saved.set(name, analysis.get(step.state.variables, name));
    perform(step, assignment);
    const variable = assigned(step, name);
    if (variable) put(step, name, { ...variable, attributes: variable.attributes | Attribute.exported });
  }
  const restore = (state: State): State => {
    let restored = state;
    for (const [name, old] of saved) {
      const entry = lasting ? [...new Set([...old, ...analysis.get(state.variables, name)])] : old;
      restored = withVariable(analysis, restored, name, entry);
    }
    return restored;
  };
  return mapStates(run(), restore);
}
