import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type Answer, askBySelect, type Prompt, type SelectUi, titleOf, withDeadline } from "@gatehouse/runtime";
import type { ApprovalPaths } from "@gatehouse/session-store";
import { type DialogSettings, notification, type PiTui } from "./terminal.ts";
import { TerminalDialog } from "./terminal-dialog.ts";

export interface AskOptions {
  /** The `@earendil-works/pi-tui` module. */
  tui: PiTui;
  paths: ApprovalPaths;
  settings: DialogSettings;
  signal?: AbortSignal | undefined;
}

type Host = Pick<ExtensionContext, "ui" | "mode">;

async function askInTerminal({ ui }: Host, prompt: Prompt, options: AskOptions, signal: AbortSignal): Promise<Answer> {
  const { tui, paths, settings } = options;
  const title = titleOf(prompt);
  const wasTyping = ui.getEditorText() !== "";
  const answer = await ui.custom<Answer | undefined>(
    (screen, theme, _keybindings, done) => {
      signal.addEventListener("abort", () => done(undefined));
      for (const kind of settings.promptNotifications) screen.terminal.write(notification(kind, title));
      return new TerminalDialog({ prompt, paths, settings, tui, screen, theme, wasTyping, done });
    },
    { blocked: { kind: "permission", message: title } },
  );
  return answer ?? { kind: "unanswered", cause: "the dialog was closed" };
}

/** Shows one dialog. It never rejects: whatever goes wrong is `unanswered`, with the cause. */
export function askUser(ctx: Host, prompt: Prompt, options: AskOptions): Promise<Answer> {
  const timeoutMs = options.settings.promptTimeoutMs;
  return withDeadline({ who: "the user", timeoutMs, signal: options.signal }, async (signal) => {
    if (ctx.mode === "tui") return askInTerminal(ctx, prompt, options, signal);
    // An RPC client is told the timeout, so that it can close its own dialog. Ours starts first, and so ends first.
    const timeout = timeoutMs && Math.min(timeoutMs + 100, 2 ** 31 - 1);
    const dialog = { signal, timeout, blockedKind: "permission" } as const;
    const ui: SelectUi = {
      select: (title, choices) => ctx.ui.select(title, choices, dialog),
      input: (title, placeholder) => ctx.ui.input(title, placeholder, dialog),
    };
    return askBySelect(ui, prompt, options.paths);
  });
}
