import { dropStart, splitAssignment, startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import { connect } from "../connections.ts";
import type { Entry, Table } from "../entry.ts";
import { isUrl } from "../paths.ts";
import { filterReachesOut } from "../readers/data.ts";
import type { Use } from "../use.ts";

/** A URL, or `host/owner/repository`. */
function isForeign(place: string): boolean {
  if (isUrl(place)) return !/^https:\/\/(?:api\.|gist\.)?github\.com\//.test(place);
  const [host = "", ...rest] = place.split("/");
  return rest.length === 2 && host.includes(".") && host !== "github.com";
}

/** A request to any host but GitHub, or a filter that prints the environment, is more than a look. */
function staysOnGitHub(use: Use): void {
  const words = [...use.operands, ...use.values("--repo")];
  const places = words.map(startOf);
  for (const word of words) if (isUrl(startOf(word)) || isForeign(startOf(word))) connect(use, word, { port: 443 });
  if (places.some(isForeign) || use.values("--jq").some((filter) => filterReachesOut(use, filter))) use.acted = true;
}

const LOOK_FLAGS = `-a -d|--draft -v|--verbose --watch --required --fail-fast --name-only --patch --log
    --log-failed --exit-status --all --archived --no-archived --fork --source --exclude-drafts --exclude-pre-releases
    --yaml --compact --conflict-status --merged --raw --files`;

const LOOKS: Entry = {
  readOnly: true,
  flags: `${LOOK_FLAGS} -i -c|--comments`,
  values: `-A|--author -B|--base -b|--branch -e|--event -H|--head -j|--job -l|--label -L|--limit -q|--jq -s|--state
    -S|--search -t|--template -u|--user --json --assignee --app --workflow --attempt --commit --status --created
    --color --interval --mention --owner --milestone --language --topic --visibility --order --sort --ref --filename
    --extension --match --updated`,
  acts: "-w|--web",
  describe: staysOnGitHub,
};

const TEXT_OPTIONS: Entry = {
  flags: `-d|--draft -f|--fill -m|--merge -r|--rebase -s|--squash -w|--web --auto --approve --comment --edit-last
    --generate-notes`,
  values: `-c -a|--assignee -b|--body -B|--base -H|--head -l|--label -n|--notes -p|--project -t|--title --reviewer
    --milestone --reason --add-label --remove-label --add-reviewer --add-assignee --subject --target --description`,
  reads: "-F|--body-file|--notes-file",
  operands: "text",
};
const PUBLISHES: Entry = { ...TEXT_OPTIONS, risk: "publishes" };
const UPLOADS: Entry = { ...PUBLISHES, operands: ["text", "read"] };
const DELETES: Entry = { risk: "destroys", flags: "-y|--yes", operands: "text" };
const DOWNLOADS: Entry = {
  flags: "--clobber --skip-existing",
  values: "-A|--archive -n|--name -p|--pattern",
  writes: "-D|--dir -O|--output",
  operands: "text",
  forms: [{ unlessOption: "--dir --output", describe: (use) => use.write(use.word(".")) }],
};

/** Whether the fields of a GraphQL request hold a query, and nothing that could be a mutation. */
function onlyQueries(fields: readonly Argument[]): boolean {
  const queries = fields.filter((field) => /^query\b/.test(splitAssignment(field)?.name ?? "query"));
  return queries.length > 0 && queries.every((query) => !/^query=@|\bmutation\b/.test(textOf(query) ?? "mutation"));
}

function api(use: Use): void {
  const fields = use.values("--field", "--raw-field");
  for (const field of use.values("--field")) {
    const value = splitAssignment(field)?.value;
    if (value && startOf(value).startsWith("@")) use.read(dropStart(value, 1));
  }
  const given = use.value("--method");
  const method = given ? textOf(given)?.toUpperCase() : fields.length > 0 || use.has("--input") ? "POST" : "GET";
  staysOnGitHub(use);
  if (use.values("--header").some((header) => !/^(?:accept|x-github-api-version):/i.test(startOf(header))))
    use.acted = true;
  if (method === "GET" || method === "HEAD") return;

  const isQuery =
    method === "POST" && textOf(use.operands[0]) === "graphql" && !use.has("--input") && onlyQueries(fields);
  if (isQuery) return;
  use.acted = true;
  if (method === "DELETE") use.destroy();
  else {
    use.risk ??= "publishes";
    use.namesRisk = method !== undefined;
    use.action?.push("-X", method ?? "");
  }
}

export const gh: Table = {
  gh: {
    style: "exact",
    needs: "credentials",
    subcommandHelp: true,
    verbs: "service",
    values: "-R|--repo",
    subcommands: {
      // gh pr view 1 # => read-only; needs credentials
      "pr issue discussion": {
        subcommands: {
          "view list|ls diff status checks": LOOKS,
          "create|new comment edit merge close reopen ready review lock unlock transfer update-branch": PUBLISHES,
          delete: DELETES,
          "checkout|co": { flags: "--detach", values: "-b|--branch", destroys: "-f|--force", operands: "text" },
        },
      },
      "run workflow": {
        subcommands: {
          "view list|ls watch": { ...LOOKS, flags: LOOK_FLAGS, values: `${LOOKS.values} -cirw`, acts: "--web" },
          "run rerun cancel enable disable": { risk: "publishes" },
          download: DOWNLOADS,
          delete: DELETES,
        },
      },
      // gh release upload v1 f # => reads f; publishes; needs credentials
      release: {
        subcommands: {
          "view list|ls": LOOKS,
          "create upload edit": UPLOADS,
          download: DOWNLOADS,
          "delete delete-asset": DELETES,
        },
      },
      // gh repo delete shop # => destroys; needs credentials
      repo: {
        subcommands: {
          "view list|ls": LOOKS,
          "create fork edit rename sync archive": { risk: "publishes" },
          delete: DELETES,
        },
      },
      gist: { subcommands: { "view list|ls": LOOKS, "create|new edit": { risk: "publishes" }, delete: DELETES } },
      "label cache ruleset project": {
        subcommands: { "list|ls view": LOOKS, "create edit": { risk: "publishes" }, delete: DELETES },
      },
      "secret variable": { subcommands: { set: { risk: "publishes" }, "delete|remove": DELETES } },
      search: { subcommands: { "code commits issues prs repos": LOOKS } },
      "status version": LOOKS,
      auth: {
        subcommands: {
          status: { readOnly: true, flags: "-a|--active", values: "-h|--hostname", acts: "-t|--show-token" },
        },
      },
      // gh api repos/a/b # => read-only; needs credentials
      api: {
        readOnly: true,
        flags: "-i|--include --paginate --silent --slurp",
        values: "-f|--raw-field -F|--field -H|--header -p|--preview -q|--jq -t|--template -X|--method --cache",
        reads: "--input",
        acts: "--hostname=values --verbose",
        hostOptions: "--hostname",
        describe: api,
      },
    },
  },
};
