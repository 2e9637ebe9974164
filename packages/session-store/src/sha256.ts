import { createRequire } from "node:module";

/** In hex. `node:crypto` is loaded at first use, since it is slow to load and most calls hash nothing. */
export function sha256(text: string): string {
  const { createHash }: typeof import("node:crypto") = createRequire(import.meta.url)("node:crypto");
  return createHash("sha256").update(text).digest("hex");
}
