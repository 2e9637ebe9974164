import type { ApprovalPaths } from "@gatehouse/session-store";
import type { Answer, Prompt } from "../decide/prompt.ts";
import {
  approve,
  type Choice,
  changeOffer,
  choicesOf,
  deny,
  describeOffers,
  GRANTS_TITLE,
  isLifetime,
  isShortcut,
  LABELS,
  type Offer,
  offersOf,
  patternOf,
  SHORTCUT_EFFECTS,
} from "./choices.ts";
import { promptLines } from "./prompt-lines.ts";

/** Longer grants than this would be cut off in a client's list, so the title holds them. */
const LABEL_ROOM = 160;
/** A client that looks for the choice to refuse by its words must not find them in `cargo deny *`. */
const WORDS_OF_LATER_CHOICES = /deny|reason|pattern/i;
const PATTERN_TRIES = 3;

/** A list to pick from and a line to type, as a host offers them. Any answer but a choice or a text dismisses. */
export interface SelectUi {
  select(title: string, choices: string[]): Promise<unknown>;
  input(title: string, placeholder?: string): Promise<unknown>;
}

// "Allow once" comes first and the session second, so a client that picks by word cannot be misled by a pattern.
function labelOf(choice: Choice, granted: string): string {
  if (choice === "change") return `${LABELS.change}, then allow it for this session`;
  if (isShortcut(choice)) return `${LABELS[choice]}: ${SHORTCUT_EFFECTS[choice]}`;
  return isLifetime(choice) ? `${LABELS[choice]}: ${granted}` : LABELS[choice];
}

async function askPattern(ui: SelectUi, offer: Offer, paths: ApprovalPaths): Promise<Offer | undefined> {
  const question = `Pattern to allow for this session, in place of: ${patternOf(offer, paths)}`;
  let title = question;
  for (let tries = 0; tries < PATTERN_TRIES; tries++) {
    const typed: unknown = await ui.input(title, patternOf(offer, paths));
    if (typeof typed !== "string") return undefined;
    const changed = changeOffer(offer, typed, paths);
    if (!("error" in changed)) return changed;
    title = `${changed.error}\n${question}`;
  }
  return undefined;
}

/** The dialog for a client that draws its own: one `select`, whose answer may be anything. */
export async function askBySelect(ui: SelectUi, prompt: Prompt, paths: ApprovalPaths): Promise<Answer> {
  const offers = offersOf(prompt);
  const grants = describeOffers(offers, prompt, paths);
  const granted = grants.join("; ");
  const fits = granted.length <= LABEL_ROOM && !WORDS_OF_LATER_CHOICES.test(granted);
  const listed = fits ? [] : ["", `${GRANTS_TITLE}:`, ...grants.map((grant) => `+ ${grant}`)];
  const choices = choicesOf(prompt);
  const labels = choices.map((choice) => labelOf(choice, fits ? granted : `all under "${GRANTS_TITLE}"`));
  const picked = await ui.select([...promptLines(prompt, paths.home), ...listed].join("\n"), [...labels]);
  const choice = choices.find((_, index) => labels[index] === picked) ?? "deny";
  switch (choice) {
    case "once":
      return { kind: "once" };
    case "sandbox":
    case "edits":
      return { kind: "shortcut" };
    case "deny":
      return deny();
    case "reason": {
      const reason: unknown = await ui.input("Why not? The model will be told.");
      return deny(typeof reason === "string" ? reason : "");
    }
    case "change": {
      const changed: Offer[] = [];
      for (const offer of offers) {
        const next = await askPattern(ui, offer, paths);
        if (!next) return deny();
        changed.push(next);
      }
      return approve("session", changed);
    }
    default:
      return approve(choice, offers);
  }
}
