import type { Notices } from "../project/ports.ts";
import { plural } from "../wording/text.ts";

/** Whether the user is there. Once an ask has timed out, later ones do not each wait again. */
export interface Attendance {
  /** An ask went unanswered for as long as it could wait. */
  left(): void;
  /** The user has typed, or run a command. */
  returned(): void;
  /** Whether to block an ask in place of showing it. The user hears how many there were on returning. */
  skipsAsk(): boolean;
}

export const AWAY = "the user did not answer an earlier question, and is not asked again until they are back";

export function createAttendance(notices: Notices | undefined): Attendance {
  let skipped: number | undefined;
  return {
    left() {
      if (skipped !== undefined) return;
      skipped = 0;
      notices?.say("A question timed out. Until you are back, calls that need approval are blocked at once.");
    },
    returned() {
      const count = skipped;
      skipped = undefined;
      if (count)
        notices?.say(`While you were away, ${plural(count, "more call")} got no approval. See \`/permissions log\`.`);
    },
    skipsAsk() {
      if (skipped === undefined) return false;
      skipped++;
      return true;
    },
  };
}
