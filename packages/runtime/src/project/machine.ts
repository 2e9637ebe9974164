import { homedir, tmpdir } from "node:os";
import { configHome, piAgentDir } from "@gatehouse/policy-loader";

/** The user's folders. */
export interface Machine {
  home: string;
  /** Where the global config, the approvals and the logs are kept. */
  agentDir: string;
  tempDir: string;
  /** `$XDG_CONFIG_HOME`. The default is `~/.config`. */
  configHome?: string | undefined;
}

export function thisMachine(): Machine {
  const home = homedir();
  return {
    home,
    agentDir: piAgentDir(process.env, home),
    tempDir: tmpdir(),
    configHome: configHome(process.env, home),
  };
}
