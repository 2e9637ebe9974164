import { visibleText } from "@gatehouse/gates";
import type { Prompt } from "../decide/prompt.ts";
import { questionsOf, titleOf } from "./choices.ts";

const HEAD_LINES = 8;
const TAIL_LINES = 2;
const LINE_LENGTH = 1000;

/** The gutter is ours, so text from a call never starts a line. */
const quoteLine = (line: string): string => `│ ${visibleText(line)}`;

function clipped(line: string): string[] {
  if (line.length <= LINE_LENGTH) return [quoteLine(line)];
  const start = line.slice(0, LINE_LENGTH).replace(/[\ud800-\udbff]$/, "");
  return [quoteLine(start), `… ${line.length - start.length} more characters`];
}

/** The start and the end of a text, and the lines that hold `offsets`. What is left out is counted. */
function excerpt(source: string, offsets: readonly (number | undefined)[]): string[] {
  const lines = source.split("\n");
  const rows: string[] = [];
  let start = 0;
  let skipped: string[] = [];
  for (const [index, line] of lines.entries()) {
    const end = start + line.length;
    const isAsked = offsets.some((offset) => offset !== undefined && offset >= start && offset <= end);
    if (isAsked || index < HEAD_LINES || index >= lines.length - TAIL_LINES) {
      rows.push(
        ...(skipped.length > 2 ? [`… ${skipped.length} more lines`] : skipped.flatMap(clipped)),
        ...clipped(line),
      );
      skipped = [];
    } else skipped.push(line);
    start = end + 1;
  }
  return rows;
}

/** A prompt as plain lines that are safe to print. A long call is cut, unless it is unseen, as a subagent's is. */
export function promptLines(prompt: Prompt, home: string): string[] {
  const questions = questionsOf(prompt, home);
  const lines = [
    titleOf(prompt),
    ...questions.flatMap(({ summary, grounds, reason }) => [
      `• ${summary}`,
      ...(grounds ? [`  ${grounds}`] : []),
      ...(reason ? [`  reason: ${reason}`] : []),
    ]),
  ];
  const source = prompt.verdict.command ?? prompt.preview;
  if (!source) return lines;
  const offsets = questions.map(({ offset }) => offset);
  return [
    ...lines,
    "",
    ...(prompt.requester || prompt.isUnseen ? source.split("\n").map(quoteLine) : excerpt(source, offsets)),
  ];
}
