import { visibleText } from "@gatehouse/gates";
import { distrustConfig, type ProjectConfig, projectConfigs, trustConfig } from "@gatehouse/policy-loader";
import { thisMachine } from "@gatehouse/runtime";
import { projectFolder } from "../machine.ts";
import type { TrustOptions } from "../options.ts";
import { print } from "../terminal/output.ts";
import { confirms } from "../terminal/questions.ts";
import { displayPath } from "../terminal/text.ts";

function usableText({ file, text }: ProjectConfig): string {
  if (typeof text !== "string") throw new Error(`${file}: ${text?.message}. ${text?.fix}`);
  return text;
}

export async function trust({ cwd: named, yes, revoke }: TrustOptions): Promise<number> {
  const place = { ...thisMachine(), cwd: projectFolder(named) };
  const configs = projectConfigs(place);
  if (configs.length === 0) throw new Error(`${place.cwd} has no config to trust, such as .gatehouse/config.json`);
  const nameOf = ({ file }: ProjectConfig): string => visibleText(displayPath(file, place));
  if (revoke) {
    for (const { file } of configs) distrustConfig(place.agentDir, file);
    await print(configs.map((config) => `${nameOf(config)} is not trusted.`));
    return 0;
  }

  let exitCode = 0;
  for (const config of configs) {
    if (config.trust === "trusted") {
      await print([`${nameOf(config)} is already trusted.`]);
      continue;
    }
    const text = usableText(config);
    const title = `${nameOf(config)}${config.trust === "changed" ? ", which has changed since you trusted it" : ""}:`;
    const lines = text.trimEnd().split(/\r?\n/);
    await print([title, ...lines.map((line) => `│ ${visibleText(line.replaceAll("\t", "  "))}`)]);
    if (!yes && !process.stdin.isTTY) throw new Error("nothing was trusted: run this in a terminal, or add --yes");
    if (yes || (await confirms("Let this file loosen your policy?"))) {
      trustConfig(place.agentDir, config.file, text);
      await print([`${nameOf(config)} is trusted until it changes.`]);
    } else exitCode = 1;
  }
  return exitCode;
}
