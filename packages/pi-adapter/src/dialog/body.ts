import { asksOf, type Prompt, questionsOf, titleOf } from "@gatehouse/runtime";
import { type Canvas, paintRow, paintRule } from "./paint.ts";
import { Pane, shareRows } from "./pane.ts";
import { itemRows, questionContent, sourceContent } from "./rows.ts";
import type { PiTui } from "./terminal.ts";
import { clusterWidths, type Measure } from "./wrap.ts";

/** Every config is in this folder. Without it, most findings fit on one row with their rule. */
const CONFIG_FOLDER = /extensions[\\/]pi-permission-system(?=[\\/]config\.json:\d+)/g;

interface Section {
  title: string;
  pane: Pane;
}

/** What the dialog says: the questions, the command and the grants, each scrolling by itself. */
export class Body {
  readonly #sections: Section[];
  /** The order in which spare rows are dealt out. */
  readonly #turns: Pane[];
  readonly #grantPane: Pane;
  readonly #questionCount: number;
  readonly #widthOf: Measure;
  #grants: readonly string[];
  #question = 0;
  #focus: Pane | undefined;

  constructor(prompt: Prompt, home: string, grants: { title: string; lines: readonly string[] }, tui: PiTui) {
    const questions = questionsOf(prompt, home).map((each) => ({
      ...each,
      grounds: each.grounds?.replace(CONFIG_FOLDER, "…"),
    }));
    const { command } = prompt.verdict;
    const source = command ?? prompt.preview;
    const located = command === undefined ? [] : asksOf(prompt.verdict).flatMap(({ span }) => span ?? []);
    const offsets = command === undefined ? [] : questions.map(({ offset }) => offset);
    if (command !== undefined) offsets[0] ??= located[0]?.start;

    const asked = new Pane((room) => questionContent(questions, room));
    const quoted = source ? [new Pane((room) => sourceContent(source, located, offsets, room), 1)] : [];
    this.#grantPane = new Pane((room) => ({
      rows: this.#grants.flatMap((grant) => itemRows(" + ", grant, "plain", room)),
      anchors: [],
    }));
    const granted = grants.lines.length > 0 ? [this.#grantPane] : [];
    this.#sections = [
      { title: titleOf(prompt), pane: asked },
      ...quoted.map((pane) => ({ title: command === undefined ? "Input" : "Command", pane })),
      ...granted.map((pane) => ({ title: grants.title, pane })),
    ];
    this.#turns = [asked, ...quoted, ...granted, ...quoted, asked];
    this.#grants = grants.lines;
    this.#questionCount = questions.length;
    this.#widthOf = clusterWidths(tui.visibleWidth);
    this.#focus = quoted[0];
  }

  /** A title and one row for each section. */
  get minimumRows(): number {
    return this.#sections.length * 2;
  }

  get hints(): string[] {
    const scrollable = this.#scrollable().length;
    return [
      ...(scrollable > 0 ? ["PgUp/PgDn scroll"] : []),
      ...(scrollable > 1 ? ["Tab pane"] : []),
      ...(scrollable > 0 && this.#questionCount > 1 ? ["←→ finding"] : []),
    ];
  }

  setGrants(lines: readonly string[]): void {
    this.#grants = lines;
    this.#grantPane.invalidate();
  }

  /** Whether the key was one that moves the view. */
  navigate(key: string | undefined): boolean {
    const pane = this.#focused();
    const page = Math.max(1, (pane?.height ?? 0) - 1);
    const distances = {
      pageUp: -page,
      pageDown: page,
      "shift+up": -1,
      "shift+down": 1,
      home: -Infinity,
      end: Infinity,
    };
    const distance = new Map(Object.entries(distances)).get(key ?? "");
    if (distance !== undefined) pane?.scroll(distance);
    else if (key === "tab" || key === "shift+tab") this.#moveFocus(key === "tab" ? 1 : -1);
    else if (key === "right" || key === "left") this.#moveQuestion(key === "right" ? 1 : -1);
    else return false;
    return true;
  }

  /** Scrolls the pane that is drawn at row `y`. */
  scrollAt(y: number, rows: number): void {
    let bottom = 0;
    const under = this.#sections.find(({ pane }) => {
      bottom += pane.height + 1;
      return y < bottom;
    });
    if (under?.pane.overflows) this.#focus = under.pane;
    this.#focused()?.scroll(rows);
  }

  paint(rows: number, canvas: Canvas): string[] {
    const { width, theme, tui } = canvas;
    for (const { pane } of this.#sections) pane.fit({ width, widthOf: this.#widthOf, visibleWidth: tui.visibleWidth });
    shareRows(this.#turns, rows - this.#sections.length);
    return this.#sections.flatMap(({ title, pane }, index) => {
      const lines = pane.visibleRows().map((row) => paintRow(row, canvas));
      const heading = index === 0 ? theme.fg("accent", theme.bold(title)) : theme.fg("muted", title);
      const position = pane === this.#focused() ? theme.fg("accent", `[${pane.position}]`) : pane.position;
      return [paintRule(heading, pane.overflows ? position : "", canvas), ...lines];
    });
  }

  #scrollable(): Pane[] {
    return this.#sections.map(({ pane }) => pane).filter((pane) => pane.overflows);
  }

  #focused(): Pane | undefined {
    return this.#focus?.overflows ? this.#focus : this.#scrollable()[0];
  }

  #moveFocus(step: number): void {
    const panes = this.#scrollable();
    const focused = this.#focused();
    if (focused) this.#focus = panes.at((panes.indexOf(focused) + step) % panes.length);
  }

  #moveQuestion(step: number): void {
    this.#question = Math.max(0, Math.min(this.#question + step, this.#questionCount - 1));
    for (const { pane } of this.#sections) pane.showQuestion(this.#question);
  }
}
