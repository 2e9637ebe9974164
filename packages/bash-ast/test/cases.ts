import { readFileSync } from "node:fs";

/** A file of `test/cases`, without its `##` headings. */
function read(name: string): string {
  return readFileSync(new URL(`cases/${name}.txt`, import.meta.url), "utf8").replace(/^##.*\n/gm, "");
}

/** Each case is shell text of one line or more, up to a comment `# => expected`. */
export function cases(name: string): [source: string, expected: string][] {
  return Array.from(read(name).matchAll(/([\s\S]*?)# => (.*)/g), ([, source = "", expected = ""]) => [
    source.trim(),
    expected,
  ]);
}

export function paragraphs(name: string): string[] {
  return read(name)
    .trim()
    .split(/\n{2,}/);
}
