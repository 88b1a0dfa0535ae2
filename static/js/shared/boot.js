/** What the server put in the page for its scripts. @import {Boot, Puzzle} from "./types.js" */

/** @type {Boot} */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");

/**
 * A sentence in the page's language.
 * @param {string} code
 * @param {Record<string, string | number>} [values]
 */
export function t(code, values = {}) {
  return boot.words[code].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} id @returns {Puzzle} */
export const puzzleNamed = (id) => boot.puzzles.find((p) => p.id === id) ?? boot.puzzles[0];
