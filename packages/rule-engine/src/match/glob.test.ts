import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compileGlob, encode, HOLE, mayMatch, wildcardMatches } from "./glob.ts";
import { GlobIndex } from "./glob-index.ts";

test.each([
  ["a*", "a/b\nc", true],
  ["a**b", "ab", true],
  ["a*a", "a", false],
  ["a?c", "a😀c", true],
  ["a?c", "ac", false],
  ["[ab].(c)?", "[ab].(c)+", true],
  ["[ab]*", "a", false],
  ["A*", "a", false],
  ["a\\*", "a\\bc", true],
  [`${"*a".repeat(200)}*b*`, "a".repeat(100_000), false],
  [`${"*a?".repeat(200)}b`, "a".repeat(100_000), false],
])("case %#", (pattern, text, expected) => {
  expect(wildcardMatches(pattern, text)).toBe(expected);
});

const made = (units: string[], maxLength: number) => fc.string({ unit: fc.constantFrom(...units), maxLength });
const patterns = made(["a", "b", "*", "?"], 4);
const reference = (pattern: string) => new RegExp(`^${pattern.replaceAll("*", ".*").replaceAll("?", ".")}$`);
const upTo = (n: number): string[] => (n ? ["", ...upTo(n - 1).flatMap((rest) => [`a${rest}`, `b${rest}`])] : [""]);
const FILLERS = upTo(4);
const fillings = (text: string): string[] =>
  text.includes(HOLE) ? FILLERS.flatMap((filler) => fillings(text.replace(HOLE, filler))) : [text];
const partial = made(["a", "b", HOLE], 5).filter((text) => text.split(HOLE).length <= 3);

test("sure and possible matches agree with trying the fillings", async () => {
  const property = fc.property(patterns, partial, (pattern, text) => {
    const glob = compileGlob(encode(pattern));
    const expression = reference(pattern);
    const results = fillings(text).map((filled) => expression.test(filled));
    expect(mayMatch(glob, text)).toBe(results.includes(true));
    if (glob.matches(text) || !text.includes(HOLE)) expect(results.includes(false)).toBe(!glob.matches(text));
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("the index finds what a scan finds", async () => {
  const property = fc.property(fc.array(patterns, { maxLength: 80, size: "max" }), partial, (list, text) => {
    const entries = list.map((pattern, order) => ({ order, glob: compileGlob(encode(pattern)) }));
    const index = new GlobIndex<(typeof entries)[number]>();
    for (const entry of entries) index.add(entry.glob, entry);
    expect(index.last(text)).toBe(entries.findLast(({ glob }) => glob.matches(text)));
    expect(new Set(index.possible(text))).toEqual(new Set(entries.filter(({ glob }) => mayMatch(glob, text))));
    // By now the globs are filed, and no longer tried one by one.
    expect(index.last(text)).toBe(entries.findLast(({ glob }) => glob.matches(text)));
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
