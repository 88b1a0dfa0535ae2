/** Draws a board and all that lies over it on a canvas. It knows no rules.
 * @import {Board, Layer, Puzzle} from "../types.js"
 * @import {Timeline} from "../model/timeline.js"
 * @import {Frame, Viewport} from "../model/viewport.js"
 * @import {Marks} from "./marks.js"
 *
 * No step means the finished result. `spends` shows items as taken once the path has met them.
 * @typedef {{puzzle: Puzzle, board: Board, timeline?: Timeline | null, rival?: Timeline | null,
 *   step?: number | null, layer?: Layer | null, hidePath?: boolean, spends?: boolean,
 *   marks?: Marks}} Picture
 */
import { boot, t } from "../boot.js";
import { floorOf, heightOf, same, wallOf, widthOf } from "../model/grid.js";
import { AXIS, fit, settle } from "../model/viewport.js";
import { drawGround, drawNumbers } from "./cells.js";
import { drawItems } from "./items.js";
import { drawChosen, drawMarks } from "./marks.js";
import { drawPath, drawRival, drawStart, drawWalker } from "./path.js";
import { Pen } from "./pen.js";

const darkness = matchMedia("(prefers-color-scheme: dark)");

export const currentTheme = () => (darkness.matches ? boot.themes.dark : boot.themes.light);

/** Call `redraw` whenever the canvas needs it for reasons of its own.
 * @param {HTMLCanvasElement} canvas @param {() => void} redraw */
export function keepFresh(canvas, redraw) {
  new ResizeObserver(redraw).observe(canvas);
  darkness.addEventListener("change", redraw);
  addEventListener("resize", redraw); // Zooming the page changes the pixel ratio.
}

/** @param {HTMLCanvasElement} canvas @param {Puzzle} puzzle @param {Board} board @returns {Frame} */
export const frameOf = (canvas, puzzle, board) => ({
  width: canvas.clientWidth,
  height: canvas.clientHeight,
  rows: heightOf(board),
  columns: widthOf(board),
  ring: puzzle.hasRing ? 1 : 0,
});

/** @param {HTMLCanvasElement} canvas @param {Picture} picture @param {Viewport | null} [zoomed] */
export function paintPicture(canvas, picture, zoomed = null) {
  const frame = frameOf(canvas, picture.puzzle, picture.board);
  const context = canvas.getContext("2d");
  if (!context || !frame.width || !frame.height) return;
  const [width, height] = [frame.width, frame.height].map((side) =>
    Math.round(side * devicePixelRatio),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(width / frame.width, 0, 0, height / frame.height, 0, 0);
  context.clearRect(0, 0, frame.width, frame.height);

  const viewport = zoomed ? settle(zoomed, frame) : fit(frame);
  const pen = new Pen(context, viewport, frame, currentTheme());
  drawBoard(pen, picture);
  drawAxes(pen);
  canvas.dataset.viewport = JSON.stringify(viewport);
}

/** @param {Pen} pen @param {Picture} picture */
function drawBoard(
  pen,
  { puzzle, board, timeline, rival, step, layer, hidePath, spends, marks = {} },
) {
  const tiles = board.rows.join("");
  const shown = step ?? Number.POSITIVE_INFINITY;
  const scene = timeline?.scene;
  const heat =
    timeline && layer ? { values: timeline.heat(layer, shown), top: timeline.top(layer) } : null;
  const reached = timeline && scene?.solved ? timeline.heat(scene.layers[0], timeline.last) : null;
  drawGround(pen, tiles, wallOf(puzzle), heat, reached);
  drawChosen(pen, marks.chosen ?? []);
  if (puzzle.hasRing && pen.size >= 20) {
    pen.setFont(12, pen.theme.wall, "left", "middle");
    pen.context.fillText(t("ui.outside"), pen.left + 2, pen.y(pen.frame.rows + 0.22));
  }

  if (rival) drawRival(pen, rival, shown);
  if (timeline && !hidePath) drawPath(pen, timeline, shown);
  const floor = floorOf(puzzle);
  if (heat) drawNumbers(pen, heat, (index) => tiles[index] === floor);
  const spent = new Set(
    spends ? scene?.events.filter((at) => at <= shown).map((at) => timeline?.indexes[at]) : [],
  );
  const flagged = new Set(scene?.flagged.map(([row, column]) => row * pen.frame.columns + column));
  drawItems(pen, puzzle, tiles, (index) => spent.has(index), flagged);

  const [marker, solvedFrom] = [board.marker, timeline?.board.marker];
  const hasMoved = !same(marker?.cell, solvedFrom?.cell) || marker?.heading !== solvedFrom?.heading;
  if (board.marker && (!scene?.start || hidePath || hasMoved)) {
    drawWalker(pen, board.marker.cell, board.marker.heading);
  } else if (timeline && scene?.start && !hidePath) {
    drawStart(pen, scene.start, board.marker?.heading ?? null);
    drawWalker(
      pen,
      timeline.cellAt(shown) ?? scene.start,
      board.marker ? timeline.headingAt(shown) : null,
    );
  }
  drawMarks(pen, marks);
}

/** Row and column numbers, which stay in sight when the grid is panned. @param {Pen} pen */
function drawAxes(pen) {
  const { context, size, frame } = pen;
  const x = Math.max(AXIS.left, pen.left - frame.ring * size);
  const y = Math.max(AXIS.top, pen.top - frame.ring * size);
  if (pen.top - frame.ring * size < y) context.clearRect(0, 0, frame.width, y);
  if (pen.left - frame.ring * size < x) context.clearRect(0, 0, x, frame.height);
  const every =
    [1, 2, 5, 10, 20, 50].find((cells) => cells * size >= (frame.columns > 100 ? 26 : 18)) ?? 100;
  pen.setFont(11, pen.theme.text, "center", "bottom");
  for (let column = 0; column < frame.columns; column += every) {
    if (pen.x(column) >= x) context.fillText(String(column), pen.x(column), y - 4);
  }
  pen.setFont(11, pen.theme.text, "right", "middle");
  for (let row = 0; row < frame.rows; row += every) {
    if (pen.y(row) >= y) context.fillText(String(row), x - 5, pen.y(row));
  }
}
