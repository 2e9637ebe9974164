const CODES = {
  allow: "32",
  ask: "1;33",
  deny: "1;31",
  error: "1;31",
  warning: "1;33",
  notice: "1;36",
  strong: "1",
  faint: "2",
} as const;

export type Paint = (role: keyof typeof CODES, text: string) => string;

/** Colours text only for a terminal whose user has not turned colour off. */
export function painterFor(stream: { isTTY?: boolean }): Paint {
  const colour = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return (role, text) => (colour ? `\u001b[${CODES[role]}m${text}\u001b[0m` : text);
}
