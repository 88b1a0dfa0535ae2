/** A method's working over time: its queue, and what it has done, after any step.
 * solvers/core/method.py does the same for pictures, and says what each effect means.
 * @import {Act, Board, Cell, Part, Steps} from "../../shared/types.js"
 * @import {Picture} from "../../board/draw/painter.js" */

import { cellName, heightOf, OFFSETS, same, tileAt, widthOf } from "../../board/model/grid.js";
import { FIRST_CODE } from "./timeline.js";

/** How things stand is kept once in this many steps, so that going back is quick too. */
const KEPT_EVERY = 16_384;

/** How things stand after `step`. Cells are places: their numbers in reading order, with the ring.
 * The queue is the part of `queue` from `front` on.
 * @param {Board} board */
const beginning = (board) => ({
  step: -1,
  here: -1,
  heading: board.marker?.heading ?? null,
  /** @type {number[]} */ queue: [],
  front: 0,
  /** @type {Set<number>} */ parked: new Set(),
  /** @type {number[]} */ looked: [],
  /** By each cell's number on the grid alone. */
  taken: new Uint8Array(heightOf(board) * widthOf(board)),
  held: new Set(board.toggles),
  stoodOn: new Int32Array((heightOf(board) + 2) * (widthOf(board) + 2)),
  /** @type {Record<string, number>} */ counts: {},
});

export class Working {
  /** @type {ReturnType<typeof beginning>} */
  #now;
  /** @type {ReturnType<typeof beginning>[]} */
  #kept = [];

  /** @param {Board} board @param {Steps} steps */
  constructor(board, steps) {
    this.board = board;
    this.steps = steps;
    this.span = widthOf(board) + 2;
    this.last = steps.codes.length - 1;
    this.effects = new Set(steps.acts.map(({ effect }) => effect));
    this.events = this.#stepsWhere((step) => this.actAt(step).event);
    this.#now = beginning(board);
    this.top = this.at(this.last).stoodOn.reduce((a, b) => Math.max(a, b), 1);
  }

  /** @param {number} step @returns {Act} */
  actAt(step) {
    return this.steps.acts[this.steps.codes.charCodeAt(step) - FIRST_CODE];
  }

  /** @param {number} place @returns {Cell} */
  cellOf = (place) => [Math.floor(place / this.span) - 1, (place % this.span) - 1];

  /** @param {Cell} cell */
  placeOf = ([row, column]) => (row + 1) * this.span + column + 1;

  /** @param {number} step */
  cellAt = (step) => this.cellOf(this.steps.places[step]);

  /** @param {number} step */
  at(step) {
    if (step < this.#now.step)
      this.#now = structuredClone(this.#kept[Math.floor(step / KEPT_EVERY)]);
    while (this.#now.step < step) {
      this.#takeStep();
      const nth = this.#now.step / KEPT_EVERY;
      if (nth === this.#kept.length) this.#kept.push(structuredClone(this.#now));
    }
    return this.#now;
  }

  #takeStep() {
    const now = this.#now;
    const place = this.steps.places[++now.step];
    const { effect, counts, takes } = this.actAt(now.step);
    for (const counter of counts) now.counts[counter] = (now.counts[counter] ?? 0) + 1;
    if (takes) {
      const cell = this.cellOf(place);
      now.taken[cell[0] * widthOf(this.board) + cell[1]] = 1;
      now.held.add(tileAt(this.board, cell));
    }
    if (effect === "join") {
      now.queue.push(place);
      if (takes) now.parked.delete(place);
    } else if (effect === "leave" || effect === "move") {
      if (effect === "leave") now.front++;
      if (now.looked.length) now.looked = [];
      now.here = place;
      now.stoodOn[place]++;
    } else if (effect === "look") {
      now.looked.push(place);
      now.heading = OFFSETS.findIndex(
        ([down, right]) => down * this.span + right === place - now.here,
      );
    } else if (effect === "begin") Object.assign(now, { here: -1, queue: [place], front: 0 });
    else if (effect === "park") now.parked.add(place);
    else if (effect === "end") now.here = -1;
  }

  /** @param {number} step */
  queueAt(step) {
    const { queue, front } = this.at(step);
    return queue.slice(front).map(this.cellOf);
  }

  /** The toggles that are on. @param {string} toggles All of the puzzle's. @param {number} step */
  heldAt(toggles, step) {
    const { held } = this.at(step);
    return [...toggles].filter((toggle) => held.has(toggle));
  }

  /** @param {number} step @returns {Partial<Picture>} */
  pictureAt(step) {
    const { here, heading, parked, looked, taken, stoodOn } = this.at(step);
    const place = this.steps.places[step];
    const pointed = this.actAt(step).effect === "point" && place !== here ? [place] : [];
    return {
      heat: { values: stoodOn, top: this.top, padding: 1, repeats: true },
      spent: taken,
      marker: heading === null ? null : { cell: this.cellOf(here), heading },
      marks: {
        here: heading === null && here >= 0 ? this.cellOf(here) : null,
        queued: this.queueAt(step),
        lit: [...parked, ...pointed].map(this.cellOf),
        looked: looked.map(this.cellOf),
      },
    };
  }

  /** @param {number} step @returns {Part[]} */
  sentence(step) {
    const value = this.cellAt(step);
    if (step === this.last && this.steps.cut) return [{ kind: "text", text: this.steps.cut }];
    return this.actAt(step).sentence.map((part) =>
      part.kind === "cell" ? { ...part, value, text: cellName(value) } : part,
    );
  }

  /** @param {(step: number) => boolean} test */
  #stepsWhere(test) {
    const steps = [];
    for (let step = 0; step <= this.last; step++) if (test(step)) steps.push(step);
    return steps;
  }

  /** The next step that is about a cell, going round. @param {Cell} cell @param {number} from */
  touchOf(cell, from) {
    const steps = this.#stepsWhere((step) => same(this.cellAt(step), cell));
    return steps.find((step) => step > from) ?? steps.at(0);
  }

  /** The next step on a line, going round. @param {number} line @param {number} from */
  stepOn(line, from) {
    const steps = this.#stepsWhere((step) => this.actAt(step).lines.includes(line));
    return steps.find((step) => step > from) ?? steps.at(0);
  }
}
