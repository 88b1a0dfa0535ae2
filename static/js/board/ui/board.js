/** The playground's board, its zoom buttons, and the lines that say how the puzzle starts and what
 * is in a cell.
 * @import {Board} from "../../shared/types.js" */

import { signal } from "@preact/signals";
import { t } from "../../shared/boot.js";
import { effect } from "../../shared/signals.js";
import { currentBoard, currentMethod, state } from "../../shared/state.js";
import { byId, onClick, setText } from "../../shared/ui/dom.js";
import { describe, HEADINGS } from "../describe.js";
import { SMALLEST_LETTERED } from "../draw/pen.js";
import { cellName, patchBetween } from "../model/grid.js";
import { currentFrame, currentOverlay, currentViewport, workingOnShow } from "../shown.js";
import { resizeCanvas, zoomIn, zoomOut, zoomToFit } from "../zooming.js";
import { keepFresh, paintPicture, shareTheme, sizeOf } from "./canvas.js";
import { toggleSwatch } from "./swatch.js";

const canvas = byId("board", HTMLCanvasElement);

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
  /** Counts the changes of the canvas's size, resolution and theme. */
  const resets = signal(0);
  /** @type {{board: Board, rest: unknown[]} | null} */
  let painted = null;

  /** While the solution of an edit is awaited, only the cells that it changed are drawn again. */
  function paint() {
    const [board, overlay, { viewport, solving }] = [currentBoard(), currentOverlay(), state];
    const rest = [overlay, viewport, resets.value];
    const before = painted?.rest.every((part, at) => part === rest[at]) && painted.board;
    const patch = before && solving && state.mode === "draw" ? patchBetween(before, board) : null;
    painted = { board, rest };
    paintPicture(canvas, { ...overlay, board }, viewport, patch);
    byId("legend").classList.toggle("far", currentViewport().size < SMALLEST_LETTERED);
    canvas.ariaBusy = String(
      solving || Boolean(currentMethod() && state.solution && !workingOnShow()),
    );
  }
  shareTheme();
  keepFresh(canvas, () => resets.value++);
  new ResizeObserver(() => resizeCanvas(sizeOf(canvas))).observe(canvas);
  effect(paint, requestAnimationFrame);
  effect(() => {
    const { rows, columns, ring } = currentFrame();
    canvas.style.setProperty("--shape", String((columns + 2 * ring) / (rows + 2 * ring)));
    canvas.classList.toggle("zoomed", state.viewport !== null);
    byId("zoom").classList.toggle("fitted", state.viewport === null);
  });
  effect(renderGivens);
  effect(renderCellInfo);
  onClick("zoom-in", zoomIn);
  onClick("zoom-out", zoomOut);
  onClick("fit", zoomToFit);
}
