import { compileGlob, encode, type Glob, mayMatch } from "./glob.ts";

/** A pattern of the `network` surface, in the spelling that hosts are compared in. */
export interface HostPattern {
  host: string;
  port: number | undefined;
  /** What followed the host, which no rule can match. */
  path: string | undefined;
  glob: Glob;
}

const PORTS = new Map(Object.entries({ http: 80, https: 443 }));
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const IPV4 = /^\d+(?:\.\d+){3}$/;

/** One spelling for each host: lower case, Punycode, no final dot, and an IPv4 address as four decimal numbers. */
export function canonicalHost(spelled: string): string {
  const text = spelled.includes(":") && !spelled.startsWith("[") ? `[${spelled}]` : spelled;
  const isReadable = !text.includes("?") && URL.canParse(`http://${text}`);
  const host = (isReadable ? new URL(`http://${text}`).hostname : text.toLowerCase()).replace(/\.+$/, "");
  const mapped = /^\[::ffff:(\w{1,4}):(\w{1,4})\]$/.exec(host);
  return mapped ? canonicalHost(`0x${mapped[1]}${mapped[2]?.padStart(4, "0")}`) : host.replaceAll("%2A", "*");
}

/** People write a host as they would paste it, so a scheme and a final `/*` are understood. */
export function readHostPattern(pattern: string, isAllow: boolean): HostPattern {
  const [, scheme, authority = "", path] = /^(?:([\w*+]+):\/\/)?([^/]*)(\/.*)?$/s.exec(pattern.trim()) ?? [];
  const [, name = authority, given] = /^(\[.*\]|[^:]*):(\d+|\*)$/s.exec(authority) ?? [];
  // An allow for `https://…` is no allow for `http://…`, whereas a deny holds for both.
  const usual = isAllow ? PORTS.get(scheme?.toLowerCase() ?? "") : undefined;
  const host = canonicalHost(name.startsWith(".") ? `*${name}` : name);
  const port = given === undefined ? usual : given === "*" ? undefined : Number(given);
  return { host, port, path: /^\/\**$/.test(path ?? "/") ? undefined : path, glob: compileGlob(encode(host)) };
}

/** The names that a host meets rules under. This machine has several. */
export function namesOfHost(host: string): string[] {
  const name = canonicalHost(host);
  return LOOPBACK.test(name) ? [name, "localhost", "127.0.0.1", "[::1]"] : [name];
}

/** `10.0.*` is about addresses, and so does not match `10.0.example.com`. */
export function isAddressPattern({ host }: HostPattern): boolean {
  return /^\d[\d.*?]*$/.test(host);
}

export function matchesHost(pattern: HostPattern, names: readonly string[]): boolean {
  return names.some((name) => mayMatch(pattern.glob, name) && (IPV4.test(name) || !isAddressPattern(pattern)));
}
