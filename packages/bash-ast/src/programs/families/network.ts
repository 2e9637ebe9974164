import { dropStart, joinWords, splitAssignment, startOf, textOf, unknownArgument } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Table } from "../entry.ts";
import { baseName, pathSet } from "../paths.ts";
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
  for (const field of use.values("-F", "--form")) {
    const value = splitAssignment(field)?.value;
    if (!value || !/^[@<]/.test(startOf(value))) continue;
    const names = textOf(value)?.slice(1).split(";", 1)[0]?.replaceAll('"', "").split(",");
    if (names) for (const name of names) use.read({ ...use.word(name), span: field.span });
    else use.readUnknown(field.span);
  }
  for (const cookie of use.values("-b", "--cookie")) if (textOf(cookie)?.includes("=") === false) use.read(cookie);
}

function curl(use: Use): void {
  readSentFiles(use);
  const uploads = use.has("-T", "--upload-file");
  const folder = use.value("--output-dir");
  for (const url of [...use.operands, ...use.values("--url")]) {
    use.file(uploads ? "write" : "read", localFile(use, url));
    if (use.has("-O", "--remote-name", "--remote-name-all")) saveByName(use, url, folder);
  }
  for (const output of use.values("-o", "--output")) {
    const [where, name] = [textOf(folder), textOf(output)];
    use.write(!folder ? output : where && name ? use.word(`${where}/${name}`) : unknownArgument(output.span));
  }
  const config = use.value("-K", "--config");
  if (config) use.cannotTell("`curl` takes further options from a file", config.span);
  if (uploads) use.risk = "publishes";
}

function wget(use: Use): void {
  if (use.has("-e", "--execute", "--config")) use.cannotTell("`wget` takes further options as commands");
  if (use.has("-O", "--output-document", "--spider")) return;
  for (const url of [...use.operands, ...use.values("-i", "--input-file")])
    saveByName(use, url, use.value("-P", "--directory-prefix"));
}

/** What runs on the other machine is out of sight, but a rule that denies it should hold there too. */
function ssh(use: Use): void {
  for (const setting of use.values("-o")) {
    const local = /^(?:proxy|local|knownhosts)command[=\s]\s*/i.exec(startOf(setting));
    if (local) use.runHelper(dropStart(setting, local[0].length));
  }
  const remote = textOf(joinWords(use.operands.slice(1), use.call.span));
  if (remote) use.looseCommands.push(remote.split(/\s+/).map((word) => [word]));
}

/** Network clients. None is read-only, since even a request tells the other end something. */
export const network: Table = {
  curl: {
    about: "-V -h",
    flags: `-#0123469 -aBfgGiIjJklLnNOpqRsSvZ --silent --show-error --fail --fail-with-body --location --include --head
      --insecure --verbose --compressed --get --globoff --remote-name --remote-name-all --remote-header-name --ipv4 --ipv6
      --create-dirs --no-buffer --progress-bar --no-progress-meter --http1.1 --http2 --tlsv1.2 --tlsv1.3 --netrc
      --retry-all-errors --retry-connrefused --path-as-is --parallel`,
    values: `-AbCdeFHmoruUwxXyYz --user-agent --cookie --continue-at --data --data-ascii --data-binary --data-raw --json
      --data-urlencode --url-query --variable --referer --form --form-string --header --max-time --connect-timeout --url
      --output --output-dir --range --user --write-out --proxy --noproxy --request --retry --retry-delay --proto
      --retry-max-time --max-redirs --resolve --limit-rate --oauth2-bearer --max-filesize`,
    reads: "-EKT --cert --key --cacert --capath --config --upload-file --netrc-file --etag-compare --unix-socket",
    writes: "-cD --cookie-jar --dump-header --trace --trace-ascii --stderr --etag-save --libcurl",
    describe: curl,
  },
  wget: {
    about: "-V -h",
    flags: `-46bcdkmNpqrSvx --quiet --verbose --no-verbose --continue --spider --server-response --recursive --mirror
      --no-check-certificate --show-progress --no-clobber --timestamping --no-parent --content-disposition`,
    values: `-AelnPRtTUw --execute --directory-prefix --tries --timeout --user-agent --header --post-data --method --user
      --password --level --wait --progress`,
    reads:
      "-i --input-file --post-file --body-file --load-cookies --config --ca-certificate --certificate --private-key",
    writes: "-aoO --append-output --output-file --output-document --save-cookies",
    runs: "--use-askpass",
    describe: wget,
  },
  ssh: {
    about: "-V",
    inOrder: true,
    flags: "-46AaCfGgKkMNnqsTtvXxYy",
    values: "-BbcDeIJLlmOopQRSWw",
    reads: "-Fi",
    writes: "-E",
    actionOperands: 1,
    describe: ssh,
  },
  "nc ncat netcat": {
    flags: "-46klnNuvz",
    values: "-ipqsw",
    writes: "-o",
    runs: "-ce --exec --sh-exec",
    operands: "text",
  },
  "ping host nslookup traceroute whois": { flags: "-46anqv", values: "-cimstwW", operands: "text" },
  dig: { flags: "-46", values: "-bcpqtx", reads: "-fk", operands: "text" },
};
