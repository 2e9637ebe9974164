import { baseName } from "../../paths.ts";
import { dropStart, joinWords, splitAssignment, startOf, textArgument, textOf, unknownArgument } from "../argument.ts";
import type { Argument } from "../call.ts";
import {
  addressOperands,
  connect,
  connectAnywhere,
  connectBySettings,
  connectIfSplit,
  connectToEach,
  connectToRemote,
  guessDoubtful,
} from "../connections.ts";
import { guessArguments } from "../guess.ts";
import { sendText } from "../hazards/sent.ts";
import { readOther } from "../inline-code.ts";
import { staysLocal } from "../needs.ts";
import { pathSet } from "../paths.ts";
import type { Use } from "../use.ts";

/** The file that a `file:` URL names. */
function localFile(use: Use, url: Argument): Argument | undefined {
  const scheme = /^file:(?:\/\/[^/]*)?/i.exec(startOf(url));
  if (!scheme) return undefined;
  const path = textOf(url)
    ?.slice(scheme[0].length)
    .replace(/[?#].*/s, "");
  // curl expands braces and brackets itself.
  if (path === undefined || /[{[]|%[89a-f]/i.test(path)) return unknownArgument(url.span);
  const decoded = path.replace(/%([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  return { ...use.word(decoded), span: url.span };
}

/** The file that a download is saved as, when it is named after its URL. */
function saveByName(use: Use, url: Argument, folder: Argument | undefined): void {
  const name = textOf(url)?.replace(/[?#].*/s, "");
  const where = folder ? use.path(folder) : use.cwd;
  use.touch("write", pathSet(name && where ? `${where}/${baseName(name)}` : where), url.span);
}

const CURL_DATA = ["-d", "--data", "--data-ascii", "--data-binary", "--json", "-H", "--header", "-w", "--write-out"];

function readSentFiles(use: Use): void {
  for (const value of use.values(...CURL_DATA)) if (startOf(value).startsWith("@")) use.read(dropStart(value, 1));
  for (const value of use.values("--data-urlencode", "--url-query", "--variable")) {
    const name = /^[^=@]*@/.exec(startOf(value));
    if (name) use.read(dropStart(value, name[0].length));
  }
  for (const field of use.values("--form")) {
    const value = splitAssignment(field)?.value;
    if (!value || !/^[@<]/.test(startOf(value))) continue;
    const names = textOf(value)?.slice(1).split(";", 1)[0]?.replaceAll('"', "").split(",");
    if (names) for (const name of names) use.read({ ...use.word(name), span: field.span });
    else use.readUnknown(field.span);
  }
  for (const cookie of use.values("--cookie")) if (textOf(cookie)?.includes("=") === false) use.read(cookie);
}

export const CURL_PROXIES: string =
  "--proxy --preproxy --proxy1.0 --socks4 --socks4a --socks5 --socks5-hostname --doh-url --dns-servers";
const MOST_URLS = 64;

/** curl expands `{a,b}` itself. Only the sets that stand before the path can change the host. */
function spelledOut(use: Use, url: Argument): Argument[] {
  let texts = [textOf(url) ?? ""];
  if (use.has("--globoff") || !texts[0]?.includes("{")) return [url];
  for (let round = 0; round < 6 && texts.length <= MOST_URLS; round++)
    texts = texts.flatMap((text) => {
      const [, before, set, after] = /^((?:\w*:\/\/)?[^/{]*)\{([^{}]*)\}(.*)$/s.exec(text) ?? [];
      return set === undefined ? text : set.split(",", MOST_URLS + 1).map((item) => before + item + after);
    });
  return texts.length > MOST_URLS ? [unknownArgument(url.span)] : texts.map((text) => textArgument(text, url.span));
}

/** The addresses that `--resolve HOST:PORT:ADDRESS` and `--connect-to HOST:PORT:HOST:PORT` put in a host's place. */
function detours(use: Use): Argument[] {
  return use.values("--resolve", "--connect-to").flatMap((value) => {
    const from = /^(?:\[[^\]]*\]|[^:]*):[^:]*:/.exec(startOf(value))?.[0];
    if (from === undefined) return value.kind === "text" ? [] : unknownArgument(value.span);
    return startOf(value)[from.length] === ":" ? [] : dropStart(value, from.length);
  });
}

function connectCurl(use: Use): void {
  const urls = [...addressOperands(use, "all"), ...use.values("--url")].flatMap((url) => spelledOut(use, url));
  const others = [...use.values(...CURL_PROXIES.split(" ")), ...detours(use)].filter((word) => textOf(word) !== "");
  if (staysLocal([...urls, ...others])) use.needs = undefined;
  if (use.has("--unix-socket", "--netrc")) use.needs = "credentials";
  for (const url of urls) connect(use, url, { port: 80 });
  for (const other of others) connectToEach(use, other);
  for (const config of use.values("--config")) connectAnywhere(use, config);
  connectIfSplit(use);
  guessDoubtful(use);
}

/** The ports of stores that are managed over HTTP, such as Elasticsearch and CouchDB. */
const STORE = /:(?:9200|5984|6333|7700|8983)\b/;

/** A `DELETE` destroys, except on a server of this machine that is likely the one being written. */
function request(use: Use, method: string | undefined, urls: readonly Argument[]): void {
  if (method?.toUpperCase() !== "DELETE") return;
  if (!staysLocal(urls) || urls.some((url) => STORE.test(startOf(url)))) use.destroy();
}

export function curl(use: Use): void {
  connectCurl(use);
  readSentFiles(use);
  const uploads = use.has("--upload-file");
  const folder = use.value("--output-dir");
  const urls = [...use.operands, ...use.values("--url")];
  for (const url of urls) {
    use.file(uploads ? "write" : "read", localFile(use, url));
    if (use.has("--remote-name", "--remote-name-all")) saveByName(use, url, folder);
  }
  for (const output of use.values("--output")) {
    const [where, name] = [textOf(folder), textOf(output)];
    use.write(!folder ? output : where && name ? use.word(`${where}/${name}`) : unknownArgument(output.span));
  }
  const config = use.value("--config");
  if (config) use.cannotTell("`curl` takes further options from a file", config.span);
  request(use, textOf(use.value("--request")), urls);
}

export function wget(use: Use): void {
  request(use, textOf(use.value("--method")), use.operands);
  for (const list of use.values("--input-file")) connectAnywhere(use, list);
  for (const command of use.values("--execute")) {
    const setting = /^\s*(?:https?|ftp)[_-]?proxy\s*=\s*/i.exec(startOf(command));
    if (setting) connect(use, dropStart(command, setting[0].length));
  }
  if (use.has("--output-document", "--spider")) return;
  for (const url of [...use.operands, ...use.values("--input-file")])
    saveByName(use, url, use.value("--directory-prefix"));
}

/** What runs on the other machine is out of sight, but a rule that denies it should hold there too. */
export function ssh(use: Use): void {
  connectBySettings(use);
  for (const setting of use.values("-o")) {
    const local = /^(?:proxy|local|knownhosts)command[=\s]\s*/i.exec(startOf(setting));
    if (local) use.runHelper(dropStart(setting, local[0].length));
  }
  // Options may follow the host too.
  const start = use.operands.findIndex(
    (word, at, all) =>
      at > 0 && !startOf(word).startsWith("-") && !/^-\w*[BbcDEeFIiJLlmOopQRSWw]$/.test(textOf(all[at - 1]) ?? ""),
  );
  sendText(use, start < 0 ? [] : use.operands.slice(start));
  const remote = textOf(joinWords(use.operands.slice(1), use.call.span));
  if (!remote) return;
  const [name = "", ...args] = remote.split(/\s+/);
  use.looseCommands.push([name, ...args].map((word) => [word]));
  use.innerCommands.push(
    readOther(
      use,
      name,
      args.map((word) => use.word(word)),
    ),
  );
}

/** `TCP:host:port,options`, the same through a proxy (`PROXY:proxy:host:port`), and `EXEC:command,options`. */
export function socat(use: Use): void {
  const hosts = use.operands.flatMap((address) => {
    const type = /^(?:(?:tcp|udp|sctp|openssl|ssl)[46]?(?:-(?:connect|sendto))?|(socks\w*|proxy)(?:-connect)?):/i.exec(
      startOf(address),
    );
    if (!type) return [];
    const place = textOf(address)?.slice(type[0].length).split(",", 1)[0];
    if (place === undefined) return dropStart(address, type[0].length);
    return (type[1] ? place.split(/:(.*)/, 2) : [place]).map((text) => textArgument(text, address.span));
  });
  for (const host of hosts) connect(use, host);
  if (hosts.length > 0 && !staysLocal(hosts)) use.needs = "network";
  for (const address of use.operands) {
    const type = /^(?:exec|system|shell):/i.exec(startOf(address));
    const command = type && textOf(address)?.slice(type[0].length).split(",", 1)[0];
    // socat takes out quotes and escapes by rules of its own.
    if (command && !/["'\\]/.test(command)) use.runHelper(use.word(command));
    else if (type) use.cannotTell("the command that `socat` runs cannot be read", address.span);
  }
}

/** `http [METHOD] URL [ITEM…]`, where `:3000/x` is short for localhost. */
export function httpie(use: Use): void {
  const isMethod = (word: Argument): boolean =>
    /^[A-Z]+$|^(?:get|post|put|patch|delete|head)$/.test(textOf(word) ?? "");
  const given = addressOperands(use, "all").find((word) => !isMethod(word));
  if (!given) return;
  const url = /^:(?!:)/.test(startOf(given)) ? textArgument("localhost", given.span) : given;
  connect(use, url);
  request(use, textOf(use.operands.find(isMethod)), [url]);
  if (staysLocal([url])) use.needs = undefined;
}

export function sftp(use: Use): void {
  guessArguments(use, use.operands);
  for (const place of use.operands.slice(0, 1))
    if (startOf(place).includes(":")) connectToRemote(use, place);
    else connect(use, place, { port: 22 });
  for (const jumps of use.values("-J")) connectToEach(use, jumps);
  connectBySettings(use);
}
