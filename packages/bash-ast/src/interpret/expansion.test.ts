import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { paragraphs } from "../../test/cases.ts";
import { effectsOf, environment, project } from "../../test/effects-harness.ts";

const SHOW = `show() { printf '%s\\1' show "$@"; printf '\\2'; }\n`;

test.each(paragraphs("words"))("real bash gives the same words: %s", (source) => {
  const options = { cwd: project, env: environment, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] } as const;
  const printed = execFileSync("bash", ["-c", SHOW + source], { ...options, stdio: [...options.stdio] });
  const real = printed
    .split("\x02")
    .slice(0, -1)
    .map((call) => call.split("\x01").slice(0, -1));
  const ours = effectsOf(SHOW + source).flatMap((effect) =>
    effect.kind === "run" && effect.words[0]?.join() === "show" ? [effect.words.map((word) => word.join("…"))] : [],
  );
  expect(real).not.toEqual([]);
  expect(ours).toEqual(real);
});
