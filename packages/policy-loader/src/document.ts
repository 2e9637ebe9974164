import type { Member, Position, Problem } from "@gatehouse/rule-engine";

/** A file's value, as far as it can be read. */
export interface Document {
  value: unknown;
  locate: (container: object) => readonly Member[] | undefined;
  problems: Problem[];
}

/** Far deeper than any config, and far from the end of the stack. */
export const MAX_DEPTH = 64;

export function fileError(code: string, message: string, fix: string, position: Position): Problem {
  return { severity: "error", code, message, fix, position };
}

/** Makes plain values, and remembers the members that each was made of. */
export class Containers {
  readonly #members = new WeakMap<object, readonly Member[]>();
  readonly locate: Document["locate"] = (container) => this.#members.get(container);

  object(members: readonly Member[]): object {
    return this.#remember(Object.fromEntries(members.map(({ key, value }) => [key, value])), members);
  }

  list(members: readonly Member[]): object {
    return this.#remember(
      members.map(({ value }) => value),
      members,
    );
  }

  #remember(container: object, members: readonly Member[]): object {
    this.#members.set(container, members);
    return container;
  }
}
