import type { Component, Focusable, Input, TuiMouseEvent, TuiMouseEventResult } from "@earendil-works/pi-tui";
import { visibleText } from "@gatehouse/gates";
import {
  type Answer,
  approve,
  type Choice,
  changeOffer,
  choicesOf,
  deny,
  describeOffers,
  GRANTS_TITLE,
  isLifetime,
  isShortcut,
  type Offer,
  offersOf,
  type Prompt,
  patternOf,
} from "@gatehouse/runtime";
import type { ApprovalPaths } from "@gatehouse/session-store";
import { Body } from "./body.ts";
import { assignKeys, TypingGuard } from "./keys.ts";
import { type Canvas, type Menu, paintHints, paintMenu, paintRow, paintRule } from "./paint.ts";
import { itemRows } from "./rows.ts";
import { type Colors, type DialogSettings, freeRows, type PiTui, type Screen } from "./terminal.ts";

export interface DialogOptions {
  prompt: Prompt;
  paths: ApprovalPaths;
  settings: DialogSettings;
  tui: PiTui;
  screen: Screen;
  theme: Colors;
  /** Pi's editor held text when the dialog took the keyboard. */
  wasTyping: boolean;
  done: (answer: Answer) => void;
}

/** A line of text that is being typed in place of the menu. */
interface Field {
  title: string;
  input: Input;
  error?: string;
}

/** A longer pattern is not worth editing, so its field starts empty. */
const PREFILL_LIMIT = 2000;
const ERROR_ROWS = 3;

export class TerminalDialog implements Component, Focusable {
  /** PgUp and PgDn scroll the dialog, not the transcript, only while there is something to scroll. */
  capturesViewportInput = false;
  readonly #options: DialogOptions;
  readonly #body: Body;
  readonly #menu: Menu;
  readonly #offers: Offer[];
  readonly #openedAt = performance.now();
  readonly #countdown: NodeJS.Timeout | undefined;
  /** Absent until the dialog has been drawn. */
  #guard: TypingGuard | undefined;
  #focused = false;
  #ignoredKey = false;
  #field: Field | undefined;

  constructor(options: DialogOptions) {
    const { prompt, paths, settings, tui, screen } = options;
    this.#options = options;
    this.#offers = offersOf(prompt);
    this.#menu = { choices: choicesOf(prompt), keys: assignKeys(settings.permissionDialogKeys), selected: 0 };
    const keys = this.#menu.choices.filter(isLifetime).map((choice) => this.#menu.keys.get(choice));
    const title = `${GRANTS_TITLE} (${keys.join(", ")})`;
    this.#body = new Body(prompt, paths.home, { title, lines: describeOffers(this.#offers, prompt, paths) }, tui);
    this.#countdown = settings.promptTimeoutMs ? setInterval(() => screen.requestRender(), 1000).unref() : undefined;
  }

  get focused(): boolean {
    return this.#focused;
  }

  /** When another dialog has covered this one, a key that was meant for that one must not count here. */
  set focused(focused: boolean) {
    this.#focused = focused;
    this.#guard = undefined;
  }

  render(width: number): string[] {
    const { settings, screen, theme, tui, wasTyping } = this.#options;
    const canvas = { width, theme, tui };
    const rows = Math.min(settings.promptMaxRows, freeRows(screen, this, width));
    const controls = this.#paintControls(rows - this.#body.minimumRows - 1, canvas);
    const body = this.#body.paint(rows - controls.length - 1, canvas);
    this.capturesViewportInput = this.#body.hints.length > 0;
    const lines = [...body, ...controls, paintHints(this.#hints(), this.#timeLeft(), canvas)];
    this.#guard ??= new TypingGuard(wasTyping);
    return lines.map((line) => tui.truncateToWidth(line, width, "…"));
  }

  handleInput(data: string): void {
    const { tui, screen, done } = this.#options;
    const key = tui.parseKey(data);
    this.#ignoredKey = false;
    if (key === "ctrl+c" || (key === "escape" && !this.#field)) done(deny());
    else if (this.#field) this.#type(this.#field, data, key);
    else if (!this.#body.navigate(key)) this.#press(key);
    screen.requestRender();
  }

  handleMouse({ wheelDelta, y }: TuiMouseEvent): TuiMouseEventResult | undefined {
    if (!wheelDelta || !this.capturesViewportInput) return undefined;
    this.#body.scrollAt(y, wheelDelta);
    return { handled: true, render: true };
  }

  /** Colour is applied at each render, so there is nothing to drop. */
  invalidate(): void {}

  dispose(): void {
    clearInterval(this.#countdown);
  }

  #press(key: string | undefined): void {
    const { choices, keys, selected } = this.#menu;
    if (key === "up" || key === "down") {
      this.#menu.selected = (selected + choices.length + (key === "up" ? -1 : 1)) % choices.length;
      return;
    }
    const character = key?.replace(/^shift\+([a-z])$/, (_, letter: string) => letter.toUpperCase());
    const choice = key === "enter" ? choices[selected] : choices.find((each) => keys.get(each) === character);
    if (choice && this.#guard?.ready) {
      this.#choose(choice);
    } else {
      this.#guard?.noteTyping();
      this.#ignoredKey = true;
    }
  }

  #choose(choice: Choice): void {
    const { done } = this.#options;
    if (choice === "once") done({ kind: "once" });
    else if (choice === "deny") done(deny());
    else if (choice === "reason") this.#openField("Why not? The model will be told", "", (text) => done(deny(text)));
    else if (choice === "change") this.#editOffer(0);
    else if (isShortcut(choice)) done({ kind: "shortcut" });
    else done(approve(choice, this.#offers));
  }

  #editOffer(index: number): void {
    const { prompt, paths } = this.#options;
    const offer = this.#offers[index];
    if (!offer) {
      this.#field = undefined;
      this.#menu.selected = this.#menu.choices.indexOf("session");
      // One Enter too many must not approve patterns that have not been read yet.
      this.#guard = new TypingGuard(false);
      return;
    }
    const pattern = patternOf(offer, paths);
    const title = this.#offers.length > 1 ? `Pattern ${index + 1} of ${this.#offers.length}` : "Pattern";
    this.#openField(title, pattern.length <= PREFILL_LIMIT ? pattern : "", (text, field) => {
      const changed = changeOffer(offer, text, paths);
      if ("error" in changed) {
        field.error = changed.error;
        return;
      }
      this.#offers[index] = changed;
      this.#body.setGrants(describeOffers(this.#offers, prompt, paths));
      this.#editOffer(index + 1);
    });
  }

  #openField(title: string, text: string, submit: (text: string, field: Field) => void): void {
    const field = { title, input: new this.#options.tui.Input({ prompt: " > " }) };
    field.input.setValue(text);
    field.input.onSubmit = (typed) => submit(typed, field);
    this.#field = field;
  }

  #type({ input }: Field, data: string, key: string | undefined): void {
    if (key === "escape") this.#field = undefined;
    else if (key === "pageUp" || key === "pageDown" || key === "tab") this.#body.navigate(key);
    else input.handleInput(data);
    const typed = input.getValue();
    if (visibleText(typed) !== typed) input.setValue(visibleText(typed));
  }

  #paintControls(rows: number, canvas: Canvas): string[] {
    const { width, theme, tui } = canvas;
    if (!this.#field) {
      // The sections come first: the menu is spelled out only if that leaves them a few rows more.
      const menu = paintMenu(this.#menu, rows - 4, canvas);
      return menu.length + 3 <= rows ? [paintRule("", "", canvas), ...menu] : menu;
    }
    const { title, input, error } = this.#field;
    input.focused = this.focused;
    const room = { width, widthOf: tui.visibleWidth, visibleWidth: tui.visibleWidth };
    const problem = error ? itemRows(" ! ", error, "strong", room).slice(0, ERROR_ROWS) : [];
    const heading = paintRule(theme.fg("accent", title), "", canvas);
    return [heading, ...input.render(width), ...problem.map((row) => paintRow(row, canvas))];
  }

  #hints(): string[] {
    if (this.#field) return ["Enter accept", "Esc back"];
    if (this.#ignoredKey) return ["Typing is ignored: pause, then press a key", "Esc deny"];
    return [...this.#body.hints, "↑↓ Enter choose", "Esc deny"];
  }

  #timeLeft(): string {
    const { promptTimeoutMs } = this.#options.settings;
    if (!promptTimeoutMs) return "";
    return `denied in ${Math.max(0, Math.ceil((this.#openedAt + promptTimeoutMs - performance.now()) / 1000))} s`;
  }
}
