/** Drawing by setting pixels, for what would take thousands of calls to the canvas.
 * @import {Pen} from "./pen.js" */

/** @param {string} colour */
export const channels = (colour) =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** A colour as one pixel of ImageData. @param {number[]} rgb */
export const pixel = (rgb) => new Uint32Array(new Uint8ClampedArray([...rgb, 255]).buffer)[0];

/** An image that is used again for as long as its size stays the same. */
export class Bitmap {
  #canvas = document.createElement("canvas");
  #image = new ImageData(1, 1);

  /** Its pixels, all clear. @param {number} width @param {number} height */
  blank(width, height) {
    if (this.#image.width !== width || this.#image.height !== height)
      this.#image = new ImageData(width, height);
    return new Uint32Array(this.#image.data.buffer).fill(0);
  }

  /** @param {CanvasRenderingContext2D} context
   * @param {[x: number, y: number, width: number, height: number]} box */
  drawOn(context, ...box) {
    const { width, height } = this.#image;
    if (this.#canvas.width !== width || this.#canvas.height !== height)
      Object.assign(this.#canvas, { width, height });
    this.#canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#canvas, ...box);
  }
}

const sheet = new Bitmap();

/** Many tiny squares on the cells in sight, drawn together. */
export class Squares {
  /** @type {Uint32Array | null} */
  #pixels = null;
  /** @type {Record<string, number>} */
  #inks = {};

  /** @param {Pen} pen */
  constructor(pen) {
    this.context = pen.context;
    this.scale = pen.context.getTransform().a;
    this.left = Math.floor(pen.x(pen.firstColumn - 2) * this.scale);
    this.top = Math.floor(pen.y(pen.firstRow - 2) * this.scale);
    this.width = Math.ceil(pen.x(pen.endColumn + 1) * this.scale) - this.left;
    this.height = Math.ceil(pen.y(pen.endRow + 1) * this.scale) - this.top;
  }

  /** @param {string} colour @param {number} x @param {number} y @param {number} side */
  add(colour, x, y, side) {
    this.#pixels ??= sheet.blank(this.width, this.height);
    this.#inks[colour] ??= pixel(channels(colour));
    const { scale, width } = this;
    const pixels = this.#pixels;
    const ink = this.#inks[colour];
    const span = Math.max(1, Math.round(side * scale));
    const left = Math.round(x * scale - span / 2) - this.left;
    const top = Math.round(y * scale - span / 2) - this.top;
    for (let row = top; row < top + span; row++)
      for (let at = row * width + left, end = at + span; at < end; at++) pixels[at] = ink;
  }

  draw() {
    const { left, top, width, height, scale } = this;
    if (this.#pixels)
      sheet.drawOn(this.context, left / scale, top / scale, width / scale, height / scale);
  }
}
