import { type Span, visibleText } from "@gatehouse/gates";
import type { Question } from "@gatehouse/runtime";
import { type Measure, wrap } from "./wrap.ts";

/** One row of a pane, before colour. The gutter is ours, so text from a call never starts a row. */
export interface Row {
  gutter: string;
  text: string;
  tone: "strong" | "plain" | "quiet" | "pointer";
  /** Quiet text after a strong one. */
  aside?: string;
  /** The highlighted parts of `text`. */
  marks?: readonly Span[];
}

/** Rows, and for each question the row where it starts. */
export interface Content {
  rows: readonly Row[];
  anchors: readonly (number | undefined)[];
}

export interface Room {
  width: number;
  widthOf: Measure;
  visibleWidth: Measure;
}

/** A longer span is pointed at only where it starts, or the pointers would double its height. */
const POINTER_REACH = 160;

export function itemRows(gutter: string, text: string, tone: Row["tone"], { width, widthOf }: Room): Row[] {
  const indent = " ".repeat(gutter.length);
  const parts = wrap(text, width - gutter.length, widthOf);
  return parts.map((part, index) => ({ gutter: index === 0 ? gutter : indent, text: part, tone }));
}

export function questionContent(questions: readonly Question[], room: Room): Content {
  const rows: Row[] = [];
  const anchors = questions.map(({ summary, grounds, reason }) => {
    const anchor = rows.length;
    const aside = grounds ? `  · ${grounds}` : "";
    if (itemRows(" • ", summary + aside, "strong", room).length === 1) {
      rows.push({ gutter: " • ", text: summary, tone: "strong", aside });
    } else {
      for (const row of itemRows(" • ", summary, "strong", room)) rows.push(row);
      if (grounds) for (const row of itemRows("   ", grounds, "quiet", room)) rows.push(row);
    }
    if (reason) for (const row of itemRows("   reason: ", reason, "plain", room)) rows.push(row);
    return anchor;
  });
  return { rows, anchors };
}

function merged(spans: readonly Span[], length: number): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.min(length, Math.max(last.end, end));
    else if (start < Math.min(end, length)) result.push({ start, end: Math.min(end, length) });
  }
  return result;
}

/** The source as printable text, and where each of `offsets` has moved to. */
function printable(source: string, offsets: readonly number[]): { text: string; moved: Map<number, number> } {
  const moved = new Map<number, number>();
  let text = "";
  let from = 0;
  for (const offset of [...offsets, source.length].sort((a, b) => a - b)) {
    const lines = source.slice(from, offset).split("\n");
    text += lines.map((line) => visibleText(line)).join("\n");
    moved.set(offset, text.length);
    from = offset;
  }
  return { text, moved };
}

function pointerLine(text: string, marks: readonly Span[], visibleWidth: Measure): string {
  const reach = (line: string, fill: string, offset: number): string =>
    line.padEnd(visibleWidth(text.slice(0, offset)), fill);
  return marks.reduce((line, { start, end }) => reach(reach(line, " ", start), "^", end), "");
}

/** The spans from `first` on that touch a row, relative to that row. */
function onRow(spans: readonly Span[], first: number, row: Span, reach: number): Span[] {
  const found: Span[] = [];
  for (let index = first, span = spans[index]; span && span.start < row.end; span = spans[++index]) {
    if (row.start - span.start >= reach) continue;
    found.push({ start: Math.max(span.start, row.start) - row.start, end: Math.min(span.end, row.end) - row.start });
  }
  return found;
}

/** A command or a preview behind a gutter of line numbers, with its spans marked and pointed at. */
export function sourceContent(
  source: string,
  spans: readonly Span[],
  offsets: readonly (number | undefined)[],
  room: Room,
): Content {
  // Marking the whole command would single nothing out.
  const parts = spans.filter(({ start, end }) => end - start < source.trim().length);
  const raw = merged(parts, source.length);
  const known = offsets.filter((offset) => offset !== undefined);
  const { text, moved } = printable(source, [...known, ...raw.flatMap(({ start, end }) => [start, end])]);
  const marked = raw.map(({ start, end }) => ({ start: moved.get(start) ?? 0, end: moved.get(end) ?? 0 }));

  const lines = text.replace(/\n$/, "").split("\n");
  const digits = lines.length > 1 ? String(lines.length).length + 1 : 0;
  const rows: Row[] = [];
  const rowEnds: number[] = [];
  let start = 0;
  let next = 0;
  for (const [number, line] of lines.entries()) {
    const lineStart = start;
    for (const part of wrap(line, room.width - digits - 3, room.widthOf)) {
      const row = { start, end: start + part.length };
      while ((marked[next]?.end ?? Infinity) <= start) next++;
      const label = digits > 0 && start === lineStart ? String(number + 1) : "";
      const gutter = `${label.padStart(digits)} ${start === lineStart ? "│" : "┆"} `;
      rows.push({ gutter, text: part, tone: "plain", marks: onRow(marked, next, row, Infinity) });
      const pointed = onRow(marked, next, row, Math.min(POINTER_REACH, start - lineStart + 1));
      const pointers = pointerLine(part, pointed, room.visibleWidth);
      if (pointers) rows.push({ gutter: " ".repeat(gutter.length), text: pointers, tone: "pointer" });
      while (rowEnds.length < rows.length) rowEnds.push(row.end);
      start = row.end;
    }
    start++;
  }
  const anchors = offsets.map((offset) =>
    offset === undefined ? offset : firstAbove(rowEnds, moved.get(offset) ?? 0),
  );
  return { rows, anchors };
}

function firstAbove(ascending: readonly number[], value: number): number {
  let [low, high] = [0, ascending.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ascending[middle] ?? 0) > value) high = middle;
    else low = middle + 1;
  }
  return low;
}
