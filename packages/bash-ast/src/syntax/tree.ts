/** A range of the source text in UTF-16 units; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

interface Base<Kind extends string> {
  kind: Kind;
  span: Span;
}

interface Compound<Kind extends string> extends Base<Kind> {
  redirects: Redirect[];
}

/** Commands that run one after another. The root of every tree is a list. */
export interface List extends Base<"list"> {
  commands: Command[];
}

/** `a && b || c`, kept flat so that a long chain is not a deep tree. */
export interface AndOr extends Base<"and-or"> {
  first: Command;
  rest: { operator: "&&" | "||"; command: Command }[];
}

/** `a | b`. It has one stage, or none, only under `!` or `time`. */
export interface Pipeline extends Base<"pipeline"> {
  stages: Command[];
  negated: boolean;
  timed: boolean;
}

/** `a &`, and `coproc a`. */
export interface Background extends Base<"background"> {
  command: Command;
}

export interface SimpleCommand extends Compound<"simple"> {
  assignments: Assignment[];
  /** The name and arguments. `x=(a b)` after `declare` and its kin is a word that ends in an `array` part. */
  words: Word[];
}

export interface Subshell extends Compound<"subshell"> {
  body: List;
}

export interface Group extends Compound<"group"> {
  body: List;
}

export interface If extends Compound<"if"> {
  branches: { condition: List; body: List }[];
  otherwise?: List;
}

export interface While extends Compound<"while"> {
  until: boolean;
  condition: List;
  body: List;
}

/** `for` and `select`. Without `in`, `words` is absent and the loop takes the positional parameters. */
export interface For extends Compound<"for"> {
  select: boolean;
  variable: string;
  words?: Word[];
  body: List;
}

export interface ArithmeticFor extends Compound<"arithmetic-for"> {
  /** All the text between `((` and `))`. */
  header: Word;
  body: List;
}

export interface Case extends Compound<"case"> {
  subject: Word;
  items: { patterns: Word[]; body: List; terminator: ";;" | ";&" | ";;&" }[];
}

/** Redirects written after the definition belong to `body`. */
export interface FunctionDefinition extends Base<"function"> {
  name: string;
  body: Command;
}

/** `[[ … ]]`, with operands and operators alike as words. `[ … ]` is a simple command. */
export interface Conditional extends Compound<"conditional"> {
  words: Word[];
}

/** `(( … ))`. */
export interface ArithmeticCommand extends Compound<"arithmetic-command"> {
  expression: Word;
}

/** Text that the tree cannot account for. It stands as a command or as a part of a word. */
export interface Unparsed extends Base<"unparsed"> {
  /**
   * - `incomplete`: the text ends while this construct is open.
   * - `invalid`: bash rejects it, whatever follows.
   * - `unclear`: `bash -n` may accept it, but it fails when it is reached, or bash reads it in a way of its own.
   * - `limit`: it may be valid, but reading it would pass a limit.
   */
  cause: "incomplete" | "invalid" | "unclear" | "limit";
  reason: string;
  /** The keyword or mark that is missing, such as `fi`. The span is then the construct that needs it. */
  expected?: string;
  /** What stands in its place. */
  found?: Span;
}

export interface Comment {
  span: Span;
  /** What follows the `#`, up to the line feed. */
  text: string;
}

export type Command =
  | AndOr
  | Pipeline
  | Background
  | SimpleCommand
  | Subshell
  | Group
  | If
  | While
  | For
  | ArithmeticFor
  | Case
  | FunctionDefinition
  | Conditional
  | ArithmeticCommand
  | Unparsed;

export interface Assignment extends Base<"assignment"> {
  name: string;
  index?: Word;
  append: boolean;
  /** For `x=(a b)`, a word with one `array` part. */
  value: Word;
}

export type RedirectOperator = "<" | ">" | ">>" | ">|" | "<>" | "&>" | "&>>" | "<&" | ">&" | "<<" | "<<-" | "<<<";

export interface Redirect extends Base<"redirect"> {
  operator: RedirectOperator;
  /** `2` in `2>f`, `{fd}` in `{fd}>f`. */
  descriptor?: string;
  /** The file, descriptor or here-string; for a heredoc its body, as quoted parts with `<<-` tabs removed. */
  target: Word;
  /** The text ends before this heredoc's closing line. Bash only warns of that, but a prompt would ask for more. */
  unterminated?: true;
}

export interface Word extends Base<"word"> {
  parts: WordPart[];
  /** It holds a group such as `!(a|b)`, which is a syntax error unless `extglob` is on. */
  extglob?: true;
}

/** Text with quotes and escapes removed. Only unquoted text is subject to brace, tilde and glob expansion. */
export interface Literal extends Base<"literal"> {
  text: string;
  quoted: boolean;
}

/** `$x`, `${x}`, `${x[i]:-y}` and the rest. */
export interface Parameter extends Base<"parameter"> {
  name: string;
  quoted: boolean;
  /** `${#x}` or `${!x}`. */
  prefix?: "#" | "!";
  index?: Word;
  /** As written: `:-`, `##`, `//`, `^^`, `:` for a substring, `@` for a transformation. */
  operator?: string;
  /** What follows the operator: two words for `/pattern/replacement` and `:offset:length`, else at most one. */
  operands: Word[];
}

/** `$(…)` and backticks. */
export interface CommandSubstitution extends Base<"command-substitution"> {
  quoted: boolean;
  body: List;
}

export interface ProcessSubstitution extends Base<"process-substitution"> {
  direction: "<" | ">";
  body: List;
}

/** `$((…))` and `$[…]`. */
export interface ArithmeticExpansion extends Base<"arithmetic"> {
  quoted: boolean;
  expression: Word;
}

/** The `(a b)` of an array assignment. */
export interface ArrayLiteral extends Base<"array"> {
  elements: { index?: Word; value: Word }[];
}

export type WordPart =
  Literal | Parameter | CommandSubstitution | ProcessSubstitution | ArithmeticExpansion | ArrayLiteral | Unparsed;

export type SyntaxNode = List | Command | Assignment | Redirect | Word | WordPart;

/** Parses any text. It never throws: what it cannot read becomes an `unparsed` node. */
export type Parse = (source: string, onComment?: (span: Span) => void) => List;
