import { join } from "node:path";
import { createAgentSession, DefaultResourceLoader, SessionManager } from "@earendil-works/pi-coding-agent";
import { putFile, type World } from "./world.ts";

export interface Gate {
  /** Whether the extension asks about the command or denies it. Nothing runs. */
  stops(command: string): Promise<boolean>;
  close(): Promise<void>;
}

/** Loads a permission extension into a real Pi session. With no user to answer, an ask blocks as a deny does. */
export async function openGate(extension: string, permission: object, { home, project, bin }: World): Promise<Gate> {
  const agentDir = join(home, ".pi/agent");
  putFile(join(agentDir, "extensions/pi-permission-system/config.json"), JSON.stringify({ permission }));
  Object.assign(process.env, {
    HOME: home,
    XDG_CONFIG_HOME: join(home, ".config"),
    PATH: `${bin}:${process.env.PATH}`,
    PWD: project,
    PI_CODING_AGENT_DIR: agentDir,
    PI_OFFLINE: "1",
  });

  const place = { cwd: project, agentDir };
  const resourceLoader = new DefaultResourceLoader({ ...place, additionalExtensionPaths: [extension] });
  await resourceLoader.reload();
  const { extensions, errors } = resourceLoader.getExtensions();
  if (errors.length > 0 || extensions.length === 0)
    throw new Error(`${extension} did not load as a Pi extension. ${errors.map(({ error }) => error).join(" ")}`);

  const sessionManager = SessionManager.inMemory(project);
  const { session } = await createAgentSession({ ...place, resourceLoader, sessionManager });
  const runner = session.extensionRunner;
  await session.bindExtensions({ mode: "rpc", uiContext: { ...runner.getUIContext() } });
  let calls = 0;
  return {
    async stops(command) {
      const toolCallId = `call-${++calls}`;
      const answer = await runner.emitToolCall({ type: "tool_call", toolCallId, toolName: "bash", input: { command } });
      return answer?.block === true;
    },
    async close() {
      await runner.emit({ type: "session_shutdown", reason: "quit" });
      session.dispose();
    },
  };
}
