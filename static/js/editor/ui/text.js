/** The text box with its errors and notices, and copying or saving the input and its answers.
 * @import {Message} from "../../shared/types.js" */

import { editText, finishTyping } from "../../documents/loading.js";
import { sharedEnds } from "../../documents/model/pastes.js";
import { t } from "../../shared/boot.js";
import { effect, onChange } from "../../shared/signals.js";
import { currentBoard, currentWork, isTouchScreen, staleness, state } from "../../shared/state.js";
import { byId, copy, download, el, enable, onClick, setText, show } from "../../shared/ui/dom.js";

const QUIET_MS = 900;

const box = byId("input", HTMLTextAreaElement);

/** Select the character that a message is about, or its whole line. @param {Message} message */
function selectSpot({ line, column }) {
  if (!line) return;
  const lines = box.value.split("\n");
  const text = lines[line - 1] ?? "";
  const start = lines
    .slice(0, line - 1)
    .reduce((length, earlier) => length + earlier.length + 1, 0);
  const before = column ? [...text].slice(0, column - 1).join("").length : 0;
  box.focus({ preventScroll: isTouchScreen });
  box.setSelectionRange(start + before, start + (column ? before + 1 : text.length));
  box.scrollTop = ((line - 3) / lines.length) * box.scrollHeight;
}

/** @param {Message} message */
function withPlace(message) {
  const { line, column } = message;
  if (!line) return [message.message];
  const place = column ? t("ui.line-column", { line, column }) : t("ui.line", { line });
  const onclick = () => selectSpot(message);
  return [
    el("button", { type: "button", className: "cell-link", onclick }, place),
    ` ${message.message}`,
  ];
}

let quiet = 0;
/** @type {Message | null} */
let errorOnShow = null;

/** An error in text that is still being typed is shown only after a pause, and not in red. One
 * that is on show is left in place, since its button may be half way through being clicked. */
function renderError() {
  const { error, typing } = state;
  const lacking = currentWork().boards.findIndex(({ marker }) => !marker);
  const asksForMarker = error?.code === "input.no-marker" && !currentWork().unread && lacking >= 0;
  const output = byId("input-error");
  clearTimeout(quiet);
  output.className = typing || asksForMarker ? "message" : "message bad";
  box.ariaInvalid = String(Boolean(error) && !typing);
  if (error && error === errorOnShow) return;
  errorOnShow = null;
  output.replaceChildren();
  if (!error) return;
  const tell = () => {
    errorOnShow = error;
    output.append(...withPlace(error), el("br"), el("small", {}, t("ui.earlier-board")));
  };
  const { marker } = state.puzzle.words;
  if (asksForMarker && !currentBoard().marker) output.append(t("ui.place-marker", { marker }));
  else if (asksForMarker) output.append(t("ui.place-marker-in", { marker, case: lacking + 1 }));
  else if (typing) quiet = setTimeout(tell, QUIET_MS);
  else tell();
}

function renderNotices() {
  const notices =
    state.error || state.solution?.puzzle !== state.puzzle.id ? [] : state.solution.notices;
  byId("notices").replaceChildren(...notices.map((notice) => el("li", {}, ...withPlace(notice))));
}

/** Only the part that differs is replaced, which keeps the scroll position and is much faster
 * for a long text.
 * @param {string} text */
function showText(text) {
  const old = box.value;
  if (old === text) return;
  const { start, end } = sharedEnds(old, text);
  box.setRangeText(
    text.slice(start, text.length - end),
    start,
    old.length - end,
    document.activeElement === box ? "end" : "preserve",
  );
}

function listenForText() {
  box.addEventListener("input", (event) => {
    const isPaste = event instanceof InputEvent && /^insertFrom(Paste|Drop)/.test(event.inputType);
    editText(box.value, isPaste);
  });
  box.addEventListener("blur", finishTyping);
}

const FILES = {
  in: () => (!staleness() && state.solution?.text) || box.value,
  out: () => state.solution?.answers.map((answer) => `${answer}\n`).join("") ?? "",
};

function renderExport() {
  const stale = staleness();
  for (const action of ["copy", "save"]) {
    enable(`${action}-in`, !currentWork().drawn);
    enable(`${action}-out`, !stale);
  }
  show("export-note", stale);
  setText("export-note", stale === "error" ? t("ui.stale.error") : t("ui.stale.waiting"));
  // The text is behind the board until the server rewrites it, so typing would undo the drawing.
  box.readOnly = currentWork().drawn && Boolean(state.trouble);
}

export function startText() {
  listenForText();
  for (const [suffix, content] of Object.entries(FILES)) {
    onClick(`copy-${suffix}`, () => copy(content(), byId(`copy-${suffix}`)));
    onClick(`save-${suffix}`, () =>
      download(new Blob([content()]), `${state.puzzle.id}.${suffix}`),
    );
  }
  effect(() => showText(currentWork().text.replace(/\r\n?/g, "\n")));
  effect(renderExport);
  effect(renderError);
  onChange(
    () => state.error,
    () => state.error && !state.typing && state.tile !== "marker" && selectSpot(state.error),
  );
  effect(renderNotices);
}
