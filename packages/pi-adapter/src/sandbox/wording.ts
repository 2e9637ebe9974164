import type { Inside } from "@gatehouse/gates";

export const PROMPT_SECTION = `bash commands run in a sandbox. They can write in the project and in /tmp, and read system folders and toolchains. The rest of the home folder, secret files such as .env and secret variables are out of reach, and so is the network. The session's commands share a loopback of their own, which the user's browser cannot reach. End a server by its process id: lsof and fuser do not find it.
Just run what you need: paths that a command names, and programs known to need the network or credentials (curl, npm install, git push, gh, docker), are asked about for you.
Only when a script or test needs more, add \`sandbox\` to that one call, with a \`reason\`: \`network: true\` (also for this machine's ports), or \`read\` and \`write\` with paths. To pass a secret variable, write NAME="$NAME" before the command. \`off: true\` is the last resort, and asks the user every time.`;

const paths = (description: string): object => ({ type: "array", items: { type: "string" }, description });

export const SANDBOX_PARAMETER: object = {
  type: "object",
  description: "Asks for wider walls for this call. Leave it out unless the command needs them.",
  properties: {
    network: { type: "boolean", description: "Reach the network and this machine's ports" },
    read: paths("Files or folders to read"),
    write: paths("Files or folders to write"),
    off: { type: "boolean", description: "Run outside the sandbox" },
    reason: { type: "string", description: "Why, for the user" },
  },
  required: ["reason"],
};

const NO_NETWORK =
  /could not resolve|couldn't (resolve|connect)|failed to connect|name resolution|name or service not known|network is unreachable|connection refused|no such host|EAI_AGAIN|ENOTFOUND|ENETUNREACH|ECONNREFUSED|(listen|connect) EPERM/i;
const NO_LOGIN =
  /permission denied \(publickey|host key verification failed|could not read username|gpg failed to sign|failed to write commit object|docker daemon|\bE401\b|401 unauthorized/i;
const NO_FILE =
  /permission denied|read-only file system|resource busy|operation not permitted|\b(EACCES|EROFS|EBUSY|EPERM|EXDEV)\b|ENOENT.*, mkdir /i;
const NO_GIT_CONFIG = /could not write config file .*busy/i;
const NO_CHECKOUT = /(unable to (unlink|create file)|cannot create directory at) .*(busy|read-only file system)/i;
const NOT_THERE = /no such file|ENOENT|cannot find|not found|does not (exist|appear to be)/i;
/** With `-s`, curl says nothing of a host that it cannot find or reach. */
const CURL_CANNOT_CONNECT = [6, 7];

export interface Ending {
  command: string;
  exitCode: number | null;
  /** The end of its output. */
  output: string;
}

/** Git reports some failures and carries on, and a pipe into `head` or `tail` hides the exit code. */
function mayHaveFailed({ command, exitCode, output }: Ending): boolean {
  return exitCode !== 0 || NO_GIT_CONFIG.test(output) || NO_CHECKOUT.test(output) || /\|\s*(head|tail)\b/.test(command);
}

function advice(
  { command, exitCode, output }: Ending,
  { network }: Inside,
  isOutOfSight: (path: string) => boolean,
): string | undefined {
  if (NO_CHECKOUT.test(output))
    return "kept git from replacing a secret or an agent's settings. The working tree may be half changed: check git status and put it right. Git commands in a call of their own get to ask for such files";
  if (NO_GIT_CONFIG.test(output))
    return "keeps git's config read-only beside other programs. Run the git command in a call of its own";
  if (NO_LOGIN.test(output))
    return "has none of the user's credentials or daemons. If it needs them, retry with sandbox: { off: true, reason }";
  const isCurlCutOff = /\bcurl\b/.test(command) && CURL_CANNOT_CONNECT.includes(exitCode ?? 0);
  if (!network && (isCurlCutOff || NO_NETWORK.test(output)))
    return "has no network, and cannot reach this machine's ports. If it needs them, retry with sandbox: { network: true, reason }";
  const missing = output
    .split("\n")
    .filter((line) => NOT_THERE.test(line))
    .flatMap((line) => line.match(/(?<![\w.])\/[\w./@+-]+/g) ?? []);
  if (!NO_FILE.test(output) && !missing.some(isOutOfSight)) return undefined;
  return "hides or locks secrets, agent and git settings, and files outside the project. If it needs one, retry with sandbox: { read or write: [path], reason }";
}

/** One line for the model, if the end of a command's output looks as if it had met a wall. */
export function wallNote(ending: Ending, inside: Inside, isOutOfSight: (path: string) => boolean): string | undefined {
  const text = mayHaveFailed(ending) ? advice(ending, inside, isOutOfSight) : undefined;
  return text && `[This command ran in a sandbox, which ${text}.]`;
}

export function setAsideNote(path: string): string {
  return `[The sandbox set aside ${path}, under the ending .blocked: it appeared while this command ran, and no script may make that file. If another call wrote it, repeat that call alone.]`;
}
