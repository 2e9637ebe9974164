import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openUndo, type Step, type UndoOptions } from "../src/index.ts";

export const COMMIT = "git init -q . && git add -A && git -c user.name=t -c user.email=t@example.com commit -qm t";

/** A scratch project that bash has set up, with its store. */
export function world(setup: string, options: Partial<UndoOptions> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "undo-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const project = join(root, "project");
  const store = join(root, "store");
  mkdirSync(project);
  const env = { PATH: process.env.PATH, HOME: root, LC_ALL: "C" };
  const sh = (script: string) => execFileSync("bash", ["-ec", script], { cwd: project, env, encoding: "latin1" });
  // Files are told from a call's by their times, which the kernel counts in ticks.
  sh(`${setup}\nsleep 0.02`);
  const open = (more: Partial<UndoOptions> = {}) => openUndo({ project, store, ...options, ...more });
  const undo = open();
  let calls = 0;
  return {
    root,
    project,
    store,
    sh,
    open,
    undo,
    /** The project's folder in the store. */
    own: () => join(store, readdirSync(store)[0] ?? ""),
    /** Every name, kind, mode, link target and content. */
    picture: () => sh(`find . -printf '%p %y %m %l\\n' | sort; find . -type f -print0 | sort -z | xargs -0r sha1sum`),
    async call(script: string, writes: string[] = [], writesNothingElse = false) {
      const id = `call-${++calls}`;
      await undo.begin("s", {
        id,
        label: script,
        writes: writes.map((name) => join(project, name)),
        writesNothingElse,
      });
      sh(script);
      return undo.end("s", [id]);
    },
    async back(step: Step | undefined, overwrite = false) {
      if (!step) throw new Error("no change was recorded");
      return undo.undo(await undo.plan(step), { session: "s", overwrite });
    },
  };
}

export const pathsOf = (step: Step | undefined) => step?.changes.map(({ path }) => path);
