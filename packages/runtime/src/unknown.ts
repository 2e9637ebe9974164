// Reading values whose type is not known: what was thrown, and what a file or a model wrote.

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function fieldOf(data: unknown, name: string): unknown {
  return typeof data === "object" && data !== null ? Reflect.get(data, name) : undefined;
}
