import { visibleText } from "@gatehouse/gates";

const HEAD_LINES = 8;
const TAIL_LINES = 2;
const LINE_LENGTH = 1000;

/** The gutter is ours, so text from a call never starts a line. */
export const quoteLine = (line: string): string => `│ ${visibleText(line)}`;

function clipped(line: string): string[] {
  if (line.length <= LINE_LENGTH) return [quoteLine(line)];
  const start = line.slice(0, LINE_LENGTH).replace(/[\ud800-\udbff]$/, "");
  return [quoteLine(start), `… ${line.length - start.length} more characters`];
}

/** The start and the end of a text, and the lines that hold `offsets`. What is left out is counted. */
export function excerpt(source: string, offsets: readonly (number | undefined)[]): string[] {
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
