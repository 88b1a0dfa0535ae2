/** The playground's board, its zoom buttons, and the lines that say how the puzzle starts and what
 * is in a cell.
 * @import {Board} from "../types.js" */
import { t } from "../boot.js";
import { resizeCanvas, zoomIn, zoomOut, zoomToFit } from "../controllers/zooming.js";
import { byId, onClick, setText } from "../dom.js";
import { SMALLEST_LETTERED } from "../draw/pen.js";
import { cellName, patchBetween } from "../model/grid.js";
import { watchCode } from "../state/code.js";
import { describe, HEADINGS } from "../state/describe.js";
import {
  currentFrame,
  currentPicture,
  currentViewport,
  solverTimeline,
  workingOnShow,
} from "../state/shown.js";
import { currentBoard, currentMethod, state, watch } from "../state/state.js";
import { keepFresh, paintPicture, shareTheme, sizeOf } from "./canvas.js";
import { toggleSwatch } from "./swatch.js";

const canvas = byId("board", HTMLCanvasElement);

/** What the board shows depends on these, besides the Work. @type {(keyof typeof state)[]} */
const PICTURED = [
  "puzzle",
  "solution",
  "mode",
  "step",
  "layer",
  "hidePath",
  "side",
  "method",
  "working",
  "viewport",
  "cursor",
  "note",
  "attempts",
  "traceScene",
  "judged",
];

function renderCellInfo() {
  const cell = state.pointed ?? state.cursor;
  setText("cell-info", cell ? describe(cell) : "");
}

/** What the answer depends on besides the tiles. */
function renderGivens() {
  const [{ marker, toggles }, { words, hasMarker }] = [currentBoard(), state.puzzle];
  const held = [...new Set(toggles)].sort().map(toggleSwatch);
  const start =
    marker &&
    t("ui.marker-start", {
      marker: words.marker,
      cell: cellName(marker.cell),
      direction: t(HEADINGS[marker.heading]),
    });
  byId("givens").replaceChildren(
    hasMarker ? (start ?? `${words.marker}: ${t("ui.none")}`) : "",
    ...(words.toggles ? [`${words.toggles}: `, ...(held.length ? held : [t("ui.none")])] : []),
  );
}

export function startBoard() {
  let isDue = false;
  /** What was last painted, unless more than the board has changed since.
   * @type {{board: Board, timeline: object | null} | null} */
  let painted = null;

  function redraw() {
    painted = null;
    drawEdit();
  }

  /** While the solution of an edit is awaited, only the cells that it changed are drawn again. */
  function drawEdit() {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      const isEdit = state.solving && state.mode === "draw";
      const [board, timeline] = [currentBoard(), solverTimeline()];
      const patch =
        isEdit && painted?.timeline === timeline ? patchBetween(painted.board, board) : null;
      painted = { board, timeline };
      paintPicture(canvas, currentPicture(), state.viewport, patch);
      byId("legend").classList.toggle("far", currentViewport().size < SMALLEST_LETTERED);
      canvas.ariaBusy = String(
        state.solving || Boolean(state.solution && currentMethod() && !workingOnShow()),
      );
    });
  }
  shareTheme();
  keepFresh(canvas, redraw);
  watchCode(["outcome"], redraw);
  new ResizeObserver(() => resizeCanvas(sizeOf(canvas))).observe(canvas);
  watch(PICTURED, redraw);
  watch(["work", "solving"], drawEdit);
  watch(["puzzle", "work", "viewport"], () => {
    const { rows, columns, ring } = currentFrame();
    canvas.style.setProperty("--shape", String((columns + 2 * ring) / (rows + 2 * ring)));
    canvas.classList.toggle("zoomed", state.viewport !== null);
    byId("zoom").classList.toggle("fitted", state.viewport === null);
  });
  watch(["puzzle", "work"], renderGivens);
  watch([...PICTURED, "work", "pointed"], renderCellInfo);
  watchCode(["outcome"], renderCellInfo);
  onClick("zoom-in", zoomIn);
  onClick("zoom-out", zoomOut);
  onClick("fit", zoomToFit);
}
