import { startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Entry, Table } from "../entry.ts";
import { guessArguments, guessFile } from "../guess.ts";
import { dropRiskOfRehearsal } from "../hazards/rehearsal.ts";
import { sendCommand, sendFromClient } from "../hazards/sent.ts";
import { endsSubcommands, readVerbs } from "../hazards/verbs.ts";
import { isPlainGlob } from "../paths.ts";
import type { Use } from "../use.ts";
import { DESTROYS, GROUP, PUBLISHES } from "./common.ts";

const MOST_STARTS = 8;

/** What runs in a container sees the host only through its mounts. */
function runContainer(use: Use): void {
  for (const volume of use.values("--volume", "--mount")) {
    const source = /^(?:.*\b(?:source|src)=([^,]+)|([^:=]+):)/.exec(startOf(volume).slice(0, 4096));
    const folder = source?.[1] ?? source?.[2];
    if (folder) guessFile(use, { ...use.word(folder), span: volume.span });
  }
  const isNew = use.command.isNamed("docker run", "docker container run", "podman run");
  const place =
    isNew && !use.has("--volume", "--mount", "--volumes-from") && use.unknownOptions === 0 ? "throwaway" : "elsewhere";
  // The word after an unknown option may be its value, and the options then go on.
  const starts = use.unknownOptions === 0 ? [1] : [...use.operands.keys()].slice(1, MOST_STARTS);
  for (const start of starts) sendCommand(use, [...use.values("--entrypoint"), ...use.operands.slice(start)], place);
}

function runInPod(use: Use): void {
  sendCommand(use, use.operands.slice(use.separator ?? 1));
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
  flags: "-PT -d|--detach -i|--interactive -t|--tty --rm --init --read-only --no-deps --build --no-TTY --service-ports",
  widens: "--privileged",
  values: `-e|--env -h|--hostname -l|--label -m|--memory -p|--publish -u|--user -v|--volume -w|--workdir --mount
    --name --network --platform --entrypoint --cpus --restart --add-host --pull --volumes-from`,
  reads: "--env-file",
  actionOperands: 1,
  hosts: "image",
  describe: runContainer,
};

const BUILD: Entry = { forms: [{ ifWord: /^--push|\bpush=true|type=registry/, risk: "publishes" }] };

const REMOVES: Entry = { ...DESTROYS, flags: "-a|--all -f|--force -v|--volumes" };
const LIFECYCLE: Table = { "stop kill start restart pull": {} };

/** `apply -destroy` is `destroy`. */
function spellAsDestroy(use: Use): void {
  use.looseCommands.push([[use.program], ["destroy"], ...use.options.map(({ name }) => [name])]);
}

const CONTAINER_GROUP: Entry = {
  subcommands: {
    "ls|list|ps": CONTAINER_LOOKS,
    "rm|remove prune": REMOVES,
    ...LIFECYCLE,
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
    rm: { flags: "-f|--force -s|--stop", destroys: "-v|--volumes" },
    build: BUILD,
    "up kill": {},
    push: PUBLISHES,
  },
};

const TRANSFERS = /^(?:cp|mv|r?sync|copy|move|put|mirror)$/;
const UPLOADS = /^(?:upload|deploy|publish|submit)/;

/** Sending a folder reads what is in it. Only a pattern that no include can undo narrows that. */
function upload(use: Use, sources: readonly Argument[]): void {
  const patterns = use.has("--include") ? [] : use.values("--exclude").flatMap((value) => use.literal(value) ?? []);
  const exclude = patterns.filter((pattern) => pattern.startsWith("*") && isPlainGlob(pattern));
  for (const source of sources)
    if (source.kind === "paths" || use.kindOf(source) === "folder") use.read(source, { links: "follow", exclude });
}

/** `cp SOURCE… DESTINATION`, where either end may lie elsewhere. */
const COPIES: Entry = { operands: "guess", describe: (use) => upload(use, use.operands.slice(0, -1)) };

const APPLIES = /^(?:(?:pulumi|railway|azd) up|terragrunt (?:run-all |run )?apply)\b/;

/** Cloud tools name a service and then a verb. */
function cloud(use: Use): void {
  guessArguments(use, use.operands);
  const all = use.operands.slice(0, 6).map(startOf);
  const words = all.slice(0, Math.max(3, all.findIndex((word) => endsSubcommands(word, "service")) + 1));
  const end = words.findIndex((word) => !/^[a-z][a-z\d:-]*$/.test(word));
  const verb = use.operands
    .slice(0, 4)
    .findIndex((word) => TRANSFERS.test(startOf(word)) || UPLOADS.test(startOf(word)));
  const copies = TRANSFERS.test(textOf(use.operands[verb]) ?? "");
  // What follows a verb that copies is a place.
  const verbs = words.slice(0, Math.min(end < 0 ? words.length : end, copies ? verb + 1 : words.length));
  const sent = use.operands.slice(verb + 1, copies ? -1 : undefined);
  if (verb >= 0) upload(use, [...sent, ...use.values("--source", "--dir")]);
  const uploads = copies && use.operands.slice(verb + 2).some((word) => /^[\w-]{2,}:/.test(startOf(word)));
  if (uploads || APPLIES.test(`${use.program} ${verbs.join(" ")}`)) use.risk = "publishes";
  // With no command, `vercel` deploys.
  else if (use.program === "vercel" && verbs.length === 0) use.risk = "publishes";
  else if (use.operands.slice(0, 3).some((word, at) => at === verbs.length && at < 2 && word.kind === "unknown"))
    use.destroy();
  if (verbs.length === 0) use.action = undefined;
  use.action?.push(...verbs);
  readVerbs(use, use.call.args, "service");
  if (use.has("--delete") || (use.program === "rclone" && verbs[0] === "sync")) use.destroy();
  if (use.risk) dropRiskOfRehearsal(use, use.call.args);
  sendFromClient(use);
}

/** Containers, clusters, clouds and the machine's own packages and services. */
export const infrastructure: Table = {
  "docker podman nerdctl": {
    needs: "credentials",
    style: "exact",
    about: "-v",
    ownOptions: true,
    subcommandHelp: true,
    verbs: "service",
    values: "-c|--context -l|--log-level",
    acts: "-H|--host=values --config=guesses",
    hostOptions: "--host",
    subcommands: {
      // docker ps -a # => read-only; needs credentials
      "ps images version info logs top port": { ...CONTAINER_LOOKS, style: "exact" },
      // docker run -v ..:/x image # => may read or write ..; needs credentials
      "run create exec": CONTAINER_RUNS,
      "container image volume network system builder": CONTAINER_GROUP,
      compose: COMPOSE,
      "rm rmi": REMOVES,
      ...LIFECYCLE,
      "search tag attach wait stats": {},
      // docker push image # => may read or write image; publishes; needs credentials
      push: { ...PUBLISHES, hosts: "image" },
      pull: { hosts: "image" },
      build: BUILD,
      cp: COPIES,
      buildx: { subcommands: { "build bake": BUILD, "prune rm": DESTROYS } },
    },
  },
  // docker-compose down -v # => destroys; needs credentials
  "docker-compose": COMPOSE,
  "kubectl oc": {
    needs: "credentials",
    style: "exact",
    subcommandHelp: true,
    verbs: "service",
    flags: "-A|--all-namespaces",
    values: "-n|--namespace --context --cluster",
    reads: "--kubeconfig",
    subcommands: {
      // kubectl apply -f f # => may read or write f; publishes; needs credentials
      "apply create replace patch scale edit set": { ...PUBLISHES, guesses: "-f|--filename -k|--kustomize" },
      "delete drain": { ...DESTROYS, values: "-l|--selector", guesses: "-f|--filename -k|--kustomize" },
      exec: { actionOperands: 1, flags: "-it", values: "-c|--container", operands: "text", describe: runInPod },
      "run debug": { operands: "guess", describe: runInPod },
      "logs port-forward wait top auth": {},
      config: GROUP,
      rollout: { subcommands: { "undo restart": PUBLISHES } },
      cp: COPIES,
    },
  },
  helm: {
    needs: "credentials",
    values: "-n|--namespace",
    subcommands: {
      "install upgrade push rollback": { ...PUBLISHES, flags: "-i|--install", guesses: "-f|--values" },
      // helm uninstall shop # => may read or write shop; destroys; needs credentials
      "uninstall|delete|del|un": DESTROYS,
      "template lint create package version": { needs: "nothing" },
    },
  },
  "terraform tofu": {
    needs: "credentials",
    style: "words",
    harmless: "-chdir=chdir",
    verbs: "service",
    subcommands: {
      "fmt validate version": { needs: "nothing" },
      apply: {
        ...PUBLISHES,
        flags: "-destroy -auto-approve",
        operands: "guess",
        forms: [{ ifOption: "-destroy", risk: "destroys", describe: spellAsDestroy }],
      },
      plan: {},
      // terraform destroy # => destroys; needs credentials
      destroy: DESTROYS,
      state: { subcommands: { rm: DESTROYS } },
    },
  },
  // aws s3 sync src s3://bucket # => may read or write s3, sync, src; reads all of src (following links); publishes; needs credentials
  "aws gcloud gsutil az pulumi fly flyctl vercel netlify wrangler firebase heroku glab rclone s3cmd azcopy doctl eksctl railway azd terragrunt":
    {
      needs: "credentials",
      flags: "-m -r|-R|--recursive --quiet --delete",
      values: "--profile --region --project --output --query --exclude --include",
      guesses: "--source --dir",
      describe: cloud,
    },
  // ansible-playbook f # => may read or write f; publishes
  "ansible-playbook": {
    flags: "-C|--check --syntax-check --list-hosts --list-tags --list-tasks",
    exact: true,
    forms: [{ ifOptions: "none", risk: "publishes" }],
  },
  // brew install jq # => may read or write jq; needs credentials
  "brew apt apt-get dnf yum apk snap nix": {
    verbs: "none",
    flags: "-y|--yes|--assume-yes|--assumeyes",
    subcommands: { "install add reinstall update upgrade": { needs: "credentials" }, "remove|rm|uninstall": {} },
  },
  // systemctl restart shop # => may read or write shop; needs credentials
  "systemctl launchctl": { needs: "credentials", verbs: "none", subcommands: { "reboot poweroff halt": DESTROYS } },
  // apt-cache search jq # => may read or write jq
  "apt-cache": { verbs: "none", subcommands: {} },
  // hg push # => publishes; needs credentials
  hg: {
    verbs: "none",
    subcommands: { push: PUBLISHES, "purge strip revert": DESTROYS, "update|up": { destroys: "-C|--clean" } },
  },
  // svn revert f # => may read or write f; destroys
  svn: { verbs: "none", subcommands: { "commit|ci import": PUBLISHES, revert: DESTROYS } },
  // jj git push # => publishes; needs credentials
  jj: { verbs: "none", guesses: "-R|--repository", subcommands: { git: { subcommands: { push: PUBLISHES } } } },
};
