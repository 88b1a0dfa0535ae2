/** The list of cases, and the menu that sizes, adds and removes them.
 * @import {Edge} from "../model/edits.js" */

import { heightOf, widthOf } from "../../board/model/grid.js";
import { t } from "../../shared/boot.js";
import { effect } from "../../shared/signals.js";
import { caseStatuses, currentBoard, currentWork, isRevealed, state } from "../../shared/state.js";
import {
  byId,
  choose,
  enable,
  onChoice,
  onClick,
  radio,
  setText,
  show,
} from "../../shared/ui/dom.js";
import { closeMenu, onMenu } from "../../shared/ui/menus.js";
import {
  addBlankCase,
  deleteCase,
  duplicateCase,
  pickCase,
  resizeBoard,
  startBlankBoard,
} from "../editing.js";

/** @type {Record<string, string>} */
const MARKS = { right: " ✓", wrong: " ✕", revealed: " ⚑" };

const sizeFields = () => [
  byId("new-height", HTMLInputElement),
  byId("new-width", HTMLInputElement),
];

function renderCases() {
  const { boards, index } = currentWork();
  const list = byId("cases");
  const answers =
    state.mode !== "trace" && state.solution?.puzzle === state.puzzle.id
      ? state.solution.answers
      : [];
  const statuses = state.mode === "trace" ? caseStatuses() : null;
  while (list.children.length > boards.length) list.lastElementChild?.remove();
  while (list.children.length < boards.length)
    list.append(radio("case", String(list.children.length), ""));
  list.querySelectorAll("label").forEach(({ lastChild: label }, at) => {
    const current = boards.length > 5 ? "ui.case-of" : "ui.case";
    const name = at === index ? t(current, { case: at + 1, n: boards.length }) : String(at + 1);
    const status = statuses && (isRevealed(at) ? "revealed" : statuses[at]);
    const mark = MARKS[status ?? ""] ?? "";
    const text = at in answers ? `${name} → ${answers[at]}` : name + mark;
    if (label?.parentElement) label.parentElement.dataset.status = status || "";
    if (label && label.textContent !== text) label.textContent = text;
  });
  choose("cases", String(index));
  show("cases", boards.length > 1);
  if (list.dataset.index !== String(index)) {
    list.dataset.index = String(index);
    list.scrollLeft =
      /** @type {HTMLElement} */ (list.children[index]).offsetLeft - list.clientWidth / 3;
  }
  enable("delete-case", boards.length > 1);
  setText("size", `${heightOf(currentBoard())} × ${widthOf(currentBoard())}`);
}

/** @param {() => void} action */
const thenClose = (action) => () => {
  action();
  closeMenu();
};

export function startCases() {
  onChoice("cases", (value) => pickCase(Number(value)));
  onClick("add-case", thenClose(addBlankCase));
  onClick("duplicate-case", thenClose(duplicateCase));
  onClick("delete-case", thenClose(deleteCase));
  for (const button of byId("grid-menu").querySelectorAll("button[data-side]")) {
    const side = /** @type {Edge} */ (button.getAttribute("data-side"));
    const change = button.getAttribute("data-change") === "1" ? 1 : -1;
    button.addEventListener("click", () => resizeBoard(side, change));
  }
  onMenu("grid-menu", () => {
    const [height, width] = sizeFields();
    height.valueAsNumber = heightOf(currentBoard());
    width.valueAsNumber = widthOf(currentBoard());
  });
  byId("new-grid").addEventListener("submit", (event) => {
    event.preventDefault();
    const [height, width] = sizeFields().map((field) => field.valueAsNumber);
    startBlankBoard(height, width);
    closeMenu();
    byId("board").focus();
  });
  effect(renderCases);
}
