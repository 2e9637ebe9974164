import type { PathSet, RunEffect } from "../../effects.ts";
import { piecesOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Use } from "../use.ts";
import { inputOf } from "./statements.ts";

/** Where a command is sent. A `throwaway` container has no files but its image's. */
type Place = "here" | "elsewhere" | "throwaway";

const DEEPEST = 4;
const LONGEST_INPUT = 50_000;
const COMPUTED = `\${computed}`;
/** With no disk to look at, only its name can show that something is made again. */
const REBUILT =
  /^(?:\/var)?\/tmp\/[^*]|^\/var\/(?:cache|lib\/apt\/lists)\/|\/(?:node_modules|__pycache__|\.?cache|\.next|dist)(?:\/|$)|\.(?:pyc|pid|lock)$/;
let depth = 0;

const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function isRebuilt(paths: PathSet): boolean {
  if (paths.kind === "tree")
    return isRebuilt(paths.root) || paths.filter.include?.every((name) => REBUILT.test(`/${name}`)) === true;
  const path = paths.kind === "path" ? paths.path : paths.kind === "glob" ? paths.pattern : "";
  return REBUILT.test(path) && !path.includes("/..");
}

function adopt(use: Use, { risk, discards, reveals }: RunEffect, place: Place): void {
  if (reveals && (place !== "throwaway" || reveals === "credentials"))
    use.reveals = place === "here" ? reveals : "credentials";
  if (discards && place === "here") use.discard(discards, risk === "destroys");
  else if (discards ? place === "elsewhere" && !discards.every(isRebuilt) : risk === "destroys") use.destroy();
  else if (risk === "publishes") use.risk ??= "publishes";
}

/** Takes on the hazards of shell text that runs out of sight, and none of its other effects. */
export function sendScript(use: Use, script: string, place: Place): void {
  const { effectsApart } = use.context;
  if (!effectsApart || use.context.glimpsed || script.trim() === "") return;
  if (depth >= DEEPEST) {
    use.cannotTell(`a command is sent on more than ${DEEPEST} times`, use.call.span, "limit");
    return;
  }
  const input = place === "here" ? "" : inputOf(use).slice(0, LONGEST_INPUT);
  const text = input ? `{ ${script}\n} <<< ${quote(input)}` : script;
  depth++;
  try {
    for (const effect of effectsApart(text, place === "here" ? use.cwd : "/elsewhere"))
      if (effect.kind === "run") adopt(use, effect, place);
      else if (effect.kind === "unresolved" && effect.cause === "limit")
        use.cannotTell(effect.reason, use.call.span, "limit");
  } finally {
    depth--;
  }
}

/** Words that a shell on the other side joins and reads again, as with `ssh`. With none, it reads its input. */
export function sendText(use: Use, words: readonly Argument[]): void {
  sendScript(use, words.map((word) => piecesOf(word).join(COMPUTED)).join(" ") || "sh", "elsewhere");
}

/** Words that are run as they are, as in a container. */
export function sendCommand(use: Use, words: readonly Argument[], place: Place = "elsewhere"): void {
  sendScript(use, words.map((word) => piecesOf(word).map(quote).join(`"${COMPUTED}"`)).join(" "), place);
}

const SENDS = /^(?:ssh|exec|run|shell|execute-command)$/;
const COMMAND_OPTION = /^(?:-c|-C|--command)(?:=|$)/;

/** The command in `gcloud compute ssh vm --command …`, `heroku run …` and their kin. */
export function sendFromClient(use: Use): void {
  const { args } = use.call;
  const verb = args.slice(0, 5).findIndex((word) => word.kind === "text" && SENDS.test(word.text));
  if (verb < 0) return;
  const texts = args.map((word) => piecesOf(word).join(COMPUTED));
  const option = texts.findIndex((text) => COMMAND_OPTION.test(text));
  const given = texts[option]?.replace(COMMAND_OPTION, "") || texts[option + 1];
  const separator = texts.indexOf("--");
  if (separator > verb) (texts[verb] === "ssh" ? sendText : sendCommand)(use, args.slice(separator + 1));
  else if (use.program === "heroku") sendText(use, args.slice(/^-(?:a|-app)$/.test(texts[1] ?? "") ? 3 : 1));
  else if (option > verb) sendScript(use, given ?? "", "elsewhere");
}
