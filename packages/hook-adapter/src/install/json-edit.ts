// jsonc-parser's own `modify` lays out anew the lines beside a change. These edits touch nothing but the item.
import type { Node } from "jsonc-parser";
import { loadJsonc } from "../libraries.ts";

export type JsonPath = readonly (string | number)[];

const endOf = ({ offset, length }: Node): number => offset + length;

function nodeAt(text: string, path: JsonPath): Node {
  let node = loadJsonc().parseTree(text);
  for (const step of path) {
    // Of two members with one name, the last counts.
    const member = node?.children?.findLast(({ children }) => children?.[0]?.value === step);
    node = typeof step === "number" ? node?.children?.[step] : member?.children?.[1];
  }
  if (!node) throw new Error(`the settings have no ${path.join(".")}`);
  return node;
}

/** A value as the file would lay it out at this depth, and the break before a line of a given depth. */
function layoutOf(text: string): { json(value: unknown, depth: number): string; line(depth: number): string } {
  const isOneLine = /^\s*\{[^\n]*"[^\n]*\s*$/.test(text);
  const unit = isOneLine ? "" : (/^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ");
  const newline = isOneLine ? "" : text.includes("\r\n") ? "\r\n" : "\n";
  const line = (depth: number): string => newline + unit.repeat(depth);
  return { line, json: (value, depth) => JSON.stringify(value, null, unit).replaceAll("\n", line(depth)) };
}

/** Adds a last item to the array at `path`, or with `key` a last member to the object there. */
export function append(text: string, path: JsonPath, value: unknown, key?: string): string {
  const container = nodeAt(text, path);
  const { json, line } = layoutOf(text);
  const depth = path.length + 1;
  const item = `${line(depth)}${key === undefined ? "" : `${JSON.stringify(key)}: `}${json(value, depth)}`;
  const last = container.children?.at(-1);
  if (last) return `${text.slice(0, endOf(last))},${item}${text.slice(endOf(last))}`;
  return text.slice(0, container.offset + 1) + item + line(depth - 1) + text.slice(endOf(container) - 1);
}

export function replace(text: string, path: JsonPath, value: unknown): string {
  const node = nodeAt(text, path);
  return text.slice(0, node.offset) + layoutOf(text).json(value, path.length) + text.slice(endOf(node));
}

/** Takes back an `append`, to the byte. */
export function remove(text: string, path: JsonPath): string {
  const node = nodeAt(text, path);
  const item = node.parent?.type === "property" ? node.parent : node;
  const container = nodeAt(text, path.slice(0, -1));
  const items = container.children ?? [];
  const index = items.findIndex(({ offset }) => offset === item.offset);
  const [before, after] = [items[index - 1], items[index + 1]];
  if (before) return text.slice(0, endOf(before)) + text.slice(endOf(item));
  if (after) return text.slice(0, item.offset) + text.slice(after.offset);
  return text.slice(0, container.offset + 1) + text.slice(endOf(container) - 1);
}
