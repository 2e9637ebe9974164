import { visibleText } from "@gatehouse/gates";
import type { AutoApprove } from "../session/memory.ts";

export const AUTO_APPROVE_USAGE = "on|off [own|forwarded|agent <name>], or status";

/** The state after `on` or `off` with an optional scope. Undefined if the words are not that. */
export function switchAutoApprove(state: AutoApprove, words: readonly string[]): AutoApprove | undefined {
  const [position, scope, ...rest] = words;
  if (position !== "on" && position !== "off") return undefined;
  const on = position === "on";
  if (scope === undefined) return { own: on, forwarded: on, agents: new Map() };
  if (rest.length > 0) {
    return scope === "agent" ? { ...state, agents: new Map(state.agents).set(rest.join(" "), on) } : undefined;
  }
  if (scope === "own") return { ...state, own: on };
  return scope === "forwarded" ? { own: state.own, forwarded: on, agents: new Map() } : undefined;
}

export function describeAutoApprove({ own, forwarded, agents }: AutoApprove): string {
  const exceptions = [...agents].filter(([, on]) => on !== forwarded).map(([name]) => `agent ${visibleText(name)}`);
  const subagents = exceptions.length > 0 ? `subagents other than ${exceptions.join(", ")}` : "subagents";
  const scopes = [...(own ? ["this session"] : []), ...(forwarded ? [subagents] : exceptions)];
  if (scopes.length === 0) return "Auto-approve is off.";
  return `Auto-approve is on for ${scopes.join(" and ")}. Deny rules still hold.`;
}
