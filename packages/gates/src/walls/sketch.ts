import { posix } from "node:path";
import type { PlanPath } from "@gatehouse/sandbox";
import { type Level, OPENNESS } from "./levels.ts";

export type Entry = PlanPath & { access: Level };

/** A plan's paths, as they are being worked out. */
export class Sketch {
  readonly #entries = new Map<string, Entry>();
  readonly #listed = new Set<string>();

  /** What the nearest entry says of a path, if there is one. */
  levelAt(path: string): Level | undefined {
    for (let at = path; ; at = posix.dirname(at)) {
      const entry = this.#entries.get(at);
      if (entry || at === "/") return entry?.access;
    }
  }

  set(entry: Entry): void {
    this.#entries.set(entry.path, entry);
  }

  /** Sets an entry if it opens more than is open there. */
  widen(entry: Entry): void {
    if (OPENNESS[entry.access] > OPENNESS[this.levelAt(entry.path) ?? "hidden"]) this.set(entry);
  }

  /** Sets an entry if it closes something. `otherwise` is what holds where there is no entry. */
  tighten(entry: Entry, otherwise: Level = "hidden"): void {
    if (OPENNESS[entry.access] < OPENNESS[this.levelAt(entry.path) ?? otherwise]) this.set(entry);
  }

  list(folder: string): void {
    this.#listed.add(folder);
  }

  paths(): PlanPath[] {
    const closed = [...this.#listed].filter((folder) => this.levelAt(folder) === undefined);
    return [...closed.map((path): PlanPath => ({ path, access: "list" })), ...this.#entries.values()];
  }
}
