// Network addresses as programs spell them, read by `URL`.
import type { ConnectEffect, PartialText } from "./effects.ts";

/** With no `host`, it could be any. */
export type Endpoint = Pick<ConnectEffect, "host" | "port">;

const PORTS = new Map(Object.entries({ http: 80, ws: 80, https: 443, wss: 443, ftp: 21, ssh: 22, sftp: 22, scp: 22 }));
/** What follows these is a file or a bucket, and no host. */
const HOSTLESS = /^(?:file|unix|npipe|sqlite\d?|s3a?|gs|az|r2)$/;
/** curl also takes one slash or three. */
const SCHEME = /^(?:([a-z][a-z\d+.-]*):\/\/+|(https?|ftp):\/)/i;
const LONGEST_AUTHORITY = 2000;

/** `URL` reads a host in full, with its case, escapes and number forms, only under a scheme of the web. */
function readAuthority(authority: string, usualPort: number | undefined): Endpoint | undefined {
  const text = /^[\da-f]*:[\da-f]*:[\da-f:.]*$/i.test(authority) ? `[${authority}]` : authority;
  if (text.length > LONGEST_AUTHORITY || !URL.canParse(`http://${text}`)) return undefined;
  const host = new URL(`http://${text}`).hostname.replace(/\.+$/, "");
  if (!/^[\w.-]+$|^\[/.test(host)) return undefined;
  const given = /:(\d+)$/.exec(text)?.[1];
  const port = given === undefined ? usualPort : Number(given);
  return port === undefined ? { host } : { host, port };
}

/** Where a URL, or a `user@host:port/path` with no scheme, leads. Each gap in `pieces` is computed text. */
export function endpointsOf(pieces: PartialText, usualPort?: number): Endpoint[] {
  const start = (pieces[0] ?? "").trimStart();
  if (/^file:/i.test(start)) return [];
  const [prefix = "", long, short] = SCHEME.exec(start) ?? [];
  // `git+ssh` is `ssh`.
  const scheme = (long ?? short)?.toLowerCase().replace(/^.*\+/, "");
  if (scheme !== undefined && HOSTLESS.test(scheme)) return [];
  const port = scheme === undefined ? usualPort : PORTS.get(scheme);
  const rest = start.slice(prefix.length);
  const [authority = ""] = rest.split(/[/?#]/, 1);
  if (pieces.length > 1 && authority === rest) {
    const hasComputedPort = /:\d*$/.test(authority);
    return [(hasComputedPort && readAuthority(authority.replace(/:\d*$/, ""), undefined)) || {}];
  }
  // A backslash ends the host for a browser. For curl it is one more character of a user's name.
  const readings = new Set([authority.split("\\", 1)[0] ?? "", authority.slice(authority.lastIndexOf("@") + 1)]);
  const found = [...readings].flatMap((reading) => readAuthority(reading, port) ?? []);
  return found.length > 0 ? found : [{}];
}

/** Whether computed text stands where it could end a user's name, as `$X` does in `http://a:$X` if it is `1@b`. */
export function mayChangeHost(pieces: PartialText): boolean {
  return pieces.length > 1 && !/[/?#]/.test((pieces[0] ?? "").replace(SCHEME, ""));
}

/** The `user@host` of `user@host:path`, as scp, rsync and git write a place on another machine. */
export function scpAuthority(text: string): string | undefined {
  return SCHEME.test(text) ? undefined : /^((?:[^/:@]*@)*(?:\[[^\]/]+\]|[^/:@[]+)):/.exec(text.slice(0, 2000))?.[1];
}

/** Where a redirect to `/dev/tcp/HOST/PORT` leads. */
export function socketEndpoints([start = "", ...rest]: PartialText): Endpoint[] {
  const [, host, port = ""] = /^\/dev\/\w+\/([^/]+)\/(.*)/s.exec(start) ?? [];
  const known = rest.length === 0 && /^\d{1,5}$/.test(port) ? Number(port) : undefined;
  return host === undefined ? [{}] : endpointsOf([host], known);
}

export function isLoopback({ host }: Endpoint): boolean {
  return host !== undefined && /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(host);
}
