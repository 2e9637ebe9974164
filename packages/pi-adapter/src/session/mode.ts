import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gatehouseFiles, readText } from "@gatehouse/policy-loader";
import { PRESET_NAMES, type PresetName } from "@gatehouse/rule-engine";
import { messageOf, type Notices } from "@gatehouse/runtime";
import { isRunning, ownAddress, type Parent, processOf } from "../subagents/index.ts";
import type { Memory } from "./memory.ts";

/** The word for going back to the preset that the configs name. */
export const DEFAULT_MODE = "default";
const LEFT_MS = 7 * 86_400_000;

/**
 * The preset that is picked for one session. Subagents follow it as it changes, whatever environment they were given,
 * so it is also in a file while the session runs. That file is beside the config, where the agent cannot write unasked.
 */
export interface Mode {
  /** The session's own, or else its parent's. */
  current(): PresetName | undefined;
  pick(mode: PresetName | undefined): void;
  /** The session has ended. */
  withdraw(): void;
}

interface ModeSources {
  agentDir: string;
  sessionId: string;
  memory: Memory;
  parent(): Parent | undefined;
  notices: Notices;
}

export function presetNamed(name: unknown): PresetName | undefined {
  return PRESET_NAMES.find((preset) => preset === name);
}

export function openMode({ agentDir, sessionId, memory, parent, notices }: ModeSources): Mode {
  const folder = join(dirname(gatehouseFiles(agentDir, agentDir).globalConfig), "modes", "1");
  const fileOf = (address: string) => join(folder, basename(address));
  const own = fileOf(ownAddress(agentDir, sessionId));
  let inherited: PresetName | undefined;

  /** A parent that is reloading or has ended leaves its last mode in force. */
  function parentsMode(): PresetName | undefined {
    const address = parent()?.address;
    const text = address && readText(fileOf(address));
    if (typeof text === "string") inherited = presetNamed(text);
    return inherited;
  }

  function publish(): void {
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(`${own}.new`, memory.mode ?? DEFAULT_MODE);
      renameSync(`${own}.new`, own);
    } catch (error) {
      notices.say(`Subagents will not follow this session's mode, because it could not be saved: ${messageOf(error)}`);
    }
  }

  function withdraw(): void {
    try {
      rmSync(own, { force: true });
    } catch {
      // Where it cannot be removed, it could not be written.
    }
  }

  /** Removes what killed sessions left. One in another container also seems not to run, so only old files go. */
  function sweep(): void {
    try {
      for (const file of readdirSync(folder).map(fileOf))
        if (Date.now() - statSync(file).mtimeMs > LEFT_MS && !isRunning(processOf(file))) rmSync(file);
    } catch {
      // No session has had a mode.
    }
  }

  if (!parent()) sweep();
  // A killed process with this one's id may have left a file.
  if (parent()) parentsMode();
  else if (memory.mode) publish();
  else withdraw();

  return {
    current: () => memory.mode ?? parentsMode(),
    pick(mode) {
      memory.mode = mode;
      if (!parent()) publish();
    },
    withdraw,
  };
}
