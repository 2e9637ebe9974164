import manifest from "../../package.json" with { type: "json" };
import { shellWord } from "../paths.ts";
import type { Backend, Enclosure, Problem, Site } from "../types.ts";
import { layOutBase } from "./caches.ts";
import { filesystemOf } from "./filesystem.ts";
import { SYSTEM_PATH, startKeeper } from "./keeper.ts";

const LIBRARY = "@anthropic-ai/sandbox-runtime";

const LIMITS = [
  "There is no private /tmp: a script must use $TMPDIR.",
  "There is no private loopback: a command needs the network to listen on a port or to reach one, in tests too.",
  "With the network, a command also reaches the host's Unix sockets, such as Docker's.",
  "A command cannot signal another call's processes, and one that leaves its process group outlives the session, still confined.",
  "Tool caches start empty or are read-only.",
];

function missingLibrary(): Problem | undefined {
  try {
    import.meta.resolve(LIBRARY);
    return undefined;
  } catch {
    const message = `${LIBRARY} is not installed beside Gatehouse; it needs Node 22.12 or later`;
    return { code: "not-installed", message, mend: `npm install ${LIBRARY}@${manifest.peerDependencies[LIBRARY]}` };
  }
}

function enclose(site: Site): Enclosure {
  const base = layOutBase(site);
  const unmounted = new Set(site.base.map(({ path }) => path).filter((path) => path.endsWith("/pnpm/store")));
  const keeper = startKeeper(site.stateDir);
  return {
    limits: LIMITS,
    async confine(plan, { argv, cwd, env }) {
      const links = [cwd, site.home, "/tmp", "/var", ...(plan.links ?? [])];
      const filesystem = filesystemOf({ paths: [...base.paths, ...plan.paths], links }, process.platform);
      // A list of hosts, even an empty one, is what closes the network.
      const closed = { allowedDomains: [], allowUnixSockets: [site.tempDir] };
      const wrapped = await keeper.wrap({
        command: 'eval "$GATEHOUSE_COMMAND"',
        config: {
          filesystem,
          network: { deniedDomains: [], ...(!plan.network && closed) },
          // Go checks certificates through a system service.
          enableWeakerNetworkIsolation: plan.network === true,
        },
      });
      // What builds the walls is found on the system's PATH, so the command gets its own back inside.
      const restored = [`PATH=${env.PATH ?? SYSTEM_PATH}`, `TMPDIR=${site.tempDir}`].map(shellWord).join(" ");
      const inside = `unset GATEHOUSE_COMMAND; export ${restored}; cd ${shellWord(cwd)} && exec ${argv.map(shellWord).join(" ")}`;
      // pnpm was pointed at a store that only a mount could give it.
      const kept = Object.entries(env).filter(([, value]) => !unmounted.has(value));
      return {
        file: "/bin/sh",
        args: ["-c", `: > ${shellWord(keeper.groups)}/$$ && exec ${wrapped}`],
        env: { ...Object.fromEntries(kept), ...base.variables, PATH: SYSTEM_PATH, GATEHOUSE_COMMAND: inside },
        finish: () => [],
      };
    },
    stop: keeper.stop,
  };
}

/** The back end for macOS. sandbox-runtime also runs on Linux, with bubblewrap, which is how the tests reach it there. */
export const seatbelt: Backend = {
  name: "sandbox-runtime",
  start: async (site) => missingLibrary() ?? enclose(site),
};
