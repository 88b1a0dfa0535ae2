/** Reading a keystroke so that it works while the Korean input method is on. */

/** What a US or Korean keyboard prints on a key: alone, and with Shift. @type {Record<string, string>} */
const PRINTED = {
  Period: ".>",
  Comma: ",<",
  Slash: "/?",
  Minus: "-_",
  Equal: "=+",
  BracketLeft: "[{",
  BracketRight: "]}",
  Space: "  ",
  ...Object.fromEntries(
    [...")!@#$%^&*("].map((sign, digit) => [`Digit${digit}`, `${digit}${sign}`]),
  ),
};

/**
 * The input method reports a Hangul letter or "Process" as `key`, but `code` still names the
 * physical key, so the Latin character is worked out from that.
 * @param {{key: string, code: string, shiftKey: boolean}} event
 */
export function keyOf({ key, code, shiftKey }) {
  if (/^[ -~]+$/.test(key) && key !== "Process" && key !== "Unidentified") return key;
  if (code.startsWith("Key")) return shiftKey ? code[3] : code[3].toLowerCase();
  return PRINTED[code]?.[Number(shiftKey)] ?? code;
}
