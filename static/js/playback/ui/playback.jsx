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
import { toggleSwatch } from "../../board/ui/swatch.jsx";
import { isOfThisCode, replayOnShow, sourceOnShow } from "../../my-code/shown.js";
import { t } from "../../shared/boot.js";
import { currentExample, currentMethod, state } from "../../shared/state.js";
import { Button, IconButton } from "../../shared/ui/controls.jsx";
import {
  goToNextEvent,
  goToStep,
  pickSpeed,
  stepBack,
  stepForward,
  togglePlay,
} from "../player.js";

const SPEEDS = [0.5, 1, 2, 5, 20, 100, 1000];

const Speed = () => (
  <select
    id="speed"
    aria-label={t("ui.speed")}
    value={String(state.speed)}
    onChange={(event) => pickSpeed(Number(event.currentTarget.value))}
  >
    {SPEEDS.map((speed) => (
      <option value={speed}>{speed}×</option>
    ))}
  </select>
);

export function Playback() {
  const [step, last] = [currentStep(), lastStep()];
  const field = {
    min: 0,
    max: last,
    value: String(step),
    onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
      goToStep(event.currentTarget.valueAsNumber),
  };
  return (
    <div class="row playback not-draw" role="group" aria-label={t("ui.playback")}>
      <IconButton id="back" icon="left" label={t("ui.step-back")} off={step <= 0} act={stepBack} />
      <Button
        id="play"
        off={!last}
        act={togglePlay}
        label={state.playing ? t("ui.pause") : t("ui.play")}
      />
      <IconButton
        id="forward"
        icon="right"
        label={t("ui.step-forward")}
        off={step >= last}
        act={stepForward}
      />
      <IconButton
        id="next-event"
        icon="skip"
        label={t("ui.next-event")}
        off={!last}
        act={goToNextEvent}
      />
      <input
        id="scrubber"
        type="range"
        aria-label={t("ui.step")}
        aria-busy={Boolean(state.solution?.isOverview)}
        {...field}
      />
      <label class="row step-field">
        <span class="muted">{t("ui.step")}</span>
        <input
          id="step"
          type="number"
          style={{ width: `${String(last).length + 2}ch` }}
          {...field}
          onBlur={(event) => {
            event.currentTarget.value = String(step);
          }}
        />
        <span id="last-step" class="muted">
          / {last}
        </span>
      </label>
      <Speed />
    </div>
  );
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

/** What there is to say now: a cell's note, an invitation, or what happens at this step. */
function sentence() {
  const [{ note }, step] = [state, currentStep()];
  const [working, replay, timeline] = [workingOnShow(), replayOnShow(), timelineOnShow()];
  if (note) return [<b>{nameOf(note.cell)}:</b>, ` ${note.text}`];
  if (replay) return stepOfProgram(replay, step);
  const example = currentExample();
  if (working && state.step === null && example?.method) return example.lesson;
  if (working)
    return working.sentence(step).map(({ kind, text }) => (kind === "cell" ? <b>{text}</b> : text));
  if (state.mode === "look" && state.step === null && timeline?.last) return t("ui.invitation");
  return timeline?.sentence(step);
}

export function Story() {
  const [step, { puzzle, note }, working] = [currentStep(), state, workingOnShow()];
  const tally = timelineOnShow()?.tally(puzzle, step);
  const isCounted = tally && !note && (state.step !== null || state.mode !== "look");
  const held = working?.heldAt(puzzle.toggles, step) ?? (isCounted ? tally.held : []);
  const ownLine = replayOnShow() && isOfThisCode() && replayOnShow()?.steps[step]?.line;
  const methodLine = working && (working.actAt(step).lines.at(-1) ?? 1);
  const isEmpty = !storyOnShow() && !currentMethod();
  // Reading out every step of a running playback would drown a screen reader. A note is announced.
  const live = state.playing || note ? "off" : "polite";
  return (
    <div class={`story not-draw ${isEmpty ? "empty" : ""}`} aria-live={live}>
      <p id="sentence" aria-atomic="true">
        {sentence()}
      </p>
      <code class="lit-line">{ownLine ? sourceOnShow().split("\n")[ownLine - 1]?.trim() : ""}</code>
      <code class="lit-line">
        {methodLine && working.steps.code.split("\n")[methodLine - 1].trim()}
      </code>
      <span id="hand" hidden={!held.length}>
        {puzzle.words.held} <span id="held">{held.map(toggleSwatch)}</span>
      </span>
      <span id="tally">
        {isCounted && t("ui.tally", { unit: puzzle.words.unit, n: tally.score })}
      </span>
    </div>
  );
}
