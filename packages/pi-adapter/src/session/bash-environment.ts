import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { GatekeeperOptions } from "@gatehouse/gates";

/** The environment of Pi's bash tool: the process's own, and what Pi adds for each call. A live view, never a copy. */
export function bashEnvironment(ctx: ExtensionContext): GatekeeperOptions["env"] {
  const added = new Map<string | symbol, () => string | undefined>([
    ["PI_SESSION_ID", () => ctx.sessionManager.getSessionId()],
    ["PI_SESSION_FILE", () => ctx.sessionManager.getSessionFile()],
    ["PI_PROVIDER", () => ctx.model?.provider],
    ["PI_MODEL", () => ctx.model?.id],
    ["PI_REASONING_LEVEL", () => ctx.thinkingLevel],
  ]);
  return new Proxy(process.env, {
    get: (env, name) => (added.has(name) ? added.get(name)?.() : Reflect.get(env, name)),
  });
}
