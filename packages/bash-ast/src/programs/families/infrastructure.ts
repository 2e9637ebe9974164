import { startOf } from "../argument.ts";
import type { Entry, Table } from "../entry.ts";
import { guessArguments, guessFile } from "../guess.ts";
import type { Use } from "../use.ts";

const PUBLISHES: Entry = { risk: "publishes" };
const DESTROYS: Entry = { risk: "destroys" };
const GROUP: Entry = { actionOperands: 1 };

/** What runs in a container sees the host only through its mounts. */
function runContainer(use: Use): void {
  for (const volume of use.values("-v", "--volume", "--mount")) {
    const source = /^(?:.*\b(?:source|src)=([^,]+)|([^:=]+):)/.exec(startOf(volume).slice(0, 4096));
    const folder = source?.[1] ?? source?.[2];
    if (folder) guessFile(use, { ...use.word(folder), span: volume.span });
  }
  if (use.has("--privileged")) use.action = undefined;
}

const CONTAINER_LOOKS: Entry = {
  readOnly: true,
  flags: "-alqst --all --latest --quiet --size --no-trunc --digests --timestamps --follow",
  values: "-fn --filter --format --last --tail --since --until",
  operands: "text",
};

const CONTAINER_RUNS: Entry = {
  inOrder: true,
  flags: "-diPtT --detach --interactive --tty --rm --init --privileged --read-only",
  values: `-ehlmpuvw --env --hostname --label --memory --publish --user --volume --workdir --mount --name --network
    --platform --entrypoint --cpus --restart --add-host --pull`,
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
    "ls list ps": CONTAINER_LOOKS,
    "rm remove prune": DESTROYS,
    push: PUBLISHES,
    "run exec": CONTAINER_RUNS,
  },
};

const COMPOSE: Entry = {
  values: "-p --project-name --profile",
  reads: "-f --file --env-file",
  chdir: "--project-directory",
  subcommands: {
    "ps logs": { ...CONTAINER_LOOKS, flags: `${CONTAINER_LOOKS.flags} -f`, values: "-n --format --tail --since" },
    "run exec": CONTAINER_RUNS,
    down: { destroys: "-v --volumes" },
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
    style: "exact",
    about: "-v",
    ownOptions: true,
    subcommandHelp: true,
    values: "-cHl --context --host --log-level",
    guesses: "--config",
    acts: "-H --host --config",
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
    style: "exact",
    subcommandHelp: true,
    values: "-n --namespace --context --cluster",
    reads: "--kubeconfig",
    subcommands: {
      "apply create replace patch scale edit set": { ...PUBLISHES, guesses: "-fk --filename --kustomize" },
      "delete drain": DESTROYS,
      exec: { actionOperands: 1, flags: "-it", values: "-c", operands: "text" },
      "config rollout": GROUP,
    },
  },
  helm: {
    values: "-n --namespace",
    subcommands: { "install upgrade push rollback": PUBLISHES, "uninstall delete": DESTROYS },
  },
  "terraform tofu": {
    style: "words",
    chdir: "-chdir",
    subcommands: { apply: PUBLISHES, destroy: DESTROYS, state: { subcommands: { rm: DESTROYS } } },
  },
  "aws gcloud gsutil az pulumi fly flyctl vercel netlify wrangler firebase heroku glab": {
    values: "--profile --region --project --output --query",
    describe: cloud,
  },
  "brew apt apt-get apt-cache dnf yum apk snap nix systemctl launchctl hg svn jj": { subcommands: {} },
};
