/** The answer, and why some cells are out of reach.
 * @import {Note} from "../../shared/types.js" */

import { t } from "../../shared/boot.js";
import { effect, onChange } from "../../shared/signals.js";
import {
  currentBoard,
  currentExample,
  currentMethod,
  currentWork,
  isSolutionHidden,
  state,
} from "../../shared/state.js";
import { announce, byId, el, onClick, setText, show } from "../../shared/ui/dom.js";
import { cellName, same, tileAt } from "../model/grid.js";
import { showNextNote, showNote } from "../notes.js";
import { solutionOnShow } from "../shown.js";

function renderAnswer() {
  const solved = solutionOnShow();
  const answer = solved?.answers[currentWork().index];
  const stated = solved?.stated[solved.index] ?? null;
  show("answer-card", !isSolutionHidden() && state.mode !== "code");
  setText("unit", state.puzzle.words.unit);
  setText("premise", state.puzzle.words.premise);
  setText("question", state.puzzle.words.question);
  setText("answer", String(answer ?? ""));
  const [whole = "", ...details] = solved?.scene.summary ?? [];
  setText("summary", whole);
  setText("details", details.join(" · "));
  byId("answer-card").classList.toggle(
    "outdated",
    Boolean(state.error || (state.solving && state.trouble)),
  );
  const example = currentExample();
  show("lesson", example);
  setText("lesson", example ? `${example.name}: ${example.lesson}` : "");
  show("stated", stated !== null);
  if (stated === null) return;
  byId("stated").className = stated === answer ? "good" : "bad";
  setText(
    "stated",
    stated === answer ? t("ui.stated-agrees", { stated }) : t("ui.stated-differs", { stated }),
  );
}

/** @param {Note} note */
function noteItem({ cell, text }) {
  const onclick = () => showNote(cell);
  const ariaPressed = String(same(cell, state.note?.cell));
  return el(
    "li",
    {},
    el(
      "button",
      { type: "button", onclick, ariaPressed },
      el("b", {}, `${tileAt(currentBoard(), cell)} ${cellName(cell)}`),
      ` ${text}`,
    ),
  );
}

function renderNotes() {
  const { notes = [], flagged = [] } = solutionOnShow()?.scene ?? {};
  const picked = flagged.some((cell) => same(cell, state.note?.cell)) ? state.note : null;
  const listed =
    picked && !notes.some(({ cell }) => same(cell, picked.cell))
      ? [picked, ...notes.slice(1)]
      : notes;
  const hadFocus = byId("notes").contains(document.activeElement);
  show(
    "notes-card",
    flagged.length && (state.mode === "look" || state.mode === "draw") && !currentMethod(),
  );
  setText("notes-title", state.puzzle.words.unreached);
  byId("notes").replaceChildren(...listed.map(noteItem));
  show("next-note", flagged.length > listed.length);
  setText("next-note", t("ui.next-note", { n: flagged.length }));
  const current = byId("notes").querySelector("[aria-pressed=true]");
  if (hadFocus && current instanceof HTMLElement) current.focus();
}

export function startAnswer() {
  onClick("next-note", showNextNote);
  effect(renderAnswer);
  effect(renderNotes);
  onChange(
    () => state.note,
    () => {
      if (!state.note) return;
      announce(`${cellName(state.note.cell)} ${state.note.text}`);
      byId("notes").querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    },
  );
}
