import { startOf } from "../../argument.ts";
import type { Argument } from "../../call.ts";
import { connectToRemote } from "../../connections.ts";
import { staysLocal } from "../../needs.ts";
import type { Use } from "../../use.ts";

/** Only a remote that the repository already names is no general network request. */
export const REMOTE_NAME: RegExp = /^\w[\w-]*$/;

/** Whether a remote is a folder, or a server on this machine. */
export function isLocal(remote: Argument | undefined): boolean {
  return remote !== undefined && (/^(?:\/|\.\.?(?:\/|$))/.test(startOf(remote)) || staysLocal([remote]));
}

/** The remote that is given by its address. One that is given by its name leads where git's config says. */
export function connectToRemotes(use: Use): void {
  // After an option that is not known, the first operand may be its value.
  const operands = use.operands.slice(0, 1 + use.unknownOptions);
  for (const remote of [...operands, ...use.values("--repo")]) connectToRemote(use, remote);
}

/** The first operand is the remote. One that is reached over SSH takes the user's keys. */
export function fetchFrom(use: Use): void {
  const [remote] = use.operands;
  connectToRemotes(use);
  if (remote && /^(?:(?:git\+)?ssh:\/\/|[^/:]+:(?!\/\/))/.test(startOf(remote))) use.needs = "credentials";
  else if (!isLocal(remote)) use.needs = "network";
}
