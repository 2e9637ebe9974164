import { type Choice, isShortcut, LABELS, SHORTCUT_EFFECTS } from "@gatehouse/runtime";
import type { Row } from "./rows.ts";
import type { Colors, PiTui } from "./terminal.ts";

export interface Canvas {
  width: number;
  theme: Colors;
  tui: PiTui;
}

export interface Menu {
  choices: readonly Choice[];
  keys: ReadonlyMap<Choice, string>;
  selected: number;
}

const SHORT_LABELS: Readonly<Record<Choice, string>> = {
  once: "once",
  session: "session",
  project: "project",
  everywhere: "everywhere",
  change: "change",
  deny: "deny",
  reason: "reason",
  sandbox: "sandbox",
  edits: "edits",
};

const LEFT_COLUMN = 36;
const TWO_COLUMNS = 60;

export function paintRow({ gutter, text, tone, aside = "", marks = [] }: Row, { theme }: Canvas): string {
  const highlight = (part: string): string => theme.fg("warning", theme.bold(part));
  if (tone === "pointer") return gutter + highlight(text);
  if (tone === "strong") return highlight(gutter) + theme.bold(text) + theme.fg("muted", aside);
  if (tone === "quiet") return theme.fg("muted", gutter + text);
  let painted = theme.fg("muted", gutter);
  let from = 0;
  for (const { start, end } of marks) {
    painted += text.slice(from, start) + highlight(text.slice(start, end));
    from = end;
  }
  return painted + text.slice(from);
}

/** A line across the dialog. Both texts come painted; when room is short, the title gives way. */
export function paintRule(title: string, note: string, { width, theme, tui }: Canvas): string {
  const right = note ? ` ${note} ` : "";
  const room = width - 2 - tui.visibleWidth(right);
  const left = title && room > 3 ? ` ${tui.truncateToWidth(title, room - 2, "…")} ` : "";
  const line = (length: number): string => theme.fg("border", "─".repeat(Math.max(0, length)));
  return line(1) + left + line(room - tui.visibleWidth(left)) + right + line(1);
}

/** As many of the hints as fit, first ones first. */
export function paintHints(hints: readonly string[], note: string, canvas: Canvas): string {
  const room = canvas.width - 4 - (note ? note.length + 2 : 0);
  const shown = hints.filter((_, index) => index === 0 || hints.slice(0, index + 1).join(" · ").length <= room);
  return paintRule(canvas.theme.fg("muted", shown.join(" · ")), note && canvas.theme.fg("warning", note), canvas);
}

/** The choices in two columns, else in one, else by short names: the first form that fits `rows`. */
export function paintMenu({ choices, keys, selected }: Menu, rows: number, { width, theme, tui }: Canvas): string[] {
  const item = (choice: Choice, labels: typeof LABELS): string => {
    const key = theme.fg("accent", theme.bold(keys.get(choice) ?? ""));
    if (choice !== choices[selected]) return `  ${key} ${labels[choice]}`;
    return `${theme.fg("accent", "›")} ${key} ${theme.fg("accent", labels[choice])}`;
  };
  const full = choices.filter((choice) => !isShortcut(choice)).map((choice) => ` ${item(choice, LABELS)}`);
  const shortcut = choices.filter(isShortcut).map((choice) => {
    const line = ` ${item(choice, LABELS)}`;
    const explained = line + theme.fg("muted", `: ${SHORTCUT_EFFECTS[choice]}`);
    return tui.visibleWidth(explained) <= width ? explained : line;
  });
  const split = choices.findIndex((choice) => choice === "change" || choice === "deny");
  const height = Math.max(split, full.length - split);
  if (width >= TWO_COLUMNS && height + shortcut.length <= rows) {
    const columns = Array.from({ length: height }, (_, row) => {
      const left = (row < split && full[row]) || "";
      return left + " ".repeat(LEFT_COLUMN - tui.visibleWidth(left)) + (full[split + row] ?? "");
    });
    return [...columns, ...shortcut];
  }
  const column = [...full, ...shortcut];
  if (column.length <= rows && column.every((line) => tui.visibleWidth(line) <= width)) return column;
  const lines: string[] = [];
  for (const text of choices.map((choice) => item(choice, SHORT_LABELS))) {
    const joined = `${lines.at(-1)} ${text}`;
    if (lines.length > 0 && tui.visibleWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(text);
  }
  return lines;
}
