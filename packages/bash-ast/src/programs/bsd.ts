import { applyEntry } from "./apply-entry.ts";
import { startOf } from "./argument.ts";
import type { Entry, Listed } from "./entry.ts";
import { grammarOf } from "./grammar.ts";
import type { Option } from "./options.ts";
import { Use } from "./use.ts";

type Differences = NonNullable<Entry["bsd"]>;

/** Whether BSD would take the call's words for something else, in a way that could reach other files. */
function readsDifferently(use: Use, bsd: Differences): boolean {
  const { specs } = grammarOf(bsd);
  // Past the first operand an option's value is one more file, which mostly does not exist.
  const becomesFile = ({ position, value }: Option): boolean =>
    position > 0 &&
    value !== undefined &&
    (use.kindOf(value) === "file" || (use.wrote && /^\.*\//.test(startOf(value))));
  return use.options.some((option) => specs.has(option.name) || (bsd.inOrder && becomesFile(option)));
}

/** Adds what the call does on BSD and macOS. Which program a name leads to is not known, so both count. */
export function addBsdReading(use: Use, { name, entry }: Listed): void {
  const { bsd } = entry;
  if (!bsd || !readsDifferently(use, bsd)) return;
  const other = new Use(use.call, use.context, use.program, use.describeOther);
  const gnu = grammarOf(entry);
  const grammar = { ...gnu, specs: new Map([...gnu.specs, ...grammarOf(bsd).specs]) };
  applyEntry(
    other,
    { name, entry: { ...entry, inOrder: bsd.inOrder, prepare: bsd.prepare ?? entry.prepare } },
    grammar,
  );
  const seen = new Set(use.files.map((effect) => JSON.stringify(effect)));
  for (const effect of other.files) if (!seen.has(JSON.stringify(effect))) use.files.push(effect);
  for (const each of other.nested) use.nested.push(each);
  for (const each of other.unresolved) use.unresolved.push(each);
  use.acted ||= other.acted;
  use.wrote ||= other.wrote;
  use.risk ??= other.risk;
  if (!other.action) use.action = undefined;
  if (JSON.stringify(other.output) !== JSON.stringify(use.output)) use.output = { kind: "unknown" };
}
