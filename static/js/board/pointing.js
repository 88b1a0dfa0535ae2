/** What the mouse or one finger does on the board.
 * @import {Cell} from "../shared/types.js"
 * @import {Gesture} from "./gestures.js" */

import { state, update } from "../shared/state.js";
import { restCursorAt } from "./cursor.js";
import { press } from "./gestures.js";
import { same } from "./model/grid.js";
import { inspect } from "./notes.js";
import { panBy } from "./zooming.js";

/** The press in progress, and the cell that it last reached. Without a gesture, a drag pans.
 * @type {{gesture: Gesture | null, cell: Cell} | null} */
let pressed = null;

/** @param {Cell | null} cell */
export function pointAt(cell) {
  if (!same(state.pointed, cell)) update({ pointed: cell });
}

/** @param {Cell} cell @param {"act" | "erase" | "pan"} purpose */
export function pressPointer(cell, purpose) {
  update({ pointed: cell, cursor: null });
  restCursorAt(cell);
  pressed = { gesture: purpose === "pan" ? null : press(cell, purpose === "erase"), cell };
}

/** The pointer was dragged over `cells`, by `x` and `y` pixels.
 * @param {Cell[]} cells @param {number} x @param {number} y */
export function dragPointer(cells, x, y) {
  if (!pressed?.gesture) {
    if (x || y) panBy(x, y);
    return;
  }
  for (const cell of cells) {
    if (!same(cell, pressed.cell)) pressed.gesture.move(cell);
    pressed.cell = cell;
    restCursorAt(cell);
  }
}

/** @param {boolean} isTap Whether the pointer hardly moved while it was down. */
export function releasePointer(isTap) {
  if (pressed?.gesture) pressed.gesture.end();
  else if (pressed && isTap) inspect(pressed.cell);
  pressed = null;
}

/** Take back what the press did: the browser took it over, or a second finger made it a pinch. */
export function cancelPointer() {
  pressed?.gesture?.cancel();
  pressed = null;
}
