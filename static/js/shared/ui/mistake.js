/** A named mistake, with the right rule and a way to see it. @import {Mistake} from "../types.js" */
import { boot } from "../boot.js";
import { el } from "./dom.js";

/** @param {string} puzzle @param {Mistake} mistake */
export const mistakeLink = (puzzle, { id, name, rule }) =>
  el("a", { href: `${boot.root}mistakes/${puzzle}#${id}`, title: rule }, name);

/** @param {string} puzzle @param {Mistake} mistake */
export const mistakeItem = (puzzle, mistake) =>
  el("li", {}, mistakeLink(puzzle, mistake), el("br"), mistake.rule);
