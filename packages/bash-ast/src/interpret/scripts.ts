import type { List, Span } from "../syntax/tree.ts";
import { walk } from "../syntax/walk.ts";
import type { Analysis } from "./analysis.ts";
import { execute } from "./execute.ts";
import { join, type Outcome, type Script, type Source, type States, settle } from "./state.ts";
import type { Frame } from "./step.ts";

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
export function runTopLevel(frame: Frame, tree: List, states: States, run: typeof execute = execute): Outcome {
  const { budget } = frame.analysis;
  const { process } = frame;
  reportUnparsed(frame.analysis, tree, frame.source);
  const outer = process.aborted;
  process.aborted = [];
  let result: Outcome = { ok: states, fail: [] };
  for (const command of tree.commands) {
    result = run(frame, command, settle(budget, result));
    if (process.aborted.length > 0) result = { ok: result.ok, fail: join(budget, result.fail, process.aborted) };
    if (frame.source.text.slice(command.span.end, command.span.end + 2).includes("\n")) process.aborted = [];
  }
  process.aborted = outer;
  return result;
}

/** Text that cannot be read counts even where it seems not to be reached, since that too may be misread. */
export function reportUnparsed(analysis: Analysis, tree: List, source: Source): void {
  walk(tree, (node) => {
    analysis.budget.spendCharacters(4);
    if (node.kind === "unparsed")
      analysis.unresolved(source.locate(node.span), node.reason, node.limit ? "limit" : "syntax");
  });
}
