import type { ToolCall } from "@gatehouse/gates";
import { messageOf } from "@gatehouse/runtime";
import type { AccessExtractor, Authorizer, InputFormatter } from "./api.ts";

/** What other extensions have registered, by tool or by name. */
export interface Callbacks {
  formatters: Map<string, InputFormatter>;
  extractors: Map<string, AccessExtractor>;
  authorizers: Map<string, Authorizer>;
}

export function register<Callback>(registry: Map<string, Callback>, name: string, callback: Callback): () => void {
  if (typeof callback !== "function") throw new TypeError(`The callback for \`${name}\` must be a function`);
  if (registry.has(name)) throw new Error(`A callback for \`${name}\` is already registered`);
  registry.set(name, callback);
  return () => {
    if (registry.get(name) === callback) registry.delete(name);
  };
}

/** Throws if the extractor fails: the call's paths are then unknown. */
export function extractPaths({ extractors }: Callbacks, { tool, input }: ToolCall): readonly string[] | undefined {
  const extract = extractors.get(tool);
  if (!extract) return undefined;
  try {
    const paths = [extract(structuredClone(input)) ?? []].flat();
    if (paths.every((path) => typeof path === "string")) return paths;
    throw new TypeError("it must return a path, a list of paths or nothing");
  } catch (error) {
    throw new Error(`the access extractor for \`${tool}\` failed: ${messageOf(error)}`);
  }
}

/** The call's input in another extension's words, if it has a formatter that works. */
export function formatInput({ formatters }: Callbacks, { tool, input }: ToolCall): string | undefined {
  try {
    const preview = formatters.get(tool)?.(structuredClone(input));
    return typeof preview === "string" ? preview : undefined;
  } catch {
    // The plain input serves as well.
    return undefined;
  }
}
