import { existsSync } from "node:fs";
import type { BashOperations } from "@earendil-works/pi-coding-agent";
import type { Inside } from "@gatehouse/gates";
import type { Project } from "@gatehouse/runtime";
import type { Host } from "../host.ts";
import { setAsideNote, wallNote } from "./wording.ts";

/** How much of the end of the output is searched for signs of a wall. */
const TAIL_LENGTH = 8000;

/** Runs a command confined. Pi's own operations start it, so its timeout, abort and output work as ever. */
export function confinedOperations(
  project: Project,
  inside: Inside,
  shellPath: string | undefined,
  { bash }: Host,
): BashOperations {
  return {
    async exec(command, cwd, options) {
      const { shell, args } = bash.getShellConfig(shellPath);
      const { shellWord } = await import("@gatehouse/sandbox");
      const confined = await project.confine(inside, { argv: [shell, ...args, command], cwd, env: options.env });
      const say = (note: string): void => options.onData(Buffer.from(`\n${note}\n`));
      let tail = "";
      const onData = (data: Buffer): void => {
        tail = (tail + data.subarray(-TAIL_LENGTH).toString()).slice(-TAIL_LENGTH);
        options.onData(data);
      };
      try {
        const launch = `exec ${[confined.file, ...confined.args].map(shellWord).join(" ")}`;
        const result = await bash
          .createLocalBashOperations({ shellPath: "/bin/sh" })
          .exec(launch, cwd, { ...options, env: confined.env, onData });
        const isOutOfSight = (path: string): boolean =>
          !path.startsWith(`${project.cwd}/`) &&
          [project.home, "/tmp"].some((folder) => path.startsWith(`${folder}/`)) &&
          existsSync(path);
        const note = wallNote({ command, exitCode: result.exitCode, output: tail }, inside, isOutOfSight);
        if (note) say(note);
        return result;
      } finally {
        for (const path of confined.finish()) say(setAsideNote(path));
      }
    },
  };
}
