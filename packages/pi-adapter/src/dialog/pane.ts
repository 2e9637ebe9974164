import type { Content, Room, Row } from "./rows.ts";

/** A window onto rows that may not all fit. */
export class Pane {
  height = 0;
  #top = 0;
  #wanted: number | undefined = 0;
  #width = 0;
  #content: Content = { rows: [], anchors: [] };
  readonly #layOut: (room: Room) => Content;
  /** Rows of context that are shown above a question's row. */
  readonly #lead: number;

  constructor(layOut: (room: Room) => Content, lead = 0) {
    this.#layOut = layOut;
    this.#lead = lead;
  }

  get length(): number {
    return this.#content.rows.length;
  }

  get overflows(): boolean {
    return this.length > this.height;
  }

  /** "3–7 of 500", with arrows for the ways in which there is more. */
  get position(): string {
    const end = this.#top + this.height;
    return `${this.#top > 0 ? "↑" : ""}${end < this.length ? "↓" : ""} ${this.#top + 1}–${end} of ${this.length}`;
  }

  fit(room: Room): void {
    if (room.width !== this.#width) this.#content = this.#layOut(room);
    this.#width = room.width;
  }

  invalidate(): void {
    this.#width = 0;
  }

  showQuestion(index: number): void {
    this.#wanted = index;
  }

  scroll(rows: number): void {
    this.#top = Math.max(0, Math.min(this.#top + rows, this.length - this.height));
  }

  visibleRows(): readonly Row[] {
    const anchor = this.#wanted === undefined ? undefined : this.#content.anchors[this.#wanted];
    if (anchor !== undefined) this.#top = anchor - Math.max(0, Math.min(this.#lead, this.height - 2));
    this.#wanted = undefined;
    this.scroll(0);
    return this.#content.rows.slice(this.#top, this.#top + this.height);
  }
}

/** Gives each pane one row, then deals out the rest in the order of `turns`. */
export function shareRows(turns: readonly Pane[], rows: number): void {
  const panes = new Set(turns);
  for (const pane of panes) pane.height = 1;
  let left = rows - panes.size;
  while (left > 0 && turns.some((pane) => pane.overflows)) {
    for (const pane of turns) {
      if (left === 0 || !pane.overflows) continue;
      pane.height++;
      left--;
    }
  }
}
