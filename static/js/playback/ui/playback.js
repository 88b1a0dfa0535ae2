/** The playback controls, and the sentence that explains each step.
 * @import {Replay} from "../../my-code/model/replay.js" */

import { nameOf } from "../../board/describe.js";
import { cellName } from "../../board/model/grid.js";
import {
  currentStep,
  lastStep,
  storyOnShow,
  timelineOnShow,
  workingOnShow,
} from "../../board/shown.js";
import { toggleSwatch } from "../../board/ui/swatch.js";
import { replayOnShow } from "../../my-code/shown.js";
import { t } from "../../shared/boot.js";
import { effect } from "../../shared/signals.js";
import { currentExample, currentMethod, state } from "../../shared/state.js";
import { byId, el, enable, onClick, setText, show } from "../../shared/ui/dom.js";
import {
  goToNextEvent,
  goToStep,
  pickSpeed,
  stepBack,
  stepForward,
  togglePlay,
} from "../player.js";

function renderControls() {
  const [step, last] = [currentStep(), lastStep()];
  for (const id of ["scrubber", "step"]) {
    const input = byId(id, HTMLInputElement);
    input.max = String(last);
    if (input.valueAsNumber !== step) input.valueAsNumber = step;
  }
  byId("step").style.width = `${String(last).length + 2}ch`;
  setText("last-step", `/ ${last}`);
  setText("play", state.playing ? t("ui.pause") : t("ui.play"));
  byId("scrubber").ariaBusy = String(Boolean(state.solution?.isGlance));
  enable("back", step > 0);
  enable("forward", step < last);
  enable("play", last);
  enable("next-event", last);
}

/** @param {Replay} replay @param {number} step */
function stepOfProgram(replay, step) {
  if (!replay.steps.length) return "";
  const { cell, line, marks, isAssumed } = replay.steps[step];
  if (isAssumed) return t("ui.code.assumed", { cell: cellName(cell) });
  const [first, second] = replay.indexesOf(cell);
  const { cycle } = replay.run;
  return [
    marks
      ? t("ui.code.marks", { line, cell: cellName(cell) })
      : t("ui.code.looks", { line, cell: cellName(cell) }),
    first !== cell[0] || second !== cell[1] ? t("ui.code.indexes", { first, second }) : "",
    cycle !== null && step >= cycle ? t("ui.code.cycle", { first: cycle, last: replay.last }) : "",
  ].join(" ");
}

/** What there is to say now: a cell's note, an invitation, or what happens at this step.
 * @returns {(Node | string)[]} */
function sentence() {
  const [{ note }, step] = [state, currentStep()];
  const [working, replay, timeline] = [workingOnShow(), replayOnShow(), timelineOnShow()];
  if (note) return [el("b", {}, `${nameOf(note.cell)}:`), ` ${note.text}`];
  if (replay) return [stepOfProgram(replay, step)];
  const example = currentExample();
  if (working && state.step === null && example?.method) return [example.lesson];
  if (working)
    return working
      .sentence(step)
      .map(({ kind, text }) => (kind === "cell" ? el("b", {}, text) : text));
  if (state.mode === "look" && state.step === null && timeline?.last) return [t("ui.invitation")];
  return [timeline?.sentence(step) ?? ""];
}

function renderSentence() {
  const [step, { puzzle }, working] = [currentStep(), state, workingOnShow()];
  // Reading out every step of a running playback would drown a screen reader. A note is announced.
  byId("story").ariaLive = state.playing || state.note ? "off" : "polite";
  byId("story").classList.toggle("empty", !storyOnShow() && !currentMethod());
  const told = el("span", {}, ...sentence());
  if (byId("sentence").textContent !== told.textContent) byId("sentence").replaceChildren(told);
  const lines = working?.steps.code.split("\n");
  setText(
    "working-line",
    (working && lines?.[(working.actAt(step).lines.at(-1) ?? 1) - 1].trim()) ?? "",
  );
  const tally = timelineOnShow()?.tally(puzzle, step);
  const isCounted = tally && !state.note && (state.step !== null || state.mode !== "look");
  setText("tally", isCounted ? t("ui.tally", { unit: puzzle.words.unit, n: tally.score }) : "");
  const held = working?.heldAt(puzzle.toggles, step) ?? (isCounted ? tally.held : []);
  show("hand", held.length);
  if (byId("held").textContent !== held.join(""))
    byId("held").replaceChildren(...held.map(toggleSwatch));
}

function render() {
  renderControls();
  renderSentence();
}

export function startPlayback() {
  onClick("back", stepBack);
  onClick("forward", stepForward);
  onClick("next-event", goToNextEvent);
  onClick("play", togglePlay);
  for (const id of ["scrubber", "step"]) {
    byId(id).addEventListener("input", () => goToStep(byId(id, HTMLInputElement).valueAsNumber));
  }
  const speed = byId("speed", HTMLSelectElement);
  speed.addEventListener("change", () => pickSpeed(Number(speed.value)));
  effect(render);
  effect(render);
}
