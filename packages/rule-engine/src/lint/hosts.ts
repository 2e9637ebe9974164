import { show } from "../config/wording.ts";
import { isAddressPattern, readHostPattern } from "../match/host-pattern.ts";
import type { Problem, Rule } from "../types.ts";
import { warning } from "./warning.ts";

/** Why a `network` pattern does not match as meant, and what to write. */
export function hostFault({ pattern, action }: Rule): [why: string, fix: string] | undefined {
  const { host, path } = readHostPattern(pattern, false);
  if (/^\/\d+$/.test(path ?? "") && /^[\d.]+$|^\[/.test(host))
    return ["a range of addresses is not understood", 'Use a wildcard, as in "10.0.*"'];
  if (path !== undefined) {
    const effect = action === "allow" ? "it allows nothing" : "it holds for the whole host";
    return [`only hosts are matched, so ${effect}`, `Use ${show(host)} if you mean all of it`];
  }
  if (/^[\w.*?-]+$|^\[[\da-f:.*]+\]$/.test(host)) return undefined;
  return ["it is not a host", 'Write one host for each rule, as in "example.com" or "*.example.com:8443"'];
}

/** An allow whose wildcard reaches names that anyone can register. */
export function wideHostAllow(rule: Rule): Problem[] {
  if (rule.surface !== "network" || rule.action !== "allow") return [];
  const pattern = readHostPattern(rule.pattern, true);
  const { host } = pattern;
  if (isAddressPattern(pattern) || host.startsWith("[") || !/^\*+[\w-]+\.[\w-]+$|[\w-]\.?\*+$/.test(host)) return [];
  const other = host.replace(/\*+$/, host.endsWith(".*") ? "evil.test" : ".evil.test").replace(/^\*+/, "evil");
  const message = `${show(rule.pattern)} in "network" also allows ${show(other)}`;
  return [warning(rule, "wide-allow", message, 'Name the domain in full, as in "example.com" and "*.example.com"')];
}
