import { startOf } from "../argument.ts";
import type { Entry, Table } from "../entry.ts";
import { guessArguments, guessFile } from "../guess.ts";
import type { Use } from "../use.ts";
import { DESTROYS, GROUP, PUBLISHES } from "./common.ts";

/** What runs in a container sees the host only through its mounts. */
function runContainer(use: Use): void {
  for (const volume of use.values("--volume", "--mount")) {
    const source = /^(?:.*\b(?:source|src)=([^,]+)|([^:=]+):)/.exec(startOf(volume).slice(0, 4096));
    const folder = source?.[1] ?? source?.[2];
    if (folder) guessFile(use, { ...use.word(folder), span: volume.span });
  }
}

const LISTING_FLAGS = "-a|--all -l|--latest -q|--quiet -s|--size -t|--timestamps --no-trunc --digests";
const CONTAINER_LOOKS: Entry = {
  readOnly: true,
  flags: `${LISTING_FLAGS} --follow`,
  values: "-f|--filter -n|--last --format --tail --since --until",
  operands: "text",
};

const CONTAINER_RUNS: Entry = {
  inOrder: true,
  flags: "-PT -d|--detach -i|--interactive -t|--tty --rm --init --read-only",
  widens: "--privileged",
  values: `-e|--env -h|--hostname -l|--label -m|--memory -p|--publish -u|--user -v|--volume -w|--workdir --mount
    --name --network --platform --entrypoint --cpus --restart --add-host --pull`,
  reads: "--env-file",
  actionOperands: 1,
  describe: runContainer,
};

const BUILD: Entry = {
  operands: "guess",
  describe(use) {
    if (use.call.args.some((word) => /^--push|\bpush=true|type=registry/.test(startOf(word)))) use.risk = "publishes";
  },
};

const CONTAINER_GROUP: Entry = {
  subcommands: {
    "ls|list|ps": CONTAINER_LOOKS,
    "rm|remove prune": DESTROYS,
    push: PUBLISHES,
    "run exec": CONTAINER_RUNS,
  },
};

const COMPOSE: Entry = {
  needs: "credentials",
  values: "-p|--project-name --profile",
  reads: "-f|--file --env-file",
  chdir: "--project-directory",
  subcommands: {
    "ps logs": { ...CONTAINER_LOOKS, flags: `${LISTING_FLAGS} -f|--follow`, values: "-n|--tail --format --since" },
    "run exec": CONTAINER_RUNS,
    down: { destroys: "-v|--volumes" },
    push: PUBLISHES,
  },
};

/** Cloud tools name a service and then a verb. */
function cloud(use: Use): void {
  guessArguments(use, use.operands);
  const words = use.operands.slice(0, 3).map(startOf);
  const end = words.findIndex((word) => !/^[a-z][a-z\d-]*$/.test(word));
  const verbs = end < 0 ? words : words.slice(0, end);
  const uploads =
    verbs.some((verb) => /^(?:cp|mv|r?sync)$/.test(verb)) &&
    use.operands.slice(verbs.length + 1).some((word) => /^(?:s3|gs):/.test(startOf(word)));
  if (verbs.some((verb) => /^(?:delete|destroy|terminate|remove|rm$|rb$)/.test(verb))) use.destroy();
  else if (verbs.some((verb) => /^(?:deploy|publish)$/.test(verb)) || uploads) use.risk = "publishes";
  // With no command, `vercel` deploys.
  else if (use.program === "vercel" && verbs.length === 0) use.risk = "publishes";
  else if (use.operands.slice(0, 3).some((word, at) => at === verbs.length && at < 2 && word.kind === "unknown"))
    use.destroy();
  if (verbs.length === 0) use.action = undefined;
  use.action?.push(...verbs);
}

/** Containers, clusters, clouds and the machine's own packages and services. */
export const infrastructure: Table = {
  "docker podman nerdctl": {
    needs: "credentials",
    style: "exact",
    about: "-v",
    ownOptions: true,
    subcommandHelp: true,
    values: "-c|--context -l|--log-level",
    acts: "-H|--host=values --config=guesses",
    subcommands: {
      "ps images version info logs top port": { ...CONTAINER_LOOKS, style: "exact" },
      "run create exec": CONTAINER_RUNS,
      "container image volume network system builder": CONTAINER_GROUP,
      compose: COMPOSE,
      "rm rmi": DESTROYS,
      push: PUBLISHES,
      build: BUILD,
      buildx: { subcommands: { "build bake": BUILD, "prune rm": DESTROYS } },
    },
  },
  "docker-compose": COMPOSE,
  "kubectl oc": {
    needs: "credentials",
    style: "exact",
    subcommandHelp: true,
    values: "-n|--namespace --context --cluster",
    reads: "--kubeconfig",
    subcommands: {
      "apply create replace patch scale edit set": { ...PUBLISHES, guesses: "-f|--filename -k|--kustomize" },
      "delete drain": DESTROYS,
      exec: { actionOperands: 1, flags: "-it", values: "-c", operands: "text" },
      "config rollout": GROUP,
    },
  },
  helm: {
    needs: "credentials",
    values: "-n|--namespace",
    subcommands: {
      "install upgrade push rollback": PUBLISHES,
      "uninstall|delete|del|un": DESTROYS,
      "template lint create package version": { needs: "nothing" },
    },
  },
  "terraform tofu": {
    needs: "credentials",
    style: "words",
    harmless: "-chdir=chdir",
    subcommands: {
      "fmt validate version": { needs: "nothing" },
      apply: PUBLISHES,
      destroy: DESTROYS,
      state: { subcommands: { rm: DESTROYS } },
    },
  },
  "aws gcloud gsutil az pulumi fly flyctl vercel netlify wrangler firebase heroku glab": {
    needs: "credentials",
    values: "--profile --region --project --output --query",
    describe: cloud,
  },
  "brew apt apt-get dnf yum apk snap nix": {
    subcommands: { "install add reinstall update upgrade": { needs: "credentials" } },
  },
  "systemctl launchctl": { needs: "credentials", subcommands: {} },
  "apt-cache hg svn jj": { subcommands: {} },
};
