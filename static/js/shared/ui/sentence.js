/** A sentence that comes in parts. Its cells and lines of code can be clicked to find them.
 * @import {Part} from "../types.js" */
import { showCell } from "../../board/cursor.js";
import { goToLine } from "../../playback/player.js";
import { el } from "./dom.js";

/** @param {string} text @returns {Part[]} */
export const plainSentence = (text) => [{ kind: "text", text }];

/** @param {Part} part @returns {Node | string} */
function partNode(part) {
  if (part.kind === "text") return part.text;
  const onclick = () => (part.kind === "cell" ? showCell(part.value) : goToLine(part.value));
  return el("button", { type: "button", className: "cell-link", onclick }, part.text);
}

/** @param {Part[]} parts */
export const paragraph = (parts) => el("p", {}, ...parts.map(partNode));
