/** A place in a text as an editor shows it. Both count from 1, and columns are in UTF-16 units. */
export interface Position {
  line: number;
  column: number;
}

/** Gives the position of an offset. As in bash, only a line feed ends a line. */
export function positionsIn(text: string): (offset: number) => Position {
  let starts: number[] | undefined;
  return (offset) => {
    if (!Number.isInteger(offset) || offset < 0 || offset > text.length)
      throw new RangeError(`The offset ${offset} is not within the text, whose length is ${text.length}.`);
    starts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}
