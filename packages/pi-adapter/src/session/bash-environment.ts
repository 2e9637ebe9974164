import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { GatekeeperOptions } from "@gatehouse/gates";

/** The environment of Pi's bash tool: the process's own, and what Pi adds for each call. A live view, never a copy. */
export function bashEnvironment(ctx: ExtensionContext): GatekeeperOptions["env"] {
  const added = new Map<string, () => string | undefined>([
    ["PI_SESSION_ID", () => ctx.sessionManager.getSessionId()],
    ["PI_SESSION_FILE", () => ctx.sessionManager.getSessionFile()],
    ["PI_PROVIDER", () => ctx.model?.provider],
    ["PI_MODEL", () => ctx.model?.id],
    ["PI_REASONING_LEVEL", () => ctx.thinkingLevel],
  ]);
  // With `process.env` as its target, each lookup would be made twice.
  return new Proxy(
    {},
    {
      get: (_, name: string) => (added.has(name) ? added.get(name)?.() : process.env[name]),
      has: (_, name) => name in process.env,
      ownKeys: () => Reflect.ownKeys(process.env),
      getOwnPropertyDescriptor: (_, name) => Reflect.getOwnPropertyDescriptor(process.env, name),
    },
  );
}
