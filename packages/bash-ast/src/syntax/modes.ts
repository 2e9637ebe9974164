/** The rules by which text is read in one place of the language. */
export interface Mode {
  /** Characters that end the text, outside quotes and `nests`. */
  stops: string;
  /** A pair of brackets that must balance before the text can end. */
  nests: string;
  /**
   * - `shell`: quotes quote, and a backslash escapes anything.
   * - `none`: quote marks are ordinary characters.
   * - `weak`: quotes pair up, but substitutions run even between single ones.
   */
  quoting: "shell" | "none" | "weak";
  /** Under `weak` quoting, single quote marks stay in the text. */
  keepsMarks: boolean;
  /** What a backslash escapes, unless quoting is `shell`. */
  escapes: string;
  /** Whether plain text and expansions count as quoted. */
  quoted: boolean;
  /** Bash finds the end by counting `nests`, even those that are inside an expansion. */
  counted: boolean;
  /** Matches a run of characters that mean only themselves. */
  plain: RegExp;
}

function mode(rules: Partial<Mode>): Mode {
  const { stops = "", nests = "", quoting = "shell", keepsMarks = false, escapes = '$`\\"' } = rules;
  const special = `\\$\`${stops}${nests}${quoting === "none" ? "" : `'"<>`}`;
  const plain = new RegExp(`[^${special.replace(/[\\\]]/g, "\\$&")}]+`, "y");
  return {
    stops,
    nests,
    quoting,
    keepsMarks,
    escapes,
    counted: rules.counted ?? false,
    quoted: rules.quoted ?? quoting !== "shell",
    plain,
  };
}

export const METACHARACTERS = " \t\n;&|()<>";

export const WORD: Mode = mode({ stops: METACHARACTERS });
export const DOUBLE_QUOTED: Mode = mode({ stops: '"', quoting: "none" });
export const HEREDOC: Mode = mode({ quoting: "none", escapes: "$`\\" });
export const ARITHMETIC: Mode = mode({ stops: ")", nests: "()", quoting: "weak", counted: true });
export const BRACKETED_ARITHMETIC: Mode = mode({ stops: "]", nests: "[]", quoting: "weak", counted: true });
export const SUBSCRIPT: Mode = mode({ stops: "]", nests: "[]", quoting: "weak", quoted: false });
export const BRACED_SUBSCRIPT: Mode = mode({ stops: "]}", nests: "[]", quoting: "weak", quoted: false });
/** `[a b]` after a name at the start of a command, where blanks do not end the word. */
export const BRACKETS: Mode = mode({ stops: "]", nests: "[]" });
/** A group of a regular expression or an extended glob in `[[ … ]]`. */
export const PARENTHESES: Mode = mode({ stops: ")", nests: "()", counted: true });
export const OPERAND: Mode = mode({ stops: "}" });
export const QUOTED_OPERAND: Mode = mode({ stops: "}", quoting: "weak", keepsMarks: true, escapes: '$`\\"}' });
export const SEARCH_PATTERN: Mode = mode({ stops: "/}" });
export const OFFSET: Mode = mode({ stops: ":}", quoting: "weak" });
export const LENGTH: Mode = mode({ stops: "}", quoting: "weak" });
