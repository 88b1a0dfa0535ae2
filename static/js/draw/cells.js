/** The ground: walls, floor, heat, hatching and numbers.
 * @import {Theme} from "../types.js"
 * @import {Pen} from "./pen.js"
 * @typedef {{values: ArrayLike<number>, top: number}} Heat */

const SMALLEST_RULED = 8;
const SMALLEST_NUMBERED = 22;
const SHADES = 256;

/** @param {string} colour */
const channels = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** A colour as one pixel of ImageData. @param {number[]} rgb */
const pixel = (rgb) => new Uint32Array(new Uint8ClampedArray([...rgb, 255]).buffer)[0];

/** @type {WeakMap<Theme, Uint32Array>} */
const scales = new WeakMap();

/** @param {Theme} theme */
function scaleOf(theme) {
  const stops = theme.heat.map(channels);
  const scale =
    scales.get(theme) ??
    Uint32Array.from({ length: SHADES }, (_, shade) => {
      const along = (shade / (SHADES - 1)) * (stops.length - 1);
      const low = Math.min(Math.floor(along), stops.length - 2);
      return pixel(
        stops[low].map(
          (value, channel) => value + (stops[low + 1][channel] - value) * (along - low),
        ),
      );
    });
  scales.set(theme, scale);
  return scale;
}

const scratch = document.createElement("canvas");

/**
 * One pixel a cell, enlarged in one call: filling cells one by one is far too slow to scrub.
 * @param {Pen} pen @param {string} tiles All the rows, joined. @param {string} wall
 * @param {Heat | null} heat @param {ArrayLike<number> | null} reached
 */
export function drawGround(pen, tiles, wall, heat, reached) {
  const { context, theme, size, left, top } = pen;
  const { rows, columns, ring } = pen.frame;
  if (ring) {
    context.beginPath();
    context.roundRect(left - size, top - size, (columns + 2) * size, (rows + 2) * size, size / 4);
    pen.finish(theme.ring);
  }
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  const scale = scaleOf(theme);
  const [solid, floor] = [theme.wall, theme.floor].map((colour) => pixel(channels(colour)));
  const unreached = size < SMALLEST_RULED ? pixel(channels(theme.line)) : floor;
  const perValue = heat ? (SHADES - 1) / Math.max(1, heat.top - 1) : 0;
  for (let index = 0; index < pixels.length; index++) {
    const value = heat ? heat.values[index] : 0;
    if (tiles[index] === wall) pixels[index] = solid;
    else if (value) pixels[index] = scale[Math.round((value - 1) * perValue)];
    else pixels[index] = reached && !reached[index] ? unreached : floor;
  }
  Object.assign(scratch, { width: columns, height: rows });
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch, left, top, columns * size, rows * size);

  if (size < SMALLEST_RULED) return;
  drawRules(pen);
  if (reached) drawHatching(pen, (index) => !reached[index] && tiles[index] !== wall);
}

/** @param {Pen} pen */
function drawRules(pen) {
  const { context, size, left, top, frame } = pen;
  context.fillStyle = `${pen.theme.wall}29`;
  for (let row = pen.firstRow; row <= pen.endRow; row++) {
    context.fillRect(left, Math.round(top + row * size) - (row ? 1 : 0), frame.columns * size, 1);
  }
  for (let column = pen.firstColumn; column <= pen.endColumn; column++) {
    context.fillRect(
      Math.round(left + column * size) - (column ? 1 : 0),
      top,
      1,
      frame.rows * size,
    );
  }
}

/** @param {Pen} pen @param {(index: number) => boolean} isHatched */
function drawHatching(pen, isHatched) {
  const { context, size } = pen;
  const lines = Math.max(1, Math.round(size / 9));
  context.beginPath();
  pen.eachInSight((row, column, index) => {
    if (!isHatched(index)) return;
    const [x, y] = [pen.x(column) - size / 2, pen.y(row) - size / 2];
    for (let line = 1; line < 2 * lines; line++) {
      const offset = (line * size) / lines;
      const [near, far] = [Math.max(0, offset - size), Math.min(offset, size)];
      context.moveTo(x + far, y + near);
      context.lineTo(x + near, y + far);
    }
  });
  pen.finish(null, pen.theme.hatch, 1);
}

/** @param {Pen} pen @param {Heat} heat @param {(index: number) => boolean} isFree */
export function drawNumbers(pen, heat, isFree) {
  const { size } = pen;
  if (size < Math.max(SMALLEST_NUMBERED, 8 * String(heat.top).length)) return;
  pen.setFont(Math.max(8, Math.min(12, size * 0.24)), pen.theme.number, "left", "top");
  pen.eachInSight((row, column, index) => {
    if (!heat.values[index] || !isFree(index)) return;
    pen.context.fillText(
      String(heat.values[index]),
      pen.x(column) - size / 2 + 2,
      pen.y(row) - size / 2 + 2,
    );
  });
}
