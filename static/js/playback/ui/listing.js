/** Finding the keywords, literals and comments in Python or Java, to colour them. */

const KEYWORDS =
  "and boolean break char class continue def else final for from if import in int new not or public return static throws void while";
const TOKEN = new RegExp(
  `((?:#|//).*|"[^"]*"|'[^']*'|\\b(?:[Tt]rue|[Ff]alse|\\d+|${KEYWORDS.replaceAll(" ", "|")})\\b)`,
);

/** @param {string} token */
const kindOf = (token) =>
  /^[#/]/.test(token) ? "comment" : KEYWORDS.split(" ").includes(token) ? "keyword" : "literal";

/** Split source into pieces, each with its class or none. @param {string} source */
export const tokensOf = (source) =>
  source.split(TOKEN).map((piece, at) => [piece, at % 2 ? kindOf(piece) : ""]);
