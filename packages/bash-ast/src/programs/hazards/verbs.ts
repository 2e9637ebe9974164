import { baseName } from "../../paths.ts";
import { piecesOf, startOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Use } from "../use.ts";
import { isRehearsal } from "./rehearsal.ts";
import { readEmbedded } from "./statements.ts";
import {
  DATA,
  DATABASE,
  DESTROYING,
  DESTROYING_OPTION,
  FLAG,
  INSTALLED,
  LOCAL,
  LOOKING,
  NAMING,
  PUBLISHING,
  REBUILT,
  REMOVING,
  REWINDING,
  TAKES_FILES,
  WITHOUT_VERBS,
  WORKING,
} from "./vocabulary.ts";

/** Whose words they are: a task runner's or build tool's, a client's that manages services, or any other program's. */
type Speaker = "task" | "service" | "unknown";

const DEEPEST = 6;
const NAME = /^[a-z:][\w:.-]{0,80}$/i;
/** To load these, a framework first empties the tables. */
const RELOADS = /\b(?:schema|structure|fixtures) load\b/;
const SCRIPT = /\.(?:[cm]?[jt]s|py|rb|php|pl|exs|sh|bash|zsh)$/;

/** `db:migrate:reset`, `delete-bucket`, `reset_db` and `eraseDisk` are each several words. */
function partsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .toLowerCase()
    .split(/[:._-]+/);
}

/** Whether a word is a file's name, as `drop.sql` is and `ecto.drop` is not. */
function isFileName(name: string): boolean {
  const extension = /\.(\w+)$/.exec(name)?.[1];
  if (extension === undefined) return false;
  return SCRIPT.test(name) || ![DESTROYING, REMOVING, REWINDING, PUBLISHING].some((set) => set.has(extension));
}

/** The words that stand where a subcommand could. One after an option is taken for its value, unless it has an object. */
function namesIn(use: Use, args: readonly Argument[]): string[] {
  const names: string[] = [];
  for (let at = 0; at < args.length && names.length < DEEPEST; at++) {
    const [word, before, after] = [args[at], args[at - 1], args[at + 1]];
    const text = word ? piecesOf(word).join("x").replace(/,$/, "") : "";
    if (!NAME.test(text) || isFileName(text)) continue;
    const option = before && startOf(before).startsWith("-") ? startOf(before) : undefined;
    const mayBeValue = option !== undefined && !FLAG.test(option) && use.last(option)?.kind !== "flags";
    const hasObject = names.length === 0 && DESTROYING.has(text) && after && !startOf(after).startsWith("-");
    if (!mayBeValue || hasObject) names.push(text);
  }
  return names;
}

/** Whether the words after this one are names and no more subcommands. */
export function endsSubcommands(part: string, speaker: Speaker): boolean {
  return LOOKING.has(part) || NAMING.has(part) || (speaker !== "service" && WORKING.has(part));
}

/** The parts of the names, up to the one after which no verb can come. */
function spokenParts(names: readonly string[], speaker: Speaker): { parts: string[]; isCut: boolean } {
  const parts: string[] = [];
  for (const name of names) {
    if (WITHOUT_VERBS.has(name)) return { parts, isCut: true };
    const own = partsOf(name);
    // `build-and-deploy` does both.
    const end = own.includes("and") ? -1 : own.findIndex((part) => endsSubcommands(part, speaker));
    // What a verb is said of still counts, as in `drop-test-db`.
    const hasVerb = own.slice(0, Math.max(end, 0)).some((part) => DESTROYING.has(part) || REMOVING.has(part));
    parts.push(...(end < 0 || hasVerb ? own : own.slice(0, end + 1)));
    if (end >= 0) return { parts, isCut: true };
  }
  return { parts, isCut: false };
}

function destroys(parts: readonly string[], about: readonly string[], speaker: Speaker): boolean {
  const has = (set: ReadonlySet<string>): boolean => parts.some((part) => set.has(part));
  if (parts.includes("dry")) return false;
  if (has(DATA) || about.some((part) => DATABASE.has(part)))
    return has(DESTROYING) || has(REMOVING) || has(REWINDING) || RELOADS.test(parts.join(" "));
  if (speaker !== "service" && (has(REBUILT) || parts.includes("test"))) return false;
  const isInstalled = has(INSTALLED) || about.some((part) => INSTALLED.has(part));
  return has(DESTROYING) || (speaker !== "task" && has(REMOVING) && !isInstalled);
}

function publishes(parts: readonly string[], about: readonly string[], speaker: Speaker): boolean {
  const at = parts.findIndex((part) => PUBLISHING.has(part));
  const isReport = (part: string): boolean => LOOKING.has(part) || (WORKING.has(part) && part !== "preview");
  if (at < 0 || parts.slice(at + 1).some(isReport)) return false;
  if (speaker === "service") return true;
  // After another word of a task's name, a release is mostly a kind of build.
  if (speaker === "task" && parts[at] === "release" && at > 0) return false;
  return ![...about, ...parts].some((part) => DATABASE.has(part) || LOCAL.has(part));
}

/** The name of a script says what it does, as `reset-db.sh` does. That of an installed program says what it is for. */
function ownName(program: string): string[] {
  const name = baseName(program);
  const isScript = program.includes("/") || SCRIPT.test(name);
  const isInTests = /(?:^|\/)(?:tests?|spec|__tests__)\/|[._-](?:test|spec)\.\w+$/.test(program);
  return isScript && !isInTests ? [name.replace(SCRIPT, "")] : [];
}

/** Marks a call by a verb in a subcommand's place. `program` is the program or the script that gets these arguments. */
export function readVerbs(use: Use, args: readonly Argument[], speaker: Speaker, program: string = use.program): void {
  const base = baseName(program);
  // A name that ends in a colon is prose, which backticks have made a command.
  if (WITHOUT_VERBS.has(base) || TAKES_FILES.test(base) || base.endsWith(":")) return;
  const about = partsOf(base);
  const { parts: own, isCut: onlyWorks } = spokenParts(ownName(program), "task");
  // What follows `test.sh` or `search.py` is names too.
  if (onlyWorks && !destroys(own, [], "task") && !own.some((part) => PUBLISHING.has(part))) return;
  const { parts, isCut } = spokenParts(namesIn(use, args), speaker);
  const hasOption = !isCut && speaker !== "task" && args.some((word) => DESTROYING_OPTION.test(startOf(word)));
  const isDestroying = hasOption || destroys(parts, about, speaker) || destroys(own, [], "task");
  const isPublishing = publishes(parts, about, speaker) || publishes([...own, ...parts], about, "task");
  // An approval of a dry run, or of `deploy.sh status`, is none of the real thing.
  if (isDestroying || isPublishing || own.some((part) => PUBLISHING.has(part))) use.action = undefined;
  if (!isDestroying && !isPublishing) readEmbedded(use, args, [...about, ...parts]);
  else if (isRehearsal(args)) return;
  else if (isDestroying) use.destroy();
  else use.risk ??= "publishes";
}
