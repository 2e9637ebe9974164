import type { ToolCall } from "@gatehouse/gates";
import { messageOf } from "../errors.ts";
import type { AccessExtractor, Authorizer, InputFormatter } from "./api.ts";

/** What other extensions have registered, by tool or by name. */
export interface Callbacks {
  formatters: Map<string, InputFormatter>;
  extractors: Map<string, AccessExtractor>;
  authorizers: Map<string, Authorizer>;
}

/** Pi shows these calls itself, and their findings name the file. */
const SELF_EVIDENT_TOOLS = new Set(["read", "write", "edit", "ls"]);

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

/** The call's input in words, for the dialog. */
export function previewInput({ formatters }: Callbacks, { tool, input }: ToolCall): string | undefined {
  try {
    const preview = formatters.get(tool)?.(structuredClone(input));
    if (typeof preview === "string") return preview;
  } catch {
    // The plain input serves as well.
  }
  if (SELF_EVIDENT_TOOLS.has(tool) || Object.keys(input).length === 0) return undefined;
  return tool === "codemode" && typeof input.code === "string" ? input.code : JSON.stringify(input);
}
