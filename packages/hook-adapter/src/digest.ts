import { sha256 } from "@gatehouse/session-store";

export const digestOf = (value: unknown): string => sha256(JSON.stringify(value));
