/** Changing the input, and keeping its solution up to date.
 * @import {Board, Cell, Solution, View} from "../types.js"
 * @import {Failure} from "../api.js"
 * @import {History} from "../model/history.js"
 * @import {State, Work} from "./state.js" */
import { Latest, message, post } from "../api.js";
import { boot, puzzleNamed, t } from "../boot.js";
import { attemptFrom } from "../model/attempt.js";
import { heightOf, widthOf } from "../model/grid.js";
import * as history from "../model/history.js";
import { attemptKey, currentBoard, currentWork, state, update } from "./state.js";
import { check } from "./tracing.js";

const TYPING_PAUSE_MS = 1500;
const LARGEST_FILE = 4 * 1024 * 1024;

const solver = new Latest("solve");
const explainer = new Latest("explain");
let lastTyped = 0;

/** Whatever was about the old board. @type {Partial<State>} */
const FRESH = {
  step: null,
  playing: false,
  note: null,
  verdict: null,
  replay: null,
  showSolution: false,
  attemptError: "",
};
/** And, when the board is replaced, not edited: @type {Partial<State>} */
const ANOTHER_BOARD = { ...FRESH, viewport: null, cursor: null };

/** @param {History<Work>} changed @param {string} [id] */
function setHistory(changed, id = state.puzzle.id) {
  update({ works: { ...state.works, [id]: changed } });
}

/** @param {Partial<Work>} patch @param {boolean} isNewEntry */
function change(patch, isNewEntry) {
  const step = isNewEntry ? history.record : history.amend;
  const kept = isNewEntry ? { ...currentWork(), lesson: null } : currentWork();
  setHistory(step(state.works[state.puzzle.id], { ...kept, ...patch }));
}

/** @param {string} id */
function showPuzzle(id) {
  update({ ...ANOTHER_BOARD, puzzle: puzzleNamed(id), tile: "", layer: null, error: null });
}

/** Text turned out to be another puzzle's: it moves there, and this one gets its work back.
 * @param {string} id */
function handOver(id) {
  const work = currentWork();
  let rest = history.undo(state.works[state.puzzle.id]);
  while (rest.past.length && rest.present.boards === work.boards && rest.present.unread)
    rest = history.undo(rest);
  setHistory({ ...rest, future: [] });
  showPuzzle(id);
  change({ text: work.text, drawn: false, pinned: false }, true);
}

export function solve() {
  const { text, boards, index, drawn, pinned } = currentWork();
  const source = drawn ? { boards } : { text };
  explainer.cancel();
  update({ solving: true });
  solver.ask(
    { ...source, puzzle: drawn || pinned ? state.puzzle.id : null, case: index + 1 },
    (reply) => {
      if (reply.error) refused(reply);
      else accept(reply.data);
    },
  );
}

/** @param {Solution} solution */
export function accept(solution) {
  if (solution.puzzle !== state.puzzle.id) handOver(solution.puzzle);
  const { boards, index, view } = solution;
  const text = currentWork().drawn || view ? solution.text : currentWork().text;
  change({ text, boards, index, drawn: false, unread: false }, false);
  update({ solution, solving: false, error: null, trouble: "", brokenLink: "" });
  if (view) showView(view);
}

/** @param {Failure} failure */
function refused({ error, retryIn, puzzle, boards }) {
  const wasDrawn = currentWork().drawn;
  if (retryIn) {
    update({ trouble: error.message, solution: wasDrawn ? null : state.solution });
  } else if (currentWork().pinned && error.code === "input.no-grid") {
    change({ pinned: false }, false);
    solve();
  } else if (puzzle && boards && !state.typing) {
    if (puzzle !== state.puzzle.id) handOver(puzzle);
    change({ boards, index: boards.length - 1 }, false);
    update({ solution: null, solving: false, error, trouble: "", mode: "draw", tile: "marker" });
  } else {
    update({
      solving: false,
      error,
      trouble: "",
      mode: state.mode === "trace" ? "look" : state.mode,
    });
    if (wasDrawn) update({ solution: null });
    else if (!state.solution) solveLastGoodBoards();
  }
}

/** After a reload or an undo, the text may be bad and its last good boards not yet solved. */
function solveLastGoodBoards() {
  const { boards, index } = currentWork();
  solver.ask({ boards, puzzle: state.puzzle.id, case: index + 1 }, (reply) => {
    if (!reply.error) update({ solution: reply.data });
  });
}

/** Show what a link had on show. @param {View} view */
function showView({ step = null, layer = null, hide_path = false, challenge, attempts }) {
  const given = currentWork().boards.flatMap((board, index) => {
    const attempt = attempts?.[index + 1];
    return attempt ? [[attemptKey(board), history.begin(attemptFrom(board, attempt))]] : [];
  });
  update({
    ...ANOTHER_BOARD,
    step: step === null ? null : Math.max(0, step),
    layer,
    hidePath: hide_path,
    mode: challenge || attempts ? "trace" : "look",
    attempts: { ...state.attempts, ...Object.fromEntries(given) },
    reviewing: given.length > 0,
    challenged: Boolean(challenge),
  });
  reviewAttempt();
}

/** Attempts that came in a link are shown with their verdicts. */
export function reviewAttempt() {
  if (state.reviewing && state.mode === "trace" && attemptKey(currentBoard()) in state.attempts)
    check({ reveal: true });
}

/** A link in the address bar. Until it has opened, no other puzzle is shown. @param {string} token */
export function openLink(token) {
  update({ opening: true, brokenLink: "" });
  solver.ask({ text: `${location.origin}/#${token}` }, (reply) => {
    if (reply.error) {
      update(
        reply.retryIn
          ? { trouble: reply.error.message }
          : { brokenLink: reply.error.message, trouble: "" },
      );
      return;
    }
    showPuzzle(reply.data.puzzle);
    change({ pinned: false }, true);
    accept(reply.data);
    update({ opening: false });
  });
}

/** @param {string} text */
export function typeText(text) {
  change({ text, drawn: false, unread: true }, Date.now() - lastTyped > TYPING_PAUSE_MS);
  lastTyped = Date.now();
  update({ ...FRESH, typing: true });
  solve();
}

/** A whole new input: a paste, a file or a link. @param {string} text */
export function loadText(text) {
  change({ text, index: 0, drawn: false, pinned: false, unread: true }, true);
  lastTyped = 0;
  update({ ...ANOTHER_BOARD, typing: false, challenged: false });
  solve();
}

/** The server works out the encoding, as it does for the command line. @param {File} file */
export async function loadFile(file) {
  const reply =
    file.size > LARGEST_FILE
      ? { error: message("too-big", t("ui.too-big")) }
      : await post("decode", file);
  if (reply.error) update({ error: reply.error, typing: false });
  else loadText(reply.data.text);
}

/** @param {Board[]} boards @param {number} index @param {boolean} isNewEntry */
function setBoards(boards, index, isNewEntry) {
  change({ boards, index, drawn: true, unread: false }, isNewEntry);
  lastTyped = 0;
  update({ ...FRESH, typing: false });
  solve();
}

/** @param {Board} board @param {boolean} [isNewEntry] False for the rest of a stroke. */
export function editBoard(board, isNewEntry = true) {
  const { boards, index } = currentWork();
  if (board !== boards[index]) setBoards(boards.with(index, board), index, isNewEntry);
}

/** Put another board in the current case's place. @param {Board} board */
export function replaceBoard(board) {
  editBoard(board);
  update({ ...ANOTHER_BOARD, solution: null });
  solve();
}

/** In a file of several cases, an example comes in as a new one.
 * @param {Board} board @param {string} lesson */
export function showExample(board, lesson) {
  const { boards, lesson: onShow } = currentWork();
  if (boards.length > 1 && typeof onShow !== "string") addCase(board);
  else replaceBoard(board);
  change({ lesson }, false);
}

export async function randomBoard() {
  const { puzzle } = state;
  const [height, width] = [heightOf(currentBoard()), widthOf(currentBoard())];
  const size = Math.min(height, width) < 7 ? puzzle.size : [height, width];
  const reply = await post("random", { puzzle: puzzle.id, height: size[0], width: size[1] });
  update({ trouble: reply.error?.message ?? "" });
  if (!reply.error && state.puzzle === puzzle) showExample(reply.data, "");
}

/** @param {Board} board */
export function addCase(board) {
  const { boards, index } = currentWork();
  if (boards.length >= boot.limits.cases) return;
  setBoards(boards.toSpliced(index + 1, 0, board), index + 1, true);
  update({ ...ANOTHER_BOARD, solution: null });
}

export function deleteCase() {
  const { boards, index } = currentWork();
  setBoards(boards.toSpliced(index, 1), Math.min(index, boards.length - 2), true);
  update({ ...ANOTHER_BOARD, solution: null });
}

/** @param {number} index */
export function pickCase(index) {
  change({ index, lesson: null }, false);
  update(ANOTHER_BOARD);
  if (state.error) solveLastGoodBoards();
  else solve();
  reviewAttempt();
}

/** Each puzzle keeps its own work. But text that this one could not read, or that holds both
 * puzzles, is first offered to the one picked. @param {string} id */
export async function pickPuzzle(id) {
  const { text } = currentWork();
  const holdsBoth = state.solution?.notices.some(({ code }) => code === "notice.other-puzzle");
  const isInDoubt = state.error || holdsBoth;
  showPuzzle(id);
  solve();
  const work = currentWork().boards;
  if (!isInDoubt || (await post("solve", { text, puzzle: id })).error) return;
  if (
    state.puzzle.id !== id ||
    String(work.map(attemptKey)) !== String(currentWork().boards.map(attemptKey))
  )
    return;
  change({ text, index: 0, drawn: false, pinned: true }, true);
  solve();
}

/** @param {<T>(changes: History<T>) => History<T>} move Undo or redo. */
export function travel(move) {
  const moved = move(state.works[state.puzzle.id]);
  if (moved === state.works[state.puzzle.id]) return;
  setHistory(moved);
  lastTyped = 0;
  update({ ...FRESH, typing: false, solution: moved.present.unread ? null : state.solution });
  solve();
}

/** Take back a stroke that turned out to be the start of a pinch. */
export function abandonStroke() {
  travel((changes) => ({ ...history.undo(changes), future: [] }));
}

/** Light up why a flagged cell is flagged. @param {Cell} cell */
export function explain(cell) {
  explainer.ask({ puzzle: state.puzzle.id, board: currentBoard(), cell }, (reply) => {
    update(reply.error ? { trouble: reply.error.message } : { note: reply.data.note, trouble: "" });
  });
}
