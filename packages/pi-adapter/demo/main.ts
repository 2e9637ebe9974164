// The real Pi with Gatehouse, in a scratch project and home. The model is a script on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type Call, drivePi } from "../test/drive-pi.ts";
import { startModel } from "../test/scripted-model.ts";
import { makeWorld, PI_CLI, setUpPi, type World } from "../test/world.ts";
import { FILES, SCENES } from "./script.ts";

const TERMINAL_VARIABLES = ["TERM", "COLORTERM", "TERM_PROGRAM", "TMUX", "LANG", "LC_ALL"];
const CLOSING_WORDS =
  "That was the whole script: reads and an edit ran unasked, files outside asked, and a glob that reaches `.env` " +
  "and a wrapped `git push` were denied. Where there is a sandbox, `build.sh` ran unasked too, and could not read `.env`." +
  "\n\nTry `/permissions` or `/permissions undo`, type anything to play it again, or press Ctrl+D to leave.";

async function playInTerminal(world: World): Promise<void> {
  const model = await startModel(({ messages }) => {
    const turn = messages.slice(messages.findLastIndex(({ role }) => role === "user"));
    const scene = SCENES[turn.filter(({ role }) => role === "tool").length];
    return scene ? [scene.call] : CLOSING_WORDS;
  });
  setUpPi(world, model.port, { quietStartup: true });
  const terminal = Object.fromEntries(TERMINAL_VARIABLES.map((name) => [name, process.env[name]]));
  const pi = spawn(process.execPath, [PI_CLI, "--no-session", "Show me what Gatehouse does."], {
    cwd: world.cwd,
    env: { ...terminal, ...world.env },
    stdio: "inherit",
  });
  const [code] = await once(pi, "close");
  model.close();
  process.exitCode = code ?? 1;
}

function describe({ name, input, dialogs, blocked, text = "" }: Call, answer: string | undefined): string {
  const outcome = dialogs.length > 0 ? `asked, and answered "${answer}"` : blocked ? "denied" : "allowed";
  const result = text.trimEnd().replace(/^/gm, "    ");
  return `${name} ${input.command ?? input.path}\n  ${outcome}\n${result}\n`;
}

async function printEachCall(world: World): Promise<void> {
  const answers: (string | undefined)[] = [];
  let current = -1;
  const { calls, notices } = await drivePi(world, {
    steps: SCENES.flatMap(({ call }) => [() => current++, call]),
    onDialog({ options }) {
      answers[current] = options.find((option) => SCENES[current]?.choice?.test(option));
      return answers[current];
    },
  });
  for (const notice of notices) console.log(`${notice}\n`);
  for (const [index, call] of calls.entries()) console.log(describe(call, answers[index]));
  console.log("Run this in a terminal to answer the dialogs yourself.");
}

const world = makeWorld(FILES);
try {
  await (process.stdin.isTTY && process.stdout.isTTY ? playInTerminal(world) : printEachCall(world));
} finally {
  world.remove();
}
