/** A learner's attempt as they make it. Nothing here judges a move; only walls are refused.
 * @import {Attempt, Board, Cell, Puzzle} from "../../shared/types.js" */
import {
  ahead,
  COMPASS,
  depth,
  isShown,
  line,
  same,
  spread,
  tileAt,
  wallOf,
} from "../../board/model/grid.js";

/** How far an attempt has been judged, which any change to it starts again. */
export const UNJUDGED = { final: false, checked: false, status: null, hints: 0, shown: false };

/** @param {Board | null} board @returns {Attempt} */
export const emptyAttempt = (board) => ({
  mode: "walk",
  made: "walk",
  start: board?.marker?.cell ?? null,
  moves: "",
  cells: [],
  number: "",
  text: "",
  named: null,
  by: null,
  solved: null,
  statuses: null,
  ...UNJUDGED,
});

/** @param {unknown} value @returns {value is Cell} */
const isCell = (value) =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);

/** An attempt from a link. Anyone may have written that, so every field is checked.
 * @param {Board | null} board @param {Partial<Attempt> | null} given @returns {Attempt} */
export function attemptFrom(board, given) {
  const { mode, start, moves, cells, number, text, final, named } = given ?? {};
  const empty = emptyAttempt(board);
  const made = mode && ["marks", "number", "text"].includes(mode) ? mode : "walk";
  return {
    ...empty,
    mode: made,
    made,
    start: isCell(start) ? start : empty.start,
    moves: typeof moves === "string" && isCell(start) ? moves.replace(/[^NESW]/g, "") : "",
    cells: Array.isArray(cells) ? cells.filter(isCell) : [],
    number: typeof number === "string" ? number : "",
    text: typeof text === "string" ? text : "",
    final: final === true,
    named: Array.isArray(named) ? named.map(String) : null,
  };
}

/** What was last made, as links carry it and the server judges it.
 * @param {Attempt} attempt @returns {Partial<Attempt>} */
export function essentials({ made, start, moves, cells, number, text, final, named }) {
  const contents = { walk: { start, moves }, marks: { cells }, number: { number }, text: { text } };
  return { mode: made, ...contents[made], ...(final && { final }), ...(named && { named }) };
}

/** Whether there is anything to send. Handing in no moves or no marks is an answer too.
 * @param {Attempt} attempt @param {Attempt["mode"]} [mode] */
export function isBegun({ made, moves, cells, number, text, final }, mode = made) {
  const isHandedIn = final && mode === made;
  return Boolean(
    { walk: moves || isHandedIn, marks: cells.length || isHandedIn, number, text }[mode],
  );
}

/** The user's right answer. It outlasts changes, until another is handed in.
 * @param {Attempt} attempt */
export const solvedOf = (attempt) =>
  attempt.status === "right" && attempt.by === null ? essentials(attempt) : attempt.solved;

/** What a link carries: the right answer, else what is on screen, else what was last made.
 * @param {Attempt} attempt */
export function toSend(attempt) {
  const isOnScreen = attempt.mode !== attempt.made && isBegun(attempt, attempt.mode);
  const made = isOnScreen ? { ...attempt, made: attempt.mode, final: false } : attempt;
  return solvedOf(attempt) ?? (isBegun(made) ? essentials(made) : null);
}

/** The attempt with a change made in the mode that is on show. If that leaves the mode empty, what
 * was made in another mode is still the attempt.
 * @param {Attempt} attempt @param {Partial<Attempt>} patch @returns {Attempt} */
export function changed(attempt, patch) {
  const solved = solvedOf(attempt);
  const kept = { solved, statuses: solved ? attempt.statuses : null };
  const next = { ...attempt, ...kept, ...patch, ...UNJUDGED, named: null, by: null };
  /** @type {Attempt["mode"][]} */
  const modes = [next.mode, next.made, "walk", "marks", "number", "text"];
  return { ...next, made: modes.find((mode) => isBegun(next, mode)) ?? next.mode };
}

/** @param {Attempt} attempt @returns {Cell[]} */
export function cellsOf({ start, moves }) {
  if (!start) return [];
  const cells = [start];
  for (const move of moves) cells.push(ahead(cells[cells.length - 1], COMPASS.indexOf(move)));
  return cells;
}

/** @param {Puzzle} puzzle @param {Board} board @param {Cell} cell */
const canStand = (puzzle, board, cell) =>
  isShown(puzzle, board, cell) && tileAt(board, cell) !== wallOf(puzzle);

/** @param {Attempt} attempt @param {Cell} here @param {Cell[]} route @returns {Attempt} */
function along(attempt, here, route) {
  const moves = route.map((cell, index) => {
    const from = route[index - 1] ?? here;
    return COMPASS[[0, 1, 2, 3].findIndex((heading) => same(ahead(from, heading), cell))];
  });
  return { ...attempt, moves: attempt.moves + moves.join("") };
}

/**
 * Extend the walk to a cell. It goes straight there if the cell is in the same row or column, or
 * is being dragged to. Otherwise, in a puzzle with a ring, it takes the shortest way over cells
 * that it has already visited and the ring. Null if there is no such way.
 * @param {Puzzle} puzzle @param {Board} board @param {Attempt} attempt @param {Cell} target
 * @param {boolean} [dragged]
 * @returns {Attempt | null}
 */
export function goTo(puzzle, board, attempt, target, dragged = false) {
  if (!canStand(puzzle, board, target)) return null;
  const visited = cellsOf(attempt);
  const here = visited.at(-1);
  if (!here) return enter(puzzle, board, attempt, target);

  const straight = line(here, target);
  const isClear = straight.every((cell) => canStand(puzzle, board, cell));
  const inLine = dragged || here[0] === target[0] || here[1] === target[1];
  const betweenEntrances = puzzle.hasRing && depth(board, here) <= 0 && depth(board, target) <= 0;
  if (isClear && inLine && (dragged || straight.length <= 1 || !betweenEntrances))
    return along(attempt, here, straight);
  if (!puzzle.hasRing || dragged) return null;

  const known = new Set([...visited, target].map(String));
  const reached = spread(here, (cell) => depth(board, cell) === -1 || known.has(String(cell)));
  const route = [];
  for (let at = reached.get(String(target)); at?.from; at = reached.get(String(at.from)))
    route.unshift(at.cell);
  return route.length ? along(attempt, here, route) : null;
}

/** Start the walk. In a puzzle with a ring it must start on the ring, so picking a border cell
 * starts it just outside that cell.
 * @param {Puzzle} puzzle @param {Board} board @param {Attempt} attempt @param {Cell} target */
function enter(puzzle, board, attempt, target) {
  if (!puzzle.hasRing || depth(board, target) < 0) return { ...attempt, start: target };
  const start = [0, 1, 2, 3]
    .map((heading) => ahead(target, heading))
    .find((cell) => depth(board, cell) < 0);
  return start ? along({ ...attempt, start }, start, [target]) : null;
}

/** The attempt as it was after `step` moves; before step 0, as it was at first.
 * @param {Board} board @param {Attempt} attempt @param {number} step @returns {Attempt} */
export function rewind(board, attempt, step) {
  return step < 0 ? emptyAttempt(board) : { ...attempt, moves: attempt.moves.slice(0, step) };
}

/** @param {Attempt} attempt @param {Cell[]} cells @param {boolean} on @returns {Attempt} */
export function mark(attempt, cells, on) {
  const others = attempt.cells.filter((old) => !cells.some((cell) => same(cell, old)));
  return { ...attempt, cells: on ? [...others, ...cells] : others };
}
