import type { Theme } from "@earendil-works/pi-coding-agent";
import type * as Tui from "@earendil-works/pi-tui";
import type { Policy } from "@gatehouse/rule-engine";

/** What the dialog uses of pi-tui. The module is passed in, because importing it would load a second copy. */
export type PiTui = Pick<typeof Tui, "Input" | "parseKey" | "truncateToWidth" | "visibleWidth">;

export type Colors = Pick<Theme, "fg" | "bold">;

export interface Screen {
  terminal: Pick<Tui.Terminal, "rows">;
  children: readonly Tui.Component[];
  requestRender(): void;
}

export type DialogSettings = Pick<
  Policy["settings"],
  "promptTimeoutMs" | "promptMaxRows" | "promptNotifications" | "permissionDialogKeys"
>;

/** Pi's footer and status line, where they cannot be measured. */
const USUAL_NEIGHBOUR_ROWS = 5;

/** The rows left by Pi's footer, status line and widgets. Pi cuts a taller dialog off at the bottom. */
export function freeRows(screen: Screen, dialog: Tui.Component, width: number): number {
  const [, ...dock] = screen.children;
  const holdsDialog = (part: Tui.Component): boolean =>
    "children" in part && Array.isArray(part.children) && part.children.includes(dialog);
  const neighbours = dock.some(holdsDialog)
    ? dock.filter((part) => !holdsDialog(part)).reduce((rows, part) => rows + part.render(width).length, 0)
    : USUAL_NEIGHBOUR_ROWS;
  const transcript = 1;
  return screen.terminal.rows - neighbours - transcript;
}

/** `message` must hold no control character. */
export function notification(kind: DialogSettings["promptNotifications"][number], message: string): string {
  const text = message.replaceAll(";", ",").slice(0, 200);
  return { bell: "\x07", osc9: `\x1b]9;Pi: ${text}\x07`, osc777: `\x1b]777;notify;Pi;${text}\x07` }[kind];
}
