import { testArguments, testOutcome } from "../conditions.ts";
import { recordRun } from "../invocation.ts";
import { print } from "../streams.ts";
import { fieldText, UNKNOWN } from "../value.ts";
import type { Builtin, Run } from "./builtin.ts";
import { breakLoop, exit, returnFromFunction } from "./control.ts";
import { declare, letArithmetic, unset } from "./declare.ts";
import { cd, dirs, popd, pushd, pwd } from "./directories.ts";
import { alias, builtin, command, evalText, exec, redefine, trap } from "./dispatch.ts";
import { getopts, mapfile, read, wait } from "./input.ts";
import { set, shift, shopt } from "./options.ts";
import { echo, printf } from "./printing.ts";
import { source } from "./source.ts";

/** A builtin that changes nothing but the shell's own state. */
function plumbing(run: Run, alsoProgram = false): Builtin {
  return {
    alsoProgram,
    run: (step, call) => {
      recordRun(step, call, { role: "plumbing", readOnly: true });
      return run(step, call);
    },
  };
}

function printer(run: Run, alsoProgram = false): Builtin {
  return {
    alsoProgram,
    run: (step, call) => {
      recordRun(step, call, { role: "program", readOnly: true, action: [call.name] });
      return run(step, call);
    },
  };
}

const report: Run = (step) => {
  print(step, UNKNOWN);
  return step.done();
};

const umask: Run = (step, call) => {
  step.analysis.umaskRestricts ||= call.args.some((field) => !/^(?:-[Sp]+|0*[0-7]{1,2})$/.test(fieldText(field) ?? ""));
  return report(step, call);
};

const test: Run = (step, { name, args }) => {
  if (name === "test") return testOutcome(step, testArguments(step, args));
  const truth = testArguments(step, args.slice(0, -1));
  return fieldText(args.at(-1)) === "]" ? testOutcome(step, truth) : step.done();
};

const TABLE: [names: string, builtin: Builtin][] = [
  [":", plumbing((step) => step.done(true))],
  ["true", plumbing((step) => step.done(true), true)],
  ["false", plumbing((step) => step.done(false), true)],
  ["test [", plumbing(test, true)],
  ["cd", plumbing(cd)],
  ["pushd", plumbing(pushd)],
  ["popd", plumbing(popd)],
  ["dirs", plumbing(dirs)],
  ["pwd", printer(pwd, true)],
  ["echo", printer(echo, true)],
  ["printf", printer(printf, true)],
  ["type help times caller", printer(report)],
  ["umask", plumbing(umask)],
  ["ulimit disown", plumbing(report)],
  ["break continue", plumbing(breakLoop)],
  ["return", plumbing(returnFromFunction)],
  ["exit", plumbing(exit)],
  ["shift", plumbing(shift)],
  ["shopt", plumbing(shopt)],
  ["unset", plumbing(unset)],
  ["let", plumbing(letArithmetic)],
  ["read", plumbing(read)],
  ["mapfile readarray", plumbing(mapfile)],
  ["getopts", plumbing(getopts)],
  ["wait", plumbing(wait)],
  ["trap", plumbing(trap)],
  ["alias", plumbing(alias)],
  ["unalias", plumbing((step) => step.done())],
  ["hash enable jobs fc compgen complete bind history", plumbing(redefine)],
  ["set", { run: set }],
  ["declare typeset local export readonly", { run: declare }],
  ["eval", { run: evalText }],
  ["source .", { run: source }],
  ["exec", { run: exec }],
  ["command", { run: command, alsoProgram: true }],
  ["builtin", { run: builtin }],
];

export const BUILTINS: ReadonlyMap<string, Builtin> = new Map(
  TABLE.flatMap(([names, entry]) => names.split(" ").map((name) => [name, entry])),
);
