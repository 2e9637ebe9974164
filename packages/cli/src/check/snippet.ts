import { type Span, visibleText } from "@gatehouse/gates";
import type { Action } from "@gatehouse/rule-engine";
import type { Paint } from "../terminal/style.ts";

/** A part of the command to underline. `label` is ready to print. */
export interface Mark {
  span: Span;
  action: Action;
  label: string;
}

export interface Layout {
  paint: Paint;
  columns: number;
  /** How many terminal columns a text takes. */
  widthOf: (text: string) => number;
}

/** A line of the command, or one piece of a line that is too long for the terminal. */
interface Row extends Span {
  line: number;
  continued: boolean;
}

const TAB = "    ";
const MIN_ROW_WIDTH = 20;
/** A command of up to this many rows is shown whole; of a longer one, the marked rows and their neighbours. */
const SHORT_COMMAND_ROWS = 12;
const MAX_ROWS_PER_MARK = 3;

/** Measuring Unicode needs tables that take longer to load than a verdict does, so ASCII goes without. */
export async function widthMeasure(text: string): Promise<Layout["widthOf"]> {
  return /[\u0080-\uffff]/.test(text) ? (await import("string-width")).default : (ascii) => ascii.length;
}

/** The command with line numbers, and under each row the marks that fall in it. */
export function renderSnippet(command: string, marks: readonly Mark[], layout: Layout): string[] {
  const { paint, widthOf } = layout;
  const digits = String(command.split("\n").length).length;
  const gutter = (label: string): string => paint("faint", `${label.padStart(digits)} |`);
  const shown = (start: number, end: number): string => visibleText(command.slice(start, end).replaceAll("\t", TAB));
  const rows = splitRows(command, Math.max(MIN_ROW_WIDTH, layout.columns - digits - 3));

  const underlines = new Map<number, string[]>();
  for (const { span, action, label } of marks.toSorted((a, b) => a.span.start - b.span.start)) {
    const first = Math.max(
      0,
      rows.findLastIndex((row) => row.start <= span.start),
    );
    const crossed = rows
      .slice(first, first + MAX_ROWS_PER_MARK)
      .filter((row, offset) => offset === 0 || row.start < span.end);
    crossed.forEach((row, offset) => {
      const start = Math.min(Math.max(span.start, row.start), row.end);
      const indent = " ".repeat(widthOf(shown(row.start, start)));
      const length = Math.max(1, widthOf(shown(start, Math.min(span.end, row.end))));
      const line = (action === "allow" ? "-" : "^").repeat(length);
      const below = underlines.get(first + offset) ?? [];
      underlines.set(first + offset, below);
      if (offset < crossed.length - 1) below.push(indent + paint(action, line));
      else if (indent.length + length + label.length < layout.columns - digits - 3)
        below.push(indent + paint(action, `${line} ${label}`));
      else {
        const room = Math.max(0, layout.columns - digits - 3 - label.length);
        below.push(indent + paint(action, line), indent.slice(0, room) + paint(action, label));
      }
    });
  }

  const isShown = (index: number): boolean =>
    rows.length <= SHORT_COMMAND_ROWS || index === 0 || [-1, 0, 1].some((step) => underlines.has(index + step));
  return rows.flatMap((row, index) => {
    if (!isShown(index)) return isShown(index - 1) ? [paint("faint", "...")] : [];
    return [
      `${gutter(row.continued ? "" : String(row.line))} ${shown(row.start, row.end)}`.trimEnd(),
      ...(underlines.get(index) ?? []).map((underline) => `${gutter("")} ${underline}`),
    ];
  });
}

/** Breaks long lines after a space where there is one. Widths are estimated here; underlines are measured. */
function splitRows(command: string, limit: number): Row[] {
  const rows: Row[] = [];
  let start = 0;
  for (const [index, text] of command.replace(/\n$/, "").split("\n").entries()) {
    const lineStart = start;
    const push = (end: number): void => {
      rows.push({ start, end, line: index + 1, continued: start > lineStart });
      start = end;
    };
    let offset = start;
    let afterSpace = start;
    let width = 0;
    let wordWidth = 0;
    for (const char of text) {
      const charWidth = char === "\t" ? TAB.length : char < "\u1100" ? 1 : 2;
      if (width + charWidth > limit) {
        const keepsWord = afterSpace > start && wordWidth < limit / 2;
        push(keepsWord ? afterSpace : offset);
        wordWidth = keepsWord ? wordWidth : 0;
        width = wordWidth;
      }
      offset += char.length;
      width += charWidth;
      wordWidth = char === " " ? 0 : wordWidth + charWidth;
      if (char === " ") afterSpace = offset;
    }
    push(offset);
    start++;
  }
  return rows;
}
