/** The top bar, and the page-wide messages. */

import { randomBoard, showExample } from "../../editor/editing.js";
import { boot } from "../../shared/boot.js";
import { effect } from "../../shared/signals.js";
import { state } from "../../shared/state.js";
import {
  announce,
  byId,
  choose,
  el,
  onChoice,
  onClick,
  setText,
  show,
} from "../../shared/ui/dom.js";
import { closeMenu } from "../../shared/ui/menus.js";
import { pickPuzzle } from "../loading.js";
import { goHome } from "../navigation.js";

function renderPuzzle() {
  const { id, examples } = state.puzzle;
  choose("puzzles", id);
  for (const link of document.querySelectorAll("a[data-page]")) {
    link.setAttribute("href", `${boot.root}${link.getAttribute("data-page")}/${id}`);
  }
  const entries = examples.map((example) => {
    const { name, lesson } = example;
    const onclick = () => {
      closeMenu();
      showExample(example);
    };
    return el(
      "button",
      { type: "button", onclick },
      el("strong", {}, name),
      el("small", {}, lesson),
    );
  });
  byId("examples").replaceChildren(...entries, byId("random"));
}

export function startHeader() {
  onChoice("puzzles", pickPuzzle);
  onClick("skip", () => byId("board").focus());
  onClick("random", () => {
    closeMenu();
    randomBoard();
  });
  onClick("start-afresh", goHome);
  effect(() => announce(state.announcement.text));
  effect(() => {
    if (state.title) document.title = state.title;
  });
  effect(renderPuzzle);
  effect(() => {
    show("playground", !state.opening && !state.table);
    show("broken-link", state.brokenLink);
    setText("broken-link-reason", state.brokenLink);
    setText("trouble", state.trouble);
    byId("header-tools").inert = state.opening;
    for (const id of ["share", "examples-button"]) show(id, !state.table);
    byId("share").inert = state.opening;
  });
}
