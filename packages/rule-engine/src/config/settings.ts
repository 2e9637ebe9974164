import type { Scope, ScopeSettings, Settings } from "../types.ts";

export const DEFAULT_SETTINGS: Settings = {
  sandbox: false,
  shellTools: {},
  commandEffects: {},
  piInfrastructureReadPaths: [],
  permissionReviewLog: true,
  debugLog: false,
  reviewLogFieldMaxWidth: 1000,
  forwardingTimeoutMs: 600_000,
  promptMaxRows: 24,
  promptNotifications: [],
  permissionDialogKeys: { approve: "y", approveSession: "s", approveSessionBoth: "b", deny: "n", denyWithReason: "r" },
  authorizerChain: [],
  examples: [],
};

/** Any other setting could hide a call, an effect or a decision from the user. */
function tighteningPart({ examples, undo, permissionReviewLog }: ScopeSettings): ScopeSettings {
  return { examples, ...(permissionReviewLog && { permissionReviewLog }), ...(undo && { undo }) };
}

function byEntry<T>(...records: (Readonly<Record<string, T>> | undefined)[]): Record<string, T> {
  return Object.assign(Object.create(null), ...records);
}

export function mergeSettings(scopes: readonly Scope[]): Settings {
  const stated = scopes.map(({ settings, tightenOnly }) => (tightenOnly ? tighteningPart(settings) : settings));
  const replaced: Settings = Object.assign({}, DEFAULT_SETTINGS, ...stated);
  return {
    ...replaced,
    shellTools: byEntry(...stated.map(({ shellTools }) => shellTools)),
    commandEffects: byEntry(...stated.map(({ commandEffects }) => commandEffects)),
    permissionDialogKeys: { ...DEFAULT_SETTINGS.permissionDialogKeys, ...replaced.permissionDialogKeys },
    examples: stated.flatMap(({ examples }) => examples ?? []),
  };
}
