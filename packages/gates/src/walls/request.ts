import type { ToolCall } from "../types.ts";

/** What the model asks for in the `sandbox` argument of a `bash` call. */
export interface SandboxRequest {
  network: boolean;
  off: boolean;
  read: readonly string[];
  write: readonly string[];
  reason: string | undefined;
}

const MAX_PATHS = 100;

const malformed = (name: string, kind: string): TypeError =>
  new TypeError(`the \`${name}\` of the bash tool must be ${kind}`);

function flag(name: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw malformed(`sandbox.${name}`, "true or false");
  return value;
}

function pathList(name: string, value: unknown): string[] {
  if (!Array.isArray(value) || value.length > MAX_PATHS || value.some((path) => typeof path !== "string" || !path))
    throw malformed(`sandbox.${name}`, `a list of at most ${MAX_PATHS} paths`);
  return value;
}

/** A model that must fill in every field writes `null` for those that it does not use. */
export function sandboxRequestOf({ input }: ToolCall): SandboxRequest {
  const given = input.sandbox ?? {};
  if (typeof given !== "object" || Array.isArray(given)) throw malformed("sandbox", "an object");
  const fields = new Map(Object.entries(given));
  const reason: unknown = fields.get("reason");
  return {
    network: flag("network", fields.get("network") ?? false),
    off: flag("off", fields.get("off") ?? false),
    read: pathList("read", fields.get("read") ?? []),
    write: pathList("write", fields.get("write") ?? []),
    reason: typeof reason === "string" ? reason : undefined,
  };
}
