import type { Finding } from "@gatehouse/gates";
import { compilePolicy, lintPolicy } from "@gatehouse/rule-engine";
import type { Subject } from "@gatehouse/session-store";
import type { Project } from "../project.ts";
import { type Candidate, mightLiftRule, soundsHarmful, soundsSecret } from "./candidate.ts";

/** Arguments with which programs commonly destroy, overwrite, publish or run something. */
const PROBES = [
  "from to",
  "--force",
  "-f target",
  "--hard",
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
const MAX_REMEMBERED = 5000;

const isFit = (text: string): boolean =>
  text.length <= MAX_LENGTH && PLAIN_WORDS.test(text) && !soundsHarmful(text) && !soundsSecret(text);

type CommandSubject = Extract<Subject, { kind: "command" }>;

/** Gives `action *` where further arguments can do no known harm, and otherwise the very command that was seen. */
export function commandRules(): (subject: CommandSubject, project: Project) => Promise<Candidate | undefined> {
  const widens = new Map<string, boolean>();
  return async ({ action, words, text, readOnly }, project) => {
    if (!action || soundsHarmful(words.slice(0, action.length + 1).join(" "))) return undefined;
    // An unknown program's first word is most likely its subcommand.
    const hasSubcommand = !readOnly && action.length === 1 && SUBCOMMAND.test(words[1] ?? "");
    const prefix = (hasSubcommand ? words.slice(0, 2) : action).join(" ");
    const wide = { surface: "bash", pattern: `${prefix} *` };
    if (isFit(prefix) && `${text} `.startsWith(`${prefix} `) && !mightLiftRule(wide, project)) {
      if (!widens.has(prefix)) {
        if (widens.size >= MAX_REMEMBERED) widens.clear();
        widens.set(structuredClone(prefix), await isSafeToWiden(prefix, project));
      }
      if (widens.get(prefix)) return wide;
    }
    return isFit(text) && text === words.join(" ") ? { surface: "bash", pattern: text } : undefined;
  };
}

/** Asks the gates and the linter themselves, so that what they learn about a program holds here too. */
async function isSafeToWiden(prefix: string, project: Project): Promise<boolean> {
  const rule = { surface: "bash", pattern: `${prefix} *`, action: "allow", origin: "global" } as const;
  const alone = compilePolicy([{ origin: "global", rules: [rule], settings: {}, problems: [] }], project.policy.paths);
  if (lintPolicy(alone).some(({ severity }) => severity !== "notice")) return false;

  const doesHarm = ({ hazardous, effect }: Finding): boolean =>
    hazardous === true || effect === "write" || effect === "unresolved";
  for (const probe of PROBES) {
    const { findings } = await project.judge({ tool: "bash", input: { command: `${prefix} ${probe}` } });
    if (findings.some(doesHarm)) return false;
  }
  return true;
}
