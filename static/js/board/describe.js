/** A cell in words, for the line under the board and for screen readers.
 * @import {Cell} from "../shared/types.js" */

import { replayOnShow } from "../my-code/shown.js";
import { t } from "../shared/boot.js";
import { currentBoard, state } from "../shared/state.js";
import { cellName, isShown, kindOf, same, tileAt, widthOf } from "./model/grid.js";
import { currentStep, timelineOnShow, workingOnShow } from "./shown.js";

export const HEADINGS = ["ui.north", "ui.east", "ui.south", "ui.west"];

/** A cell's coordinates and what it holds. @param {Cell} cell */
export function nameOf(cell) {
  const character = tileAt(currentBoard(), cell);
  const tile = kindOf(state.puzzle, character);
  const letter = tile && tile.characters.length > 1 ? ` ${character}` : "";
  return `${cellName(cell)} ${tile?.name ?? t("ui.outside")}${letter}`;
}

/** That, and the cell's values. @param {Cell} cell */
export function describe(cell) {
  const [{ puzzle }, board] = [state, currentBoard()];
  if (!isShown(puzzle, board, cell)) return "";
  const parts = [nameOf(cell)];
  if (board.marker && same(cell, board.marker.cell))
    parts.push(`${puzzle.words.marker}: ${t(HEADINGS[board.marker.heading])}`);
  const [working, timeline] = [workingOnShow(), timelineOnShow()];
  const times = working?.at(currentStep()).stoodOn[working.placeOf(cell)];
  if (times) parts.push(`${working.steps.heat}: ${times}`);
  const tile = kindOf(puzzle, tileAt(board, cell));
  const index = cell[0] * widthOf(board) + cell[1];
  const looks = tile && replayOnShow()?.run.looks[index];
  if (looks) parts.push(`${t("ui.code.looks-at")}: ${looks}`);
  if (timeline && tile && tile.shape !== "solid") {
    for (const layer of timeline.scene.layers) {
      const value = timeline.heat(layer, currentStep())[index];
      if (value) parts.push(`${layer.name}: ${value}`);
    }
    if (timeline.scene.solved && !timeline.heat(timeline.scene.layers[0], timeline.last)[index])
      parts.push(puzzle.words.unreached);
  }
  return parts.join(" · ");
}
