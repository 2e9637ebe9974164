import type { Action } from "@gatehouse/rule-engine";
import type { Resolution } from "@gatehouse/runtime";

/** What the policy and the approvals say of one value. */
export interface PermissionCheck {
  /** The surface that was asked about. */
  toolName: string;
  state: Action;
  source: "tool" | "bash" | "mcp" | "skill" | "special" | "default" | "session";
  /** `global`, `project`, `agent`, `project-agent`, `builtin` (presets too) or `session` (any approval). */
  origin: string;
  matchedPattern?: string;
  reason?: string;
  command?: string;
  target?: string;
}

/** Questions that ask nobody and change nothing. `agent` defaults to the active agent. */
export interface PermissionQuery {
  checkPermission(surface: string, value?: string, agent?: string): PermissionCheck;
  /** What holds for the tool as a whole; a pattern may decide otherwise for one call. */
  getToolPermission(tool: string, agent?: string): Action;
}

/** Describes a call's input for the dialog. `undefined` leaves it to Gatehouse. */
export type InputFormatter = (input: Record<string, unknown>) => string | undefined;

/** Names the paths that a call reads and writes. A throw blocks the call. */
export type AccessExtractor = (input: Record<string, unknown>) => string | readonly string[] | undefined;

/** An ask, as an authorizer sees it. The single values describe its leading part. */
export interface AuthorizerDetails {
  requestId: string;
  source: "tool_call" | "skill_input" | "skill_read";
  agentName: string | null;
  toolName: string;
  /** The call's input, and each part that needs a decision. */
  payload: { input: Record<string, unknown>; asks: { surface: string; value: string; summary: string }[] };
  command?: string;
  path?: string;
  target?: string;
  accessIntent: { surface: string; matchValues: string[]; boundaryValue: string | null; askingUnits: string[] };
}

export type AuthorizerAnswer =
  /** With the licence, it also answers asks about reading paths that do not exist. */
  | { kind: "allow"; delegationLicense?: "nothing-on-disk" }
  /** Allows some of `askingUnits`. The call is allowed once the chain has allowed them all. */
  | { kind: "allow_units"; units: readonly string[] }
  | { kind: "deny"; reason?: string }
  | { kind: "defer" };

/** Writes a line to the review log, or to the debug log. */
export interface AuthorizerLog {
  review(event: string, details?: Record<string, unknown>): void;
  debug(event: string, details?: Record<string, unknown>): void;
}

/** Sees an ask before the user does, if the config's `authorizerChain` names it. */
export type Authorizer = (
  details: AuthorizerDetails,
  query: PermissionQuery,
  log: AuthorizerLog,
) => AuthorizerAnswer | Promise<AuthorizerAnswer>;

/** One session's permissions. Each `register` returns a function that undoes it, and throws on a duplicate. */
export interface PermissionsService extends PermissionQuery {
  isToolFullyDenied(tool: string, agent?: string): boolean;
  registerToolInputFormatter(tool: string, formatter: InputFormatter): () => void;
  registerToolAccessExtractor(tool: string, extractor: AccessExtractor): () => void;
  registerAuthorizer(name: string, authorizer: Authorizer): () => void;
  getToolInputFormatter(tool: string): InputFormatter | undefined;
  getToolAccessExtractor(tool: string): AccessExtractor | undefined;
}

/** `permissions:ready`: the service can be used. Sent when a session starts, and again at its first turn. */
export interface PermissionsReadyEvent {
  sessionId: string;
  /** False in a subagent whose asks go to its parent. */
  adjudicatesLocally: boolean;
}

interface RequestEvent {
  requestId: string;
  surface: string;
  value: string;
  agentName: string | null;
  /** Set when a subagent asks. */
  forwarding: { requesterAgentName: string | null; requesterSessionId: string } | null;
}

/** `permissions:ui_prompt`: a dialog is about to open. */
export interface PermissionPromptEvent extends RequestEvent {
  source: AuthorizerDetails["source"];
  message: string;
  request: {
    requester: { agentName: string | null; forwarded: boolean; sessionId: string };
    surface: string;
    toolName: string;
    invokedToolName: string;
    value: string;
    matchedPattern: string;
    /** The whole shell text, and the part of it that needs a decision. */
    commandContext: string | null;
    executedUnit: string | null;
  };
}

/** `permissions:decision`: one for each call. */
export interface PermissionDecisionEvent extends RequestEvent {
  result: "allow" | "deny";
  resolution: Resolution;
  origin: string | null;
  matchedPattern: string | null;
}
