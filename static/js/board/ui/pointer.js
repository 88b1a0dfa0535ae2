/** Mouse and touch on the board. One finger acts; two zoom and pan. */

import { state } from "../../shared/state.js";
import { cellAt } from "../model/viewport.js";
import { cancelPointer, dragPointer, pointAt, pressPointer, releasePointer } from "../pointing.js";
import { currentViewport } from "../shown.js";
import { pinch, zoomBy } from "../zooming.js";

/** A press that moves fewer pixels than this is a tap. */
const TAP_SLOP = 6;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/** @typedef {{x: number, y: number}} Point */

/** @param {Point} point */
const cellOf = ({ x, y }) => cellAt(currentViewport(), x, y);

/** @param {Point[]} fingers */
function spanOf([a, b]) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, gap: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
}

/** @param {HTMLElement} canvas */
export function startPointer(canvas) {
  /** @param {MouseEvent} event @returns {Point} */
  function pointOf({ clientX, clientY }) {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let travelled = 0;

  canvas.addEventListener("pointerdown", (event) => {
    const { button, pointerId } = event;
    canvas.setPointerCapture(pointerId);
    fingers.set(pointerId, pointOf(event));
    travelled = 0;
    const purpose = button === MIDDLE_BUTTON ? "pan" : button === RIGHT_BUTTON ? "erase" : "act";
    if (fingers.size > 1) cancelPointer();
    else pressPointer(cellOf(pointOf(event)), purpose);
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
    pointAt(cellOf(to));
    if (!from) return;
    const before = [...fingers.values()];
    fingers.set(event.pointerId, to);
    travelled += Math.hypot(to.x - from.x, to.y - from.y);
    if (fingers.size > 1) {
      pinch(spanOf(before), spanOf([...fingers.values()]));
    } else {
      // A quick curve arrives as one event, with the points along it folded in.
      const points = [...(event.getCoalescedEvents?.() ?? []), event].map(pointOf);
      const [x, y] = travelled < TAP_SLOP ? [0, 0] : [to.x - from.x, to.y - from.y];
      dragPointer(points.map(cellOf), x, y);
    }
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!fingers.delete(event.pointerId)) return;
    if (event.type === "pointercancel") cancelPointer();
    else releasePointer(travelled < TAP_SLOP);
  }
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "mouse" && pointAt(null),
  );
  canvas.addEventListener(
    "contextmenu",
    (event) => state.mode === "draw" && event.preventDefault(),
  );
  canvas.addEventListener(
    "wheel",
    (event) => {
      const pageScrolls = document.documentElement.scrollHeight > innerHeight + 1;
      if (pageScrolls && !event.ctrlKey && !state.viewport) return;
      event.preventDefault();
      const { x, y } = pointOf(event);
      zoomBy(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 160), x, y);
    },
    { passive: false },
  );
}
