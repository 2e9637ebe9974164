import { isAllLiteral } from "../syntax/all-literal.ts";
import type { List, Span } from "../syntax/tree.ts";
import { walk } from "../syntax/walk.ts";
import { readsDifferently } from "./dialects/dialect.ts";
import { readsAllSyntax, syntaxDifference } from "./dialects/syntax.ts";
import type { Interpreter } from "./interpreter.ts";
import { join, Option, type Outcome, type Script, type Source, type States, statesAfter } from "./state.ts";
import type { Frame } from "./step.ts";

const NO_EXTGLOB = "this pattern needs `shopt -s extglob` on an earlier line";

/** Spans map exactly if the text stands literally within `span` of the outermost source, and else to all of `span`. */
export function sourceOf(frame: Frame, text: string, span: Span): Source {
  const around = frame.analysis.text.slice(span.start, span.end);
  frame.analysis.budget.spendCharacters(around.length + text.length);
  // Only quotes or a heredoc's delimiter lie around a literal script, which also keeps the search short.
  const slack = around.length - text.length;
  const index = slack < 0 || slack > 256 ? -1 : around.indexOf(text);
  if (index < 0) return { text, locate: () => span };
  const offset = span.start + index;
  return { text, locate: ({ start, end }) => ({ start: start + offset, end: end + offset }) };
}

/** Runs shell text in the present process. */
export function runText(frame: Frame, { text, span }: Script, states: States): Outcome {
  const tree = frame.analysis.tree(text);
  return runTopLevel({ ...frame, source: sourceOf(frame, text, span) }, tree, states);
}

/** Runs a whole script, in which an error in an expansion skips the rest of a line. */
export function runTopLevel(
  frame: Frame,
  tree: List,
  states: States,
  run: Interpreter["execute"] = frame.analysis.interpreter.execute,
): Outcome {
  const { budget } = frame.analysis;
  const { process } = frame;
  const extended = reportUnreadable(frame, tree, frame.source);
  let lineEnd = 0;
  let readable = true;
  const outer = process.aborted;
  process.aborted = [];
  let result: Outcome = { ok: states, fail: [] };
  for (const command of tree.commands) {
    const before = statesAfter(budget, result);
    // Bash reads a whole line before it runs any of it, so `extglob` must be on by then.
    if (
      extended.length > 0 &&
      (lineEnd === 0 || /(?<!\\)\n/.test(frame.source.text.slice(lineEnd, command.span.start)))
    )
      readable = before.every(({ options }) => options & Option.extglob);
    lineEnd = command.span.end;
    budget.spendCharacters(extended.length);
    const unreadable = !readable && extended.find(({ start }) => start >= command.span.start && start < lineEnd);
    if (unreadable) frame.analysis.unresolved(frame.source.locate(unreadable), NO_EXTGLOB, "syntax");
    result = run(frame, command, before);
    if (process.aborted.length > 0) result = { ok: result.ok, fail: join(budget, result.fail, process.aborted) };
    if (frame.source.text.slice(command.span.end, command.span.end + 2).includes("\n")) process.aborted = [];
  }
  process.aborted = outer;
  return result;
}

/**
 * Text that cannot be read, or that this shell reads in its own way, counts even where it seems not to be reached,
 * since that too may be misread. Gives the words that can only be read with `extglob` on.
 */
export function reportUnreadable({ analysis, shell }: Frame, tree: List, source: Source): Span[] {
  const extended: Span[] = [];
  if (isAllLiteral(tree) && readsAllSyntax(shell)) return extended;
  let difference: string | undefined;
  walk(tree, (node, parents) => {
    analysis.budget.spendCharacters(4);
    if (parents.length === 1) difference = undefined;
    // Files such as a venv's `activate` have branches for other shells. A word there is unknown if it is reached.
    if (source.onDisk && node.kind === "unparsed" && node.cause === "unclear" && parents[0]?.kind === "word") return;
    if (node.kind === "unparsed")
      analysis.unresolved(source.locate(node.span), node.reason, node.cause === "limit" ? "limit" : "syntax");
    else if (node.kind === "word" && node.extglob) extended.push(node.span);
    if (difference || source.onDisk) return;
    difference = syntaxDifference(shell, node, source.text, analysis.budget);
    if (difference) analysis.unresolved(source.locate(node.span), readsDifferently(shell, difference));
  });
  return extended;
}
