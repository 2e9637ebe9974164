const ESCAPE =
  /\\(?:([0-7]{1,3})|x\{([\da-fA-F]*)\}?|x([\da-fA-F]{1,2})|(u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8})|c(\\\\?|.)|(.))/gs;

const NAMED: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  e: "\x1b",
  E: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  "\\": "\\",
  "'": "'",
  '"': '"',
  "?": "?",
};

/** The value of `$'body'`. Escapes stand for bytes, so the work is done on bytes, and a NUL ends the value. */
export function decodeAnsiC(body: string): string {
  if (!body.includes("\\")) return body;
  const [bytes = ""] = toBytes(body).replace(ESCAPE, decodeEscape).split("\0", 1);
  return Buffer.from(bytes, "latin1").toString();
}

function decodeEscape(whole: string, ...[octal, braced, hex, unicode, control, named]: (string | undefined)[]): string {
  if (octal) return byte(Number.parseInt(octal, 8));
  if (braced !== undefined) return byte(Number.parseInt(`0${braced.slice(-2)}`, 16));
  if (hex) return byte(Number.parseInt(hex, 16));
  if (unicode) return codePoint(Number.parseInt(unicode.slice(1), 16));
  if (control) return byte(control === "?" ? 0x7f : control.charCodeAt(0) & 0x1f);
  return NAMED[named ?? ""] ?? whole;
}

function codePoint(value: number): string {
  // Bash writes nothing at all for a value that needs more than 31 bits.
  if (value > 0x7fffffff) return "";
  return value < 0x80 ? byte(value) : toBytes(String.fromCodePoint(value > 0x10ffff ? 0xfffd : value));
}

function byte(value: number): string {
  return String.fromCharCode(value & 0xff);
}

function toBytes(text: string): string {
  return Buffer.from(text).toString("latin1");
}
