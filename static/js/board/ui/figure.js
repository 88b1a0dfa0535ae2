/** A still board. @import {Figure} from "../../shared/types.js" */

import { Timeline } from "../../playback/model/timeline.js";
import { Working } from "../../playback/model/working.js";
import { puzzleNamed } from "../../shared/boot.js";
import { keepFresh, paintPicture } from "./canvas.js";

/** A scene that is not the solver's shows a mistake, in the colours of a learner's own story.
 * @param {Figure} figure @returns {Partial<import("../draw/painter.js").Picture>} */
function storyOf(figure) {
  if ("working" in figure) return new Working(figure.board, figure.working).pictureAt(figure.step);
  const { board, scene, marks } = figure;
  const layer = scene.layers.find(({ kind }) => scene.solved || kind === "order");
  return { timeline: new Timeline(board, scene), isOwn: !scene.solved, layer, marks };
}

/** @param {HTMLCanvasElement} canvas @param {Figure} figure */
export function showFigure(canvas, figure) {
  const picture = { puzzle: puzzleNamed(figure.puzzle), board: figure.board, ...storyOf(figure) };
  keepFresh(canvas, () => paintPicture(canvas, picture));
}
