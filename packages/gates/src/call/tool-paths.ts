import type { Access } from "@gatehouse/bash-ast";

/** The file tools, and what each does to its path. Its own rules are asked about the first access. */
export const FILE_TOOLS: ReadonlyMap<string, readonly Access[]> = new Map([
  ["read", ["read"]],
  ["write", ["write"]],
  ["edit", ["write", "read"]],
  ["grep", ["read"]],
  ["find", ["list"]],
  ["ls", ["list"]],
]);

const PATH_KEYS = ["path", "paths", "file_path", "filePath", "notebook_path"];

/** The paths of an input, and of the items of its lists, as in `{edits: [{path}]}`. */
export function pathsIn(input: unknown): string[] {
  if (typeof input !== "object" || input === null) return [];
  const items = Object.values(input).filter(Array.isArray).flat();
  return [...new Set([input, ...items].flatMap(ownPaths))];
}

function ownPaths(input: unknown): string[] {
  if (typeof input !== "object" || input === null) return [];
  const values = PATH_KEYS.flatMap((key): unknown => Reflect.get(input, key));
  return values.filter((value) => typeof value === "string").filter((value) => value !== "");
}

/** The `mcp` proxy takes a tool's arguments as an object or as JSON text. */
export function proxiedArguments(value: unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    return JSON.parse(value);
  } catch {
    // The proxy cannot read them either, so the call reaches no file.
    return undefined;
  }
}
