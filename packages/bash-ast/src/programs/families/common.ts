import type { Entry } from "../entry.ts";

export const FETCHES: Entry = { needs: "network" };
export const PUBLISHES: Entry = { risk: "publishes", needs: "credentials" };
export const DESTROYS: Entry = { risk: "destroys" };
/** A subcommand whose first operand is a further one, as in `go mod tidy`. */
export const GROUP: Entry = { actionOperands: 1, takesVerbs: true };
