import { canonicalHost } from "@gatehouse/rule-engine";
import type { ToolCall } from "../types.ts";

/** With no `host`, it could be any. */
export interface Endpoint {
  host?: string | undefined;
  port?: number | undefined;
}

/** The names that agents and extensions give to a tool that reads a web page. */
const FETCH_TOOL = /^(?:(?:web|url)_?fetch|fetch(?:_?(?:url|content|page))?|read_?url)$/i;
const URL_KEY = /^(?:ur[li]s?|href|endpoint)$|[a-z](?:_urls?|Urls?|URLs?)$/;
const URL_IN_PROSE = /\bhttps?:\/\/[^\s<>"'`]+/gi;
const PORTS = new Map(Object.entries({ "http:": 80, "ws:": 80, "https:": 443, "wss:": 443, "ftp:": 21, "ssh:": 22 }));
const DEEPEST = 4;

function urlsBelow(value: unknown, isUrl: boolean, depth: number): string[] {
  if (typeof value === "string") return isUrl ? [value.trim()] : [];
  if (typeof value !== "object" || value === null || depth > DEEPEST) return [];
  if (Array.isArray(value)) return value.flatMap((item) => urlsBelow(item, isUrl, depth + 1));
  return Object.entries(value).flatMap(([key, item]) => urlsBelow(item, URL_KEY.test(key), depth + 1));
}

/** The URLs in a tool's inputs. A fetch tool with no argument for one takes them from its prompt. */
export function urlsIn(tool: string, inputs: readonly unknown[]): string[] {
  // A backslash ends the host for `URL`, but for a tool in another language it may be part of a user's name.
  const named = urlsBelow(inputs, false, 0).flatMap((url) =>
    url === "" ? [] : [url, url.replace(/\\(?=[^/?#]{0,500}@)/g, "%5C")],
  );
  if (named.length > 0 || !FETCH_TOOL.test(tool)) return [...new Set(named)];
  const texts = inputs.flatMap((input) => Object.values(input ?? {})).filter((value) => typeof value === "string");
  // One URL may run into the next, as in a Markdown link.
  const urls = texts
    .flatMap((text) => text.split(/(?<=[(,;[])(?=https?:)/i))
    .flatMap((text) => text.match(URL_IN_PROSE) ?? []);
  return [...new Set(urls.map((url) => url.replace(/[.,;:!?()[\]]{1,8}$/, "")))];
}

/** Where a tool's URL leads. Tools take `example.com/x` for a web address; `/x` and `db://x` name no host. */
export function endpointOf(text: string): Endpoint | undefined {
  if (/^(?:\/(?![/\\])|\.\.?\/|[#?])/.test(text)) return undefined;
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i.test(text.replace(/[\t\n\r]/g, ""));
  const spelled = hasScheme ? text.replace(/^(?:view-source:|git\+)/i, "") : `https://${text}`;
  if (!URL.canParse(spelled)) return {};
  const { protocol, hostname, port } = new URL(spelled);
  const usual = PORTS.get(protocol);
  return usual === undefined ? undefined : { host: canonicalHost(hostname), port: port === "" ? usual : Number(port) };
}

/** Whether the call only reads the pages that it names. */
export function onlyFetches({ tool, input }: ToolCall): boolean {
  const sends = Object.keys(input).some((key) => /^(?:body|data|json|form|headers|files?)$/i.test(key));
  return FETCH_TOOL.test(tool) && !sends && /^(?:get|head)$/i.test(String(input.method ?? "get"));
}
