/** Small pictures of tiles. @import {Tile} from "../../shared/types.js" */
import { boot } from "../../shared/boot.js";
import { state } from "../../shared/state.js";
import { el } from "../../shared/ui/dom.js";
import { isItem, kindOf } from "../model/grid.js";

/** @param {Tile} tile @param {string} character */
export function swatch(tile, character) {
  const icon = el("i", { className: `swatch ${tile.shape}` }, isItem(tile) ? character : "");
  const colour = tile.characters.indexOf(character) % boot.themes.light.letters.length;
  icon.style.setProperty("--letter", `var(--board-letters-${colour})`);
  return icon;
}

/** The swatch of a toggle, which is a tile's character. @param {string} character */
export function toggleSwatch(character) {
  const tile = kindOf(state.puzzle, character);
  return tile ? swatch(tile, character) : character;
}
