import { isUtf8 } from "node:buffer";
import { accessSync, constants, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { fieldOf, isRecord } from "@gatehouse/runtime";
import type { Fields, HookAgent, Place, Registration } from "../agents/agent.ts";
import { loadAtomicWrite } from "../libraries.ts";
import { append, type JsonPath, remove, replace } from "./json-edit.ts";
import { type Group, registrationsIn, wantedGroups } from "./registrations.ts";
import { readSettings } from "./settings-file.ts";

export interface Change {
  file: string;
  changed: boolean;
}

const valueAt = (text: string, path: JsonPath): unknown => path.map(String).reduce<unknown>(fieldOf, JSON.parse(text));

/** Removes a hook, and with it each list or object that held nothing else. */
function withoutHook(text: string, { event, at: [outer, inner] }: Registration): string {
  const holdsMore = (path: JsonPath): boolean => Object.keys(valueAt(text, path) ?? {}).length > 1;
  const group = ["hooks", event, outer];
  if (holdsMore([...group, "hooks"])) return remove(text, [...group, "hooks", inner]);
  if (holdsMore(["hooks", event])) return remove(text, group);
  return remove(text, holdsMore(["hooks"]) ? ["hooks", event] : ["hooks"]);
}

function withGroup(text: string, file: string, event: string, group: Group): string {
  const hooks = valueAt(text, ["hooks"]);
  if (hooks === undefined) return append(text, [], { [event]: [group] }, "hooks");
  if (!isRecord(hooks)) throw new Error(`"hooks" in ${file} is not an object.`);
  if (hooks[event] === undefined) return append(text, ["hooks"], [group], event);
  if (!Array.isArray(hooks[event])) throw new Error(`"hooks.${event}" in ${file} is not a list.`);
  return append(text, ["hooks", event], group);
}

/** The text with exactly the wanted hooks of Gatehouse. One that is there keeps its place, which Codex's trust rests on. */
function withHooks(start: string, file: string, agent: HookAgent, wanted: ReadonlyMap<string, Group>): string {
  const found = (text: string): Registration[] => {
    const settings: Fields = JSON.parse(text);
    return registrationsIn(settings, file, agent);
  };
  const all = found(start);
  const kept = [...wanted].flatMap(
    ([event, { matcher }]) => all.find((one) => one.event === event && one.matcher === matcher) ?? [],
  );
  let text = all.filter((one) => !kept.includes(one)).reduceRight(withoutHook, start);
  for (const [event, group] of wanted) {
    const there = found(text).find((one) => one.event === event);
    if (!there) text = withGroup(text, file, event, group);
    else if (!isDeepStrictEqual(there.hook, group.hooks[0]))
      text = replace(text, ["hooks", event, there.at[0], "hooks", there.at[1]], group.hooks[0]);
  }
  return text;
}

function change(file: string, agent: HookAgent, wanted: ReadonlyMap<string, Group>): Change {
  const { text } = readSettings(file);
  const bytes = text === undefined ? undefined : readFileSync(file);
  if (bytes && !isUtf8(bytes)) throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  const before = text?.trim() ? text : "{}\n";
  const after = withHooks(before, file, agent, wanted);
  // A byte order mark is dropped, because Codex passes over a file that has one.
  if (wanted.size > 0 ? after === bytes?.toString() : after === before) return { file, changed: false };
  try {
    mkdirSync(dirname(file), { recursive: true });
    if (bytes) accessSync(file, constants.W_OK);
    // It follows a link, and keeps the file's mode and owner.
    loadAtomicWrite().sync(file, after);
  } catch (cause) {
    throw new Error(`${file} cannot be written (${fieldOf(cause, "code")}). Check its permissions, and its folder's.`, {
      cause,
    });
  }
  return { file, changed: true };
}

/** Registers the hooks. `program` is the words that start the `gatehouse` command. A file with a fault is left alone. */
export function installHooks(
  agent: HookAgent,
  scope: "user" | "project",
  place: Place,
  program: readonly string[],
): Change {
  return change(agent.settingsFile(scope, place), agent, wantedGroups(agent, program));
}

export function uninstallHooks(agent: HookAgent, scope: "user" | "project", place: Place): Change {
  return change(agent.settingsFile(scope, place), agent, new Map());
}
