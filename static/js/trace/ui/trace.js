/** The controls for tracing by hand. @import {Attempt} from "../../shared/types.js" */

import { goToJudgedCase } from "../../editor/editing.js";
import { undo } from "../../editor/tools.js";
import { t } from "../../shared/boot.js";
import { effect } from "../../shared/signals.js";
import { currentAttempt, state } from "../../shared/state.js";
import { byId, choose, onChoice, onClick, setText, show } from "../../shared/ui/dom.js";
import {
  check,
  checkPasted,
  goOnFromLastRight,
  pickAttemptMode,
  showNextHint,
  startAgain,
  toggleSolution,
  typeAttempt,
  typeNumber,
  walk,
} from "../tracing.js";

function renderControls() {
  if (state.mode !== "trace") return;
  const { mode, number, text } = currentAttempt();
  choose("attempt-modes", mode);
  show("pad", mode === "walk");
  show("number-form", mode === "number");
  show("trace-checks", mode === "walk" || mode === "marks");
  setText("stops-here", mode === "walk" ? t("ui.stops-here") : t("ui.thats-all"));
  for (const [id, value] of [
    ["number", number],
    ["attempt", text],
  ]) {
    const field = byId(id, HTMLTextAreaElement);
    if (field.value !== value) field.value = value;
  }
}

function listenForText() {
  const [number, box] = [byId("number", HTMLInputElement), byId("attempt", HTMLTextAreaElement)];
  const checkText = () => checkPasted(box.value, !byId("partial", HTMLInputElement).checked);
  number.addEventListener("input", () => typeNumber(number.value));
  byId("number-form").addEventListener("submit", (event) => {
    event.preventDefault();
    check(true);
  });
  box.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") checkText();
    else typeAttempt(box.value);
  });
  onClick("check-text", checkText);
}

export function startTrace() {
  onChoice("attempt-modes", (mode) => pickAttemptMode(/** @type {Attempt["mode"]} */ (mode)));
  for (const heading of [0, 1, 2, 3]) onClick(`pad-${heading}`, () => walk(heading));
  onClick("pad-undo", undo);
  onClick("so-far", () => check(false));
  onClick("stops-here", () => check(true));
  onClick("next-hint", showNextHint);
  onClick("go-on", () => {
    goOnFromLastRight();
    byId("board").focus({ preventScroll: true });
  });
  onClick("start-again", startAgain);
  onClick("show-solution", toggleSolution);
  onClick("go-to-case", goToJudgedCase);
  listenForText();
  effect(renderControls);
}
