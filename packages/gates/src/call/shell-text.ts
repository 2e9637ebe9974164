import { createHash } from "node:crypto";

/** The text of a shell call, and the folder that it starts in. */
export interface ShellText {
  text: string;
  cwd: string;
  /** Stands for both. */
  digest(): string;
}

/** Stands for values that an exact approval depends on but must not store. */
export function digestOf(values: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(values)).digest("base64url");
}

export function shellText(text: string, cwd: string): ShellText {
  let known: string | undefined;
  return {
    text,
    cwd,
    digest() {
      known ??= digestOf([text, cwd]);
      return known;
    },
  };
}
