/** What the state puts on the board.
 * @import {Board, Scene} from "../shared/types.js"
 * @import {Marks} from "./draw/marks.js"
 * @import {Picture} from "./draw/painter.js" */

import { ranOnThisCase, replayOnShow } from "../my-code/shown.js";
import { Timeline } from "../playback/model/timeline.js";
import { derived } from "../shared/signals.js";
import {
  currentAttempt,
  currentBoard,
  currentMethod,
  currentVerdict,
  currentWork,
  isSolutionHidden,
  state,
} from "../shared/state.js";
import { heightOf, same, widthOf } from "./model/grid.js";
import { fit, frameOf, settle } from "./model/viewport.js";

/** How many hints are on show once each kind has been reached. */
export const WHERE = 1;
export const RULE = 2;
export const REMEDY = 3;

export const currentFrame = () => frameOf(state.canvasSize, state.puzzle, currentBoard());

export const currentViewport = () =>
  state.viewport ? settle(state.viewport, currentFrame()) : fit(currentFrame());

export const solutionOnShow = () =>
  state.solution?.puzzle === state.puzzle.id && !isSolutionHidden() ? state.solution : null;

/** @type {WeakMap<object, Timeline>} */
const timelines = new WeakMap();

/** @param {object} source @param {Board} board @param {() => Scene} scene */
function timelineFor(source, board, scene) {
  const timeline = timelines.get(source) ?? new Timeline(board, scene());
  timelines.set(source, timeline);
  return timeline;
}

/** While a board is edited, its last solution is still drawn, as long as the size is the same. */
export const solverTimeline = derived(() => {
  const { solution, puzzle } = state;
  if (!solution || solution.puzzle !== puzzle.id) return null;
  const [solved, board] = [solution.boards[solution.index], currentBoard()];
  if (solution.index !== currentWork().index) return null;
  if (heightOf(solved) !== heightOf(board) || widthOf(solved) !== widthOf(board)) return null;
  return timelineFor(solution, solved, () => solution.scene);
});

/** The user's own path. Moves are drawn without waiting for the server, and its explanations are
 * used for as many of them as its last replay covers. */
const attemptTimeline = derived(() => {
  const [attempt, board] = [currentAttempt(), currentBoard()];
  const pasted = attempt.mode === "text" && currentVerdict()?.scene;
  if (pasted) return timelineFor(pasted, board, () => pasted);
  if (attempt.mode !== "walk" || !attempt.start) return null;
  const [{ start, moves }, { traceScene }] = [attempt, state];
  const known = traceScene && same(traceScene.start, start) ? traceScene : null;
  let agreed = 0;
  while (known && agreed < moves.length && known.moves[agreed]?.toUpperCase() === moves[agreed])
    agreed++;
  return new Timeline(board, {
    start,
    moves: (known?.moves.slice(0, agreed) ?? "") + moves.slice(agreed),
    codes: known?.codes.slice(0, agreed + 1) ?? "",
    events: known?.events.filter((step) => step <= agreed) ?? [],
    reasons: known?.reasons ?? [],
    layers: known?.layers ?? [],
    ending: "",
    summary: [],
    flagged: [],
    notes: [],
    solved: false,
  });
});

/** The cells of the attempt, if it is not a path. */
function attemptCells() {
  const { mode, cells } = currentAttempt();
  return (mode === "marks" ? cells : mode === "text" && currentVerdict()?.cells) || [];
}

/** Whether there are two stories to choose from: the user's own and the solver's. */
export const hasTwoSides = derived(() => {
  if (state.mode !== "trace") return state.mode === "code" && Boolean(ranOnThisCase()?.replay);
  return !isSolutionHidden() && Boolean(attemptTimeline() || attemptCells().length);
});

export const isOwnOnShow = () => isSolutionHidden() || (state.side === "own" && hasTwoSides());

export const workingOnShow = derived(() => {
  const { working, solution } = state;
  const isCurrent =
    working?.solution === solution && working?.played.steps.method === currentMethod();
  return isCurrent && working && solverTimeline() ? working.played : null;
});

export const timelineOnShow = derived(() => {
  if (isOwnOnShow()) return state.mode === "trace" ? attemptTimeline() : null;
  return currentMethod() ? null : solverTimeline();
});

/** What playback moves through. */
export const storyOnShow = () => workingOnShow() ?? replayOnShow() ?? timelineOnShow();

export const lastStep = derived(() => storyOnShow()?.last ?? 0);

export const currentStep = () => Math.min(state.step ?? lastStep(), lastStep());

/** The user's own path has no heatmap, but its cells are numbered if they have an order. */
export const currentLayer = derived(() => {
  const layers = timelineOnShow()?.scene.layers ?? [];
  if (isOwnOnShow()) return layers.find(({ kind }) => kind === "order") ?? null;
  if (state.layer === "none") return null;
  return layers.find(({ id }) => id === state.layer) ?? layers[0] ?? null;
});

/** @returns {Marks} */
function verdictMarks() {
  const [{ hints, final }, verdict] = [currentAttempt(), currentVerdict()];
  if (verdict?.status !== "wrong" || hints < WHERE) return {};
  const { cell, stopsShort, lit, expected } = verdict;
  const shortOf = stopsShort && cell ? [cell] : [];
  return {
    wrong: stopsShort ? null : cell,
    missed: shortOf,
    ...(hints >= REMEDY && { lit, expected }),
    // Every missed cell together is the answer, so that waits for the last hint on a whole attempt.
    ...(hints >= REMEDY &&
      final && { missed: [...shortOf, ...verdict.missed], extra: verdict.extra }),
  };
}

/** The marks of the attempt and its verdict, if the attempt is on show. @returns {Marks} */
export function attemptMarks() {
  if (state.mode !== "trace" || (hasTwoSides() && !isOwnOnShow())) return {};
  return { ...verdictMarks(), chosen: attemptCells() };
}

/** @returns {Marks} */
function currentMarks() {
  const [{ note, cursor }, replay] = [state, replayOnShow()];
  if (replay) return { ...replay.marksAt(currentStep()), cursor };
  if (state.mode !== "trace") return { cursor, here: note?.cell, lit: note?.lit };
  const { mode, start } = currentAttempt();
  const isWalking = mode === "walk" && start && (isOwnOnShow() || !hasTwoSides());
  return { ...attemptMarks(), cursor: isWalking ? null : cursor };
}

/** All that is drawn besides the tiles. It stays the same object while only they are edited.
 * @type {() => Omit<Picture, "board">} */
export const currentOverlay = derived(() => {
  const { puzzle, step, hidePath, mode, cursor, note } = state;
  const isOwn = isOwnOnShow();
  const worked = workingOnShow()?.pictureAt(currentStep());
  if (worked)
    return { puzzle, ...worked, marks: { ...worked.marks, cursor: note?.cell ?? cursor } };
  return {
    puzzle,
    timeline: timelineOnShow(),
    isOwn,
    step,
    layer: currentLayer(),
    heat: replayOnShow()?.heat,
    hidePath: hidePath && !isOwn,
    spends: step !== null || isOwn,
    editsMarker: mode === "draw",
    marks: currentMarks(),
  };
});
