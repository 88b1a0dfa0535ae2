/** A line of Python or Java with its keywords, literals and comments told apart. */
import { el } from "../../shared/ui/dom.js";

const KEYWORDS =
  "and boolean break char class continue def else final for from if import in int new not or public return static throws void while";
const TOKEN = new RegExp(
  `((?:#|//).*|"[^"]*"|'[^']*'|\\b(?:[Tt]rue|[Ff]alse|\\d+|${KEYWORDS.replaceAll(" ", "|")})\\b)`,
);

/** @param {string} token */
const kindOf = (token) =>
  /^[#/]/.test(token) ? "comment" : KEYWORDS.split(" ").includes(token) ? "keyword" : "literal";

/** @param {string} source @returns {(Node | string)[]} */
export const highlighted = (source) =>
  source
    .split(TOKEN)
    .map((piece, at) => (at % 2 ? el("span", { className: kindOf(piece) }, piece) : piece));
