import { isRecord } from "@gatehouse/runtime";
import type { Fields, ToolUse } from "./agent.ts";

/** An argument without which the call cannot be judged. */
export function textArgument({ name, input }: ToolUse, key: string): string {
  const value = input[key];
  if (typeof value !== "string") throw new TypeError(`the \`${key}\` of the ${name} tool must be text`);
  return value;
}

export function pathArgument(use: ToolUse, key: string): string {
  const path = textArgument(use, key);
  if (path.trim() === "") throw new TypeError(`the \`${key}\` of the ${use.name} tool is empty`);
  return path;
}

export const textOf = (value: unknown): string | undefined => (typeof value === "string" && value) || undefined;

export const recordsIn = (list: unknown): Fields[] => (Array.isArray(list) ? list.filter(isRecord) : []);
