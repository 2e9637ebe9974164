import { visibleText } from "@gatehouse/gates";

export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** At most `limit` UTF-16 units, never ending in half a character. */
export function shorten(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Users' text as one short line that is safe to print. */
export function oneLine(text: string, limit = 160): string {
  return visibleText(shorten(text, limit));
}

export function withTilde(path: string, home: string): string {
  const inHome = path.startsWith(home) && /^[\\/]?$/.test(path.charAt(home.length));
  return inHome ? `~${path.slice(home.length)}` : path;
}

/** JSON that cannot act on a terminal or end a reader's line, as some characters that `stringify` leaves raw would. */
export function inertJson(value: object): string {
  return JSON.stringify(value).replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}
