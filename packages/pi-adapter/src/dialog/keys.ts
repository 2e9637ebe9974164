import type { Choice } from "@gatehouse/runtime";
import type { DialogSettings } from "./terminal.ts";

const USUAL: Readonly<Record<Choice, string>> = {
  once: "y",
  session: "s",
  project: "p",
  everywhere: "e",
  change: "c",
  deny: "n",
  reason: "r",
  sandbox: "w",
  edits: "a",
};

/** If two choices want one key, the one that grants less has it. */
const PRECEDENCE: readonly Choice[] = [
  "deny",
  "reason",
  "once",
  "session",
  "change",
  "project",
  "everywhere",
  "edits",
  "sandbox",
];

/** A different key for every choice. The user's keys come first; a choice whose key is taken gets a digit. */
export function assignKeys(configured: DialogSettings["permissionDialogKeys"]): ReadonlyMap<Choice, string> {
  const wanted: Partial<Record<Choice, string | undefined>> = {
    once: configured.approve,
    session: configured.approveSession,
    deny: configured.deny,
    reason: configured.denyWithReason,
  };
  const keys = new Map<Choice, string>();
  const claim = (choice: Choice, key: string | undefined): void => {
    if (key && /^[!-~]$/.test(key) && !keys.has(choice) && ![...keys.values()].includes(key)) keys.set(choice, key);
  };
  for (const choice of PRECEDENCE) if (wanted[choice] !== USUAL[choice]) claim(choice, wanted[choice]);
  for (const choice of PRECEDENCE) claim(choice, USUAL[choice]);
  for (const choice of PRECEDENCE) for (const digit of "123456789") claim(choice, digit);
  return keys;
}

/** Nobody has read a dialog sooner than this. */
const OPENING_MS = 250;
const PAUSE_IN_TYPING_MS = 700;

/** Tells an answer from text that was meant for Pi's editor: keys count only after a pause. */
export class TypingGuard {
  #readyAt: number;

  constructor(wasTyping: boolean) {
    this.#readyAt = performance.now() + (wasTyping ? PAUSE_IN_TYPING_MS : OPENING_MS);
  }

  get ready(): boolean {
    return performance.now() >= this.#readyAt;
  }

  noteTyping(): void {
    this.#readyAt = performance.now() + PAUSE_IN_TYPING_MS;
  }
}
