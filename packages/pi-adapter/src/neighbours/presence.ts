import type { ExtensionAPI, SourceInfo } from "@earendil-works/pi-coding-agent";
import type { Session } from "../session/session.ts";

const isNeighbours = ({ path }: SourceInfo) => !/^(?:builtin:|<)|gatehouse\.ts$/.test(path);

/** Whether another extension is loaded. Pi shows only those that have a command or a tool. */
export function hasNeighbours(pi: ExtensionAPI): boolean {
  const commands = pi.getCommands().filter(({ source }) => source === "extension");
  return [...commands, ...pi.getAllTools()].some(({ sourceInfo }) => isNeighbours(sourceInfo));
}

/** Both extensions register `/permission-system`, and Pi numbers such duplicates. */
export function warnOfRival({ pi, notices }: Session): void {
  if (
    pi.getCommands().some(({ name, sourceInfo }) => /^permission-system:\d+$/.test(name) && isNeighbours(sourceInfo))
  ) {
    notices.once("pi-permission-system is loaded too, so you may be asked twice. Remove it with `pi remove`.");
  }
}
