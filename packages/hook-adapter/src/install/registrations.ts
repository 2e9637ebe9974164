import { fieldOf, isRecord } from "@gatehouse/runtime";
import { quoteWords } from "@gatehouse/session-store";
import type { Fields, HookAgent, Registration } from "../agents/agent.ts";
import { CALL_EVENT, PROMPT_EVENT } from "../hook/protocol.ts";
import { AGENT_TIMEOUT_SECONDS } from "../hook/run-hook.ts";

/** `gatehouse hook AGENT` and nothing else, from any copy of Gatehouse. */
const OWN_COMMAND = /^[^;&|\n]*?(?:gatehouse(?:\.cmd)?|cli[\\/]dist[\\/]bin\.js)['"]? hook (\w+)(?: \|\| exit 2)?$/;

/** A group of one hook, as it stands in an event's list. */
export interface Group {
  matcher?: string;
  hooks: [Fields];
}

function commandWord(word: string): string {
  if (process.platform !== "win32") return quoteWords([word]);
  // Bash, cmd and PowerShell all take these.
  const path = word.replaceAll("\\", "/");
  return /^[\w./:@-]+$/.test(path) ? path : `"${path}"`;
}

/** What to register for each event. `program` is the words that start the `gatehouse` command. */
export function wantedGroups(agent: HookAgent, program: readonly string[]): Map<string, Group> {
  const command = [...program.map(commandWord), "hook", agent.id].join(" ");
  const hook = { type: "command", command, timeout: AGENT_TIMEOUT_SECONDS };
  // A release that does not know `onFailure` still blocks on this exit code.
  const failing = process.platform === "win32" ? command : `${command} || exit 2`;
  return new Map<string, Group>([
    [CALL_EVENT, { matcher: "*", hooks: [{ ...hook, command: failing, onFailure: "block" }] }],
    ...agent.endEvents.map((event): [string, Group] => [event, { matcher: "*", hooks: [hook] }]),
    [PROMPT_EVENT, { hooks: [hook] }],
  ]);
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function isOwn(hook: unknown, agent: HookAgent): hook is Fields {
  // What is in quotes is a path, whatever characters it has.
  const command = String(fieldOf(hook, "command")).replace(/'[^']*'|\\'/g, (quoted) => quoted.replace(/[;&|\n]/g, ""));
  return OWN_COMMAND.exec(command)?.[1] === agent.id;
}

/** Gatehouse's hooks among a file's settings, in the file's order. */
export function registrationsIn(settings: Fields, file: string, agent: HookAgent): Registration[] {
  return Object.entries(isRecord(settings.hooks) ? settings.hooks : {}).flatMap(([event, groups]) =>
    listOf(groups).flatMap((group, outer) =>
      listOf(fieldOf(group, "hooks")).flatMap((hook, inner): Registration[] =>
        isOwn(hook, agent) ? [{ file, event, at: [outer, inner], matcher: fieldOf(group, "matcher"), hook }] : [],
      ),
    ),
  );
}
