import { createRequire } from "node:module";
import { closest, type Member, type Position, type Problem } from "@gatehouse/rule-engine";
import type * as Yaml from "yaml";
import { Containers, type Document, fileError, MAX_DEPTH } from "./document.ts";

const ACTION_VALUE = /:\s*["']?(?:allow|ask|deny)["']?\s*(?:$|[,}#])/i;
const STRAY_RULE = /^(?:(?:bash|path|external_directory)(?:_read|_write)?:|(?![\w-]+:).*:\s*(?:allow|ask|deny)\s*$)/;
const BARE_KEY = /^([^\s"'#{}].*?)(?::(?=\s|$)|:(?=(?:allow|ask|deny)\s*$))/;
/** What a word processor makes of quotes. YAML takes them for a part of the key. */
const CURLY_QUOTED = /^[“”„‘’](.*)[“”‘’]$/;
const BOOLEANS = new Map<unknown, boolean>([
  ["true", true],
  ["false", false],
]);
const indentOf = (line: string): number => line.length - line.trimStart().length;

const isContent = (line: string): boolean => line.trim() !== "" && !line.trimStart().startsWith("#");

/** Whether a line starts the `permission` entry. A slip in the key counts, so that it is reported. */
function startsPermission(line: string): boolean {
  const key = /^\s*["']?([\w-]+)["']?\s*(?:[:：]|\.\w+:|$)/.exec(line)?.[1];
  return key !== undefined && closest(key, ["permission"]) !== undefined;
}

/** The lines of the `permission` entry, and empty lines in place of the rest, which is not ours to judge. */
function permissionLines(lines: readonly string[]): string[] {
  const margin = indentOf(lines.find(isContent) ?? "");
  let inside = false;
  return lines.map((line) => {
    const entry = line.trimStart();
    if (isContent(line) && indentOf(line) <= margin && !entry.startsWith("}")) {
      // A rule that lost its indentation stays in, to be reported.
      inside = startsPermission(entry) || (inside && STRAY_RULE.test(entry));
    }
    return inside ? line : "";
  });
}

/** Patterns such as `*` or `@scope/*` are not YAML unless they are quoted. Only the key's length changes. */
function quoteKeys(lines: readonly string[]): string[] {
  let textBlock = Number.POSITIVE_INFINITY;
  return lines.map((line) => {
    const indent = indentOf(line);
    if (indent > textBlock || indent === line.length) return line;
    textBlock = /:\s+[|>][+-]?\s*$/.test(line) ? indent : Number.POSITIVE_INFINITY;
    const entry = line.slice(indent);
    const quoted = entry.startsWith("- ")
      ? entry
      : entry.replace(BARE_KEY, (_, key: string) => `${JSON.stringify(key.trim())}: `);
    return " ".repeat(indent) + quoted;
  });
}

function readYaml(original: readonly string[], file: string): Document {
  // yaml takes tens of milliseconds to load, and most users have no agent with rules.
  const yaml: typeof Yaml = createRequire(import.meta.url)("yaml");
  const lines = quoteKeys(original);
  const lineCounter = new yaml.LineCounter();
  const options = { lineCounter, schema: "failsafe", uniqueKeys: false, prettyErrors: false };
  const document = yaml.parseDocument(lines.join("\n"), options);
  const at = (offset = 0): Position => {
    const { line, col } = lineCounter.linePos(offset);
    const [before = "", after = ""] = [original[line - 1], lines[line - 1]];
    const start = indentOf(before) + 1;
    return {
      file,
      line: Math.max(line, 1),
      column: Math.max(col > start ? col - after.length + before.length : col, 1),
    };
  };
  const containers = new Containers();
  const curled: Problem[] = [];
  const offsetOf = (node: unknown): number | undefined => (yaml.isNode(node) ? node.range?.[0] : undefined);
  const toValue = (node: unknown, depth: number): unknown => {
    if (yaml.isScalar(node)) return node.value;
    if (yaml.isSeq(node)) return [];
    if (!yaml.isMap(node) || depth > MAX_DEPTH) return null;
    const members = node.items.map(({ key, value }): Member => {
      const written = yaml.isScalar(key) ? String(key.value) : "";
      const name = CURLY_QUOTED.exec(written)?.[1] ?? written;
      if (name !== written)
        curled.push(
          fileError("syntax-error", "This key is in curly quotes", "Use straight quotes, or none", at(offsetOf(key))),
        );
      const content = toValue(value, depth + 1);
      const empty = depth === 0 && content === "";
      return {
        key: name,
        value: empty ? {} : name === "locked" && depth === 3 ? (BOOLEANS.get(content) ?? content) : content,
        keyAt: at(offsetOf(key)),
        valueAt: at(offsetOf(value) ?? offsetOf(key)),
      };
    });
    return containers.object(members);
  };
  const problems = document.errors.slice(0, 1).map(({ message, pos }) => {
    const fix = 'Write one "pattern: action" on each line, indented evenly under its surface';
    return fileError(
      "syntax-error",
      `The frontmatter is not valid YAML: ${message.replace(/\p{C}/gu, " ")}`,
      fix,
      at(pos[0]),
    );
  });
  const value = toValue(document.contents, 0) ?? {};
  return { value, locate: containers.locate, problems: [...problems, ...curled.slice(0, 1)] };
}

/** The first entry with rules that stands anywhere in a file, outside its code blocks, and the line that it starts on. */
function strayEntry(lines: readonly string[]): { at: number; block: string[] } | undefined {
  let fenced = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    // A code block that opens the file is frontmatter that was pasted with its fence.
    if (/^\s*(?:```|~~~)/.test(line)) fenced = !fenced && lines.slice(0, at).some((above) => above.trim());
    if (fenced || !startsPermission(line)) continue;
    let end = at + 1;
    const continues = (next: string): boolean =>
      !isContent(next) || indentOf(next) > indentOf(line) || next.trim() === "}";
    while (end < lines.length && continues(lines[end] ?? "")) end++;
    const entry = lines.slice(at, end);
    if (entry.some((text, i) => (i > 0 || text.includes("{")) && ACTION_VALUE.test(text)))
      return { at, block: [...Array<string>(at).fill(""), ...entry] };
    at = end - 1;
  }
  return undefined;
}

/** Why rules on line `at` are not read, where the frontmatter is from `start` to `end`. */
function misplacement(at: number, start: number, end: number): [message: string, fix: string] {
  if (end < 0)
    return ["These rules are not in frontmatter", "Make --- the file's first line, and end the rules with another"];
  if (at < end) return ['"permission" is indented under another key', "Move it to the start of its line"];
  if (end === start + 1)
    return ["The frontmatter opens with --- twice, so these rules are not in it", "Remove one ---"];
  return ["These rules come after the end of the frontmatter", "Move them above the closing ---, or into a code block"];
}

/** The `permission` entry of an agent's Markdown file, or undefined if it has none. */
export function readFrontmatter(text: string, file: string): Document | undefined {
  const broken = (document: Document | undefined, message: string, fix: string, line = 1): Document => ({
    ...(document ?? { value: {}, locate: () => undefined }),
    problems: [fileError("syntax-error", message, fix, { file, line, column: 1 })],
  });
  const lines = text.split(/\r\n|\r|\n/);
  const start = lines.findIndex((line) => line.trim() !== "");
  if (start < 0) return broken(undefined, "The file is empty", "Describe the agent, or remove the file");

  const opens = lines[start]?.trim() === "---";
  const end = opens ? lines.findIndex((line, i) => i > start && /^(?:---|\.\.\.)\s*$/.test(line)) : -1;
  const inside = opens ? lines.slice(0, end < 0 ? undefined : end).map((line, i) => (i > start ? line : "")) : [];
  const block = permissionLines(inside);
  const document = block.some(Boolean) ? readYaml(block, file) : undefined;
  if (opens && end < 0) return broken(document, "The frontmatter is not closed", "End it with a line of ---");
  const stray = !document && strayEntry(lines);
  return stray ? broken(readYaml(stray.block, file), ...misplacement(stray.at, start, end), stray.at + 1) : document;
}
