import { isRecord } from "@gatehouse/runtime";

const MAX_LINE_MEGABYTES = 32;
const MAX_LINE_BYTES = MAX_LINE_MEGABYTES * 1024 * 1024;
const LINE_FEED = 10;
const decoder = new TextDecoder();

export type JsonLine = { line: number; value: Record<string, unknown> } | { line: number; error: string };

/**
 * Yields each line that is not blank as soon as it is complete. Unlike `readline`, it ends a line only at a line feed
 * (JSON strings may hold U+2028), and never holds more than the limit.
 */
export async function* readJsonLines(source: AsyncIterable<Buffer>): AsyncGenerator<JsonLine> {
  let pieces: Buffer[] = [];
  let size = 0;
  let line = 0;
  const append = (piece: Buffer): void => {
    size += piece.length;
    if (size > MAX_LINE_BYTES) pieces = [];
    else pieces.push(piece);
  };
  const finish = (): JsonLine | undefined => {
    line++;
    const result =
      size > MAX_LINE_BYTES
        ? { line, error: `the line is longer than ${MAX_LINE_MEGABYTES} MB` }
        : parseLine(line, decoder.decode(Buffer.concat(pieces)));
    pieces = [];
    size = 0;
    return result;
  };

  for await (const chunk of source) {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end !== -1; end = chunk.indexOf(LINE_FEED, start)) {
      append(chunk.subarray(start, end));
      start = end + 1;
      const result = finish();
      if (result) yield result;
    }
    append(chunk.subarray(start));
  }
  const last = finish();
  if (last) yield last;
}

function parseLine(line: number, text: string): JsonLine | undefined {
  if (text.trim() === "") return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? { line, value } : { line, error: "the line is not a JSON object" };
  } catch {
    return { line, error: "the line is not valid JSON in UTF-8" };
  }
}
