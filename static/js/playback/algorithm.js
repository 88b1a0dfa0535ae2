/** Keeping the working on show in step with the board and the chosen method. */

import { currentStep, workingOnShow } from "../board/shown.js";
import { Latest } from "../shared/api.js";
import { effect } from "../shared/signals.js";
import { currentMethod, state, update } from "../shared/state.js";
import { Working } from "./model/working.js";
import { goToStep } from "./player.js";

const workings = new Latest("working");

/** @param {number} line */
export const goToMethodLine = (line) =>
  goToStep(workingOnShow()?.stepOn(line, currentStep()) ?? NaN);

export function startWorking() {
  effect(() => {
    const [{ solution, working }, method] = [state, currentMethod()];
    workings.cancel();
    if (!solution || !method) return;
    if (working?.solution === solution && working.played.steps.method === method) return;
    const board = solution.boards[solution.index];
    workings.ask({ puzzle: solution.puzzle, board, method }, (reply) => {
      if (reply.error) update({ trouble: reply.error.message });
      else update({ working: { solution, played: new Working(board, reply.data) }, trouble: "" });
    });
  });
}
