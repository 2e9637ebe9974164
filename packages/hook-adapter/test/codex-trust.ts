import { trustRecord } from "../src/agents/codex-settings.ts";
import { hookAgent } from "../src/agents/index.ts";
import { registrationsIn } from "../src/install/registrations.ts";
import { peekJson } from "../src/install/settings-file.ts";

/** What Codex writes in its `config.toml` when the user trusts Gatehouse's hooks in this file. */
export function trustedHooksToml(file: string): string {
  const records = registrationsIn(peekJson(file), file, hookAgent("codex")).map(trustRecord);
  return records.map(({ key, hash }) => `[hooks.state."${key}"]\ntrusted_hash = "${hash}"\n`).join("");
}
