/** A named mistake, with the right rule and a way to see it. @import {Mistake} from "../types.js" */
import { boot } from "../boot.js";
import { el } from "../dom.js";

/** @param {string} puzzle @param {Mistake} mistake */
export const mistakeItem = (puzzle, { id, name, rule }) =>
  el("li", {}, el("a", { href: `${boot.root}mistakes/${puzzle}#${id}` }, name), el("br"), rule);
