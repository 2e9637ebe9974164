import { endpointsOf, isLoopback } from "../addresses.ts";
import type { Need } from "../effects.ts";
import { piecesOf, startOf } from "./argument.ts";
import type { Argument } from "./call.ts";
import { addressOperands, optionHosts } from "./connections.ts";
import type { Entry } from "./entry.ts";
import type { Use } from "./use.ts";

export function greaterNeed(one: Need | undefined, other: Need | undefined): Need | undefined {
  return one === "credentials" ? one : (other ?? one);
}

/** Whether a client that connects to these places stays on this machine. A computed port is taken to be one. */
export function staysLocal(places: readonly Argument[]): boolean {
  const isLocal = (place: Argument): boolean => {
    const endpoints = endpointsOf(piecesOf(place));
    return endpoints.length > 0 ? endpoints.every(isLoopback) : /^file:/i.test(startOf(place));
  };
  return places.length > 0 && places.every(isLocal);
}

/** What the entry of the program, or of one subcommand, says that the call needs. */
export function applyNeeds(use: Use, { needs, hosts, hostOptions }: Entry): void {
  if (needs) use.needs = needs === "nothing" ? undefined : needs;
  if (!hosts || use.needs !== "network") return;
  if (staysLocal([...addressOperands(use, hosts), ...optionHosts(use, hostOptions)])) use.needs = undefined;
}

/** What a described call needs. To act as another user takes the user's credentials. */
export function needsOf({ needs, risk, call }: Use): Need | undefined {
  if (risk === "elevates") return "credentials";
  return needs === "network" && call.args.some((word) => startOf(word) === "--offline") ? undefined : needs;
}
