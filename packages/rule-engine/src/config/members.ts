import type { Position } from "../types.ts";

/** One entry of an object or list, as its file has it. */
export interface Member {
  key: string;
  value: unknown;
  keyAt?: Position;
  valueAt?: Position;
}

/** The members of an object or list in the file's order, with repeated keys. */
export type Locate = (container: object) => readonly Member[] | undefined;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function membersOf(container: unknown, locate: Locate | undefined): readonly Member[] {
  if (typeof container !== "object" || container === null) return [];
  return locate?.(container) ?? Object.entries(container).map(([key, value]) => ({ key, value }));
}
