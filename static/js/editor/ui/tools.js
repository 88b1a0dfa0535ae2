/** The modes, undo and redo, and the editor's palette.
 * @import {State} from "../../shared/state.js" */

import { swatch } from "../../board/ui/swatch.js";
import { pickMethod } from "../../playback/player.js";
import { t } from "../../shared/boot.js";
import { effect } from "../../shared/signals.js";
import {
  attemptHistory,
  currentBoard,
  currentMethod,
  currentTile,
  state,
} from "../../shared/state.js";
import {
  byId,
  choose,
  el,
  enable,
  onChoice,
  onClick,
  radio,
  setText,
  show,
} from "../../shared/ui/dom.js";
import { flipToggle, turnMarker } from "../editing.js";
import { pickLetter, pickMode, pickTile, pickTool, redo, undo } from "../tools.js";

function buildPalette() {
  const { tiles, hasMarker, toggles, words } = state.puzzle;
  const choices = tiles.map((tile) => radio("tile", tile.id, el("i"), tile.name));
  if (hasMarker)
    choices.push(
      radio(
        "tile",
        "marker",
        el("i", { className: "swatch marker", ariaHidden: "true" }),
        words.marker,
      ),
    );
  byId("tiles").replaceChildren(...choices);
  show("turn", hasMarker);
  setText("turn", t("ui.turn", { marker: words.marker }));
  setText("hand-name", words.held);
  show("toggles-button", toggles);
  setText("toggles-name", words.toggles);
  byId("toggles").ariaLabel = words.toggles;
  const boxes = [...toggles].map((value) =>
    el("label", {}, el("input", { type: "checkbox", value }), value),
  );
  byId("toggles").replaceChildren(...boxes);
}

function renderPalette() {
  state.puzzle.tiles.forEach((tile, index) => {
    const icon = swatch(tile, tile.characters[state.letter] ?? tile.characters[0]);
    icon.ariaHidden = "true";
    byId("tiles").children[index].querySelector("i")?.replaceWith(icon);
  });
  const { id, characters } = currentTile();
  choose("tiles", state.tile === "marker" ? "marker" : id);
  choose("tools", state.tool);
  const letters = byId("letter", HTMLSelectElement);
  // It keeps its place while it is not needed, so that choosing a tile moves nothing.
  show(
    "letter",
    state.puzzle.tiles.some((tile) => tile.characters.length > 1),
  );
  letters.disabled = characters.length === 1;
  const choices = letters.disabled ? "–" : characters;
  letters.replaceChildren(...[...choices].map((character) => el("option", {}, character)));
  letters.selectedIndex = letters.disabled ? 0 : state.letter;
}

function renderToggles() {
  const { toggles } = currentBoard();
  for (const box of byId("toggles").querySelectorAll("input"))
    box.checked = toggles.includes(box.value);
  setText("toggles-on", (toggles.length > 6 ? `${toggles.slice(0, 5)}…` : toggles) || t("ui.none"));
}

function renderViews() {
  const { methods, words } = state.puzzle;
  show("views", methods.length);
  for (const view of ["path", "working"]) setText(`views-${view}`, words[`view.${view}`]);
  choose("views", state.method ? "working" : "path");
  document.body.classList.toggle("working", Boolean(currentMethod()));
}

export function startTools() {
  onChoice("views", (view) => {
    pickMethod(view === "path" ? null : state.puzzle.methods[0].id);
    byId("modes").scrollIntoView();
  });
  onClick("check-mine", () => {
    pickMode("code");
    byId("modes").scrollIntoView();
    byId("modes-code").focus();
  });
  onChoice("modes", (mode) => {
    pickMode(/** @type {State["mode"]} */ (mode));
    byId("modes").scrollIntoView(); // On a phone, this makes room for the bar of tools.
  });
  onChoice("tiles", pickTile);
  onChoice("tools", pickTool);
  onChoice("toggles", flipToggle);
  const letters = byId("letter", HTMLSelectElement);
  letters.addEventListener("change", () => pickLetter(letters.selectedIndex));
  onClick("turn", turnMarker);
  onClick("undo", undo);
  onClick("redo", redo);

  effect(buildPalette);
  effect(renderPalette);
  effect(renderToggles);
  effect(() => {
    const { past, future } = state.mode === "trace" ? attemptHistory() : state.work;
    enable("undo", past.length);
    enable("redo", future.length);
    choose("modes", state.mode);
    document.body.dataset.mode = state.mode;
  });
  effect(renderViews);
}
