const MASK = "[masked]";

// Each pattern starts only at the start of a run, or has a bounded gap, so that masking takes linear time.
const TOKEN_SHAPES = new RegExp(
  `(?<![\\w-])(?:${[
    /(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|pypi-|dop_v1_|shpat_|whsec_|xai-|gsk_)[\w-]{20}[\w-]*/,
    /(?:sk-|[sr]k_(?:live|test)_|xox[a-z]-|xapp-)[\w-]{16}[\w-]*/,
    /(?:AKIA|ASIA)[A-Z0-9]{16}/,
    /(?:AIza|ya29\.)[\w-]{30}[\w-]*/,
    /eyJ[\w-]+\.eyJ[\w-]+\.[\w-]*/,
  ]
    .map(({ source }) => source)
    .join("|")})`,
  "g",
);
const PRIVATE_KEY = /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)[\s\S]*?(?=-----END |$)/g;

/** Each has one group, which is kept; the rest of the match is the secret. */
const SECRETS_BY_PLACE = [
  PRIVATE_KEY,
  /(:\/\/[^\s/:]*:)[^\s/]+(?=@)/g,
  /(\bBearer )[\w.~+/=-]{8}[\w.~+/=-]*/g,
  /((?<!\S)(?:-[a-zA-Z]{0,4}u ?|--(?:proxy-)?user[ =])["']?(?!\d+:)[\w.@+-]*:)(?!\/\/)[^\s"']+/g,
  /(\b(?:mysql\w{0,8}|mariadb) (?:[^\n;|&]{0,200}? )?-p)(?:"[^"]*"|'[^']*'|\S+)/g,
  /(\b(?:sshpass|login) (?:[^\n;|&]{0,200}? )?-p ?|\bredis-cli (?:[^\n;|&]{0,200}? )?-a )(?:"[^"]*"|'[^']*'|\S+)/g,
];

const SECRET_NAME =
  /passw(?:or)?d|passphrase|secret|credential|authorization|cookie|token(?!s|iz)|(?:api|access|private)[_-]?key|(?:^|[_.-])(?:pass|auth|sig|signature)$|[_.-](?:key|pwd|pat)$/i;
const NAMES_A_PLACE = /(?:file|path|dir|stdin|name|\.[a-z]{1,4}(?<!\.key|\.pass|\.auth))$/i;

const ASSIGNS = /(?:\\?["']\]?)?[ \t]*(?:=(?!=)|:(?!:))[ \t]*/y;
const BLANKS = /(?:[ \t]|\\\n)+(?![-\s])/y;
const QUOTED = /\$?"[^"\\]*(?:\\[\s\S][^"\\]*)*"?|\$?'[^']*'?|\\"[^"]*"?/y;
const BARE_WORD = /(?:[^\s"'`;&|<>)\\]|\\.|'\w[^']*'|"\w[^"]*")+/y;
const REST_OF_LINE = /.+/y;
const REST_OF_QUOTES = new Map([
  ['"', /(?:[^"\\]|\\[\s\S])+/y],
  ["'", /[^']+/y],
]);

/** Whether a variable, option, header or key of this name holds a secret. */
function isSecretName(name: string): boolean {
  return name === "KEY" || (name !== "--key" && SECRET_NAME.test(name) && !NAMES_A_PLACE.test(name));
}

function endOf(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** Where the value lies that the name at `at` is given. */
function valueAfter(text: string, name: string, at: number): { start: number; end: number } | undefined {
  const nameEnd = at + name.length;
  const spaced = name.startsWith("-") || text.endsWith("set ", at);
  const start = endOf(ASSIGNS, text, nameEnd) ?? (spaced ? endOf(BLANKS, text, nameEnd) : undefined);
  if (start === undefined || text.startsWith(MASK, start)) return undefined;
  const separator = text.slice(nameEnd, start);
  const enclosed = /["']/.test(separator) ? undefined : REST_OF_QUOTES.get(text.charAt(at - 1));
  const unquoted = enclosed ?? (separator === ": " ? REST_OF_LINE : BARE_WORD);
  const end = endOf(QUOTED, text, start) ?? endOf(unquoted, text, start);
  return end === undefined ? undefined : { start, end };
}

function maskByName(text: string): string {
  let masked = "";
  let copied = 0;
  for (const { 0: name, index } of text.matchAll(/[\w.-]+/g)) {
    if (index < copied) continue;
    const secret = isSecretName(name) || (name === "key" && /[?&]/.test(text.charAt(index - 1)));
    const value = secret ? valueAfter(text, name, index) : undefined;
    if (!value) continue;
    masked += text.slice(copied, value.start) + MASK;
    copied = value.end;
  }
  return masked + text.slice(copied);
}

/** Replaces secrets that are known by their name, their place or their shape. */
export function maskSecrets(text: string): string {
  const placed = SECRETS_BY_PLACE.reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), text);
  return maskByName(placed).replace(TOKEN_SHAPES, MASK);
}

/** A `JSON.stringify` replacer that masks every string, and then cuts it to `width`. */
export function maskingReplacer(width: number): (key: string, value: unknown) => unknown {
  return (key, value) => {
    if (value !== undefined && value !== null && isSecretName(key)) return MASK;
    if (typeof value !== "string") return value;
    const masked = maskSecrets(value);
    return masked.length > width ? `${masked.slice(0, width).replace(/[\ud800-\udbff]$/, "")}…` : masked;
  };
}
