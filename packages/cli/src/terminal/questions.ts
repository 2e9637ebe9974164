import { createInterface } from "node:readline/promises";
import type { SelectUi } from "@gatehouse/runtime";
import { hasCode } from "../errors.ts";
import { print } from "./output.ts";

export async function confirms(question: string): Promise<boolean> {
  const answer = await withLines((ask) => ask(`${question} [y/N] `));
  return /^y(?:es)?$/i.test(answer?.trim() ?? "");
}

/** Gives undefined if the user leaves with Ctrl-C or Ctrl-D. */
async function withLines<Result>(
  use: (ask: (question: string) => Promise<string>) => Promise<Result>,
): Promise<Result | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Before Node 22, a question whose terminal closes never ends.
  const closed = new AbortController();
  terminal.once("close", () => closed.abort());
  try {
    return await use((question) => terminal.question(question, { signal: closed.signal }));
  } catch (error) {
    if (hasCode(error, "ABORT_ERR") || hasCode(error, "ERR_USE_AFTER_CLOSE")) return undefined;
    throw error;
  } finally {
    terminal.close();
  }
}

/** Choices as a numbered list. No choice is the default, so a stray Enter picks nothing. */
export function withSelectUi<Result>(use: (ui: SelectUi) => Promise<Result>): Promise<Result | undefined> {
  return withLines((ask) =>
    use({
      async select(title, choices) {
        await print([title, "", ...choices.map((choice, index) => `  ${index + 1}  ${choice}`), ""]);
        for (;;) {
          const choice = choices[Number(await ask(`Choose 1 to ${choices.length}: `)) - 1];
          if (choice !== undefined) return choice;
        }
      },
      async input(title) {
        await print([title]);
        return ask("> ");
      },
    }),
  );
}
