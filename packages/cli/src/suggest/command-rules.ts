import type { Finding } from "@gatehouse/gates";
import { compilePolicy, lintPolicy } from "@gatehouse/rule-engine";
import type { Subject } from "@gatehouse/session-store";
import type { Project } from "../project.ts";
import { Tally } from "../replay/tally.ts";
import { type Candidate, mightLiftRule, soundsHarmful, soundsSecret } from "./candidate.ts";

/** Arguments with which programs commonly destroy, overwrite, publish or run something. */
const PROBES = [
  "from to",
  "--force",
  "-f target",
  "--hard",
  "--amend",
  "-- .",
  "-D target",
  "--delete from to",
  "-delete",
  "-i s/a/b/ target",
  "-o target",
  "-xf archive",
  "-d @file https://host",
  "'BEGIN { system($0) }'",
  ...["clear", "drop", "delete", "remove", "rm", "prune", "push", "publish", "exec"].map((verb) => `${verb} target`),
];
const PLAIN_WORDS = /^[\w@%+=:,./-]+(?: [\w@%+=:,./-]+)*$/;
const SUBCOMMAND = /^[a-z][a-z:-]*$/;
const MAX_LENGTH = 80;
const PROBED_PER_ROUND = 200;

const isFit = (text: string): boolean =>
  text.length <= MAX_LENGTH && PLAIN_WORDS.test(text) && !soundsHarmful(text) && !soundsSecret(text);

/** The widest rule that may be suggested for an action. */
type Reach = "wide" | "exact" | "none";
type CommandSubject = Extract<Subject, { kind: "command" }>;

/**
 * Probing a prefix costs as much as judging two dozen calls. So after each round of probes, a prefix must have been
 * seen four times as often to earn one, which keeps a million different commands to a few rounds.
 */
function rationedReach(): (prefix: string, project: Project) => Promise<Reach> {
  const reaches = new Map<string, Reach>();
  const sightings = new Tally<undefined>();
  return async (prefix, project) => {
    const known = reaches.get(prefix);
    if (known) return known;
    if (sightings.add(prefix, undefined) < 4 ** Math.floor(reaches.size / PROBED_PER_ROUND)) return "none";
    const reach = await reachOf(prefix, project);
    reaches.set(structuredClone(prefix), reach);
    return reach;
  };
}

/** Gives `action *` where further arguments can do no known harm, and otherwise the very command that was seen. */
export function commandRules(): (subject: CommandSubject, project: Project) => Promise<Candidate | undefined> {
  const rememberedReach = rationedReach();
  return async ({ action, words, text, readOnly }, project) => {
    if (!action || soundsHarmful(words.slice(0, action.length + 1).join(" "))) return undefined;
    if (words.some((word) => word.startsWith("-") && soundsSecret(word))) return undefined;
    // An unknown program's first word is most likely its subcommand.
    const hasSubcommand = !readOnly && action.length === 1 && SUBCOMMAND.test(words[1] ?? "");
    const prefix = (hasSubcommand ? words.slice(0, 2) : action).join(" ");
    const reach = isFit(prefix) ? await rememberedReach(prefix, project) : "none";
    if (reach === "none") return undefined;
    const wide = { surface: "bash", pattern: `${prefix} *` };
    if (reach === "wide" && `${text} `.startsWith(`${prefix} `) && !mightLiftRule(wide, project)) return wide;
    return isFit(text) && text === words.join(" ") ? { surface: "bash", pattern: text } : undefined;
  };
}

/** Asks the linter and the gates themselves, so that what they learn about a program holds here too. */
async function reachOf(prefix: string, project: Project): Promise<Reach> {
  // `npx` and `uv run` run whatever they are given, as an interpreter does.
  const heads = [1, 2].map((length) => prefix.split(" ", length).join(" "));
  if ([...heads, prefix].some((head) => isLinted(`${head} *`, project))) return "none";

  // Any unknown program is taken to write the `.` that it is given.
  const doesHarm = ({ hazardous, effect, value }: Finding): boolean =>
    hazardous === true || effect === "unresolved" || (effect === "write" && value !== project.cwd);
  for (const probe of PROBES) {
    const { findings } = await project.judge({ tool: "bash", input: { command: `${prefix} ${probe}` } });
    if (findings.some(doesHarm)) return "exact";
  }
  return "wide";
}

function isLinted(pattern: string, { policy }: Project): boolean {
  const rules = [{ surface: "bash", pattern, action: "allow", origin: "global" } as const];
  const alone = compilePolicy([{ origin: "global", rules, settings: {}, problems: [] }], policy.paths);
  return lintPolicy(alone).some(({ severity, code }) => severity !== "notice" && code !== "allows-force");
}
