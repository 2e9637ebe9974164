import { startOf } from "./argument.ts";
import type { Entry, Form } from "./entry.ts";
import type { GivenCall } from "./given-call.ts";

const isCount = (name: Form["ifOptions" | "ifOperands"], count: number): boolean =>
  !name || (name === "none" ? count === 0 : name === "one" ? count === 1 : count > (name === "some" ? 0 : 1));

function fits(given: GivenCall, form: Form): boolean {
  const { ifName, ifOption, unlessOption, ifOperand, ifWord } = form;
  return (
    (!ifName || ifName.split(" ").includes(given.program)) &&
    (!ifOption || given.has(...ifOption.split(" "))) &&
    (!unlessOption || !given.has(...unlessOption.split(" "))) &&
    isCount(form.ifOptions, given.options.length) &&
    isCount(form.ifOperands, given.operands.length) &&
    (!ifOperand || given.operands.some((word) => ifOperand.test(startOf(word)))) &&
    (!ifWord || given.call.args.some((word) => ifWord.test(startOf(word))))
  );
}

/** The entry as it holds for this call. */
export function inItsForm(given: GivenCall, entry: Entry): Entry {
  const fitting = entry.forms?.filter((form) => fits(given, form));
  return fitting?.length ? Object.assign({}, entry, ...fitting) : entry;
}
