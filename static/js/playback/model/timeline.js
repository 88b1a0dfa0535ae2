/** A Scene over time: where its path is, and what it has done, after any number of moves.
 * @import {Board, Cell, Layer, Puzzle, Scene} from "../../shared/types.js" */
import { COMPASS, heightOf, OFFSETS, tileAt, widthOf } from "../../board/model/grid.js";

/** A step's code is one character: "0" stands for the first reason or act, and so on. */
export const FIRST_CODE = 48;
const NEVER = 2 ** 31 - 1;

export class Timeline {
  #visitsStep = -1;

  /** @param {Board} board @param {Scene} scene */
  constructor(board, scene) {
    this.board = board;
    this.scene = scene;
    this.last = scene.moves.length;
    const [height, width] = [heightOf(board), widthOf(board)];
    const length = scene.start ? this.last + 1 : 0;
    this.rows = new Int32Array(length);
    this.columns = new Int32Array(length);
    this.headings = new Uint8Array(this.last);
    /** For each step, its cell's index in reading order, or -1 off the grid. */
    this.indexes = new Int32Array(length);
    /** For each cell, the step that first reaches it. */
    this.arrivals = new Int32Array(height * width).fill(NEVER);
    this.order = new Int32Array(height * width);
    this.visits = new Int32Array(height * width);
    /** The steps that reach a new cell. @type {number[]} */
    this.firsts = [];

    let [row, column] = scene.start ?? [0, 0];
    const moves = scene.moves.toUpperCase();
    for (let step = 0; step < length; step++) {
      if (step) {
        const heading = COMPASS.indexOf(moves[step - 1]);
        this.headings[step - 1] = heading;
        row += OFFSETS[heading][0];
        column += OFFSETS[heading][1];
      }
      this.rows[step] = row;
      this.columns[step] = column;
      const index =
        row >= 0 && row < height && column >= 0 && column < width ? row * width + column : -1;
      this.indexes[step] = index;
      if (index >= 0 && this.arrivals[index] === NEVER) {
        this.arrivals[index] = step;
        this.order[index] = this.firsts.push(step);
      }
    }
    this.mostVisits = this.#visitsAt(this.last).reduce((a, b) => Math.max(a, b), 1);
  }

  /** @param {number} step @returns {Cell | null} */
  cellAt(step) {
    const at = Math.min(step, this.last);
    return this.scene.start ? [this.rows[at], this.columns[at]] : null;
  }

  /** @param {number} move */
  isReverse(move) {
    return this.scene.moves[move] >= "a";
  }

  /** Reversing keeps the heading. @param {number} step */
  headingAt(step) {
    let move = Math.min(step, this.last) - 1;
    while (move >= 0 && this.isReverse(move)) move--;
    return move < 0 ? (this.board.marker?.heading ?? 0) : this.headings[move];
  }

  /** How often each cell has been visited. Playback asks for nearby steps, so the last counts are
   * adjusted instead of counting from the start.
   * @param {number} step */
  #visitsAt(step) {
    const target = Math.min(step, this.indexes.length - 1);
    while (this.#visitsStep !== target) {
      const forward = this.#visitsStep < target;
      const index = this.indexes[forward ? ++this.#visitsStep : this.#visitsStep--];
      if (index >= 0) this.visits[index] += forward ? 1 : -1;
    }
    return this.visits;
  }

  /** The stages up to the highest that the path has stood on, and at its end all of them.
   * @param {Layer} layer @param {number} step */
  #stagesAt({ values }, step) {
    if (step >= this.last) return values;
    let reached = 0;
    for (const first of this.firsts) {
      if (first > step) break;
      reached = Math.max(reached, values[this.indexes[first]]);
    }
    return values.map((stage) => (stage <= reached ? stage : 0));
  }

  /** The cells of the grid that the path has been on. @param {number} step @returns {Cell[]} */
  visited(step) {
    return this.firsts.filter((at) => at <= step).map((at) => [this.rows[at], this.columns[at]]);
  }

  /** A value for each cell in reading order, 0 for none.
   * @param {Layer} layer @param {number} step @returns {ArrayLike<number>} */
  heat(layer, step) {
    if (layer.kind === "stages") return this.#stagesAt(layer, step);
    if (layer.kind === "visits") return this.#visitsAt(step);
    if (step >= this.last) return this.order;
    return this.order.map((value, index) => (this.arrivals[index] <= step ? value : 0));
  }

  /** The layer's highest value in the finished result. @param {Layer} layer */
  top(layer) {
    if (layer.kind === "stages") return layer.values.reduce((a, b) => Math.max(a, b), 1);
    return layer.kind === "visits" ? this.mostVisits : Math.max(1, this.firsts.length);
  }

  /** @param {number} step */
  sentence(step) {
    const { codes, reasons, ending } = this.scene;
    const reason = reasons[codes.charCodeAt(Math.min(step, this.last)) - FIRST_CODE] ?? "";
    return step >= this.last ? `${reason} ${ending}`.trim() : reason;
  }

  /** The score so far, and the toggles that are on. @param {Puzzle} puzzle @param {number} step */
  tally(puzzle, step) {
    const held = new Set(this.board.toggles);
    let score = 0;
    for (const first of this.firsts) {
      if (first > step) break;
      const tile = tileAt(this.board, [this.rows[first], this.columns[first]]);
      if (puzzle.scored.includes(tile)) score++;
      if (puzzle.toggles.includes(tile)) held.add(tile);
    }
    return { score, held: [...held].sort() };
  }
}
