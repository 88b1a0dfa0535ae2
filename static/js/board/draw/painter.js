/** Draws a board and all that lies over it on a canvas. It knows no rules.
 * @import {Board, Cell, Layer, Marker, Puzzle} from "../../shared/types.js"
 * @import {Timeline} from "../../playback/model/timeline.js"
 * @import {Heat} from "./cells.js"
 * @import {Marks} from "./marks.js"
 * @import {Pen} from "./pen.js"
 *
 * A Picture tells one story: the solver's, or with `isOwn` the learner's. No step means the
 * finished result. `spends` shows items as taken once the path has met them. A picture with no
 * timeline may bring its own `heat`, a 1 for each cell whose item is `spent`, and where the `marker` now is.
 * @typedef {{puzzle: Puzzle, board: Board, timeline?: Timeline | null, isOwn?: boolean,
 *   step?: number | null, layer?: Layer | null, hidePath?: boolean, spends?: boolean,
 *   editsMarker?: boolean, heat?: Heat | null, spent?: Uint8Array, marker?: Marker | null,
 *   marks?: Marks}} Picture
 */
import { floorOf, same, wallOf } from "../model/grid.js";
import { AXIS } from "../model/viewport.js";
import { drawGround, heatColour } from "./cells.js";
import { drawItems } from "./items.js";
import { drawMarks, oneMarkEach, tintsOf } from "./marks.js";
import { drawNumbers } from "./numbers.js";
import { drawPath, drawStart, drawWalker } from "./path.js";

/** @param {Pen} pen @param {Picture} picture @param {string} ringLabel */
export function drawBoard(pen, picture, ringLabel) {
  const { puzzle, board, timeline, isOwn, layer, hidePath, spends } = picture;
  const { theme } = pen;
  const tiles = board.rows.join("");
  const step = picture.step ?? Number.POSITIVE_INFINITY;
  const scene = timeline?.scene;
  const layered = timeline &&
    layer && { values: timeline.heat(layer, step), top: timeline.top(layer) };
  const heat = layered || picture.heat || null;
  const isOwnPath = Boolean(isOwn && timeline);
  const given = { ...picture.marks };
  if (isOwnPath && !given.chosen?.length) given.chosen = timeline?.visited(step);
  const marks = oneMarkEach(given, pen.size);
  const reached = timeline && scene?.solved ? timeline.heat(scene.layers[0], timeline.last) : null;
  drawGround(pen, tiles, wallOf(puzzle), isOwnPath ? null : heat, reached, tintsOf(given, pen));
  if (puzzle.hasRing && pen.size >= 20) {
    pen.setFont(12, theme.text, "right", "bottom");
    pen.context.fillText(
      ringLabel,
      pen.x(pen.frame.columns - 0.5),
      pen.y(pen.frame.rows + 0.5) - 2,
    );
  }

  const ink = isOwn ? theme["own-path"] : theme.path;
  const hasLanes = Boolean(timeline && !hidePath);
  if (timeline && hasLanes) drawPath(pen, timeline, step, ink);
  const ends = endsOf(picture, step);
  const floor = floorOf(puzzle);
  /** @param {number} row @param {number} column */
  const isFree = (row, column) =>
    (!hasLanes || (tiles[pen.indexOf(row, column)] ?? floor) === floor) &&
    (marks.get(`${row},${column}`)?.kind ?? "chosen") === "chosen" &&
    !ends.some(({ cell }) => same(cell, [row, column]));
  /** @param {number} value */
  const groundOf = (value) => (heat && !isOwnPath ? heatColour(theme, heat, value) : theme.own);
  if (heat) drawNumbers(pen, heat, hasLanes, isFree, groundOf);
  const spent = picture.spent ?? new Uint8Array(tiles.length);
  if (timeline && spends)
    for (const at of timeline.scene.events) if (at <= step) spent[timeline.indexes[at]] = 1;
  const flagged = new Set(scene?.flagged.map((cell) => pen.indexOf(...cell)));
  drawItems(pen, puzzle, tiles, spent, flagged);

  for (const { draw, cell, heading } of ends) {
    // A circle would be a second mark on the cell. The marker is a piece, and is always drawn.
    const isMarked = (marks.get(String(cell))?.kind ?? "chosen") !== "chosen";
    if (heading !== null || !isMarked) draw(pen, cell, heading, ink);
  }
  drawMarks(pen, marks);
  if (given.cursor) pen.outline(given.cursor, theme.focus);
}

/** Where the story starts, and where it has got to.
 * @param {Picture} picture @param {number} step
 * @returns {{draw: typeof drawWalker, cell: Cell, heading: number | null}[]} */
function endsOf({ board, timeline, isOwn, hidePath, editsMarker, marker }, step) {
  if (marker) return [{ draw: drawWalker, ...marker }];
  const [start, solvedFrom] = [timeline?.scene.start, timeline?.board.marker];
  const hasMoved =
    !same(board.marker?.cell, solvedFrom?.cell) || board.marker?.heading !== solvedFrom?.heading;
  // While it can be dragged, the marker is shown where it starts and nowhere else.
  if (board.marker && (!start || hidePath || hasMoved || editsMarker))
    return [{ draw: isOwn ? drawStart : drawWalker, ...board.marker }];
  if (!timeline || !start || hidePath) return [];
  return [
    { draw: drawStart, cell: start, heading: board.marker?.heading ?? null },
    {
      draw: drawWalker,
      cell: timeline.cellAt(step) ?? start,
      heading: board.marker ? timeline.headingAt(step) : null,
    },
  ];
}

/** Row and column numbers, which stay in sight when the grid is panned.
 * @param {Pen} pen @param {boolean} withRing Whether the ring's are wanted too, if there is room. */
export function drawAxes(pen, withRing) {
  const { context, size, frame } = pen;
  const x = Math.max(AXIS.left, pen.left - frame.ring * size);
  const y = Math.max(AXIS.top, pen.top - frame.ring * size);
  if (pen.top - frame.ring * size < y) context.clearRect(0, 0, frame.width, y);
  if (pen.left - frame.ring * size < x) context.clearRect(0, 0, x, frame.height);
  const every =
    [1, 2, 5, 10, 20, 50].find((cells) => cells * size >= (frame.columns > 100 ? 26 : 18)) ?? 100;
  const ring = withRing && every === 1 ? frame.ring : 0;
  pen.setFont(11, pen.theme.text, "center", "bottom");
  for (let column = -ring; column < frame.columns + ring; column += every) {
    if (pen.x(column) >= x) context.fillText(String(column), pen.x(column), y - 4);
  }
  pen.setFont(11, pen.theme.text, "right", "middle");
  for (let row = -ring; row < frame.rows + ring; row += every) {
    if (pen.y(row) >= y) context.fillText(String(row), x - 5, pen.y(row));
  }
}
