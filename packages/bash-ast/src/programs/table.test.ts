import { expect, test } from "vitest";
import { ENTRY_NAMES, EXAMPLES, resultOf } from "../../test/program-examples.ts";
import type { Entry, Table } from "./entry.ts";
import { declaredOptions, type Grammar, grammarOf } from "./grammar.ts";
import { FAMILIES } from "./table.ts";

function entriesOf(table: Table, above = "", parent?: Grammar): { name: string; entry: Entry; grammar: Grammar }[] {
  return Object.entries(table).flatMap(([key, entry]) => {
    const [name, grammar] = [`${above}${key.split(/[ |]/)[0]}`, grammarOf(entry, parent)];
    const below = entriesOf(entry.subcommands ?? {}, `${name} `, entry.ownOptions ? undefined : grammar);
    return [{ name, entry, grammar }, ...below];
  });
}

const ENTRIES = FAMILIES.flatMap((family) => entriesOf(family));
const repeated = (names: string[]) => names.filter((name, index) => names.indexOf(name) !== index);

test("no program is in the table twice", () => expect(repeated(ENTRY_NAMES.flat())).toEqual([]));

test("no entry declares an option twice", () => {
  const twice = ENTRIES.flatMap(({ name, entry, grammar }) =>
    repeated(declaredOptions(entry, grammar.style).flatMap(({ names }) => names)).map((option) => `${name} ${option}`),
  );
  expect(twice).toEqual([]);
});

test("a field names only options that are declared", () => {
  const undeclared = ENTRIES.flatMap(
    ({ name, entry: { forms = [], shellMode, actionOptions, rewrites, shorthands = {} }, grammar }) =>
      [
        ...forms.flatMap(({ ifOption, unlessOption }) => [ifOption, unlessOption]),
        shellMode,
        actionOptions,
        rewrites?.with,
        rewrites?.unless,
        ...Object.entries(shorthands).flat(),
      ]
        .flatMap((names) => (typeof names === "string" ? names.split(" ") : []))
        .flatMap((option) => (grammar.specs.has(option) ? [] : `${name} ${option}`)),
  );
  expect(undeclared).toEqual([]);
});

test("every program has an example", () => {
  expect(ENTRY_NAMES.flat().filter((name) => !EXAMPLES.some(({ program }) => program === name))).toEqual([]);
});

for (const { command, result } of EXAMPLES) test(command, () => expect(resultOf(command)).toBe(result));
