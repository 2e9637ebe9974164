import { readdirSync, readFileSync } from "node:fs";
import { FAMILIES } from "../src/programs/table.ts";
import { effectsOf, files, isReadOnly, runsOf } from "./program-facts.ts";

/** A comment `// command # => result` above an entry of the program table. */
export interface Example {
  family: string;
  program: string;
  command: string;
  result: string;
}

const FOLDER = new URL("../src/programs/families/", import.meta.url);

const written: Example[] = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((file) => /(?<!\.test)\.ts$/.test(file))
  .flatMap((file) =>
    Array.from(
      readFileSync(new URL(file, FOLDER), "utf8").matchAll(/^ *\/\/ ((\S+).*?) # => (.*)$/gm),
      ([, command = "", program = "", result = ""]) => ({
        family: file.split(/[./]/)[0] ?? "",
        program,
        command,
        result,
      }),
    ),
  );

/** The names of each entry, aliases included. */
export const ENTRY_NAMES: string[][] = FAMILIES.flatMap((family) =>
  Object.keys(family).map((key) => key.split(/[ |]/)),
);

/** Every example. A name with none of its own borrows the first of its entry. */
export const EXAMPLES: Example[] = [
  ...written,
  ...ENTRY_NAMES.flatMap((names) => {
    const first = written.find(({ program }) => names.includes(program));
    const lacking = names.filter((name) => !written.some(({ program }) => program === name));
    return first
      ? lacking.map((program) => ({ ...first, program, command: program + first.command.slice(first.program.length) }))
      : [];
  }),
];

/** All that an example says of a command: its files, what it runs, its risk and what it needs. */
export function resultOf(command: string): string {
  const [run, ...inner] = runsOf(effectsOf(command));
  const touched = files(command);
  const phrases = [
    touched !== "no files" && touched,
    ...inner.map(({ words }) => `runs ${words.map((word) => word.join("…")).join(" ")}`),
    ...(run?.innerCommands ?? []).slice(0, 1).map(({ names }) => `starts ${names.join(" ")}`),
    isReadOnly(command) && "read-only",
    run?.interpreter && "runs any code",
    run?.risk,
    run?.needs && `needs ${run.needs === "network" ? "the network" : run.needs}`,
    run && !run.action && !run.readOnly && !run.risk && "approved alone",
  ];
  return phrases.filter(Boolean).join("; ") || "no files";
}
