import { join } from "node:path";
import type { GatekeeperOptions } from "@gatehouse/gates";
import { fieldOf, isRecord, type Machine } from "@gatehouse/runtime";
import type { Fields } from "../agents/agent.ts";
import { readState, stateFolder, writeState } from "./state.ts";

/** A script that is called bash can come to start another one, with no change to its own file. */
const KEPT_MS = 3_600_000;

/** Keeps each bash's version between calls, since asking for it starts a process. */
export function shellMemory({ agentDir }: Machine): NonNullable<GatekeeperOptions["shellMemory"]> {
  const file = join(stateFolder(agentDir, "shells"), "bash.json");
  function recent(): Fields {
    const shells = readState(file)?.shells;
    const isRecent = ([, shell]: [string, unknown]): boolean =>
      Math.abs(Date.now() - Number(fieldOf(shell, "time"))) < KEPT_MS;
    return Object.fromEntries(Object.entries(isRecord(shells) ? shells : {}).filter(isRecent));
  }
  return {
    get(key) {
      const shell = recent()[key];
      const [major, minor] = [fieldOf(shell, "major"), fieldOf(shell, "minor")];
      return typeof major === "number" && typeof minor === "number"
        ? { name: "bash", version: [major, minor] }
        : undefined;
    },
    set(key, shell) {
      if (shell.name !== "bash") return;
      const [major, minor] = shell.version;
      try {
        writeState(file, { shells: { ...recent(), [key]: { major, minor, time: Date.now() } } });
      } catch {
        // The next call asks again.
      }
    },
  };
}
