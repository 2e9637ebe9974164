import type { Session } from "../session/session.ts";

/** Both extensions register `/permission-system`, and Pi numbers such duplicates. */
export function warnOfRival({ pi, notices }: Session): void {
  const isRivals = ({ name, sourceInfo }: ReturnType<typeof pi.getCommands>[number]) =>
    /^permission-system:\d+$/.test(name) && !sourceInfo.path.endsWith("gatehouse.ts");
  if (pi.getCommands().some(isRivals)) {
    notices.once("pi-permission-system is loaded too, so you may be asked twice. Remove it with `pi remove`.");
  }
}
