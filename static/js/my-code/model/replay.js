/** A program's recorded run over time: what it has marked, and where it is, at any step.
 * @import {Cell, Report} from "../../shared/types.js"
 * @import {Marks} from "../../board/draw/marks.js" */
import { same } from "../../board/model/grid.js";

export class Replay {
  /** @param {Report} report @param {NonNullable<Report["run"]>} run */
  constructor(report, run) {
    this.report = report;
    this.run = run;
    this.steps = run.steps.map(([row, column, line, marks]) => ({
      cell: /** @type {Cell} */ ([row, column]),
      line,
      marks: marks > 0,
      isAssumed: marks > 1,
    }));
    this.last = Math.max(0, this.steps.length - 1);
    /** The steps that mark a cell. */
    this.events = this.steps.flatMap(({ marks }, step) => (marks ? [step] : []));
    const seen = new Set();
    /** Those that mark a cell for the first time. */
    this.firsts = this.events.filter((step) => {
      const name = String(this.steps[step].cell);
      return !seen.has(name) && seen.add(name);
    });
  }

  /** How often it looked at each cell, if it is too slow. */
  get heat() {
    const { looks } = this.run;
    return looks.length ? { values: looks, top: looks.reduce((a, b) => Math.max(a, b), 1) } : null;
  }

  /** The cell as the program's own arrays number it. @param {Cell} cell */
  indexesOf(cell) {
    const padded = cell.map((index) => index + this.run.padding);
    return this.run.columnFirst ? padded.reverse() : padded;
  }

  /** @param {number} step @returns {Marks} */
  marksAt(step) {
    const { wrong, missed, extra } = this.report;
    const marks = { wrong: wrong?.cell, here: this.steps[step]?.cell };
    if (this.run.looks.length) return marks;
    const chosen = this.firsts.filter((at) => at <= step).map((at) => this.steps[at].cell);
    const marked = new Set(chosen.map(String));
    return { ...marks, chosen, missed, extra: extra.filter((cell) => marked.has(String(cell))) };
  }

  /** The last step that touches a cell; or, from one that does, the one before.
   * @param {Cell} cell @param {number} from */
  touchOf(cell, from) {
    const touches = this.steps.flatMap((step, at) => (same(step.cell, cell) ? [at] : []));
    return touches.at(Math.max(0, touches.indexOf(from)) - 1);
  }

  /** The next step on a line, going round. @param {number} line @param {number} from */
  stepOn(line, from) {
    const steps = this.steps.flatMap((step, at) => (step.line === line ? [at] : []));
    return steps.find((at) => at > from) ?? steps.at(0);
  }
}
