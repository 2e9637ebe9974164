import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

/** Its types are taken from the source, so that checking them needs no fresh build. */
const CORE = "./dist/extension.js";

function blockEverything(pi: ExtensionAPI, cause: string, fix: string): void {
  const reason = `Gatehouse could not load, so every tool call is blocked (${cause}). ${fix}`;
  pi.on("tool_call", () => ({ block: true, reason }));
  pi.on("session_start", (_event, ctx) => (ctx.hasUI ? ctx.ui.notify(reason, "error") : console.error(reason)));
}

/**
 * The file that Pi loads. Only a TypeScript entry can import Pi's own modules, so it hands them to the prebuilt core.
 * Pi runs on unguarded when an extension throws on reload: this one blocks every tool call instead.
 */
export default async function gatehouse(pi: ExtensionAPI): Promise<void> {
  try {
    const running = await import("@earendil-works/pi-coding-agent");
    const { getPackageDir, hasTrustRequiringProjectResources, VERSION } = running;
    if (typeof hasTrustRequiringProjectResources !== "function")
      return blockEverything(pi, `Pi ${VERSION} is too old`, "Update to Pi 1.10 or later, which needs Node 22.19.");
    const { activate }: typeof import("./src/extension.ts") = await import(CORE);
    activate(pi, {
      version: VERSION,
      getPackageDir,
      hasTrustRequiringProjectResources,
      bash: running,
      grep: running,
      loadTui: () => import("@earendil-works/pi-tui"),
    });
  } catch (error) {
    const [cause = ""] = String(error instanceof Error ? error.message : error).split("\n");
    const fix = "Build it with `npx -y pnpm@12.30.1 build` in its checkout, or install it again, and restart Pi.";
    blockEverything(pi, cause, fix);
  }
}
