import type { SimpleCommand } from "../syntax/tree.ts";
import { runText } from "./scripts.ts";
import { joinOutcomes, type Outcome, UNREACHABLE } from "./state.ts";
import type { Step } from "./step.ts";

export const aliasName = (name: string): string => `alias ${name}`;

/** Whether aliases expand depends on the shell and on where lines end, so the command is judged both ways. */
export function runAlias(step: Step, command: SimpleCommand, name: string): Outcome {
  const { frame, analysis } = step;
  const key = aliasName(name);
  const word = command.words[0]?.span;
  if (!word || frame.running.includes(key)) return UNREACHABLE;
  let result = UNREACHABLE;
  for (const alias of analysis.get(step.state.scripts, key)) {
    if (!alias) continue;
    if (/\s$/.test(alias.text)) step.unresolved("an alias that ends in a blank makes the next word an alias too");
    const { text } = frame.source;
    const expanded = text.slice(command.span.start, word.start) + alias.text + text.slice(word.end, command.span.end);
    analysis.repeated = true;
    const inner = { ...frame, running: [...frame.running, key] };
    result = joinOutcomes(analysis.budget, result, runText(inner, { text: expanded, span: step.span }, [step.state]));
  }
  return result;
}
