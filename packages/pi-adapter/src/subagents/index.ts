export { isRunning, ownAddress, processOf } from "./address.ts";
export { askParent } from "./ask-parent.ts";
export { findParent, type Parent } from "./find-parent.ts";
export type { ChildRequest } from "./messages.ts";
export { onDisposal, trackInProcessChildren } from "./registries.ts";
export { serveChildren } from "./serve-children.ts";
