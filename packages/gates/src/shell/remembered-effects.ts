import type { BashParser, Effect, EffectContext, Probe } from "@gatehouse/bash-ast";

type Context = EffectContext & Required<Pick<EffectContext, "env" | "probe">>;
type Question = "env" | "kind" | "resolve";

/** The effects of one text, and all that they depend on. */
interface Remembered {
  /** The folder, the flavour and the user's descriptions of programs. */
  setting: string;
  answers: readonly { question: Question; about: string; answer: string | undefined }[];
  effects: readonly Effect[];
}

/** None makes way for another: entries that outlive a collection and then die would swell the host's heap. */
const MAX_TEXTS = 1000;
const MAX_TEXT_LENGTH = 1000;
const MAX_PARTS = 50;

const remembered = new Map<string, Remembered>();

function ask({ env, probe }: Context, question: Question, about: string): string | undefined {
  return question === "env" ? env(about) : probe[question](about);
}

/**
 * The effects of shell text. Agents repeat commands, and a call that asks is judged again after each answer, so a short
 * text's effects are kept. They are used again only if the disk and the environment give all the same answers now.
 */
export function rememberedEffects(parser: BashParser, text: string, context: Context): readonly Effect[] {
  const known = remembered.get(text);
  const hasRoom = text.length <= MAX_TEXT_LENGTH && remembered.size < MAX_TEXTS;
  if (!known && !hasRoom) return parser.parse(text).effects(context);
  const { cwd, flavor, commandEffects } = context;
  const setting = `${flavor} ${JSON.stringify(commandEffects)} ${cwd}`;
  const stillHolds = ({ question, about, answer }: Remembered["answers"][number]): boolean =>
    ask(context, question, about) === answer;
  if (known?.setting === setting && known.answers.every(stillHolds)) return known.effects;

  const answers: Remembered["answers"][number][] = [];
  let hasGlobbed = false;
  function noted<Answer extends string | undefined>(question: Question, about: string, answer: Answer): Answer {
    if (answers.length < MAX_PARTS) answers.push({ question, about, answer });
    return answer;
  }
  const env = (name: string): string | undefined => noted("env", name, context.env(name));
  const probe: Probe = {
    kind: (path) => noted("kind", path, context.probe.kind(path)),
    resolve: (path) => noted("resolve", path, context.probe.resolve(path)),
    glob(glob) {
      hasGlobbed = true;
      return context.probe.glob(glob);
    },
  };
  const effects = parser.parse(text).effects({ cwd, flavor, commandEffects, env, probe });
  if (hasGlobbed || answers.length >= MAX_PARTS || !isSmall(effects)) return effects;
  remembered.set(text, { setting, answers, effects });
  return effects;
}

/** A short text can expand to a great deal. */
function isSmall(effects: readonly Effect[]): boolean {
  const isPlain = (effect: Effect): boolean => effect.kind !== "run" || effect.words.length < MAX_PARTS;
  return effects.length < MAX_PARTS && effects.every(isPlain);
}
