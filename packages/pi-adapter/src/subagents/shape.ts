import { isRecord } from "@gatehouse/runtime";

type Check = (value: unknown) => boolean;

export const isString = (value: unknown): value is string => typeof value === "string";
export const isBoolean: Check = (value) => typeof value === "boolean";
export const isCount: Check = (value) => typeof value === "number" && Number.isSafeInteger(value) && value >= 0;

export function isOneOf(...allowed: readonly unknown[]): Check {
  return (value) => allowed.includes(value);
}

export function isOptional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

export function isListOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every((item) => check(item));
}

export function isAnyOf<T = unknown>(...checks: readonly Check[]): (value: unknown) => value is T {
  return (value): value is T => checks.some((check) => check(value));
}

/** An object whose listed fields pass. Other fields are let through, so that a newer peer may add some. */
export function hasShape<T = unknown>(fields: Readonly<Record<string, Check>>): (value: unknown) => value is T {
  return (value): value is T => isRecord(value) && Object.entries(fields).every(([key, check]) => check(value[key]));
}
