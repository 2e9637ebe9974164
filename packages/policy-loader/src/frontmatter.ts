import { createRequire } from "node:module";
import type { Member, Position, Problem } from "@gatehouse/rule-engine";
import type * as Yaml from "yaml";
import { Containers, type Document, fileError, MAX_DEPTH } from "./document.ts";

const PERMISSION = /^(["']?)permissions?\1\s*:/;
const STRAY_RULE = /^(?:(?:bash|path|external_directory)(?:_read|_write)?:|(?![\w-]+:).*:\s*(?:allow|ask|deny)\s*$)/;
const BARE_KEY = /^([^\s"'#{}].*?)(?::(?=\s|$)|:(?=(?:allow|ask|deny)\s*$))/;
const indentOf = (line: string): number => line.length - line.trimStart().length;

/** The lines of the `permission` entry, and empty lines in place of the rest, which is not ours to judge. */
function permissionLines(lines: readonly string[]): string[] {
  const content = (line: string): boolean => line.trim() !== "" && !line.trimStart().startsWith("#");
  const margin = indentOf(lines.find(content) ?? "");
  let inside = false;
  return lines.map((line) => {
    const entry = line.trimStart();
    if (content(line) && indentOf(line) <= margin && !entry.startsWith("}")) {
      // A rule that lost its indentation stays in, to be reported.
      inside = PERMISSION.test(entry) || (inside && STRAY_RULE.test(entry));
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
  const offsetOf = (node: unknown): number | undefined => (yaml.isNode(node) ? node.range?.[0] : undefined);
  const toValue = (node: unknown, depth: number): unknown => {
    if (yaml.isScalar(node)) return node.value;
    if (yaml.isSeq(node)) return [];
    if (!yaml.isMap(node) || depth > MAX_DEPTH) return null;
    const members = node.items.map(({ key, value }): Member => {
      const name = yaml.isScalar(key) ? String(key.value) : "";
      const content = toValue(value, depth + 1);
      const empty = depth === 0 && content === "";
      return {
        key: name,
        value: empty ? {} : content,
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
  return { value: toValue(document.contents, 0) ?? {}, locate: containers.locate, problems };
}

/** The `permission` entry of an agent's Markdown file, or undefined if it has none. */
export function readFrontmatter(text: string, file: string): Document | undefined {
  const broken = (message: string, fix: string): Problem =>
    fileError("syntax-error", message, fix, { file, line: 1, column: 1 });
  const none = { value: {}, locate: () => undefined };
  const lines = text.split(/\r\n|\r|\n/);
  const start = lines.findIndex((line) => line.trim() !== "");
  if (start < 0) return { ...none, problems: [broken("The file is empty", "Describe the agent, or remove the file")] };
  if (lines[start]?.trim() !== "---") return undefined;

  const end = lines.findIndex((line, i) => i > start && /^(?:---|\.\.\.)\s*$/.test(line));
  const block = permissionLines(lines.slice(0, end < 0 ? undefined : end).map((line, i) => (i > start ? line : "")));
  const document = block.some(Boolean) ? readYaml(block, file) : undefined;
  if (end >= 0) return document;
  return { ...(document ?? none), problems: [broken("The frontmatter is not closed", "End it with a line of ---")] };
}
