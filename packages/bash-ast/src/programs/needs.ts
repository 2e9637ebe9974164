import type { Need } from "../effects.ts";
import { piecesOf, startOf } from "./argument.ts";
import type { Argument } from "./call.ts";
import type { Entry } from "./entry.ts";
import type { Use } from "./use.ts";

/** A host, with or without a scheme, a port and a path. A user name is left out: `localhost@host` is `host`. */
const LOOPBACK =
  /^(?:[a-z][a-z\d+.-]*:\/\/)?(?:localhost|127(?:\.\d{1,3}){3}|0\.0\.0\.0|\[::1\]|::1)(?::\d*)?(?=[/?#]|$)/i;

/** Whether a host or URL surely names this machine. A computed port is taken to be one. */
function isLoopback(place: Argument): boolean {
  const start = startOf(place);
  const host = LOOPBACK.exec(start)?.[0];
  return host !== undefined && (piecesOf(place).length === 1 || host.endsWith(":") || host.length < start.length);
}

export function greaterNeed(one: Need | undefined, other: Need | undefined): Need | undefined {
  return one === "credentials" ? one : (other ?? one);
}

/** Whether a client that connects to these places stays on this machine. */
export function staysLocal(places: readonly Argument[]): boolean {
  return places.length > 0 && places.every((place) => isLoopback(place) || /^file:/i.test(startOf(place)));
}

/** What the entry of the program, or of one subcommand, says that the call needs. */
export function applyNeeds(use: Use, { needs, hosts }: Entry): void {
  if (needs) use.needs = needs === "nothing" ? undefined : needs;
  if (hosts && staysLocal(hosts === "first" ? use.operands.slice(0, 1) : use.operands)) use.needs = undefined;
}

/** What a described call needs. To act as another user takes the user's credentials. */
export function needsOf({ needs, risk, call }: Use): Need | undefined {
  if (risk === "elevates") return "credentials";
  return needs === "network" && call.args.some((word) => startOf(word) === "--offline") ? undefined : needs;
}
