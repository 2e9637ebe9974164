import { visibleText } from "@gatehouse/gates";
import { openAsk, type WaitingAsk, waitingAsks } from "@gatehouse/hook-adapter";
import { type Answer, askBySelect, oneLine, thisMachine, withTilde } from "@gatehouse/runtime";
import { print } from "../terminal/output.ts";
import { withSelectUi } from "../terminal/questions.ts";

function askLine({ id, agent, root, prompt: { verdict } }: WaitingAsk, home: string): string {
  return `${id}  ${oneLine(`${agent} in ${withTilde(root, home)}: ${verdict.command ?? verdict.findings[0]?.summary}`, 200)}`;
}

function closingLine({ kind }: Answer, agentName: string): string {
  if (kind === "deny") return `Denied. If ${agentName} makes the call again, it is told so.`;
  return `${kind === "once" ? "Allowed once, within the next hour" : "Allowed"}. Tell ${agentName} to make the call again.`;
}

export async function approve(id: string | undefined): Promise<number> {
  const machine = thisMachine();
  const waiting = waitingAsks(machine);
  if (id === undefined) {
    const lines = waiting.map((ask) => askLine(ask, machine.home));
    await print(lines.length > 0 ? [...lines, "", "To answer one: gatehouse approve ID"] : ["No ask is waiting."]);
    return 0;
  }
  // The id is copied out of a sentence, often with the marks around it.
  const ask = waiting.find((one) => one.id === id.toLowerCase().replace(/^\W+|\W+$/g, ""));
  if (!ask)
    throw new Error(
      `no ask with the id ${id} is waiting: it was answered, or is over a day old. \`gatehouse approve\` lists them`,
    );
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    throw new Error("only a person can approve a call: run this in a terminal of your own");

  const { agentName, prompt, paths, answer } = await openAsk(ask, process.env, machine);
  await print([visibleText(`${agentName}, in ${withTilde(ask.cwd, machine.home)}`)]);
  const given = await withSelectUi((ui) => askBySelect(ui, prompt, paths));
  if (!given) throw new Error("nothing was answered, so the ask still waits");
  const notice = await answer(given);
  await print([...(notice ? [notice] : []), closingLine(given, agentName)]);
  return 0;
}
