import { arithmeticDiffers } from "../dialects/dialect.ts";
import { reportUnreadable, sourceOf } from "../scripts.ts";
import { Attribute } from "../state.ts";
import type { Step } from "../step.ts";
import { known, NUMBER, textOf, UNKNOWN, type Value } from "../value.ts";
import { assign, elementOf, keyOf, readVariable, type Target, variableOf } from "../variables.ts";
import { expandValue } from "./strings.ts";

/** Undefined is an integer that is not known. */
type Integer = bigint | undefined;

/** Stands in the text of an expression for a number that is not known. */
const SOME_NUMBER = "\uE000";

const TOKEN = /\s*([\w#@\uE000]+|\+\+|--|\*\*|(?:<<|>>|[-+*/%&|^<>=!])=|<<|>>|&&|\|\||\S)/y;

const PRECEDENCE = new Map(
  ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %", "**"].flatMap((operators, level) =>
    operators.split(" ").map((operator): [string, number] => [operator, level]),
  ),
);

/** Evaluates an expression, with its assignments and the commands that its subscripts hide. */
export function evaluate(step: Step, expression: Value): Integer {
  let text = "";
  for (const piece of expression) {
    if (typeof piece === "string") text += piece;
    else if (piece.kind === "number" || piece.kind === "token") text += SOME_NUMBER;
    else {
      step.unresolved("computed text is evaluated as arithmetic, which can run commands");
      return undefined;
    }
  }
  if (/^(?:[1-9]\d{0,15}|0|)$/.test(text)) return BigInt(text);
  step.analysis.budget.spendCharacters(text.length * 32 + 200);
  if (arithmeticDiffers(step.frame.shell, text)) step.differs("this arithmetic");
  return new Evaluator(step, text).run();
}

export function numberValue(number: Integer): Value {
  return number === undefined ? NUMBER : known(String(number));
}

/** Expands the text of a subscript that only came to be one after an earlier expansion. */
export function expandSubscript(step: Step, text: string): Value {
  if (!/[$`]/.test(text)) return known(text);
  const script = `((${text}))`;
  const tree = step.analysis.tree(script);
  const [command, ...others] = tree.commands;
  if (command?.kind === "arithmetic-command" && others.length === 0) {
    const source = sourceOf(step.frame, script, step.span);
    reportUnreadable(step.frame, tree, source);
    return expandValue(step, command.expression, { source });
  }
  step.unresolved("an array subscript holds code that cannot be read");
  return UNKNOWN;
}

class Evaluator {
  private readonly step: Step;
  private readonly text: string;
  private position = 0;
  private token = "";
  private failed = false;
  /** Inside the side of `&&`, `||` or `?:` that may be skipped. */
  private optional = 0;

  constructor(step: Step, text: string) {
    this.step = step;
    this.text = text;
    this.next();
  }

  run(): Integer {
    const result = this.token === "" ? 0n : this.list();
    if (this.token !== "") this.fail();
    // Bash may read on where this reader does not.
    if (this.failed && /\[[^\]]{0,999}[$`]/.test(this.text))
      this.step.unresolved("an array subscript holds code that cannot be read");
    return this.failed ? undefined : result;
  }

  private next(): string {
    const current = this.token;
    TOKEN.lastIndex = this.position;
    this.token = TOKEN.exec(this.text)?.[1] ?? "";
    this.position = this.token === "" ? this.text.length : TOKEN.lastIndex;
    return current;
  }

  private accept(token: string): boolean {
    return this.token === token && this.next() === token;
  }

  private fail(): undefined {
    if (!this.failed) this.step.mayAbort();
    this.failed = true;
    return undefined;
  }

  private list(): Integer {
    let result = this.conditional();
    while (this.accept(",")) result = this.conditional();
    return result;
  }

  private conditional(): Integer {
    const condition = this.binary(0);
    if (!this.accept("?")) return condition;
    this.step.analysis.budget.enter();
    this.optional++;
    const yes = this.list();
    const no = this.accept(":") ? this.conditional() : this.fail();
    this.optional--;
    this.step.analysis.budget.leave();
    if (condition === undefined) return undefined;
    return condition === 0n ? no : yes;
  }

  private binary(minimum: number): Integer {
    this.step.analysis.budget.enter();
    let left = this.unary();
    for (let level = PRECEDENCE.get(this.token) ?? -1; level >= minimum; level = PRECEDENCE.get(this.token) ?? -1) {
      const operator = this.next();
      const lazy = level <= 1 ? 1 : 0;
      this.optional += lazy;
      left = this.apply(operator, left, this.binary(operator === "**" ? level : level + 1));
      this.optional -= lazy;
    }
    this.step.analysis.budget.leave();
    return left;
  }

  private unary(): Integer {
    const token = this.next();
    if (token === "(") {
      const result = this.list();
      return this.accept(")") ? result : this.fail();
    }
    if ((token === "++" || token === "--") && /^[A-Za-z_]/.test(this.token)) {
      const target = this.target(this.next());
      return this.write(target, this.apply(token.charAt(0), this.read(target), 1n));
    }
    if (/^(?:[-+!~]|\+\+|--)$/.test(token)) {
      const operand = this.binary(Number.POSITIVE_INFINITY);
      if (operand === undefined) return undefined;
      return token === "-" ? -operand : token === "~" ? ~operand : token === "!" ? BigInt(operand === 0n) : operand;
    }
    if (/^[A-Za-z_]/.test(token)) return this.variable(this.target(token));
    return /^[\d\uE000]/.test(token) ? parseNumber(token) : this.fail();
  }

  private variable(target: Target): Integer {
    if (this.accept("=")) return this.write(target, this.conditional());
    const old = this.read(target);
    if (/^(?:<<|>>|[-+*/%&|^])=$/.test(this.token)) {
      return this.write(target, this.apply(this.next().slice(0, -1), old, this.conditional()));
    }
    if (this.token === "++" || this.token === "--") this.write(target, this.apply(this.next().charAt(0), old, 1n));
    return old;
  }

  private target(name: string): Target {
    if (name.includes(SOME_NUMBER)) this.step.unresolved("the name of a variable is computed");
    if (this.token !== "[") return { name };
    const start = this.position;
    for (let depth = 1; depth > 0 && this.position < this.text.length; this.position++) {
      depth += this.text[this.position] === "[" ? 1 : this.text[this.position] === "]" ? -1 : 0;
    }
    const subscript = this.text.slice(start, this.position - 1);
    this.next();
    this.step.analysis.budget.enter();
    const index = expandSubscript(this.step, subscript);
    const associative = variableOf(this.step, name).attributes & Attribute.associative;
    const key = associative
      ? textOf(index)?.includes(SOME_NUMBER)
        ? UNKNOWN
        : index
      : numberValue(evaluate(this.step, index));
    this.step.analysis.budget.leave();
    return { name, index: key };
  }

  private read({ name, index }: Target): Integer {
    const { step } = this;
    const variable = index && variableOf(step, name);
    const value = variable ? elementOf(step, variable, keyOf(step, variable, index)) : readVariable(step, name);
    return value ? evaluate(step, value) : 0n;
  }

  private write(target: Target, number: Integer): Integer {
    const skipped = (this.optional > 0 || this.failed) && this.step.either();
    if (!skipped) assign(this.step, target, numberValue(number));
    return number;
  }

  private apply(operator: string, left: Integer, right: Integer): Integer {
    if ((operator === "/" || operator === "%") && !right) return right === undefined ? undefined : this.fail();
    if (left === undefined || right === undefined) return undefined;
    if (operator === "**" && right < 0n) return this.fail();
    const result = OPERATORS[operator]?.(left, right);
    return result === undefined ? undefined : BigInt.asIntN(64, BigInt(result));
  }
}

const OPERATORS: Record<string, (left: bigint, right: bigint) => bigint | boolean | undefined> = {
  "||": (left, right) => left !== 0n || right !== 0n,
  "&&": (left, right) => left !== 0n && right !== 0n,
  "|": (left, right) => left | right,
  "^": (left, right) => left ^ right,
  "&": (left, right) => left & right,
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<": (left, right) => left < right,
  ">": (left, right) => left > right,
  "<=": (left, right) => left <= right,
  ">=": (left, right) => left >= right,
  "<<": (left, right) => left << (right & 63n),
  ">>": (left, right) => left >> (right & 63n),
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
  "**": (left, right) => (right > 64n ? undefined : left ** right),
};

function parseNumber(token: string): Integer {
  if (token.length > 18) return undefined;
  if (/^(?:[1-9]\d*|0x[\da-f]+)$/i.test(token)) return BigInt(token);
  if (/^0[0-7]*$/.test(token)) return BigInt(`0o${token}`);
  return /^10#\d+$/.test(token) ? BigInt(token.slice(3)) : undefined;
}
