import type { SessionStartEvent } from "@earendil-works/pi-coding-agent";
import type { PresetName } from "@gatehouse/rule-engine";
import { globalMap } from "../globals.ts";

/** Whose asks are answered without a dialog. */
export interface AutoApprove {
  /** This session's own. */
  own: boolean;
  /** Those of every subagent. */
  forwarded: boolean;
  /** Subagents by name: an entry overrides `forwarded`, either way. */
  agents: ReadonlyMap<string, boolean>;
}

/** What a session keeps over a reload, which builds the extension anew. None of it is stored on disk. */
export interface Memory {
  /** When the session started the project was trusted, and held something that makes Pi ask about that. */
  projectMayLoosen: boolean;
  autoApprove: AutoApprove;
  /** The preset that was picked for this session. */
  mode: PresetName | undefined;
  /** Messages that the user has seen. */
  told: Set<string>;
}

interface Start {
  sessionId: string;
  parentId: string | undefined;
  reason: SessionStartEvent["reason"];
  projectMayLoosen: boolean;
  autoApprove: boolean;
  mode: PresetName | undefined;
}

const memories = () => globalMap<Memory>("@gatehouse/pi-adapter:memory:1");

export function recall({ sessionId, parentId, reason, projectMayLoosen, autoApprove, mode }: Start): Memory {
  const kept = reason === "reload" && memories().get(sessionId);
  if (kept) return kept;
  // Pi asks about trust neither on a reload nor for a subagent in this process, whatever the project now holds.
  const parent = parentId === undefined ? undefined : memories().get(parentId);
  const memory: Memory = {
    projectMayLoosen: projectMayLoosen && reason !== "reload" && parent?.projectMayLoosen !== false,
    autoApprove: { own: autoApprove, forwarded: autoApprove, agents: new Map() },
    mode,
    told: new Set(),
  };
  memories().set(sessionId, memory);
  return memory;
}

export function forget(sessionId: string): void {
  memories().delete(sessionId);
}
