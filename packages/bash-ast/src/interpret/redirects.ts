import { isLoopback, socketEndpoints } from "../addresses.ts";
import type { PathSet } from "../effects.ts";
import { normalize, parentOf } from "../paths.ts";
import type { Redirect, Span } from "../syntax/tree.ts";
import { pathsOf } from "./arguments.ts";
import { contentsOf, openForText } from "./contents.ts";
import { isDownloaded } from "./downloads.ts";
import { expandValue } from "./expand/strings.ts";
import { expandWords } from "./expand/words.ts";
import { isFolder } from "./files.ts";
import { isPermitted } from "./permissions.ts";
import { joinOutcomes, mergeContents, Option, type Outcome, outcome, withOptions } from "./state.ts";
import type { Frame, Input, Step } from "./step.ts";
import { addUnknownText } from "./streams.ts";
import { concat, type Field, fieldText, leadingText, NUMBER, partialText, UNKNOWN, type Value } from "./value.ts";
import { assign, parseTarget } from "./variables.ts";

const DEVICE = /^\/dev\/(?:null|zero|tty|u?random|std(?:in|out|err)|fd\/\d+)$/;
const NETWORK = /^\/dev\/(?:tcp|udp)\//;
const DESCRIPTORS = new Map([
  ["/dev/stdin", "0"],
  ["/dev/stdout", "1"],
  ["/dev/stderr", "2"],
]);

/** The frame's descriptors while redirects are applied, and how likely one is to fail. */
interface Wiring
  extends Pick<{ -readonly [Key in keyof Frame]: Frame[Key] }, "stdin" | "stdout" | "inputs" | "networked"> {
  failure?: "unlikely" | "possible";
}

/** Applies the redirects and runs `body` under them. If one fails, the command does not run. */
export function withRedirects(step: Step, redirects: readonly Redirect[], body: (frame: Frame) => Outcome): Outcome {
  if (redirects.length === 0) return body(step.frame);
  const { stdin, stdout, networked } = step.frame;
  const inputs = step.state.options & Option.descriptorsReplaced ? undefined : step.frame.inputs;
  const wiring: Wiring = { stdin, stdout, inputs, networked };
  const unopened = step.state.contents;
  for (const redirect of redirects) (step.frame.shell.name === "zsh" ? applyBeside : apply)(step, redirect, wiring);
  const { failure } = wiring;
  const before = step.state;
  const result = body({
    ...step.frame,
    stdin: wiring.stdin,
    stdout: wiring.stdout,
    inputs: wiring.inputs,
    networked: wiring.networked,
  });
  if (!failure) return result;
  const contents = mergeContents(step.analysis.budget, unopened, before.contents);
  const failed = outcome(withOptions({ ...before, contents }, failure === "unlikely" ? Option.unlikely : 0), false);
  return joinOutcomes(step.analysis.budget, result, failed);
}

/** In zsh a redirect adds to a pipe or an earlier redirect: output goes to both, and input comes from both. */
function applyBeside(step: Step, redirect: Redirect, wiring: Wiring): void {
  const { stdin, stdout } = wiring;
  apply(step, redirect, wiring);
  if (wiring.stdout !== stdout) addUnknownText(stdout);
  if (wiring.stdin !== stdin && stdin.values && (stdin.writers || stdin.opener === step))
    wiring.stdin = { values: [UNKNOWN], maybeNone: wiring.stdin.maybeNone, writers: stdin.writers };
}

function apply(step: Step, redirect: Redirect, wiring: Wiring): void {
  const { operator, target } = redirect;
  const span = step.frame.source.locate(redirect.span);
  const descriptor = redirect.descriptor ?? (operator.startsWith("<") ? "0" : "1");
  const variable = descriptor.startsWith("{") && parseTarget(step, descriptor.slice(1, -1));
  if (variable) assign(step, variable, NUMBER);
  if (operator.startsWith("<<")) {
    const value = expandValue(step, target);
    const input = {
      values: [operator === "<<<" ? concat([value, ["\n"]]) : value],
      span: step.frame.source.locate(target.span),
      opener: step,
    };
    connect(wiring, descriptor, input);
    return;
  }
  const pending = step.globs;
  step.globs = undefined;
  // POSIX neither splits nor globs the target.
  const fields =
    step.frame.shell.name === "sh"
      ? [{ value: expandValue(step, target), many: false, span }]
      : expandWords(step, [target]);
  step.globs = pending;
  if (fields.length !== 1) wiring.failure = "possible";
  for (const field of fields) {
    if (mayRefuseOutput(operator, descriptor, field)) step.analysis.outputMayFail = true;
    const copied = operator.endsWith("&") ? (field.value[0] === NUMBER[0] ? "9" : fieldText(field)) : undefined;
    if (copied !== undefined && /^(?:\d+-?|-)$/.test(copied)) duplicate(wiring, descriptor, copied);
    else open(step, redirect, field, span, descriptor, wiring);
    // Errors land there too.
    if (
      operator.startsWith("&") ||
      (operator === ">&" && wiring.stdout?.file !== undefined && !/^\d/.test(copied ?? ""))
    )
      addUnknownText(wiring.stdout);
  }
}

function mayRefuseOutput(operator: string, descriptor: string, field: Field): boolean {
  if (!/^0*[12]$/.test(descriptor)) return operator.endsWith("&") && !/^\d+$/.test(fieldText(field) ?? "");
  const text = fieldText(field);
  if (text === undefined || operator.startsWith("<")) return true;
  return operator === ">&" ? !/^[12]$/.test(text) : /(?:^|\/)(?:full|stdin|\d+)$/.test(text);
}

function connect(wiring: Wiring, descriptor: string, input: Input): void {
  const number = Number(descriptor);
  if (number === 0) wiring.stdin = input;
  else if (number === 1) wiring.stdout = undefined;
  else if (number > 2) wiring.inputs = new Map(wiring.inputs).set(number, input);
}

/** Output is followed on descriptor 1 only. A capture that is copied to any other may get any text, such as errors. */
function duplicate(wiring: Wiring, descriptor: string, copied: string): void {
  const [from, to] = [Number.parseInt(copied, 10), Number(descriptor)];
  if (from === 0) wiring.stdin.shared = true;
  if (from === to) return;
  const capture = from === 1 ? wiring.stdout : undefined;
  if (from > 2 || copied.endsWith("-")) wiring.failure = "possible";
  const unknown: Input = { values: [UNKNOWN], maybeNone: true };
  if (to === 0) wiring.stdin = wiring.inputs?.get(from) ?? unknown;
  else if (to === 1) wiring.stdout = capture;
  else {
    addUnknownText(capture);
    // Whoever reads the copy takes from the original.
    const original = from === 0 ? wiring.stdin : wiring.inputs?.get(from);
    if (original) original.consumed = "bytes";
    connect(wiring, descriptor, unknown);
  }
}

function open(step: Step, { operator }: Redirect, field: Field, span: Span, descriptor: string, wiring: Wiring): void {
  const { analysis } = step;
  const [reads, writes] = [
    operator === "<" || operator === "<>" || operator === "<&",
    operator !== "<" && operator !== "<&",
  ];
  const unknown: Input = { values: [UNKNOWN] };
  if (NETWORK.test(leadingText(field.value))) {
    connectToNetwork(step, field.value, span);
    analysis.disk.hasDownloadedText ||= reads;
    Object.assign(wiring, { networked: true, failure: "possible" });
    connect(wiring, descriptor, unknown);
    return;
  }
  const target = pathsOf(step, field);
  if (target.kind === "path" && DEVICE.test(target.path)) {
    const piped = step.pipes?.get(target.path);
    const copied = DESCRIPTORS.get(target.path) ?? /\d+$/.exec(target.path)?.[0];
    if (piped || target.path === "/dev/null")
      connect(wiring, descriptor, { values: undefined, ...piped, opener: step });
    else if (copied === undefined) connect(wiring, descriptor, { values: [UNKNOWN], maybeNone: true });
    else duplicate(wiring, descriptor, copied);
    if (target.path === "/dev/tty") wiring.failure = "possible";
    // Opening a descriptor by name opens its file afresh, in any direction.
    const reopened = writes && !piped && copied !== undefined && !/^[12]$/.test(copied);
    if (reopened) for (const file of analysis.opened) analysis.touch({ kind: "write", span, target: file });
    return;
  }
  const { probe } = analysis.context;
  const special =
    reads && probe && target.kind === "path" && /folder|other/.test(analysis.disk.kind(target.path) ?? "");
  const input: Input = { ...unknown, opener: step };
  input.isLocalFile = !isDownloaded(analysis, target);
  if (reads && !input.isLocalFile) analysis.disk.hasDownloadedText = true;
  if (!writes) input.values = contentsOf(step, target, input) ?? input.values;
  connect(wiring, descriptor, special ? { ...unknown, maybeNone: true } : input);
  if (fieldText(field) === "") {
    wiring.failure = "possible";
    return;
  }
  if (wiring.failure !== "possible") wiring.failure = canOpen(step, target, writes) ? "unlikely" : "possible";
  if (reads) analysis.touch({ kind: "read", span, target });
  if (reads && !writes) analysis.opened.push(target);
  if (!writes) return;
  const followed = target.kind === "path" && descriptor === "1" && !reads;
  if (followed) wiring.stdout = openForText(step, target.path, operator.endsWith(">>"));
  if (followed && step.state.options & Option.noclobber) addUnknownText(wiring.stdout);
  analysis.touch({ kind: "write", span, target, ...(operator.endsWith(">>") && { appends: true }) }, followed);
}

/** Without a probe a redirect is taken to succeed, as `cd` is. */
function canOpen(step: Step, target: PathSet, writes: boolean): boolean {
  const { disk } = step.analysis;
  if (!step.analysis.context.probe) return true;
  if (target.kind !== "path" || step.state.options & Option.noclobber) return false;
  const kind = disk.kind(target.path);
  if (!isPermitted(step, target.path, writes ? "write" : "read")) return false;
  if (!writes) return kind === "file" && !disk.mayBeRemoved(target.path, 0);
  return kind !== "folder" && isFolder(step, parentOf(target.path)) && !isFolder(step, normalize(target.path));
}

/** Bash itself makes the connection, so it is a command of its own. */
function connectToNetwork(step: Step, address: Value, span: Span): void {
  const words = [partialText(address)];
  const text = step.analysis.text.slice(span.start, span.end);
  const { cwd } = step.state;
  const endpoints = socketEndpoints(partialText(address));
  const staysLocal = endpoints.every(isLoopback);
  step.analysis.record({
    kind: "run",
    span,
    text,
    words,
    spellings: [],
    cwd,
    role: "program",
    readOnly: false,
    alteredBy: [],
    ...(staysLocal ? {} : { needs: "network" }),
  });
  for (const endpoint of endpoints) step.analysis.record({ kind: "connect", span, ...endpoint });
}
