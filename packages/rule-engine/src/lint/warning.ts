import type { Problem, Rule } from "../types.ts";

export function warning({ position }: Rule, code: string, message: string, fix: string): Problem {
  return { severity: "warning", code, message, fix, ...(position && { position }) };
}
