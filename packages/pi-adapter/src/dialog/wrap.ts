export type Measure = (text: string) => number;

/** A character with its accents. The bound keeps a flood of accents from filling one cell. */
const CLUSTER = /[\s\S]\p{M}{0,8}/guy;

/** Remembers each character's width, since measuring one that is not ASCII is slow. */
export function clusterWidths(visibleWidth: Measure): Measure {
  const widths = new Map<string, number>();
  return (cluster) => {
    if (cluster.length === 1 && cluster < "\x7f") return 1;
    const width = widths.get(cluster) ?? Math.max(1, visibleWidth(cluster));
    widths.set(cluster, width);
    return width;
  };
}

/** Cuts one line of printable text into rows, after a space where one is near. The rows add up to the text. */
export function wrap(text: string, width: number, widthOf: Measure): string[] {
  if (text.length * 2 <= width) return [text];
  const rows: string[] = [];
  let start = 0;
  let used = 0;
  let afterSpace = 0;
  let usedAtSpace = 0;
  for (const { 0: cluster, index } of text.matchAll(CLUSTER)) {
    const cells = widthOf(cluster);
    if (used + cells > width && index > start) {
      const atSpace = afterSpace > start && usedAtSpace > width / 2;
      const end = atSpace ? afterSpace : index;
      rows.push(text.slice(start, end));
      start = end;
      used = atSpace ? used - usedAtSpace : 0;
    }
    used += cells;
    if (cluster === " ") [afterSpace, usedAtSpace] = [index + 1, used];
  }
  rows.push(text.slice(start));
  return rows;
}
