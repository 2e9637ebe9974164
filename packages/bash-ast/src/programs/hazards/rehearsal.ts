import { textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Use } from "../use.ts";

const DRY_RUN = /^--?(?:(?:dry-?run|what-?if|pretend|simulate|noop|preview-only)(?:=(?:true|client|server))?|help)$/i;
const UNDOES = /^--no-dry-?run$/;

/** Whether the arguments ask for a dry run or for help. `-h` and `--sql` do only as the last word, having no value. */
export function isRehearsal(args: readonly Argument[]): boolean {
  const texts = args.map((word) => textOf(word) ?? "");
  const asks = (text: string, at: number): boolean =>
    DRY_RUN.test(text) && !/^(?:false|no|0)$/i.test(texts[at + 1] ?? "");
  return (texts.some(asks) || /^(?:-h|--sql)$/.test(texts.at(-1) ?? "")) && !texts.some((text) => UNDOES.test(text));
}

/** Takes the risk off a dry run or a help page, by an option that the entry lists or by one of `others`. */
export function dropRiskOfRehearsal(use: Use, others: readonly Argument[]): void {
  if (use.risk === "elevates") return;
  const { args } = use.call;
  const listed = use.last("--dry-run");
  const counts = (word: Argument): boolean => textOf(word) !== "-h" || word === args.at(-1);
  const isUndone = args.some((word) => UNDOES.test(textOf(word) ?? ""));
  if (listed ? listed.value !== undefined || isUndone : !isRehearsal(others.filter(counts))) return;
  use.risk = undefined;
  // An approval of the rehearsal is none of the real thing.
  use.action = undefined;
}
