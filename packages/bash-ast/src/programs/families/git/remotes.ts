import { startOf } from "../../argument.ts";
import type { Argument } from "../../call.ts";
import { staysLocal } from "../../needs.ts";
import type { Use } from "../../use.ts";

/** Only a remote that the repository already names is no general network request. */
export const REMOTE_NAME: RegExp = /^\w[\w-]*$/;

/** Whether a remote is a folder, or a server on this machine. */
export function isLocal(remote: Argument | undefined): boolean {
  return remote !== undefined && (/^(?:\/|\.\.?(?:\/|$))/.test(startOf(remote)) || staysLocal([remote]));
}

/** The first operand is the remote. One that is reached over SSH takes the user's keys. */
export function fetchFrom(use: Use): void {
  const [remote] = use.operands;
  if (remote && /^(?:(?:git\+)?ssh:\/\/|[^/:]+:(?!\/\/))/.test(startOf(remote))) use.needs = "credentials";
  else if (!isLocal(remote)) use.needs = "network";
}
