import type { PartialText, RunEffect } from "../effects.ts";
import type { Redirect } from "../syntax/tree.ts";
import { alteredBy, exportedByText } from "./environment.ts";
import type { Step } from "./step.ts";
import { type Field, partialText } from "./value.ts";

/** A command after expansion. */
export interface Invocation {
  /** The name and the arguments. */
  fields: readonly Field[];
  /** As typed. */
  text: string;
  redirects?: readonly Redirect[];
  /** `command` passes over functions; a program that starts another passes over most builtins too. */
  skip?: "functions" | "shell";
}

/** An invocation whose name is known. */
export interface NamedInvocation extends Invocation {
  name: string;
  args: readonly Field[];
}

type Traits = Pick<RunEffect, "role" | "readOnly"> &
  Partial<Omit<RunEffect, "kind" | "span" | "text" | "words" | "cwd">>;

export function recordRun(step: Step, { fields, text, skip }: Invocation, traits: Traits): void {
  const words: PartialText[] = fields.map(({ value }) => partialText(value));
  const { span, state, frame } = step;
  step.analysis.budget.spendCharacters(text.length);
  const effect: RunEffect = {
    kind: "run",
    span,
    text,
    words,
    spellings: traits.spellings ?? [],
    cwd: state.cwd,
    alteredBy: traits.alteredBy ?? (skip === "shell" ? alteredBy(step.analysis, state) : []),
    role: traits.role,
    readOnly: traits.readOnly && !frame.networked,
  };
  const variables = traits.command && exportedByText(step.analysis, state);
  if (variables) effect.variables = variables;
  if (traits.risk) effect.risk = traits.risk;
  if (traits.discards) effect.discards = traits.discards;
  if (traits.reveals) effect.reveals = traits.reveals;
  if (traits.onlyEdits) effect.onlyEdits = true;
  if (traits.plainWords) effect.plainWords = traits.plainWords;
  if (traits.needs) effect.needs = traits.needs;
  if (traits.command) effect.command = traits.command;
  if (traits.innerCommands?.length) effect.innerCommands = traits.innerCommands;
  if (traits.action) effect.action = traits.action;
  if (traits.interpreter) effect.interpreter = true;
  if (traits.input !== undefined) effect.input = traits.input;
  const { writers } = frame.stdin;
  if (writers?.length) {
    for (const writer of writers) step.analysis.budget.spendCharacters(writer.text.length + 64);
    effect.pipedFrom = writers;
  }
  step.analysis.record(effect);
}

/**
 * The text of a command that a wrapper runs: each word as typed where it still is that, and else quoted anew.
 * Unknown words that the wrapper adds, as `xargs` does, were never typed and are left out.
 */
export function nestedText(step: Step, fields: readonly Field[], wrapper: NamedInvocation): string {
  const own = new Set(wrapper.args.map(({ span }) => span));
  const name = wrapper.fields[0]?.span ?? step.span;
  const typed = ({ value, span }: Field): string | string[] => {
    const [text = "", ...rest] = partialText(value);
    const source = step.analysis.text.slice(span.start, span.end);
    if (rest.length > 0 || typeof value[0] === "object") {
      const hasPlace = span.start > name.start || span.end < name.end;
      if (hasPlace) return source;
      return own.has(span) || text !== "" || rest.some(Boolean) ? [text, ...rest].join("…") : [];
    }
    if (source.length === text.length + 2 && /^['"]/.test(source) && source.slice(1, -1) === text) return source;
    return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  };
  const text = fields.flatMap(typed).join(" ");
  step.analysis.budget.spendCharacters(text.length);
  return text;
}
