import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** The text of a shell call, and the folder that it starts in. */
export interface ShellText {
  text: string;
  cwd: string;
  /** Stands for both. */
  digest(): string;
}

/** Stands for values that an exact approval depends on but must not store. */
export function digestOf(values: readonly unknown[]): string {
  // Only an ask needs it, and loading it would add a twentieth to the start of the `gatehouse` command.
  const { createHash }: typeof import("node:crypto") = require("node:crypto");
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
